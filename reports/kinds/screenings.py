"""Which of a class's submissions are unlike whoever handed them in?"""

from collections import Counter
from collections.abc import Iterator, Sequence

from reports.blocks import MOST_SECTIONS, Block, Chart, Json, Paragraph, Row, Rows, Section, Table, table, warnings_of
from reports.charts.bars import Bar, bars
from reports.charts.looks import BLUE, GREY, ORANGE
from reports.passages import Highlight, passage
from reports.preparation import set_aside_highlights
from reports.wording import Caution, count, listed, one_line, percent, quoted

TITLE = "Screening"
METHOD = (
    "One model learns how the class’s known texts differ. Each text’s score for its claimed author is set against its "
    "scores for the classmates, after taking out what the assignment does to everyone. The p-value is the share of "
    "honest texts that would score as low, by a calibration on classes with known answers and on this class itself."
)
LIMITS = (
    "Style alone is no proof against a person. Tutoring, editing, translation, illness or a new kind of task can each "
    "change it, and a text that is not flagged may still be another’s. This is no test for machine writing."
)
MOST_ROWS = 1000
# Shared passages of this share of a text are told of in the finding.
NOTABLE_SHARE = 0.1
FLAGGED, IN_KEEPING, UNDECIDED, UNJUDGED = "flagged", "in keeping", "not confirmed", "cannot be judged"
_WHY = {
    "no_author": "no author given",
    "too_little_known": "too little known text",
    "small_cohort": "too few classmates",
    "copied": "mostly in other texts too",
    "too_short": "too short",
    "other_language": "another language",
}
_PROPERTIES = ("creator", "last_editor", "created", "modified", "editing_minutes", "program")


def _outcome(item: Json) -> str:
    if item["status"] != "judged":
        return UNJUDGED
    return FLAGGED if item["flagged"] else IN_KEEPING if item["log10_likelihood_ratio"] >= 1 else UNDECIDED


def _ranked(result: Json) -> list[tuple[int, Json]]:
    """Most doubtful first, and last what was not judged."""
    return sorted(enumerate(result["screenings"]), key=lambda pair: (pair[1]["status"] != "judged", pair[1]["p_value"]))


def _title(place: int, item: Json) -> str:
    return item["title"] or f"Text {place + 1}"


def _name(place: int, item: Json) -> str:
    return f"{quoted(_title(place, item))}{' from ' + one_line(item['author']) if item['author'] else ''}"


def _one_in(share: float) -> str:
    return (
        f"1 in {float(f'{1 / share:.2g}'):,.0f}" if 0.001 <= share < 0.5 else "most" if share >= 0.5 else "<1 in 1,000"
    )


def finding(result: Json) -> list[str]:
    ranked, noun = _ranked(result), "text" if result["portfolios"] else "submission"
    judged = sum(item["status"] == "judged" for _, item in ranked)
    flagged = [_name(*pair) for pair in ranked if pair[1]["flagged"]]
    if not judged:
        said = [f"No {noun} can be judged." if ranked[1:] else f"{_name(*ranked[0])} cannot be judged."]
        return [*said, *list(dict.fromkeys(item["wording"] for _, item in ranked))[:3], *_ties(result)]
    among = f"{count(judged, noun)}{' judged' * (judged < len(ranked))}"
    if flagged:
        said = [
            f"Of {among}, {len(flagged):,} {'are' if flagged[1:] else 'is'} unlike the writer’s other work.",
            f"Worth a conversation about how it was written: {listed(flagged, 8)}. A flag is not an accusation.",
        ]
    else:
        said = [f"Of {among}, none is flagged as unlike the writer’s other work."]
    said.append(_by_chance(result, judged))
    if reasons := Counter(_WHY[item["status"]] for _, item in ranked if item["status"] != "judged"):
        why = listed([f"{reason} ({amount:,})" for reason, amount in reasons.items()])
        said.append(f"{count(reasons.total(), noun)} cannot be judged: {why}.")
    return [*said, *_ties(result), *map(Caution, warnings_of(result).messages), LIMITS]


def _by_chance(result: Json, judged: int) -> str:
    rate = result["false_alarm_rate"]
    return (
        f"About {_one_in(rate)} honest texts is flagged by chance. If all of these were honest, that would give "
        f"{result['expected_false_flags']:.2g} flags on average, and at least one {percent(1 - (1 - rate) ** judged)} "
        "of the time."
    )


def _ties(result: Json) -> Iterator[str]:
    items = list(enumerate(result["screenings"]))
    sharing = [pair for pair in items if sum(each["share"] for each in pair[1]["shared_passages"]) >= NOTABLE_SHARE]
    if sharing:
        names = listed([_name(*pair) for pair in sharing])
        yield f"Sharing much wording with other texts: {names}. That does not show who copied whom."
    pairs = [
        f"{one_line(item['author'])} with {one_line(other['author'])}"
        for place, item in items
        for other in item["same_hand"]
        if other["text"] > place
    ]
    if pairs:
        yield f"These students’ texts resemble each other, as if by one outside hand: {listed(pairs)}."
    if creators := result["shared_creators"]:
        names = listed([f"{quoted(each['name'])} ({count(len(each['authors']), 'student')})" for each in creators], 3)
        yield f"The files of several students carry one name: {names}. A template or a shared computer does that too."


def summary(result: Json, texts: Sequence[str]) -> Iterator[Table]:
    yield _overview(result, "The class")


def _overview(result: Json, title: str = "") -> Table:
    rows: list[Row] = [("student", "text", "finding", "honest texts as unlike", "note")]
    for place, item in _ranked(result):
        chance = _one_in(item["p_value"]) if item["status"] == "judged" else None
        rows.append((item["author"], _title(place, item), _outcome(item), chance, "; ".join(_notes(item)) or None))
    note = "“Not confirmed” is no suspicion: honest texts often give too little sign either way."
    return table(title, iter(rows), f"Most doubtful first. {note}", most=MOST_ROWS)


def _notes(item: Json) -> Iterator[str]:
    if item["status"] != "judged":
        yield _WHY[item["status"]]
    if item["resembles"]:
        yield f"more like {item['resembles']}"
    if item["same_hand"]:
        yield f"like the text from {listed([each['author'] for each in item['same_hand']], 2)}"
    if shared := item["shared_passages"]:
        yield f"shares {count(shared[0]['words'], 'word')} with {_source(shared[0])}"


def _source(shared: Json) -> str:
    title = quoted(shared["title"]) if shared["title"] else "a text"
    return f"{title}{' from ' + one_line(shared['author']) if shared['author'] else ''}"


def sections(result: Json, texts: Sequence[str]) -> Iterator[Section]:
    yield Section("The class", [_overview(result), _tally(result)])
    flagged = [pair for pair in _ranked(result) if pair[1]["flagged"] or len(result["screenings"]) == 1]
    for place, item in flagged[:MOST_SECTIONS]:
        yield Section(_name(place, item), _evidence(item, "" if result["portfolios"] else texts[place]))
    if flagged[MOST_SECTIONS:]:
        yield Section("The other flagged texts", [Paragraph("Their reasons are in the table “reasons”.")])
    if (shared := table("", (row[:6] for row in _shared(result)), percents=("share",))).rows:
        said = "A quotation from a common source shows here too. A prompt that much of the class repeats does not."
        yield Section("Shared passages", [Paragraph(said), shared])
    if (documents := table("", _documents(result), most=MOST_ROWS)).rows:
        said = "Anyone can change these, and saving under a new name resets some. They have no part in any figure."
        creators = table("One name behind several students", _creators(result))
        yield Section(
            "What the files say of themselves", [Paragraph(said), *[creators] * bool(creators.rows), documents]
        )


def _tally(result: Json) -> Chart:
    counts, chance = Counter(map(_outcome, result["screenings"])), result["expected_false_flags"]
    colours = {FLAGGED: ORANGE, UNDECIDED: GREY, IN_KEEPING: BLUE, UNJUDGED: GREY}
    rows = [Bar(outcome, counts[outcome], f"{counts[outcome]:,}", colour) for outcome, colour in colours.items()]
    rows.insert(1, Bar("flags by chance alone", chance, f"{chance:.2g}", ORANGE))
    return Chart("Flags beside chance", bars(rows))


def _evidence(item: Json, text: str) -> Iterator[Block]:
    yield Paragraph(item["wording"])
    if item["resembles"]:
        yield Paragraph(
            f"Of the class, its style is most like that of {item['resembles']}, who may have no part in it."
        )
    yield warnings_of(item)
    if item["reasons"]:
        rows = [("habit",), *((each["wording"],) for each in item["reasons"])]
        yield table("Some reasons", iter(rows), "The finding rests on many small habits. These are the plainest.")
    mark = "against" if any(each["weight"] < 0 for each in item["reasons"]) else "favouring"
    highlights = [
        Highlight(span["start"], span["end"], "copied", f"Also in {_source(each)}")
        for each in item["shared_passages"]
        for span in each["spans"]
    ]
    highlights += [
        Highlight(span["start"], span["end"], mark, each["wording"])
        for each in item["reasons"]
        for span in each["examples"]
    ]
    if text:
        legend = {mark: "among the reasons", "copied": "also in another text", "aside": "set aside"}
        yield passage("The text", text, highlights + set_aside_highlights(item), legend)


def _class(result: Json) -> Rows:
    yield "student", "text", "finding", "p-value", "log10 likelihood ratio", "words", "known words", "note", "index"
    for place, item in _ranked(result):
        figures = (item["p_value"], item["log10_likelihood_ratio"]) if item["status"] == "judged" else (None, None)
        sizes, note = (item["words"], item["known_words"]), "; ".join(_notes(item)) or None
        yield item["author"], _title(place, item), _outcome(item), *figures, *sizes, note, place


def _reasons(result: Json) -> Rows:
    fields = ("feature", "weight", "rate_in_text", "rate_in_author", "rate_in_classmates", "wording")
    yield "student", "text", *(field.replace("_", " ") for field in fields)
    for place, item in _ranked(result):
        for reason in item["reasons"]:
            yield item["author"], _title(place, item), *(reason[field] for field in fields)


def _shared(result: Json) -> Rows:
    yield "student", "text", "other writer", "other text", "words", "share", "other index"
    pairs = [(place, item, each) for place, item in enumerate(result["screenings"]) for each in item["shared_passages"]]
    for place, item, each in sorted(pairs, key=lambda found: -found[2]["words"]):
        yield item["author"], _title(place, item), *(each[key] for key in ("author", "title", "words", "share", "text"))


def _documents(result: Json) -> Rows:
    yield "student", "text", *(name.replace("_", " ") for name in _PROPERTIES)
    for place, item in _ranked(result):
        if item["properties"].keys() & _PROPERTIES:
            yield item["author"], _title(place, item), *map(item["properties"].get, _PROPERTIES)


def _creators(result: Json) -> Rows:
    yield "creator or last editor", "students", "who"
    for each in result["shared_creators"]:
        yield each["name"], len(each["authors"]), listed(each["authors"], 8)


TABLES = {"class": _class, "reasons": _reasons, "shared-passages": _shared, "documents": _documents}
