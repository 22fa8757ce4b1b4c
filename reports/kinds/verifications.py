"""Did this author write each text?"""

from collections import Counter
from collections.abc import Iterator, Sequence

from reports import evidence, validation
from reports.blocks import (
    MOST_SECTIONS,
    Block,
    Chart,
    Json,
    Paragraph,
    Row,
    Rows,
    Section,
    Table,
    rest_in_tables,
    table,
    warnings_of,
)
from reports.charts.bars import Bar, bars
from reports.charts.scale import ratio_scale
from reports.preparation import set_aside_in_words
from reports.together import as_one_text
from reports.wording import count, listed, named, percent, quoted

TITLE = "Verification"
METHOD = (
    "The text’s likeness to the author’s known texts is set against its likeness to other writers, where any were "
    "given. That score becomes a likelihood ratio by a calibration on texts of known authorship."
)
WRITERS_LISTED = 7
# Ratios bend toward their bounds and never reach them.
NEAR_BOUND = 0.95
PRIORS = (0.01, 0.1, 0.5, 0.9)
_RATES = ("rate_in_author", "rate_in_reference")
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
        headline, warnings = _verdict(title, item, result), warnings_of(item).messages
        if evidence.why_unjudged(item):
            return [headline, *warnings, *_trust(item, result)]
        return [headline, *_trust(item, result), *warnings, basis, LIMITS]
    judged = [item for _, item in items if not evidence.why_unjudged(item)]
    votes = Counter(item["supports"] for item in judged)
    ways = {"author": f"to {author}", "another_writer": "to another writer", "neither": "neither way"}
    parts = [f"{votes[side]:,} point{'s' * (votes[side] == 1)} {way}" for side, way in ways.items() if votes[side]]
    parts += [f"{len(items) - len(judged):,} cannot be judged"] if len(judged) < len(items) else []
    against = [
        f"{quoted(title)} ({_grade(item, result)[0]})"
        for title, item in sorted(items, key=lambda pair: pair[1]["log10_likelihood_ratio"])
        if item["supports"] == "another_writer" and not evidence.why_unjudged(item)
    ]
    return [
        f"Of {count(len(items), 'text')}, by their style, {listed(parts)}.",
        *([f"Pointing to another writer: {listed(against)}."] if against else []),
        "Support can be weak or strong, so read each text’s row. Weak support alone settles nothing.",
        *evidence.texts_to_watch(items),
        basis,
        LIMITS,
    ]


def _times(log10_ratio: float) -> str:
    ratio = float(f"{10 ** abs(log10_ratio):.2g}")
    return f"{ratio:,.0f}" if ratio >= 10 else f"{ratio:g}"


def _grade(item: Json, result: Json) -> tuple[str, str]:
    """The ratio's step on the verbal scale, and the ratios that the step spans."""
    grades, size = result["grades"], abs(item["log10_likelihood_ratio"])
    grade, *higher = grades[sum(size >= each["log10_from"] for each in grades) - 1 :]
    end = f"to {_times(higher[0]['log10_from'])} times" if higher else "times or more"
    return grade["wording"], f"{_times(grade['log10_from'])} {end}"


def _verdict(title: str, item: Json, result: Json) -> str:
    name, author = quoted(title), result["author"]
    if unjudged := evidence.unjudged_in_words(name, item):
        return unjudged
    if item["supports"] == "neither":
        return f"The style of {name} does not tell whether {author} wrote it."
    support = f"{'only ' * _is_weak(item)}{_grade(item, result)[0]}"
    if item["supports"] == "author":
        return f"The style of {name} gives {support} for {author} as its author."
    return f"The style of {name} gives {support} for another writer rather than {author}."


def _is_weak(item: Json) -> bool:
    return abs(item["log10_likelihood_ratio"]) < 1


def _trust(item: Json, result: Json) -> Iterator[str]:
    if item["supports"] == "neither" and not evidence.why_unjudged(item):
        yield "Such a style is about as likely either way, so this counts neither for nor against anyone."
    elif not evidence.why_unjudged(item):
        ratio, (wording, span) = item["log10_likelihood_ratio"], _grade(item, result)
        likelier, other = (result["author"], "another writer")[:: 1 if item["supports"] == "author" else -1]
        yield (
            f"Such a style is about {_times(ratio)} times likelier if {likelier} wrote it than if {other} did. "
            f"{'That may sound like much, but forensic' if _is_weak(item) else 'Forensic'} scientists call {span} "
            f"“{wording}”{', which alone settles nothing' * _is_weak(item)}."
        )
        if not result["log10_lower_bound"] < ratio / NEAR_BOUND < result["log10_upper_bound"]:
            yield "With these texts, the method can give no stronger answer in that direction."
    yield from evidence.copies_in_words(item["copied_from"])
    yield from set_aside_in_words(item)
    if item["copied_from"] and not evidence.why_unjudged(item):
        yield f"Of its {count(item['words'], 'word')}, {item['words_judged']:,} were judged."


def sections(result: Json, texts: Sequence[str]) -> Iterator[Section]:
    items = named(result["verifications"])
    if len(items) == 1:
        yield Section("The evidence", _evidence(*as_one_text(items[0][1], texts, result), result))
        return
    yield Section("All texts", [_overview(result)])
    for (title, item), text in zip(items[:MOST_SECTIONS], texts, strict=False):
        said = Paragraph(" ".join([_verdict(title, item, result), *_trust(item, result)]))
        yield Section(title, [said, warnings_of(item), *_evidence(item, text, result)])
    yield from rest_in_tables(len(items), "text")


def summary(result: Json, texts: Sequence[str]) -> Iterator[Table]:
    [item, *others] = result["verifications"]
    if others:
        yield _overview(result)
        yield table("Copies", evidence.copy_rows(result["verifications"]), percents=("share",))
    else:
        item, text = as_one_text(item, texts, result)
        yield table("The strongest clues", evidence.clue_summary(text, _sides(item, result)))


def _overview(result: Json) -> Table:
    rows: list[Row] = [("text", "words", "points to", "how strongly", "likelier by")]
    for title, item in named(result["verifications"]):
        if reason := evidence.why_unjudged(item):
            rows.append((title, item["words"], f"not judged: {reason}", None, None))
        elif item["supports"] == "neither":
            rows.append((title, item["words"], "neither way", None, None))
        else:
            strength = _grade(item, result)[0], f"{_times(item['log10_likelihood_ratio'])} times"
            rows.append((title, item["words"], _points_to(item, result), *strength))
    return table("Where each text’s style points", iter(rows), most=1000)


def _points_to(item: Json, result: Json) -> str:
    return {"author": result["author"], "another_writer": "another writer", "neither": "neither way"}[item["supports"]]


def _evidence(item: Json, text: str, result: Json) -> Iterator[Block]:
    if evidence.why_unjudged(item):
        yield from evidence.marked_text(text, [], item)
        return
    author, ratio, sides = result["author"], item["log10_likelihood_ratio"], _sides(item, result)
    bounds, steps = (result["log10_lower_bound"], result["log10_upper_bound"]), result["grades"]
    svg = ratio_scale(ratio, *bounds, [grade["log10_from"] for grade in steps if grade["log10_from"]], author)
    note = f"The shading deepens with each grade of the {result['scale'].rstrip('.')}, and ends at the method’s limits."
    yield Chart("Likelihood ratio", svg, f"By the {result['method']} method. {note}" if "method" in result else note)
    odds = {prior: prior / (1 - prior) * 10**ratio for prior in PRIORS}
    chances = {f"if {prior:.0%} beforehand": after / (1 + after) for prior, after in odds.items()}
    svg = bars([Bar(name, chance, percent(chance)) for name, chance in chances.items()], full=1)
    yield Chart(
        f"The chance that {author} wrote it", svg, "It depends on how likely that was before the style was seen."
    )
    yield from evidence.clue_lists(text, sides)
    yield from evidence.marked_text(text, sides, item)
    if sides:
        yield from _likeness(item["evidence"], result)
    yield from evidence.network_chart(text, sides)


def _likeness(found: Json, result: Json) -> Iterator[Table]:
    if writers := found["nearest_writers"][:WRITERS_LISTED]:
        rows = [(result["author"], found["likeness"]), *((each["author"], each["likeness"]) for each in writers)]
        note = f"{result['author']} ranks {found['rank']:,} of {result['reference_writers'] + 1:,} writers."
        yield table(
            "Who is most like the text", iter([("writer", "score"), *sorted(rows, key=lambda row: -row[1])]), note
        )


def _sides(item: Json, result: Json) -> list[evidence.Side]:
    if not (found := item["evidence"]) or evidence.why_unjudged(item):
        return []
    others = "other writers" if result["reference_writers"] else "another writer"
    sides = [
        evidence.Side(result["author"], found["favouring"], _RATES[0], "favouring", item["supports"] == "author"),
        evidence.Side(others, found["against"], _RATES[1], "against", item["supports"] == "another_writer"),
    ]
    return sides[::-1] if item["log10_likelihood_ratio"] < 0 else sides


def _ratios(result: Json) -> Rows:
    yield "text", "words", "author", "log10 likelihood ratio", "wording", "points to", "times likelier"
    for title, item in named(result["verifications"]):
        ratio = item["log10_likelihood_ratio"]
        if reason := evidence.why_unjudged(item):
            yield title, item["words"], result["author"], None, f"not judged: {reason}", None, None
        else:
            direction = _points_to(item, result), 10 ** abs(ratio)
            yield title, item["words"], result["author"], ratio, item["wording"], *direction


def _clues(result: Json) -> Rows:
    yield evidence.clue_header("in author", "in others")
    for title, item in named(result["verifications"]):
        yield from evidence.clue_rows(title, _sides(item, result), _RATES)


TABLES = {
    "ratios": _ratios,
    "clues": _clues,
    "copies": lambda result: evidence.copy_rows(result["verifications"]),
    **validation.RATIO_TABLES,
}
