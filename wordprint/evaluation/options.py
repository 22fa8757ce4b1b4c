"""The options of an evaluation."""

from dataclasses import dataclass, replace

from wordprint.errors import InputError
from wordprint.methods.options import MethodName, MethodOptions
from wordprint.options import option
from wordprint.validation import VALIDATION

MOST_VALUES = 20
# Each combination of method, number of candidates and number of known texts is fitted once a fold.
MOST_COMBINATIONS = 100


@dataclass(frozen=True, kw_only=True)
class EvaluationOptions(MethodOptions):
    methods: tuple[MethodName, ...] | None = option(None, "Methods to compare. By default, `method` alone.")
    lengths: tuple[int, ...] | None = option(
        None, "Words in an excerpt. By default 250, 1000 and 5000, as far as the texts allow.", low=1, high=100_000
    )
    candidate_counts: tuple[int, ...] | None = option(
        None, "Numbers of candidates, drawn at random. By default, all together.", low=2, high=10_000
    )
    known_texts: tuple[int, ...] | None = option(
        None, "Numbers of known texts an author, at most. By default, all that are not held out.", low=1, high=10_000
    )
    folds: int = option(5, "The number of groups in which texts are held out.", low=2, high=20)
    excerpts: int = option(5, "The most excerpts of each length from one text.", low=1, high=100)
    shuffle_labels: bool = option(False, "Deal the texts out to the authors at random, to see what chance scores.")
    validation: bool = option(False, VALIDATION)

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in ("methods", "lengths", "candidate_counts", "known_texts"):
            values = getattr(self, name)
            if values is not None and not len(set(values)) == len(values) in range(1, MOST_VALUES + 1):
                message = f"{name} holds {len(values)} value(s); give 1 to {MOST_VALUES}, each once."
                raise InputError(message, code="invalid_option", field=name)
        combinations = len(self.methods or [0]) * len(self.candidate_counts or [0]) * len(self.known_texts or [0])
        if combinations > MOST_COMBINATIONS:
            message = (
                f"methods, candidate_counts and known_texts make {combinations} combinations; "
                f"at most {MOST_COMBINATIONS} run in one evaluation."
            )
            raise InputError(message, code="invalid_option", field="methods")
        if self.validation and self.shuffle_labels:
            message = "A validation needs the true labels; leave out validation or shuffle_labels."
            raise InputError(message, code="invalid_option", field="validation")
        for method in self.methods or ():
            self.with_method(method)

    def with_method(self, method: MethodName) -> MethodOptions:
        return replace(self, method=method, methods=None)
