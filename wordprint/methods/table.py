"""The one table of methods."""

from wordprint.distances import DELTAS
from wordprint.methods.base import Method
from wordprint.methods.delta import fit_delta
from wordprint.methods.ensemble_fit import fit_ensemble
from wordprint.methods.wan import VARIANTS, fit_wan

METHODS: dict[str, Method] = {
    "ensemble": Method(fit_ensemble, "ensemble"),
    **dict.fromkeys(VARIANTS, Method(fit_wan, "wan")),
    **dict.fromkeys(DELTAS, Method(fit_delta, "delta")),
}
