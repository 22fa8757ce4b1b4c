"""The options of the vocabulary measures."""

from dataclasses import dataclass

from wordprint.corpus.corpus import LARGEST_SAMPLE, SMALLEST_SAMPLE
from wordprint.options import Options, option


@dataclass(frozen=True, kw_only=True)
class VocabularyOptions(Options):
    sample_words: int | None = option(
        None,
        "Compare at this many words. By default, the smallest canon of 1,000 or more.",
        low=SMALLEST_SAMPLE,
        high=LARGEST_SAMPLE,
    )
    top_words: int = option(100, "The number of words in each frequency table.", low=0, high=100_000)
    window: int = option(2000, "Words in each window of the rolling Yule's K.", low=100, high=100_000)
