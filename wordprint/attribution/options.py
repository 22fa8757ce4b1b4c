"""The options of an attribution."""

from dataclasses import dataclass

from wordprint.errors import InputError
from wordprint.methods.options import MethodOptions
from wordprint.options import TOGETHER, option
from wordprint.validation import VALIDATION

SHORTLIST_FROM = 1000


@dataclass(frozen=True, kw_only=True)
class AttributionOptions(MethodOptions):
    outsider_prior: float = option(
        0.2, "The chance beforehand that none of the candidates wrote it. 0 is a closed set.", low=0, high=0.99
    )
    top_k: int | None = option(None, "List only this many candidates. By default, all.", low=1, high=10_000)
    evidence: bool = option(True, "Give the reasons for each answer. Without them a large batch is quicker.")
    together: bool = option(False, TOGETHER)
    validation: bool = option(False, VALIDATION)
    shortlist: bool | None = option(
        None,
        f"Ensemble: compare each text only with the candidates nearest to it. By default, from {SHORTLIST_FROM:,} on. "
        "Without it one fit serves all the texts, which is quicker for a large batch but takes far more memory.",
    )

    def takes_shortlist(self, candidates: int) -> bool:
        possible = self.method == "ensemble" and not self.validation
        if self.shortlist and not possible:
            message = "shortlist needs ensemble as the method, and no validation."
            raise InputError(message, code="invalid_option", field="shortlist")
        return possible and candidates >= SHORTLIST_FROM if self.shortlist is None else self.shortlist
