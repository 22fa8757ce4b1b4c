"""The one table of methods."""

from wordprint.methods.base import Method
from wordprint.methods.delta import fit_delta
from wordprint.methods.distances import DELTAS
from wordprint.methods.ensemble_fit import fit_ensemble
from wordprint.methods.imposters import fit_imposters
from wordprint.methods.wan import VARIANTS, fit_wan

METHODS: dict[str, Method] = {
    "ensemble": Method(fit_ensemble, "ensemble"),
    **{name: Method(fit_wan, "wan" if rule.smoothed else "published-wan") for name, rule in VARIANTS.items()},
    **dict.fromkeys(DELTAS, Method(fit_delta, "delta")),
    # Alone among the Deltas, it is not drawn toward one candidate by a short text.
    "cosine-delta": Method(fit_delta, "cosine-delta"),
    "imposters": Method(fit_imposters, "imposters"),
}
