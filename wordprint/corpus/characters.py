"""What each character is to the tokeniser, and the form that it counts as."""

import unicodedata

import numpy as np

from wordprint.numerics.arrays import Array

# SOLO is a letter of a script written without spaces, which counts as a word of its own.
UNSEEN, IGNORED, SPACE, LINE_END, PUNCTUATION, HYPHEN, APOSTROPHE, SOLO, MARK, LETTER, CAPITAL_LETTER = range(11)

DASH = "—"
_FOLDED = {
    **dict.fromkeys("“”„‟", '"'),
    **dict.fromkeys("‘’‚‛`ʼ′", "'"),
    **dict.fromkeys("‐−", "-"),
    **dict.fromkeys("‒–―⸺⸻", DASH),
    "ς": "σ",
}
# Plain-text editions mark italics with underscores. The rest show nothing, though Unicode calls them marks or letters.
_BLANK = "_\u034f\u115f\u1160"
_HALFWIDTH_MARKS = "\uff9e\uff9f"
_UNSPACED_SCRIPTS = (
    "CJK", "IDEOGRAPHIC", "HIRAGANA", "KATAKANA", "BOPOMOFO", "YI ", "THAI", "LAO", "KHMER", "MYANMAR", "TAI ",
    "NEW TAI", "JAVANESE", "BALINESE",
)  # fmt: skip

# Kind in the high byte, folded code point below. Filled as characters are met: all of Unicode would take a second.
_table = np.zeros(0x110000, np.uint32)


def code_points(content: str) -> Array:
    return np.frombuffer(content.encode("utf-32-le"), np.uint32)


def from_code_points(points: Array) -> str:
    return points.astype(np.uint32, copy=False).tobytes().decode("utf-32-le")


def classify(points: Array) -> tuple[Array, Array]:
    """The kind of each code point, and its lower-case, plain-typography form."""
    # Every code point is in range, and this mode's check is the quickest.
    entries = _table.take(points, mode="wrap")
    if entries.min(initial=1) == UNSEEN:
        for point in np.unique(points[entries == UNSEEN]).tolist():
            character = chr(point)
            folded = _FOLDED.get(character) or character.lower()[0]
            _table[point] = _kind(character, folded) << 24 | ord(folded)
        entries = _table.take(points)
    kinds = (entries >> 24).astype(np.uint8)
    entries &= 0xFFFFFF
    return kinds, entries


def _kind(character: str, folded: str) -> int:
    category, name = unicodedata.category(character), unicodedata.name(character, "")
    if character in "\n\r\v\f\x85\u2028\u2029":
        return LINE_END
    if category == "Cf" or character in _BLANK or name.startswith("VARIATION SELECTOR"):
        return IGNORED
    if character.isspace() or category == "Cc" or character == "\N{BRAILLE PATTERN BLANK}":
        return SPACE
    if folded in ("-", DASH):
        return HYPHEN
    if folded == "'":
        return APOSTROPHE
    if category[0] == "M" or character in _HALFWIDTH_MARKS:
        return MARK
    if category[0] not in "LN":
        return PUNCTUATION
    if name.startswith(_UNSPACED_SCRIPTS):
        return SOLO
    return CAPITAL_LETTER if category in ("Lu", "Lt") else LETTER
