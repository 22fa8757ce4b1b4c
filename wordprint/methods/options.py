"""The options that choose and shape a method."""

from dataclasses import dataclass
from typing import Literal

from wordprint.errors import InputError
from wordprint.features.grams import LONGEST, Grams, Unit
from wordprint.options import Options, option

MethodName = Literal[
    "ensemble", "wan", "wan-paper", "wan-egan", "burrows", "cosine-delta", "eder", "argamon", "minmax", "imposters"
]  # fmt: skip

MAX_NODES = 300


@dataclass(frozen=True, kw_only=True)
class MethodOptions(Options):
    method: MethodName = option("ensemble", "How texts are scored against candidates.")
    topic_blind: bool = option(False, "See only function words, punctuation and masked text.")
    punctuation: bool | None = option(
        None, "Ensemble: count punctuation and capitals. By default yes, unless they seem to tell editions apart."
    )
    words: tuple[str, ...] | None = option(None, "WAN and Delta: count these words instead of choosing them.")
    nodes: int | None = option(
        None, "WAN: the number of function words. By default, each variant's own.", low=2, high=MAX_NODES
    )
    choose_nodes: bool = option(False, "WAN: choose the number of words, from 20 to 80, by cross-validation.")
    window: int | None = option(None, "WAN: words that count as adjacent. 10; 5 in wan-egan.", low=1, high=50)
    discount: float = option(0.75, "WAN: the factor by which each further word weighs less.", low=0.01, high=1)
    stoppers: str | None = option(
        None, "WAN: marks that end the window, with ¶ for a blank line. Sentence ends; none in wan-egan."
    )
    first_rank: int = option(1, "Delta: the rank of the most frequent word used.", low=1, high=10_000)
    last_rank: int = option(500, "Delta: the rank of the least frequent word used.", low=1, high=10_000)
    culling: float = option(0.0, "Delta: keep words found in at least this percent of known texts.", low=0, high=100)
    unit: Unit = option("words", "Delta: count words, or characters.")
    ngram: int = option(1, "Delta: count runs of this many words or characters.", low=1, high=LONGEST)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.first_rank > self.last_rank:
            message = f"first_rank is {self.first_rank}; it must not exceed last_rank, {self.last_rank}."
            raise InputError(message, code="invalid_option", field="first_rank")
        if not self.grams.are_words and (self.topic_blind or self.method.startswith(("ensemble", "wan"))):
            message = "unit and ngram need a Delta as the method, such as cosine-delta, and no topic_blind."
            raise InputError(message, code="invalid_option", field="ngram")
        if self.words is not None:
            most = MAX_NODES if self.method.startswith("wan") else 10_000
            if not 2 <= len(self.words) <= most:
                message = f"words holds {len(self.words)} word(s); {self.method} takes 2 to {most}."
                raise InputError(message, code="invalid_option", field="words")
            self.grams.keys_of(self.words)

    @property
    def grams(self) -> Grams:
        return Grams(self.unit, self.ngram)
