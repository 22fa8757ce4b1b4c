"""The one table of methods."""

from wordprint.distances import DELTAS
from wordprint.methods.base import Method
from wordprint.methods.delta import fit_delta
from wordprint.methods.ensemble import fit_ensemble
from wordprint.methods.wan import VARIANTS, fit_wan

METHODS: dict[str, Method] = {
    "ensemble": fit_ensemble,
    **dict.fromkeys(VARIANTS, fit_wan),
    **dict.fromkeys(DELTAS, fit_delta),
}
