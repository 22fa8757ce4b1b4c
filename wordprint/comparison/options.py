"""The options of a comparison."""

from dataclasses import dataclass
from typing import Literal

from wordprint.errors import InputError
from wordprint.features.grams import LONGEST, Grams, Unit
from wordprint.options import Options, option

MeasureName = Literal["cosine-delta", "burrows", "eder", "argamon", "minmax", "manhattan", "euclidean", "cosine"]

# As many as stylo's own table and word list hold.
MAX_WORDS = 5000


@dataclass(frozen=True, kw_only=True)
class TableOptions(Options):
    """Those that apply once the frequencies are counted."""

    features: int = option(200, "The number of most frequent words to count.", low=2, high=MAX_WORDS)
    first_rank: int = option(1, "The rank of the most frequent word used.", low=1, high=10_000)
    words: tuple[str, ...] | None = option(None, "Count these words instead of the most frequent.")
    culling: float = option(0.0, "Keep frequent words found in at least this percent of known texts.", low=0, high=100)
    measure: MeasureName = option("cosine-delta", "The distance that the trees are built on.")
    linkage: Literal["ward", "average", "complete"] = option("ward", "How the trees join clusters.")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.words is not None and not 2 <= len(self.words) <= MAX_WORDS:
            message = f"words holds {len(self.words)} word(s); give 2 to {MAX_WORDS}."
            raise InputError(message, code="invalid_option", field="words")

    @property
    def ranks(self) -> slice:
        return slice(self.first_rank - 1, self.first_rank - 1 + self.features)


@dataclass(frozen=True, kw_only=True)
class ComparisonOptions(TableOptions):
    unit: Unit = option("words", "Count words, or characters.")
    ngram: int = option(1, "Count runs of this many words or characters.", low=1, high=LONGEST)
    sample_words: int | None = option(
        None, "Compare samples of this many words instead of whole texts.", low=10, high=1_000_000
    )
    sample_overlap: int | None = option(None, "Words that a sample shares with the next.", low=0, high=1_000_000)
    random_samples: int | None = option(
        None, "Draw this many samples at random from each text, instead of cutting it up.", low=1, high=1000
    )
    like_stylo: bool = option(
        False, "Split words, choose them and standardise over all texts as R stylo does, to get its distances."
    )
    nodes: int = option(60, "The number of function words in the WANs.", low=2, high=150)
    top_k: int = option(20, "List each text's WAN entropy to this many authors, nearest first.", low=1, high=1000)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.words is not None:
            self.grams.keys_of(self.words)
        if self.random_samples and not self.sample_words:
            raise InputError("random_samples needs sample_words; set it.", code="invalid_option", field="sample_words")
        if self.sample_overlap and (self.random_samples or self.sample_overlap >= (self.sample_words or 0)):
            message = "sample_overlap needs a larger sample_words, and no random_samples."
            raise InputError(message, code="invalid_option", field="sample_overlap")

    @property
    def most_words(self) -> int:
        return len(self.words) if self.words and not self.like_stylo else self.features

    @property
    def grams(self) -> Grams:
        return Grams(self.unit, self.ngram)

    @property
    def has_networks(self) -> bool:
        """A WAN needs whole texts, with their punctuation."""
        return not (self.like_stylo or self.sample_words)
