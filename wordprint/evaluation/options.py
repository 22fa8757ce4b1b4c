"""The options of an evaluation."""

from dataclasses import dataclass

from wordprint.methods.options import MethodName, MethodOptions
from wordprint.options import option


@dataclass(frozen=True, kw_only=True)
class EvaluationOptions(MethodOptions):
    methods: tuple[MethodName, ...] | None = option(None, "Methods to compare. By default, `method` alone.")
    lengths: tuple[int, ...] = option((250, 1000, 5000), "Lengths of the excerpts, in words.", low=20, high=100_000)
    candidate_counts: tuple[int, ...] | None = option(
        None, "Numbers of candidates, drawn at random. By default, all together.", low=2, high=10_000
    )
    known_texts: tuple[int, ...] | None = option(
        None, "Numbers of known texts an author, at most. By default, all that are not held out.", low=1, high=10_000
    )
    folds: int = option(5, "The number of groups in which texts are held out.", low=2, high=20)
    excerpts: int = option(5, "The most excerpts of each length from one text.", low=1, high=100)
    shuffle_labels: bool = option(False, "Deal the texts out to the authors at random, to see what chance scores.")
