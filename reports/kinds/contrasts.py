"""Which words does each author favour and avoid?"""

from collections.abc import Iterator, Sequence

from reports.blocks import MOST_SECTIONS, Block, Chart, Json, Rows, Section, rest_in_tables, table, warnings_of
from reports.charts.bars import Bar, bars
from reports.charts.looks import BLUE, ORANGE
from reports.wording import count, listed, number, quoted

TITLE = "Contrast"
METHOD = (
    "Each author is set against the rest, who have equal say. Craig’s Zeta is the share of the author’s slices that "
    "hold a word, less the others’ share."
)
WORDS_CHARTED = 12
WORDS_NAMED = 3
_DIRECTIONS = ("favoured", "avoided")


def _habits(each: Json) -> str:
    parts = []
    for direction, verb in zip(_DIRECTIONS, ("favours", "avoids"), strict=True):
        if words := (each[f"{direction}_by_zeta"] or each[f"{direction}_by_ratio"])[:WORDS_NAMED]:
            parts.append(f"{verb} {listed([quoted(word['word']) for word in words])}")
    return f"{each['author']} {', and '.join(parts) or 'has no word that stands out'}."


def finding(result: Json) -> list[str]:
    contrasts = result["contrasts"]
    others = contrasts[1]["author"] if len(contrasts) == 2 else f"the other {len(contrasts) - 1:,} authors"
    said = [f"Against {others}, {_habits(contrasts[0])}", *map(_habits, contrasts[1:4])]
    if thin := [each["author"] for each in contrasts if each["warnings"]]:
        said.append(f"There is too little text by {listed(thin)}, so many differences are chance.")
    return [
        *said,
        "These are the strongest of thousands of words. A few are there by chance, and many show subject or edition.",
    ]


def sections(result: Json, texts: Sequence[str]) -> Iterator[Section]:
    if len(result["contrasts"]) > 4:
        yield Section("All authors", [table("", _summary(result), most=1000)])
    for each in result["contrasts"][:MOST_SECTIONS]:
        yield Section(each["author"], [warnings_of(each), *_evidence(result | {"contrasts": [each]})])
    yield from rest_in_tables(len(result["contrasts"]), "author")


def _evidence(result: Json) -> Iterator[Block]:
    """Of a result cut down to one author."""
    [each] = result["contrasts"]
    slices = f"slices of {count(result['slice_words'], 'word')}"
    notes = (f"How much larger a share of this author’s {slices} holds the word.", "How much smaller a share holds it.")
    for direction, colour, note in zip(_DIRECTIONS, (BLUE, ORANGE), notes, strict=True):
        if words := each[f"{direction}_by_zeta"][:WORDS_CHARTED]:
            rows = [Bar(word["word"], abs(word["zeta"]), number(word["zeta"]), colour) for word in words]
            yield Chart(f"{direction.capitalize()}, by Craig’s Zeta", bars(rows, full=1), note)
    ratios = (row[1:] for row in _ratios(result, WORDS_CHARTED // 2))
    note = "Rates are per 1,000 words. Low and high bound the ratio with 95% confidence."
    if max(len(each[f"{direction}_by_ratio"]) for direction in _DIRECTIONS) > WORDS_CHARTED // 2:
        total = sum(len(each[f"{direction}_by_ratio"]) for direction in _DIRECTIONS)
        note += f" These are the {WORDS_CHARTED // 2} strongest each way; the CSV has all {total:,}."
    yield table("By rate", ratios, note)
    note = "The chance of passing from one function word to the next."
    yield table("Transitions", (row[1:] for row in _transitions(result)), note, most=WORDS_CHARTED // 2)


def _summary(result: Json) -> Rows:
    yield "author", "words", *_DIRECTIONS
    for each in result["contrasts"]:
        lists = (", ".join(word["word"] for word in each[f"{direction}_by_zeta"][:6]) for direction in _DIRECTIONS)
        yield each["author"], each["words"], *lists


def _zeta(result: Json) -> Rows:
    yield "author", "word", "zeta", "share", "others’ share"
    for each in result["contrasts"]:
        for word in each["favoured_by_zeta"] + each["avoided_by_zeta"]:
            yield each["author"], word["word"], word["zeta"], word["share"], word["others_share"]


def _ratios(result: Json, most: int | None = None) -> Rows:
    yield "author", "word", "rate", "others’ rate", "ratio", "low", "high"
    for each in result["contrasts"]:
        for word in each["favoured_by_ratio"][:most] + each["avoided_by_ratio"][:most]:
            yield each["author"], *(word[field] for field in ("word", "rate", "others_rate", "ratio", "low", "high"))


def _transitions(result: Json) -> Rows:
    yield "author", "from", "to", "probability", "others’ probability", "ratio"
    fields = ("first", "second", "probability", "others_probability", "ratio")
    for each in result["contrasts"]:
        yield from ((each["author"], *(pair[field] for field in fields)) for pair in each["transitions"])


TABLES = {"summary": _summary, "zeta": _zeta, "ratios": _ratios, "transitions": _transitions}
