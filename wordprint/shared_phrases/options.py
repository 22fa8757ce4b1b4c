"""The options of the search for shared phrases."""

from dataclasses import dataclass

from wordprint.options import Options, option


@dataclass(frozen=True, kw_only=True)
class SharedPhraseOptions(Options):
    phrase_words: int | None = option(None, "Words in a phrase. 3; 5 in a script without spaces.", low=2, high=20)
    passage_words: int | None = option(
        None, "The fewest words in a copied passage. 12; 20 in a script without spaces.", low=6, high=100
    )
    sample_words: int | None = option(
        None,
        "Words in each sample. By default, the smallest canon of 1,000 or more.",
        low=100,
        high=10_000_000,
    )
    examples: int = option(10, "The most phrases, and passages, to quote for a candidate.", low=0, high=1000)
    top_k: int = option(20, "Quote phrases for this many leading candidates.", low=1, high=1000)
