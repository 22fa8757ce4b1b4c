"""The options of a comparison."""

from dataclasses import dataclass
from typing import Literal

from wordprint.corpus.tokenizer import keys_of
from wordprint.errors import InputError
from wordprint.options import Options, option

MeasureName = Literal["cosine-delta", "burrows", "eder", "argamon", "minmax", "manhattan", "euclidean", "cosine"]

MAX_WORDS = 2000


@dataclass(frozen=True, kw_only=True)
class ComparisonOptions(Options):
    features: int = option(200, "The number of most frequent words to count.", low=2, high=MAX_WORDS)
    words: tuple[str, ...] | None = option(None, "Count these words instead of the most frequent.")
    culling: float = option(0.0, "Keep frequent words found in at least this percent of known texts.", low=0, high=100)
    measure: MeasureName = option("cosine-delta", "The distance that the trees are built on.")
    linkage: Literal["ward", "average", "complete"] = option("ward", "How the trees join clusters.")
    nodes: int = option(60, "The number of function words in the WANs.", low=2, high=150)
    top_k: int = option(20, "List each text's WAN entropy to this many authors, nearest first.", low=1, high=1000)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.words is not None:
            if not 2 <= len(self.words) <= MAX_WORDS:
                message = f"words holds {len(self.words)} word(s); give 2 to {MAX_WORDS}."
                raise InputError(message, code="invalid_option", field="words")
            keys_of(self.words)
