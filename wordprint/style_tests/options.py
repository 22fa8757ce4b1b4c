"""The options of the style tests."""

from dataclasses import dataclass

from wordprint.corpus.tokenizer import keys_of
from wordprint.errors import InputError
from wordprint.options import Options, option

MAX_BUNDLE_WORDS = 1000


@dataclass(frozen=True, kw_only=True)
class StyleTestOptions(Options):
    alpha: float = option(
        0.05, "The accepted chance of ruling out the true author, over all tests together.", low=0.001, high=0.2
    )
    favoured: tuple[str, ...] | None = option(None, "The bundle's favoured words. By default they are learned.")
    avoided: tuple[str, ...] | None = option(None, "The bundle's avoided words. Give both lists or neither.")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.favoured is None and self.avoided is None:
            return
        keys = []
        for name, words in (("favoured", self.favoured or ()), ("avoided", self.avoided or ())):
            if not 1 <= len(words) <= MAX_BUNDLE_WORDS:
                message = f"{name} holds {len(words)} words; give 1 to {MAX_BUNDLE_WORDS} in both lists, or neither."
                raise InputError(message, code="invalid_option", field=name)
            keys.append(dict(zip(keys_of(words, name).tolist(), words, strict=True)))
        for key in keys[0].keys() & keys[1].keys():
            message = f"{keys[0][key]!r} is both favoured and avoided; keep it in one list."
            raise InputError(message, code="invalid_option", field="avoided")
