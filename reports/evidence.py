"""The clues behind an attribution or a verification: their rates, their places in the text and their network."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

import numpy as np

from reports.blocks import Block, Chart, Clue, Clues, Json, Piece, Rows
from reports.charts import bars, network
from reports.charts.looks import BLUE, INK, ORANGE, RED
from reports.clues import in_words
from reports.passages import Highlight, in_context, passage
from reports.preparation import set_aside_highlights
from reports.wording import cautions, count, listed, named, one_line, percent, quoted
from wordprint.profile import ProfileOptions, profile_of
from wordprint.texts import Author, Text

# For the side that the finding favours, and for any other.
CLUES_FOR_FINDING, OTHER_CLUES = 6, 3
# Of a verification of a copy, which has neither a verdict nor a warning to say that too few are left.
FEWEST_WORDS = 100
NETWORK_WORDS = 14
ARROWS_FROM_A_WORD = 2
NETWORK_CLUES = 5
NETWORK_CHARACTERS = 300_000
MOST_COPY_SPANS = 500
LIMITS = (
    "The figures assume that the known texts are of the same kind as the questioned one. Another genre, translation, "
    "editing or disguise can mislead them, so style alone is no proof against a person."
)
_COLOURS = {"favouring": BLUE, "against": ORANGE}
_ARROWS = {"favouring": (BLUE, "Solid blue"), "against": (RED, "Dashed red")}
TOO_SHORT, COPIED, OTHER_LANGUAGE = "too short", "copied", "another language"
_UNJUDGED = {
    TOO_SHORT: "Too short to judge",
    COPIED: "Mostly copied from known texts",
    OTHER_LANGUAGE: "In another language than the known texts, it seems",
}


@dataclass(frozen=True)
class Side:
    """One of the two answers that are weighed: its name, the clues for it, and the field of a clue with its rate.

    In a list of sides, the one that the finding favours comes first. `mark` is its highlight, and sets its colours.
    """

    name: str
    clues: Sequence[Json]
    rate: str
    mark: str
    is_favoured: bool

    @property
    def strongest(self) -> Sequence[Json]:
        return self.clues[: CLUES_FOR_FINDING if self.is_favoured else OTHER_CLUES]


def why_unjudged(item: Json) -> str | None:
    """The figures and clues of such a text are chance, and would only cast suspicion, so none is shown."""
    signs = {item.get("verdict"), *(notice["code"] for notice in item["warnings"])}
    if "other_language" in signs:
        return OTHER_LANGUAGE
    is_copy = sum(copy["share"] for copy in item["copied_from"]) > 0.5
    if item.get("verdict") == "copied" or (is_copy and item.get("words_judged", FEWEST_WORDS) < FEWEST_WORDS):
        return COPIED
    return (COPIED if is_copy else TOO_SHORT) if "too_short" in signs else None


def unjudged_in_words(name: str, item: Json) -> str | None:
    judged = item["words_judged" if "words_judged" in item else "words"]
    own = f"only {judged:,} of its {count(item['words'], 'word')} can be counted as the writer’s own"
    return {
        None: None,
        OTHER_LANGUAGE: f"{name} cannot be judged: it seems to be in another language than the known texts.",
        COPIED: f"{name} is mostly copied from known texts, and too little is left to judge.",
        TOO_SHORT: f"{name} is too short to judge: "
        f"{own if judged < item['words'] else 'it has ' + count(judged, 'word')}.",
    }[why_unjudged(item)]


def texts_to_watch(items: Sequence[tuple[str, Json]]) -> Iterator[str]:
    for reason, words in _UNJUDGED.items():
        if titles := [quoted(title) for title, item in items if why_unjudged(item) == reason]:
            yield f"{words}: {listed(titles)}."
    judged = [(title, item) for title, item in items if not why_unjudged(item)]
    if titles := [quoted(title) for title, item in judged if item["copied_from"]]:
        yield f"Repeating a known text: {listed(titles)}."
    yield from cautions(judged)


def copy_rows(items: Sequence[Json]) -> Rows:
    yield "text", "author", "known text", "share"
    for title, item in named(items):
        yield from ((title, copy["author"], copy["title"], copy["share"]) for copy in item["copied_from"])


def copies_in_words(copies: Sequence[Json]) -> Iterator[str]:
    if copies:
        most = max(copies, key=lambda copy: copy["share"])
        yield (
            f"{percent(most['share'])} of it repeats {_source(most)}"
            f"{f', and it repeats {len(copies) - 1:,} more of the known texts' if len(copies) > 1 else ''}. "
            "Copied words show their source, not who copied them."
        )


def _source(copy: Json) -> str:
    return f"{quoted(copy['title']) if copy['title'] else 'a text'} by {one_line(copy['author'])}"


def clue_header(*rates: str) -> tuple[str, ...]:
    return "text", "more like", "kind", "feature", "weight", "rate in text", *rates, "in words", "share of weight"


def clue_rows(title: str, sides: Sequence[Side], rates: Sequence[str]) -> Rows:
    fields, total = ("kind", "feature", "weight", "rate_in_text", *rates), _total_weight(sides)
    for side in sides:
        for clue in side.clues:
            said = _habit(clue, side, sides), abs(clue["weight"]) / total
            yield title, side.name, *(clue[field] for field in fields), *said


def clue_summary(text: str, sides: Sequence[Side]) -> Rows:
    """The strongest clues of both sides, for a terminal."""
    yield "more like", "habit", "weight", "example"
    for side in sides:
        for clue in side.strongest:
            example = "".join(
                f"[{piece.text}]" if piece.mark else piece.text for piece in _example(text, clue, side.mark)
            )
            yield side.name, _habit(clue, side, sides), percent(abs(clue["weight"]) / _total_weight(sides)), example


def clue_lists(text: str, sides: Sequence[Side]) -> Iterator[Clues]:
    for side, other in zip(sides, reversed(sides), strict=True):
        title = f"More like {side.name} than {other.name}"
        if not side.clues:
            note = "No single habit that can be named stands out. Many small ones add up."
            yield from [Clues(title, note, "", [])] if side.is_favoured else []
            continue
        columns = [("this text", INK, "rate_in_text")]
        columns += [(each.name, _COLOURS[each.mark], each.rate) for each in sides]
        columns = [column for column in columns if side.clues[0][column[2]] is not None]
        clues = [
            Clue(
                _habit(clue, side, sides),
                f"{percent(abs(clue['weight']) / _total_weight(sides))} of the clues’ weight",
                _example(text, clue, side.mark),
                bars.thin_bars([(colour, clue[field]) for _, colour, field in columns]),
            )
            for clue in side.strongest
        ]
        note = (
            "The strongest of many small habits."
            if side.is_favoured
            else "Any text has some habits that point each way."
        )
        legend = bars.legend([(name, colour) for name, colour, _ in columns])
        yield Clues(title, f"{note} Bars are uses per 1,000 words.", legend, clues)


def _total_weight(sides: Sequence[Side]) -> float:
    return sum(abs(clue["weight"]) for side in sides for clue in side.clues) or 1


def _is_scarce(clue: Json, side: Side, sides: Sequence[Side]) -> bool:
    """A word can speak for a side by being scarce, and then its few uses must not be shown as that side's."""
    [other] = (each for each in sides if each is not side)
    # Without reference writers, the text itself shows how another writer may differ.
    own = clue["rate_in_text"] if clue[side.rate] is None else clue[side.rate]
    return own < (clue[other.rate] or 0)


def _habit(clue: Json, side: Side, sides: Sequence[Side]) -> str:
    # Without reference writers, nothing says what is usual or which words are common.
    is_alone = any(clue[each.rate] is None for each in sides)
    habit = in_words(clue["feature"], masks_any_word=is_alone)
    if is_alone and side.mark == "favouring":
        return f"shared use of {habit}"
    if _is_scarce(clue, side, sides):
        return f"{'less' if clue['rate_in_text'] else 'no'} use of {habit}"
    return f"more use of {habit}"


def _example(text: str, clue: Json, mark: str) -> list[Piece]:
    return in_context(text, clue["examples"][0], mark) if text and clue["examples"] else []


def _telling_by_presence(side: Side, sides: Sequence[Side]) -> list[Json]:
    return [clue for clue in side.clues if not _is_scarce(clue, side, sides)]


def network_chart(text: str, sides: Sequence[Side]) -> Iterator[Chart]:
    opening = Text(text[:NETWORK_CHARACTERS])
    if not opening.tokens.word_count:
        return
    wan = profile_of(Author("", [opening]), ProfileOptions(top_words=1)).wan
    if len(wan.words) < 3:
        return
    limits = np.array(wan.limit_probabilities)
    flows = (limits[:, None] * np.array(wan.matrix))[:NETWORK_WORDS, :NETWORK_WORDS]
    # A word that nothing follows has a uniform row, which stands for no transition in the text.
    flows[np.ptp(flows, axis=1) == 0] = 0
    strongest = [(i, j) for i, row in enumerate(flows) for j in np.argsort(-row)[:ARROWS_FROM_A_WORD]]
    arrows = [
        network.Arrow(wan.words[i], wan.words[j], 0.6 + 2 * flows[i, j] / flows.max(), "#b9c1cb")
        for i, j in strongest
        if flows[i, j]
    ]
    note = "Grey arrows run from each small, common word to the two that most often follow it in this text."
    for side in sides:
        clues, (colour, look) = _telling_by_presence(side, sides), _ARROWS[side.mark]
        pairs = [clue["feature"].split(" → ") for clue in clues if clue["kind"] == "transition"][:NETWORK_CLUES]
        arrows += [network.Arrow(first, second, 2, colour, colour == RED) for first, second in pairs]
        note += f" {look} ones are more like {side.name}." if pairs else ""
    if len(text) > NETWORK_CHARACTERS:
        note += f" The grey ones are from its first {opening.tokens.word_count:,} words."
    sizes = dict(zip(wan.words, (limits / limits.max()).tolist(), strict=True))
    shown = [*wan.words[:NETWORK_WORDS], *(word for arrow in arrows for word in (arrow.first, arrow.second))]
    yield Chart("Word adjacency network", network.network({word: sizes.get(word, 0) for word in shown}, arrows), note)


def marked_text(text: str, sides: Sequence[Side], item: Json) -> Iterator[Block]:
    spans = [(span, copy) for copy in item["copied_from"] for span in copy["spans"]][:MOST_COPY_SPANS]
    highlights = [Highlight(span["start"], span["end"], "copied", f"Repeats {_source(copy)}") for span, copy in spans]
    marks = {side.mark: side for side in sides}
    examples = [
        [
            Highlight(span["start"], span["end"], mark, f"{_habit(clue, side, sides)}: more like {side.name}")
            for span in clue["examples"]
        ]
        for mark, side in marks.items()
        for clue in _telling_by_presence(side, sides)
    ]
    # One example of every clue comes before a second of any, in case not all fit.
    highlights += [each for turn in zip_longest(*examples) for each in turn if each]
    highlights += set_aside_highlights(item)
    if highlights and text:
        legend = {mark: f"more like {side.name}" for mark, side in marks.items()}
        legend |= {"copied": "repeats a known text", "aside": "set aside"}
        yield passage("The telling passages", text, highlights, legend)
