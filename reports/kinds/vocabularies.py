"""How large and how varied is each vocabulary?"""

from collections.abc import Iterator, Sequence

from reports.blocks import Block, Chart, Json, Rows, Section, table
from reports.charts import lines
from reports.charts.bars import Bar, bars
from reports.charts.looks import BLUE, GREY
from reports.wording import count, listed, named

TITLE = "Vocabulary"
METHOD = (
    "Tokens are running words, and types are distinct words, whatever their case. Authors are compared on unbroken "
    "stretches of one length."
)
BARS_AT_EACH_END = 10
MOST_CURVES = 60


def _richest_first(result: Json) -> list[tuple[str, Json]]:
    comparable = [(name, each) for name, each in named(result["vocabularies"]) if each["equal_size"]]
    return sorted(comparable, key=lambda pair: -pair[1]["equal_size"]["types"])


def finding(result: Json) -> list[str]:
    ranked = [(name, each["equal_size"]) for name, each in _richest_first(result) if each["author"] is not None]
    sample = f"In {count(result['sample_words'], 'word')}"
    if not ranked:
        said = ["No author has enough text to compare."]
    elif len(ranked) == 1:
        said = [f"{sample}, {ranked[0][0]} uses {ranked[0][1]['types']:,.0f} different ones."]
    elif round(ranked[0][1]["types"]) == round(ranked[-1][1]["types"]):
        said = [
            f"{sample}, {listed([name for name, _ in ranked])} each use {ranked[0][1]['types']:,.0f} different ones."
        ]
    else:
        (first, most), (last, fewest) = ranked[0], ranked[-1]
        said = [
            f"{sample}, {first} uses the most different ones ({most['types']:,.0f}), "
            f"and {last} the fewest ({fewest['types']:,.0f})."
        ]
        if most["fewest_types"] <= fewest["most_types"]:
            said.append("Their stretches of that length overlap, so the order could change with other texts.")
    if thin := [name for name, each in named(result["vocabularies"]) if each["warnings"]]:
        said.append(f"There is too little text for some of the figures of {listed(thin)}.")
    limits = "Compare only at equal size: new words grow rarer as a text goes on, so a large canon looks poor by ratio."
    return [*said, limits, "Subject and genre move these figures too, so they do not tell who wrote a text."]


def sections(result: Json, texts: Sequence[str]) -> Iterator[Section]:
    note = f"Means over stretches of {count(result['sample_words'], 'word')}. A higher Yule’s K is more repetition."
    equal = table("The figures", _equal_size(result), note, percents=("top 100 words",))
    yield Section("At equal size", [*_equal_size_chart(result), equal])
    whole = table("The figures", _whole(result), "“At least” is Chao’s lower bound on the types in endless writing.")
    note = "Types in the text that the author uses so many times, and the number that Thisted and Efron expect."
    yield Section("Whole canons", [*_curves(result), whole, table("Rare words", _rare_words(result), note)])
    works = table("Works", _works(result), "New types are in no earlier work, and own types in no other.")
    yield Section("Works and words", [works, table("The commonest words", _commonest(result))])


def _equal_size_chart(result: Json) -> Iterator[Block]:
    rows = [
        Bar(name, types := each["equal_size"]["types"], f"{types:,.0f}", BLUE if each["author"] else GREY)
        for name, each in _richest_first(result)
    ]
    note = f"Different words in {result['sample_words']:,} running words."
    if len(rows) > 2 * BARS_AT_EACH_END:
        for title, end in (("most", rows[:BARS_AT_EACH_END]), ("least", rows[-BARS_AT_EACH_END:])):
            yield Chart(f"The {len(end)} {title} varied of {len(rows):,}", bars(end, full=rows[0].value), note)
    elif rows:
        yield Chart("Variety", bars(rows), note)


def _curves(result: Json) -> Iterator[Block]:
    drawn = [(name, each) for name, each in named(result["vocabularies"]) if each["curve"]]
    drawn.sort(key=lambda pair: -pair[1]["tokens"])
    curves = [
        lines.Line(name, [0, *(at["tokens"] for at in each["curve"])], [0, *(at["types"] for at in each["curve"])])
        for name, each in drawn[:MOST_CURVES]
    ]
    note = "A higher curve is a more varied vocabulary."
    if len(drawn) > lines.MOST_LINES:
        note += f" The {lines.MOST_LINES} longest are named."
    if len(drawn) > MOST_CURVES:
        note += f" Only the {MOST_CURVES} longest of {len(drawn):,} are drawn."
    if curves:
        svg = lines.counts(curves, "running words (tokens)", "different words (types)")
        yield Chart("Type–token curves", svg, note, wide=True)


def _equal_size(result: Json) -> Rows:
    yield "author or text", "rank", "types", "fewest", "most", "used once", "Yule’s K", "top 100 words"
    fields = ("rank", "types", "fewest_types", "most_types", "hapaxes", "yules_k", "top_100_share")
    yield from ((name, *(each["equal_size"][field] for field in fields)) for name, each in _richest_first(result))


def _whole(result: Json) -> Rows:
    yield "author or text", "tokens", "types", "used once", "Yule’s K", "types at twice the size", "at least"
    for name, each in named(result["vocabularies"]):
        doubled = each["extrapolation"][-1]["types"] if each["extrapolation"] else None
        figures = (each[field] for field in ("tokens", "types", "hapaxes", "yules_k"))
        yield name, *figures, doubled, each["estimate"] and each["estimate"]["types"]


def _rare_words(result: Json) -> Rows:
    yield "text", "author", "times used", "observed", "expected"
    for name, each in named(result["vocabularies"]):
        for rare in each["rare_words"]:
            for times, pair in enumerate(zip(rare["observed"], rare["expected"], strict=True)):
                yield name, rare["author"], times, *pair


def _works(result: Json) -> Rows:
    yield "author or text", "work", "tokens", "types", "new types", "own types"
    for name, each in named(result["vocabularies"]):
        for work in each["works"]:
            yield name, *(work[field] for field in ("title", "tokens", "types", "new_types", "own_types"))


def _commonest(result: Json) -> Rows:
    yield "author or text", "words"
    for name, each in named(result["vocabularies"]):
        if each["frequencies"]:
            yield name, ", ".join(entry["word"] for entry in each["frequencies"][:12])


def _frequencies(result: Json) -> Rows:
    yield "author or text", "word", "count"
    for name, each in named(result["vocabularies"]):
        yield from ((name, entry["word"], entry["count"]) for entry in each["frequencies"])


TABLES = {
    "equal-size": _equal_size,
    "whole-canons": _whole,
    "rare-words": _rare_words,
    "works": _works,
    "frequencies": _frequencies,
}
