"""Who wrote each text?"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from reports import evidence, validation
from reports.blocks import (
    MOST_SECTIONS,
    Block,
    Chart,
    Json,
    Paragraph,
    Rows,
    Section,
    Table,
    rest_in_tables,
    table,
    warnings_of,
)
from reports.charts.bars import Bar, bars
from reports.charts.looks import BLUE, GREY, ORANGE, SKY
from reports.preparation import set_aside_in_words
from reports.together import as_one_text
from reports.wording import NONE, count, listed, named, percent, quoted

TITLE = "Attribution"
METHOD = (
    "A model of each candidate’s habits is fitted to the known texts alone, by the method named below, and scores the "
    "questioned text. The scores become confidences that allow for the text’s length, and for an author who is not "
    "among the candidates."
)
CANDIDATES_CHARTED = 8
AUTHORS_IN_HEADLINE = 3
# Scores are summed in single precision, so equal ones can differ by this much.
TIE = 1e-6
_ADVICE = "no_reference"
_SHARES = ("confidence", NONE)
_RATES = ("rate_in_winner", "rate_in_runner_up")


def finding(result: Json) -> list[str]:
    items = _answers(result)
    if len(items) == 1:
        [(title, item)] = items
        limits = [] if evidence.why_unjudged(item) else [*_outsiders(result), evidence.LIMITS]
        return [_verdict(title, item), *warnings_of(item).messages, *_trust(item), *limits]
    judged = [(title, item) for title, item in items if not evidence.why_unjudged(item)]
    authors = Counter(item["ranking"][0]["author"] for _, item in judged if item["verdict"] == "attributed")
    parts = [f"{amount:,} to {author}" for author, amount in authors.most_common()]
    whom = f": {listed(parts)}" if len(parts) <= AUTHORS_IN_HEADLINE else f", to {len(parts):,} authors"
    attributed = f"{authors.total():,} can be attributed{whom}" if parts else "none can be attributed"
    said = [f"Of {count(len(items), 'text')}, {attributed}."]
    for verdict, words in {"uncertain": "Uncertain", "none_of_these": "Probably by none of the candidates"}.items():
        if titles := [quoted(title) for title, item in judged if item["verdict"] == verdict]:
            said.append(f"{words}: {listed(titles)}.")
    return [*said, *evidence.texts_to_watch(items), *_outsiders(result), evidence.LIMITS]


def _answers(result: Json) -> list[tuple[str, Json]]:
    """Without the advice that is the same for every text, and is given once."""
    return [
        (title, item | {"warnings": [notice for notice in item["warnings"] if notice["code"] != _ADVICE]})
        for title, item in named(result["attributions"])
    ]


def _ranks(ranking: Sequence[Json]) -> Iterator[int]:
    """Candidates with the same score share a rank."""
    rank = 1
    for place, each in enumerate(ranking, 1):
        if not math.isclose(each["score"], ranking[rank - 1]["score"], abs_tol=TIE):
            rank = place
        yield rank


def _nearest(item: Json) -> list[str]:
    firsts = takewhile(lambda rank: rank == 1, _ranks(item["ranking"]))
    return [each["author"] for each, _ in zip(item["ranking"], firsts, strict=False)]


def _verdict(title: str, item: Json) -> str:
    best, name, nearest = item["ranking"][0], quoted(title), _nearest(item)
    if unjudged := evidence.unjudged_in_words(name, item):
        return unjudged
    if item["verdict"] == "attributed":
        return f"{name} is most likely by {best['author']}, with {percent(best['confidence'])} confidence."
    if item["verdict"] == "none_of_these":
        return f"{name} is probably by none of these candidates ({percent(item['none_of_these'])})."
    if len(nearest) > 1:
        return f"The author of {name} is uncertain. It is equally near to {listed(nearest)}."
    leader = f"{best['author']} ({percent(best['confidence'])})"
    return f"The author of {name} is uncertain, so no one is named. The nearest candidate is {leader}."


def _trust(item: Json) -> Iterator[str]:
    judged = not evidence.why_unjudged(item)
    if judged and item["verdict"] != "none_of_these":
        rivals = [f"{each['author']} has {percent(each['confidence'])}" for each in item["ranking"][1:2]]
        rivals += [f"“{NONE}” has {percent(item['none_of_these'])}"] if item["none_of_these"] else []
        length = f"The text has {count(item['words'], 'word')}."
        yield f"By comparison, {listed(rivals)}. {length}" if rivals and len(_nearest(item)) == 1 else length
    yield from evidence.copies_in_words(item["copied_from"])
    yield from set_aside_in_words(item)
    if judged:
        yield item["track_record"]["note"]


def _outsiders(result: Json) -> Iterator[str]:
    if not result["provenance"]["options"]["outsider_prior"]:
        yield "It was assumed that one of the candidates is the author, so one of them wins even if that is false."
    elif writers := result.get("reference_writers"):
        yield f"“{NONE.capitalize()}” was judged with the help of {count(writers, 'other writer')}, not suspected."
    else:
        first = result["attributions"][0]["warnings"]
        yield from (notice["message"] for notice in first if notice["code"] == _ADVICE)


def sections(result: Json, texts: Sequence[str]) -> Iterator[Section]:
    items = _answers(result)
    if len(items) == 1:
        yield Section("The evidence", _evidence(*as_one_text(items[0][1], texts, result)))
        return
    yield Section("All texts", [table("", _verdicts(result), percents=_SHARES, most=1000)])
    for (title, item), text in zip(items[:MOST_SECTIONS], texts, strict=False):
        said = Paragraph(" ".join([_verdict(title, item), *_trust(item)]))
        yield Section(title, [said, warnings_of(item), *_evidence(item, text)])
    yield from rest_in_tables(len(items), "text")


def summary(result: Json, texts: Sequence[str]) -> Iterator[Table]:
    [item, *others] = result["attributions"]
    if others:
        yield table("Verdicts", _verdicts(result), percents=_SHARES, most=1000)
        yield table("Copies", evidence.copy_rows(result["attributions"]), percents=("share",))
    elif not evidence.why_unjudged(item):
        rows = [("author", "confidence"), *((name, value) for name, value, _ in _chances(item))]
        yield table("The chance that each is the author", iter(rows), percents=_SHARES)
        item, text = as_one_text(item, texts, result)
        yield table("The strongest clues", evidence.clue_summary(text, _sides(item)))


def _evidence(item: Json, text: str) -> Iterator[Block]:
    if evidence.why_unjudged(item):
        yield from evidence.marked_text(text, [], item)
        return
    svg = bars([Bar(name, value, percent(value), colour) for name, value, colour in _chances(item)], full=1)
    yield Chart("Confidence", svg, "The chance that each is the author. The bars add up to 100%.")
    if (sides := _sides(item)) and item["verdict"] != "attributed":
        yield Paragraph(
            "The clues only set the two nearest candidates against each other. They name neither as the author."
        )
    yield from evidence.clue_lists(text, sides)
    yield from evidence.marked_text(text, sides, item)
    yield from evidence.network_chart(text, sides)
    if sides:
        opinions = [(each["method"], ", ".join(each["ranking"])) for each in item["evidence"]["other_methods"]]
        yield table(
            "Second opinions",
            iter([("method", "nearest candidates, in order"), *opinions]),
            "What two older, weaker methods say, each alone. They always put someone first.",
        )


def _chances(item: Json) -> list[tuple[str, float, str]]:
    """Names, confidences and colours."""
    shown, rest = item["ranking"][:CANDIDATES_CHARTED], item["ranking"][CANDIDATES_CHARTED:]
    colours = [{1: BLUE, 2: ORANGE}.get(rank, SKY) for rank in _ranks(shown)]
    rows = [(each["author"], each["confidence"], colour) for each, colour in zip(shown, colours, strict=True)]
    remainder = 1 - item["none_of_these"] - sum(each["confidence"] for each in shown)
    if rest or remainder > 1e-6:
        rows.append(("all other candidates", max(remainder, 0), SKY))
    return [*rows, (NONE, item["none_of_these"], GREY)]


def _sides(item: Json) -> list[evidence.Side]:
    if not (found := item["evidence"]) or evidence.why_unjudged(item) or len(_nearest(item)) > 1:
        return []
    return [
        evidence.Side(found["winner"], found["favouring"], _RATES[0], "favouring", item["verdict"] == "attributed"),
        evidence.Side(found["runner_up"], found["against"], _RATES[1], "against", False),
    ]


def _verdicts(result: Json) -> Rows:
    yield "text", "words", "verdict", "nearest", *_SHARES
    for title, item in named(result["attributions"]):
        if reason := evidence.why_unjudged(item):
            yield title, item["words"], reason, None, None, None
        else:
            figures = item["ranking"][0]["confidence"], item["none_of_these"]
            yield title, item["words"], item["verdict"].replace("_", " "), listed(_nearest(item)), *figures


def _ranking(result: Json) -> Rows:
    yield "text", "rank", "author", "confidence", "score"
    for title, item in named(result["attributions"]):
        if not evidence.why_unjudged(item):
            for rank, each in zip(_ranks(item["ranking"]), item["ranking"], strict=True):
                yield title, rank, each["author"], each["confidence"], each["score"]


def _clues(result: Json) -> Rows:
    yield evidence.clue_header("in nearest", "in runner-up")
    for title, item in named(result["attributions"]):
        yield from evidence.clue_rows(title, _sides(item), _RATES)


TABLES = {
    "verdicts": _verdicts,
    "ranking": _ranking,
    "copies": lambda result: evidence.copy_rows(result["attributions"]),
    "clues": _clues,
    **validation.TABLES,
}
