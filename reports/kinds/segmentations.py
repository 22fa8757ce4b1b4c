"""Where does the hand change?"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np

from reports.blocks import Block, Chart, Json, Paragraph, Rows, Section, Table, table, warnings_of
from reports.charts import grids
from reports.charts.looks import COLOURS, GREY, SOFT
from reports.charts.strips import strip
from reports.settings import has_known_texts
from reports.wording import NONE, count, listed, named, one_line, percent, quoted

TITLE = "Segmentation"
METHOD = (
    "The text is cut into short blocks, which are scored against the candidates or, without any, against each other. "
    "A change of hand is reported only where the evidence holds over a run of blocks."
)
OTHERS = "other hands"
OPENING_CHARACTERS = 70
# A candidate who gets no segment still has a curve if it rises this high.
NOTABLE_CONFIDENCE = 0.3
SURE = 0.8
PLACE = ("heading", "page", "opening")


def _hand(author: str | None) -> str:
    return NONE if author is None else author


def _words_by_hand(result: Json) -> Counter[str]:
    words: Counter[str] = Counter()
    for segment in result["segments"]:
        words[_hand(segment["author"])] += segment["words"]
    return words


def _confidence(result: Json, hand: str) -> str:
    """The mean over a hand's words."""
    own = [segment for segment in result["segments"] if _hand(segment["author"]) == hand]
    return percent(sum(each["confidence"] * each["words"] for each in own) / max(sum(each["words"] for each in own), 1))


def _why_unjudged(result: Json) -> str | None:
    if any(notice["code"] == "other_language" for notice in result["warnings"]):
        return "cannot be judged: it seems to be in another language than the known texts"
    return "is too short to find a change of hand in" if result["verdict"] == "too_short" else None


def _could_miss(result: Json) -> str:
    if not (words := result.get("missable_words")):
        return "A short passage by another writer could still be missed."
    return (
        f"A second hand of under about {round(words, -2):,} words ({words / result['words_judged']:.0%} of the text) "
        "would probably be missed, and so might a longer one in a close style."
    )


def finding(result: Json) -> list[str]:
    title, words = quoted(named([result])[0][0]), _words_by_hand(result)
    blind = not has_known_texts(result)
    if reason := _why_unjudged(result):
        return [f"{title} {reason}.", *warnings_of(result).messages]
    if result["verdict"] == "one_hand":
        author = result["segments"][0]["author"]
        nearest = f"it is nearest to {author}" if author else "it is like none of the candidates"
        whose = f"{'' if blind else f': {nearest}'}, with {_confidence(result, _hand(author))} confidence"
        said = [f"{title} shows no change of hand{whose}.", _could_miss(result)]
    else:
        shares = [
            f"{percent(amount / max(words.total(), 1))} to {hand} (with {_confidence(result, hand)} confidence)"
            for hand, amount in words.most_common()
        ]
        said = [
            f"{title} shows {result['hands']} hands, with {count(len(result['changes']), 'change')} between them.",
            f"The words go {listed(shares, 3)}.",
        ]
    if restyled := len(result.get("style_changes", ())):
        said.append(
            f"The style {'also ' * bool(result['changes'])}changes in {count(restyled, 'place')}, "
            "which a new subject could explain and which is not counted as a change of hand."
        )
    if doubtful := sum(segment["confidence"] < SURE for segment in result["segments"]):
        said.append(f"Confidence is below {SURE:.0%} for {doubtful:,} of {count(len(result['segments']), 'segment')}.")
    if blind:
        said.append("No candidates were given, so hands are numbered and not named.")
    limits = (
        "A change of subject, genre or speaker can look like a change of hand, and joint writing is not told apart."
    )
    return [*said, *warnings_of(result).messages, limits]


def sections(result: Json, texts: Sequence[str]) -> Iterator[Section]:
    if not _why_unjudged(result):
        yield from _hands(result, *texts)


def summary(result: Json, texts: Sequence[str]) -> Iterator[Table]:
    if not _why_unjudged(result):
        [text] = texts
        yield table("Segments", _with_openings(result, text), percents=("confidence",), most=300)
        if restyled := result.get("style_changes"):
            places = chain([("where", "begins")], (_place(result, each, text) for each in restyled))
            yield table("Changes of style", places, "A new subject, genre or speaker could explain these.")


def _hands(result: Json, text: str) -> Iterator[Section]:
    length = max(result["segments"][-1]["end"], 1)
    blocks: list[Block] = [_strip(result, length), *summary(result, [text])]
    if changes := result["changes"]:
        rows = (
            (_hand(each["before"]), _hand(each["after"]), each["strength"], *_place(result, each, text))
            for each in changes
        )
        header = "from", "to", "strength", "where", "begins"
        blocks.append(table("Changes of hand", chain([header], rows), "Strength runs from 0 to 1."))
    yield Section("The hands along the text", blocks)
    if result["rolling_delta"]:
        yield Section("Rolling Delta", _rolling_delta(result, length))


def _strip(result: Json, length: int) -> Chart:
    curves = {_hand(curve["author"]): curve["confidences"] for curve in result["curves"]["authors"]}
    notable = (hand for hand, values in curves.items() if max(values, default=0) >= NOTABLE_CONFIDENCE)
    writers = [hand for hand, _ in _words_by_hand(result).most_common()]
    hands = list(dict.fromkeys(chain(writers, notable)))
    colours = dict(zip((hand for hand in hands if hand != NONE), COLOURS, strict=False))
    colours |= {NONE: GREY} if NONE in hands else {}
    colours |= {OTHERS: SOFT} if set(writers) - colours.keys() else {}
    segments = [
        (hand if (hand := _hand(each["author"])) in colours else OTHERS, each["start"] / length, each["end"] / length)
        for each in result["segments"]
    ]
    doubts = [(change["earliest"] / length, change["latest"] / length) for change in result["changes"]]
    svg = strip(colours, segments, doubts, [offset / length for offset in result["curves"]["offsets"]], curves)
    note = "The strip is the answer, and the curves are the confidence in each hand."
    note += " Each grey band holds its change with 90% probability." if any(a < b for a, b in doubts) else ""
    return Chart("Who wrote where", svg, note, wide=True)


def _rolling_delta(result: Json, length: int) -> Iterator[Block]:
    rolling = result["rolling_delta"]
    against = rolling["reference_author"] or "the reference stretch"
    if stretch := rolling["reference_stretch"]:
        against += f", from {stretch['start'] / length:.0%} to {stretch['end'] / length:.0%} of the text"
    yield Paragraph(f"Each window of {count(rolling['window'], 'word')} is measured against {against}.")
    if rolling["offsets"] and rolling["strata"]:
        values = np.array([stratum["deltas"] for stratum in rolling["strata"]])
        svg = grids.surface(values, rolling["offsets"], length, [_ranks(stratum) for stratum in rolling["strata"]])
        note = "Lighter is less alike. A change of style shows as an edge that runs through many strata."
        yield Chart("Delta by position and stratum", svg, note, wide=True)
    yield table("Peaks", _peaks(result), "Where a stratum’s Delta is highest (top), or changes most (rise, fall).")


def _ranks(stratum: Json) -> str:
    return f"{stratum['first_rank']}–{stratum['last_rank']}"


def _place(result: Json, item: Json, text: str) -> tuple[str, str | None]:
    """Where a segment or change is, and its first words. A result stored by 0.2.0 has no `place`."""
    offset, line = (item["start"], item["first_line"]) if "start" in item else (item["offset"], item["line"])
    place = item.get("place") or {"heading": None, "page": None, "opening": text[offset : offset + OPENING_CHARACTERS]}
    signs = [item.get("title") or place["heading"], place["page"] and f"page {place['page']}"]
    if not any(signs):
        # Lines count the text as it was read, which is not the user's own file.
        from_file = result["provenance"]["texts"][0].get("file_sha256")
        signs = [f"{offset / max(result['segments'][-1]['end'], 1):.0%} in" if from_file else f"line {line:,}"]
    opening = one_line(place["opening"])[:OPENING_CHARACTERS]
    return ", ".join(filter(None, signs)), f"{opening}…" if opening else None


def _with_openings(result: Json, text: str) -> Rows:
    yield "where", "words", "hand", "confidence", "next likeliest", "begins"
    for each in result["segments"]:
        rival = next((f"{_hand(one['author'])} ({percent(one['confidence'])})" for one in each["alternatives"]), None)
        where, begins = _place(result, each, text)
        yield where, each["words"], _hand(each["author"]), each["confidence"], rival, begins


def _place_cells(item: Json) -> list[str | None]:
    return [item.get("place", {}).get(field) for field in PLACE]


def _segments(result: Json) -> Rows:
    yield "hand", "confidence", "words", "first line", "last line", "start", "end", "title", *PLACE
    for each in result["segments"]:
        fields = ("confidence", "words", "first_line", "last_line", "start", "end", "title")
        yield _hand(each["author"]), *(each[field] for field in fields), *_place_cells(each)


def _changes(result: Json) -> Rows:
    yield "line", "from", "to", "strength", "offset", "earliest", "latest", *PLACE
    for each in result["changes"]:
        figures = (each[field] for field in ("strength", "offset", "earliest", "latest"))
        yield each["line"], _hand(each["before"]), _hand(each["after"]), *figures, *_place_cells(each)


def _style_changes(result: Json) -> Rows:
    yield "line", "offset", *PLACE
    for each in result.get("style_changes", ()):
        yield each["line"], each["offset"], *_place_cells(each)


def _peaks(result: Json) -> Rows:
    yield "kind", "line", "first rank", "last rank", "height"
    for peak in result["rolling_delta"]["peaks"] if result["rolling_delta"] else ():
        yield tuple(peak[field] for field in ("kind", "line", "first_rank", "last_rank", "height"))


def _curves(result: Json) -> Rows:
    curves = result["curves"]["authors"]
    yield "offset", *(_hand(curve["author"]) for curve in curves)
    yield from zip(result["curves"]["offsets"], *(curve["confidences"] for curve in curves), strict=True)


def _surface(result: Json) -> Rows:
    rolling = result["rolling_delta"] or {"strata": [], "offsets": [], "lines": []}
    yield "offset", "line", *(f"ranks {_ranks(stratum)}" for stratum in rolling["strata"])
    yield from zip(rolling["offsets"], rolling["lines"], *(each["deltas"] for each in rolling["strata"]), strict=True)


TABLES = {
    "segments": _segments,
    "changes": _changes,
    "style-changes": _style_changes,
    "peaks": _peaks,
    "curves": _curves,
    "rolling-delta": _surface,
}
