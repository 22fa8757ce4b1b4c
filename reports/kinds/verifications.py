"""Did this author write each text?"""

from collections import Counter
from collections.abc import Iterator, Sequence

from reports import evidence
from reports.blocks import (
    MOST_SECTIONS,
    Block,
    Chart,
    Json,
    Paragraph,
    Rows,
    Section,
    rest_in_tables,
    table,
    warnings_of,
)
from reports.charts.bars import Bar, bars
from reports.charts.looks import BLUE, GREY
from reports.charts.scale import ratio_scale
from reports.wording import count, named, number, percent, quoted

TITLE = "Verification"
METHOD = (
    "The text’s likeness to the author’s known texts is set against its likeness to other writers, where any were "
    "given. That score becomes a likelihood ratio by a calibration on texts of known authorship."
)
WRITERS_CHARTED = 7
# Ratios bend toward their bounds and never reach them.
NEAR_BOUND = 0.95
PRIORS = (0.01, 0.1, 0.5, 0.9)
LIMITS = (
    "A likelihood ratio is not the chance that the author wrote the text: that also depends on all else that is known. "
    + evidence.LIMITS
)


def finding(result: Json) -> list[str]:
    items, author = named(result["verifications"]), result["author"]
    others = count(result["reference_writers"], "other writer") if result["reference_writers"] else "no other writer"
    basis = f"It rests on {count(result['known_words'], 'word')} by {author}, compared with {others}."
    if len(items) == 1:
        [(title, item)] = items
        return [_verdict(title, item, author), *_trust(item, result), basis, *warnings_of(item).messages, LIMITS]
    votes = Counter(item["supports"] for _, item in items)
    return [
        f"Of {count(len(items), 'text')}, the style of {votes['author']:,} points to {author}, "
        f"of {votes['another_writer']:,} to another writer, and of {votes['neither']:,} neither way.",
        "Support can be weak or strong, so read each text’s ratio.",
        *evidence.texts_to_watch(items),
        basis,
        LIMITS,
    ]


def _times(item: Json) -> str:
    ratio = float(f"{10 ** abs(item['log10_likelihood_ratio']):.2g}")
    return f"{ratio:,.0f}" if ratio >= 10 else f"{ratio:g}"


def _verdict(title: str, item: Json, author: str) -> str:
    if item["supports"] == "neither":
        return f"The style of {quoted(title)} does not tell whether {author} wrote it."
    likelier, other = (author, "another writer") if item["supports"] == "author" else ("another writer", author)
    times = f"about {_times(item)} times likelier"
    return f"The style of {quoted(title)} is {times} if {likelier} wrote it than if {other} did."


def _trust(item: Json, result: Json) -> Iterator[str]:
    yield f"In words: {item['wording'].rstrip('.')}. The scale is that of the {result['scale'].rstrip('.')}."
    ratio = item["log10_likelihood_ratio"] / NEAR_BOUND
    if not result["log10_lower_bound"] < ratio < result["log10_upper_bound"]:
        yield "That is about the most that the method’s calibration can support."
    yield from evidence.copies_in_words(item["copied_from"])
    if item["words_judged"] < item["words"]:
        yield f"Of its {count(item['words'], 'word')}, the {item['words_judged']:,} that are not copied were judged."


def sections(result: Json, texts: Sequence[str]) -> Iterator[Section]:
    items = named(result["verifications"])
    if len(items) == 1:
        yield Section("The evidence", _evidence(items[0][1], texts[0], result))
        return
    yield Section("All texts", [table("", _ratios(result), most=1000)])
    for (title, item), text in zip(items[:MOST_SECTIONS], texts, strict=False):
        said = Paragraph(" ".join([_verdict(title, item, result["author"]), *_trust(item, result)]))
        yield Section(title, [said, warnings_of(item), *_evidence(item, text, result)])
    yield from rest_in_tables(len(items), "text")


def _evidence(item: Json, text: str, result: Json) -> Iterator[Block]:
    author, ratio, sides = result["author"], item["log10_likelihood_ratio"], _sides(item, result)
    bounds, steps = (result["log10_lower_bound"], result["log10_upper_bound"]), result["grades"]
    svg = ratio_scale(ratio, *bounds, [grade["log10_from"] for grade in steps if grade["log10_from"]], author)
    yield Chart("Likelihood ratio", svg, "The shading deepens with each grade, and ends at the method’s limits.")
    odds = {prior: prior / (1 - prior) * 10**ratio for prior in PRIORS}
    chances = {f"{prior:.0%} beforehand": after / (1 + after) for prior, after in odds.items()}
    svg = bars([Bar(name, chance, percent(chance)) for name, chance in chances.items()], full=1)
    yield Chart(
        f"The chance that {author} wrote it", svg, "It depends on how likely that was before the style was seen."
    )
    if sides:
        yield from evidence.rate_charts(*sides)
        yield from _likeness_chart(item["evidence"], result)
    yield from evidence.network_chart(text, sides)
    yield from evidence.marked_text(text, sides, item["copied_from"])


def _likeness_chart(found: Json, result: Json) -> Iterator[Chart]:
    if writers := found["nearest_writers"][:WRITERS_CHARTED]:
        rows = [Bar(each["author"], each["likeness"], number(each["likeness"]), GREY) for each in writers]
        rows.append(Bar(result["author"], found["likeness"], number(found["likeness"]), BLUE))
        note = f"{result['author']} ranks {found['rank']:,} of {result['reference_writers'] + 1:,} writers."
        yield Chart("Likeness to the text", bars(sorted(rows, key=lambda row: -row.value)), note)


def _sides(item: Json, result: Json) -> list[evidence.Side]:
    if not (found := item["evidence"]):
        return []
    return [
        evidence.Side(result["author"], found["favouring"], "rate_in_author"),
        evidence.Side("other writers", found["against"], "rate_in_reference"),
    ]


def _ratios(result: Json) -> Rows:
    yield "text", "words", "author", "log10 likelihood ratio", "wording"
    for title, item in named(result["verifications"]):
        yield title, item["words"], result["author"], item["log10_likelihood_ratio"], item["wording"]


def _clues(result: Json) -> Rows:
    yield "text", *evidence.CLUE_COLUMNS, "in author", "in others"
    for title, item in named(result["verifications"]):
        yield from evidence.clue_rows(title, _sides(item, result))


TABLES = {"ratios": _ratios, "clues": _clues, "copies": lambda result: evidence.copy_rows(result["verifications"])}
