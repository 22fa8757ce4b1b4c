"""Which texts are by one hand?"""

from collections.abc import Iterator, Sequence
from itertools import islice

from reports.blocks import Chart, Json, Rows, Section, Table, table, warnings_of
from reports.charts.arcs import arcs
from reports.wording import Caution, count, listed, named, percent, quoted

TITLE = "Clustering"
METHOD = (
    "Each text’s words, patterns and punctuation are compared with every other’s, after copied wording, set subjects "
    "and the broadest contrasts among them are taken out. A link’s confidence allows for how many pairs were tried."
)
SURE, LIKELY = 0.9, 0.5
MOST_DRAWN, MOST_DRAWN_ALONE = 60, 8
WEAKEST_DRAWN = 0.3
STATUSES = {"judged": "yes", "too_short": "too short", "copy": "a copy", "other_language": "another language"}


def _titles(result: Json) -> list[str]:
    return [title for title, _ in named([{"title": text["title"]} for text in result["texts"]])]


def _names(result: Json) -> list[str]:
    """Each text's account, or else its title."""
    return [text["author"] or title for text, title in zip(result["texts"], _titles(result), strict=True)]


def _members(result: Json, cluster: Json) -> list[int]:
    """The first text of each account, and the texts that are in none."""
    return sorted({result["texts"][row]["author"] or row: row for row in reversed(cluster["texts"])}.values())


def _groups(result: Json) -> list[Json]:
    return [cluster for cluster in result["clusters"] if cluster["confidence"] is not None]


def _firmness(confidence: float) -> str:
    return "strong" if confidence >= SURE else "likely" if confidence >= LIKELY else "tentative"


def finding(result: Json) -> list[str]:
    names, groups = _names(result), _groups(result)
    noun = "account" if any(text["author"] for text in result["texts"]) else "text"
    items = sum(len(_members(result, cluster)) for cluster in result["clusters"])
    if groups:
        grouped, best = sum(len(_members(result, group)) for group in groups), groups[0]
        members = listed([quoted(names[row]) for row in _members(result, best)], 4)
        said = [
            f"{grouped:,} of {count(items, noun)} fall into {count(len(groups), 'group')} that may each be one hand.",
            f"The best supported is {members}, with {percent(best['confidence'])} confidence.",
        ]
        if tentative := sum(group["confidence"] < LIKELY for group in groups):
            said.append(f"Confidence is below {LIKELY:.0%} for {count(tentative, 'group')}: take those only as leads.")
    else:
        said = [f"No two of {count(items, noun)} stand out as one hand." if items > 1 else f"There is only one {noun}."]
    if copies := result["copies"]:
        titles = _titles(result)
        pair = listed([quoted(titles[row]) for row in copies[0]["texts"]])
        among = f", the closest of {len(copies):,} such pairs" if len(copies) > 1 else ""
        said.append(f"{pair} share much of their wording{among}. Copying is not counted as style.")
    limits = (
        "Texts are judged against each other: a shared genre, editor or template can pass for one hand, "
        "and a writer of most of the texts will not stand out."
    )
    return [*said, *map(Caution, warnings_of(result).messages), limits]


def summary(result: Json, texts: Sequence[str]) -> Iterator[Table]:
    if _groups(result):
        yield table("Groups", _group_rows(result), percents=("confidence",))
    if any(link["confidence"] for link in result["links"]):
        yield table("Best links", (row[:3] for row in _links(result)), percents=("confidence",), most=20)
    if result["copies"]:
        yield table("Copies", (row[:4] for row in _copies(result)), percents=("share of the shorter",))


def sections(result: Json, texts: Sequence[str]) -> Iterator[Section]:
    yield Section("The hands", [_picture(result), *summary(result, texts)])
    yield Section("The texts", [table("", _texts(result), percents=("confidence",), most=300)])


def _picture(result: Json) -> Chart:
    names, room = _names(result), MOST_DRAWN
    drawn: list[tuple[str, dict[int, str]]] = []
    for number, group in enumerate(_groups(result), 1):
        if room < 2:
            break
        members = _members(result, group)[:room]
        room -= len(members)
        caption = f"Group {number}: {_firmness(group['confidence'])}, {percent(group['confidence'])}"
        drawn.append((caption, {row: names[row] for row in members}))
    # A few that stand alone show what the nearest misses look like.
    lone = {each["texts"][0]: None for each in result["clusters"] if each["confidence"] is None}
    nearest = dict.fromkeys([*(row for link in result["links"] for row in link["texts"] if row in lone), *lone])
    drawn += [("", {row: names[row]}) for row in islice(nearest, min(room, MOST_DRAWN_ALONE))]
    shown = {row for _, rows in drawn for row in rows}
    links = [
        (link["texts"][0], link["texts"][1], link["confidence"])
        for link in result["links"]
        if link["confidence"] >= WEAKEST_DRAWN and shown.issuperset(link["texts"])
    ]
    note = "A thicker arc is a surer link; a dashed one did not join a group. The tables hold what is not drawn."
    return Chart("Groups and links", arcs(drawn, links[: 3 * MOST_DRAWN]), note)


def _group_rows(result: Json) -> Rows:
    names = _names(result)
    yield "group", "confidence", "evidence", "members"
    for number, group in enumerate(_groups(result), 1):
        members = listed([names[row] for row in _members(result, group)], 8)
        yield number, group["confidence"], _firmness(group["confidence"]), members


def _texts(result: Json) -> Rows:
    yield "text", "account", "group", "confidence", "words", "judged"
    for title, text in zip(_titles(result), result["texts"], strict=True):
        confidence = result["clusters"][text["cluster"]]["confidence"]
        group = None if confidence is None else text["cluster"] + 1
        yield title, text["author"], group, confidence, text["words"], STATUSES[text["status"]]


def _links(result: Json) -> Rows:
    names = _names(result)
    yield "first", "second", "confidence", "first index", "second index"
    for link in result["links"]:
        yield *(names[row] for row in link["texts"]), link["confidence"], *link["texts"]


def _copies(result: Json) -> Rows:
    titles = _titles(result)
    yield "first", "second", "words", "share of the shorter", "first index", "second index"
    for pair in result["copies"]:
        yield *(titles[row] for row in pair["texts"]), pair["words"], pair["share"], *pair["texts"]


TABLES = {"texts": _texts, "links": _links, "copies": _copies}
