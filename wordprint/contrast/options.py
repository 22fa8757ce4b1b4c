"""The options of a contrast."""

from dataclasses import dataclass

from wordprint.options import Options, option


@dataclass(frozen=True, kw_only=True)
class ContrastOptions(Options):
    top_words: int = option(25, "The most words, or transitions, in each list.", low=1, high=1000)
    slice_words: int | None = option(
        None, "Words in each of Zeta's slices. 2,000, or fewer for small canons.", low=50, high=100_000
    )
    nodes: int = option(60, "The number of function words in the WANs.", low=2, high=150)
