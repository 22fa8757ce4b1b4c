"""The options of an attribution."""

from dataclasses import dataclass

from wordprint.methods.options import MethodOptions
from wordprint.options import TOGETHER, option
from wordprint.validation import VALIDATION


@dataclass(frozen=True, kw_only=True)
class AttributionOptions(MethodOptions):
    outsider_prior: float = option(
        0.2, "The chance beforehand that none of the candidates wrote it. 0 is a closed set.", low=0, high=0.99
    )
    top_k: int | None = option(None, "List only this many candidates. By default, all.", low=1, high=10_000)
    evidence: bool = option(True, "Give the reasons for each answer. Without them a large batch is quicker.")
    together: bool = option(False, TOGETHER)
    validation: bool = option(False, VALIDATION)
