"""Who wrote each text?"""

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
from reports.charts.looks import BLUE, GREY, ORANGE, SKY
from reports.wording import NONE, count, listed, named, percent, quoted

TITLE = "Attribution"
METHOD = (
    "A model of each candidate’s habits is fitted to the known texts alone, by the method named below, and scores the "
    "questioned text. The scores become confidences that allow for the text’s length, and for an author who is not "
    "among the candidates."
)
CANDIDATES_CHARTED = 8
AUTHORS_IN_HEADLINE = 3


def finding(result: Json) -> list[str]:
    items = named(result["attributions"])
    if len(items) == 1:
        [(title, item)] = items
        return [
            _verdict(title, item),
            *_trust(item),
            *warnings_of(item).messages,
            *_closed_set(result),
            evidence.LIMITS,
        ]
    authors = Counter(item["ranking"][0]["author"] for _, item in items if item["verdict"] == "attributed")
    parts = [f"{amount:,} to {author}" for author, amount in authors.most_common()]
    whom = f": {listed(parts)}" if len(parts) <= AUTHORS_IN_HEADLINE else f", to {len(parts):,} authors"
    attributed = f"{authors.total():,} can be attributed{whom}" if parts else "none can be attributed"
    said = [f"Of {count(len(items), 'text')}, {attributed}."]
    others = {
        "uncertain": "Uncertain",
        "none_of_these": "Probably by none of the candidates",
        "too_short": "Too short to judge",
    }
    for verdict, words in others.items():
        if titles := [quoted(title) for title, item in items if item["verdict"] == verdict]:
            said.append(f"{words}: {listed(titles)}.")
    return [*said, *evidence.texts_to_watch(items), *_closed_set(result), evidence.LIMITS]


def _verdict(title: str, item: Json) -> str:
    best, name = item["ranking"][0], quoted(title)
    if item["verdict"] == "too_short" and sum(copy["share"] for copy in item["copied_from"]) > 0.5:
        return f"{name} is mostly copied from known texts, and too little is left to attribute."
    leader = f"{best['author']} ({percent(best['confidence'])})"
    return {
        "attributed": f"{name} is most likely by {best['author']}, with {percent(best['confidence'])} confidence.",
        "uncertain": f"The author of {name} is uncertain. The nearest candidate is {leader}.",
        "none_of_these": f"{name} is probably by none of these candidates ({percent(item['none_of_these'])}).",
        "too_short": f"{name} is too short to attribute: it has {count(item['words'], 'word')}.",
    }[item["verdict"]]


def _trust(item: Json) -> Iterator[str]:
    if item["verdict"] in ("attributed", "uncertain"):
        rivals = [f"{each['author']} has {percent(each['confidence'])}" for each in item["ranking"][1:2]]
        rivals += [f"“{NONE}” has {percent(item['none_of_these'])}"] if item["none_of_these"] else []
        length = f"The text has {count(item['words'], 'word')}."
        yield f"By comparison, {listed(rivals)}. {length}" if rivals else length
    yield from evidence.copies_in_words(item["copied_from"])
    if item["verdict"] != "too_short":
        yield item["track_record"]["note"]


def _closed_set(result: Json) -> Iterator[str]:
    if not result["provenance"]["options"]["outsider_prior"]:
        yield "It was assumed that one of the candidates is the author, so one of them wins even if that is false."


def sections(result: Json, texts: Sequence[str]) -> Iterator[Section]:
    items = named(result["attributions"])
    if len(items) == 1:
        yield Section("The evidence", _evidence(items[0][1], texts[0]))
        return
    yield Section("All texts", [table("", _verdicts(result), percents=("confidence", NONE), most=1000)])
    for (title, item), text in zip(items[:MOST_SECTIONS], texts, strict=False):
        said = Paragraph(" ".join([_verdict(title, item), *_trust(item)]))
        yield Section(title, [said, warnings_of(item), *_evidence(item, text)])
    yield from rest_in_tables(len(items), "text")


def _evidence(item: Json, text: str) -> Iterator[Block]:
    sides = _sides(item)
    yield _confidence_chart(item)
    yield from evidence.network_chart(text, sides)
    if sides:
        yield from evidence.rate_charts(*sides)
    yield from evidence.marked_text(text, sides, item["copied_from"])
    if sides:
        opinions = [(each["method"], ", ".join(each["ranking"])) for each in item["evidence"]["other_methods"]]
        yield table(
            "Second opinions",
            iter([("method", "nearest candidates, in order"), *opinions]),
            "What other methods say, each alone.",
        )


def _confidence_chart(item: Json) -> Chart:
    shown, rest = item["ranking"][:CANDIDATES_CHARTED], item["ranking"][CANDIDATES_CHARTED:]
    colours = [BLUE, ORANGE, *[SKY] * len(shown)]
    rows = [(each["author"], each["confidence"], colour) for each, colour in zip(shown, colours, strict=False)]
    remainder = 1 - item["none_of_these"] - sum(each["confidence"] for each in shown)
    if rest or remainder > 1e-6:
        rows.append(("all other candidates", max(remainder, 0), SKY))
    rows.append((NONE, item["none_of_these"], GREY))
    svg = bars([Bar(name, value, percent(value), colour) for name, value, colour in rows], full=1)
    return Chart("Confidence", svg, "The chance that each is the author. The bars add up to 100%.")


def _sides(item: Json) -> list[evidence.Side]:
    # The clues in a few words are chance, and would only cast suspicion.
    if not (found := item["evidence"]) or item["verdict"] == "too_short":
        return []
    return [
        evidence.Side(found["winner"], found["favouring"], "rate_in_winner"),
        evidence.Side(found["runner_up"], found["against"], "rate_in_runner_up"),
    ]


def _verdicts(result: Json) -> Rows:
    yield "text", "words", "verdict", "nearest", "confidence", NONE
    for title, item in named(result["attributions"]):
        best = item["ranking"][0]
        yield (
            title,
            item["words"],
            item["verdict"].replace("_", " "),
            best["author"],
            best["confidence"],
            item["none_of_these"],
        )


def _ranking(result: Json) -> Rows:
    yield "text", "rank", "author", "confidence", "score"
    for title, item in named(result["attributions"]):
        for rank, each in enumerate(item["ranking"], 1):
            yield title, rank, each["author"], each["confidence"], each["score"]


def _clues(result: Json) -> Rows:
    yield "text", *evidence.CLUE_COLUMNS, "in nearest", "in runner-up"
    for title, item in named(result["attributions"]):
        yield from evidence.clue_rows(title, _sides(item))


TABLES = {
    "verdicts": _verdicts,
    "ranking": _ranking,
    "copies": lambda result: evidence.copy_rows(result["attributions"]),
    "clues": _clues,
}
