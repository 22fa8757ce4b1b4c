"""A clue's name in words. In a result it is notation: `*` for a masked word, `␣` for a space, `a → b` for a pair."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby

from reports.wording import quoted

_MASKS = {"*": "", "*(capital)": " with a capital", "X*": " with a capital", "XX*": " in capitals"}
_MASK_OR_SPACE = re.compile(r"(\*\(capital\)|X?X?\*|␣\S)|\s+")
# In runs of this length every word is masked. In shorter ones, the commonest words are spelled out.
ALL_MASKED_LENGTH = 4
_AMOUNTS = {2: "two", 3: "three", 4: "four"}
_MARKS = {
    ".": "full stop",
    "-": "hyphen",
    "–": "short dash",
    "—": "long dash",
    "…": "ellipsis",
    "/": "slash",
    "(": "opening bracket",
    ")": "closing bracket",
    "[": "opening square bracket",
    "]": "closing square bracket",
    '"': "straight quotation mark",
    "'": "apostrophe or single quotation mark",
    "¶": "paragraph break",
}


def in_words(feature: str, masks_any_word: bool = False) -> str:
    if letters := re.fullmatch(r"‹(\S+)›", feature):
        return f"the letters {quoted(letters[1])}{', where _ is a space' * ('_' in letters[1])}"
    first, arrow, second = feature.partition(" → ")
    if arrow:
        return f"{quoted(second)} soon after {quoted(first)}"
    tokens = list(_tokens(feature))
    if all(map(_is_spelled, tokens)):
        capital = ", with a capital" if len(tokens) == 1 and feature[:1].isupper() and len(feature) > 1 else ""
        return f"the {'word' if len(tokens) == 1 else 'words'} {quoted(feature)}{capital}"
    word = "word" if masks_any_word or len(tokens) >= ALL_MASKED_LENGTH else "less common word"
    if set(tokens) == {"*"} and len(tokens) > 1:
        return f"{_amount(len(tokens))} {word}s in a row, with no punctuation"
    return ", then ".join(_parts(tokens, word))


def _tokens(feature: str) -> Iterator[str]:
    for chunk in filter(None, _MASK_OR_SPACE.split(feature)):
        if chunk in _MASKS or chunk.startswith("␣"):
            yield chunk
            continue
        # A mark inside a word, as in "don't", belongs to it.
        letters = [place for place, character in enumerate(chunk) if _is_spelled(character)]
        start, end = (letters[0], letters[-1] + 1) if letters else (0, 0)
        yield from filter(None, (*chunk[:start], chunk[start:end], *chunk[end:]))


def _is_spelled(token: str) -> bool:
    return token not in _MASKS and unicodedata.category(token[0])[0] in "LMN"


def _parts(tokens: list[str], word: str) -> Iterator[str]:
    for token, group in groupby(tokens, lambda token: "" if _is_spelled(token) else token):
        run = list(group)
        if not token:
            yield quoted(" ".join(run))
        elif token in _MASKS:
            noun = word if token == "*" else "word"
            yield (f"{_amount(len(run))} {noun}s" if run[1:] else f"a {noun}") + _MASKS[token]
        else:
            yield from [_mark(token)] * len(run)


def _mark(token: str) -> str:
    name = _MARKS.get(token[-1]) or unicodedata.name(token[-1], f"sign {token[-1]}").lower()
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name}{' after a space' if token[:-1] else ''}"


def _amount(size: int) -> str:
    return _AMOUNTS.get(size, str(size))
