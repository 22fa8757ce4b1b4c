"""Numbers and names as a reader wants them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

NONE = "none of these"
# Controls, what XML forbids, the marks that reverse the words after them, and the bytes of a name that is not UTF-8.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
_HAS_RIGHT_TO_LEFT = re.compile(f"[{_RIGHT_TO_LEFT}]")
# A quoted title, or a name of one or more words. Our own punctuation and English words end a name.
_NAME = re.compile(rf"(?<=“)[^“”]+(?=”)|[{_RIGHT_TO_LEFT}](?:[ _'’\u200c-]?[{_RIGHT_TO_LEFT}]|[_-]?\d)*")


class Caution(str):
    """A sentence of a finding that a page sets off as a warning."""


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str, most: int = 300) -> str:
    """A long name loses its middle, since names often differ only at the end."""
    text = printable(" ".join(text.split()))
    return text if len(text) <= most else f"{text[: most - most // 3 - 1]}…{text[-(most // 3) :]}"


def isolated(sentence: str) -> str:
    """Two right-to-left names with only punctuation between them would swap places, so each is isolated (UAX #9)."""
    return _NAME.sub(lambda name: f"\u2068{name[0]}\u2069" if _HAS_RIGHT_TO_LEFT.search(name[0]) else name[0], sentence)


def quoted(text: str) -> str:
    return f"“{one_line(text, 80)}”"


def percent(share: float) -> str:
    """Rounding never turns a doubt into a certainty."""
    return ">99%" if share > 0.99 else "<1%" if 0 < share < 0.01 else f"{share:.0%}"


def number(value: float) -> str:
    size = abs(value)
    if 0 < size < 0.001:
        return "<0.001" if value > 0 else "≈0"
    decimals = 0 if size >= 100 or not size else 1 if size >= 10 else 2 if size >= 0.1 else 3
    return f"{value:z,.{decimals}f}".replace("-", "−")


def cell(value: Any) -> str:
    match value:
        case None:
            return "–"
        case bool():
            return "yes" if value else "no"
        case int():
            return f"{value:,}"
        case float():
            return number(value)
    return one_line(str(value))


def count(amount: int, noun: str) -> str:
    return f"{amount:,} {noun}{'' if amount == 1 else 's'}"


def listed(names: Sequence[str], most: int = 5) -> str:
    names = [*names[:most], f"{len(names) - most:,} more"] if len(names) > most + 1 else names
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)


def named(items: Sequence[dict[str, Any]]) -> list[tuple[str, dict[str, Any]]]:
    """Each text or author of a result with a name, numbered where it has none or shares one."""
    given = [item.get("author") or item["title"] for item in items]
    uses = Counter(given)
    return [
        (f"Text {place}" if not title else f"{title} ({place})" if uses[title] > 1 else title, item)
        for place, (title, item) in enumerate(zip(given, items, strict=True), 1)
    ]


def cautions(items: Sequence[tuple[str, dict[str, Any]]]) -> Iterator[str]:
    """One sentence for each kind of warning among many texts."""
    warned = defaultdict(list)
    for title, item in items:
        for notice in item.get("warnings", ()):
            warned[notice["code"]].append((quoted(title), notice["message"]))
    for (first, message), *others in warned.values():
        yield Caution(f"For {first}{f', and likewise for {len(others):,} more' if others else ''}: {message}")


def left_out(file: dict[str, Any]) -> str | None:
    """What a reader dropped from a file, such as its footnotes."""
    return (
        ", ".join(f"{what.replace('_', ' ')}: {amount:,}" for what, amount in (file["left_out"] or {}).items()) or None
    )
