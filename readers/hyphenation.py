"""Words that a typesetter split at a line's end."""

import re
from collections import Counter

_LETTERS = r"(?<![^\W\d_])([^\W\d_]++)"
_SPLIT = re.compile(rf"{_LETTERS}([-‐\xad])\n+(\f*)([^\W\d_]+) ?")
_COMPOUND = re.compile(rf"{_LETTERS}[-‐](?=([^\W\d_]+))")
_MIN_PART_LENGTH = 3


def rejoin(text: str) -> str:
    """Drops the hyphen of "exam-ple" and keeps that of "well-known", going by how the rest of the text spells them."""
    unsplit = _SPLIT.sub(" ", text).lower()
    words, compounds = Counter(re.findall(_LETTERS, unsplit)), Counter(_COMPOUND.findall(unsplit))

    def evidence(first: str, second: str) -> int:
        """Above zero for one word, and below for a compound."""
        return words[(first + second).lower()] - compounds[first.lower(), second.lower()]

    known = [evidence(first, second) for first, _, _, second in _SPLIT.findall(text)]
    # Word processors split no words unless asked to, but do end lines at a compound's own hyphen.
    splits_words = sum(count > 0 for count in known) >= sum(count < 0 for count in known)

    def is_one_word(first: str, second: str) -> bool:
        if count := evidence(first, second):
            return count > 0
        if second[0].isupper() and not second.isupper():
            return False
        return splits_words and not all(
            len(part) >= _MIN_PART_LENGTH and words[part.lower()] for part in (first, second)
        )

    def mend(split: re.Match[str]) -> str:
        first, hyphen, page_starts, second = split.groups()
        kept = "" if hyphen == "\xad" or is_one_word(first, second) else hyphen
        return first + kept + second + ("\n" if split[0].endswith(" ") else "") + page_starts

    return _SPLIT.sub(mend, text)
