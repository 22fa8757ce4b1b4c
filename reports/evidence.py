"""The clues behind an attribution or a verification: their rates, their places in the text and their network."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

import numpy as np

from reports.blocks import Block, Chart, Json, Rows
from reports.charts import bars, network
from reports.charts.looks import BLUE, INK, ORANGE, RED
from reports.passages import Highlight, passage
from reports.wording import cautions, listed, named, one_line, percent, quoted
from wordprint.profile import ProfileOptions, profile_of
from wordprint.texts import Author, Text

CLUES_CHARTED = 7
NETWORK_WORDS = 14
ARROWS_FROM_A_WORD = 2
NETWORK_CLUES = 5
NETWORK_CHARACTERS = 300_000
MOST_COPY_SPANS = 500
LIMITS = (
    "The figures assume that the known texts are of the same kind as the questioned one. Another genre, translation, "
    "editing or disguise can mislead them, so style alone is no proof against a person."
)
_NOTATION = {
    "pattern": " * stands for a word that is left open.",
    "transition": " a → b is b soon after a.",
}
CLUE_COLUMNS = ("more like", "kind", "feature", "weight", "rate in text")


@dataclass(frozen=True)
class Side:
    """One of the two answers that are weighed: its name, the clues for it, and the field of a clue with its rate."""

    name: str
    clues: Sequence[Json]
    rate: str


def clue_rows(title: str, sides: Sequence[Side]) -> Rows:
    """The title, CLUE_COLUMNS, then the rate on each side."""
    fields = ("kind", "feature", "weight", "rate_in_text", *(side.rate for side in sides))
    for side in sides:
        yield from ((title, side.name, *(clue[field] for field in fields)) for clue in side.clues)


def copy_rows(items: Sequence[Json]) -> Rows:
    yield "text", "author", "known text", "share"
    for title, item in named(items):
        yield from ((title, copy["author"], copy["title"], copy["share"]) for copy in item["copied_from"])


def texts_to_watch(items: Sequence[tuple[str, Json]]) -> Iterator[str]:
    if titles := [quoted(title) for title, item in items if item["copied_from"]]:
        yield f"Repeating a known text: {listed(titles)}."
    yield from cautions(items)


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


def rate_charts(first: Side, second: Side) -> Iterator[Chart]:
    for side, other in ((first, second), (second, first)):
        clues = list({clue["feature"]: clue for clue in side.clues}.values())[:CLUES_CHARTED]
        if clues:
            columns = (
                ("this text", INK, "rate_in_text"),
                (first.name, BLUE, first.rate),
                (second.name, ORANGE, second.rate),
            )
            series = [
                (name, colour, [clue[field] for clue in clues])
                for name, colour, field in columns
                if clues[0][field] is not None
            ]
            note = "Habits per 1,000 words, strongest first, each on its own scale."
            note += "".join(key for kind, key in _NOTATION.items() if any(clue["kind"] == kind for clue in clues))
            yield Chart(
                f"More like {side.name} than {other.name}",
                bars.grouped_bars([clue["feature"] for clue in clues], series),
                note,
            )


def _telling_by_presence(side: Side, sides: Sequence[Side]) -> list[Json]:
    """A word can speak for a side by being scarce, and then its few uses must not be shown as that side's."""
    [other] = (each for each in sides if each is not side)
    return [clue for clue in side.clues if clue[side.rate] is None or clue[side.rate] >= (clue[other.rate] or 0)]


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
    note = "Grey arrows run from each common function word to the two that most often follow it in this text."
    for side, colour, look in zip(sides, (BLUE, RED), ("Solid blue", "Dashed red"), strict=False):
        clues = _telling_by_presence(side, sides)
        pairs = [clue["feature"].split(" → ") for clue in clues if clue["kind"] == "transition"][:NETWORK_CLUES]
        arrows += [network.Arrow(first, second, 2, colour, colour == RED) for first, second in pairs]
        note += f" {look} ones are more like {side.name}." if pairs else ""
    if len(text) > NETWORK_CHARACTERS:
        note += f" The grey ones are from its first {opening.tokens.word_count:,} words."
    sizes = dict(zip(wan.words, (limits / limits.max()).tolist(), strict=True))
    shown = [*wan.words[:NETWORK_WORDS], *(word for arrow in arrows for word in (arrow.first, arrow.second))]
    yield Chart("Word adjacency network", network.network({word: sizes.get(word, 0) for word in shown}, arrows), note)


def marked_text(text: str, sides: Sequence[Side], copies: Sequence[Json]) -> Iterator[Block]:
    spans = [(span, copy) for copy in copies for span in copy["spans"]][:MOST_COPY_SPANS]
    highlights = [Highlight(span["start"], span["end"], "copied", f"Repeats {_source(copy)}") for span, copy in spans]
    marks = dict(zip(("favouring", "against"), sides, strict=False))
    examples = [
        [
            Highlight(span["start"], span["end"], mark, f"{clue['feature']}: more like {side.name}")
            for span in clue["examples"]
        ]
        for mark, side in marks.items()
        for clue in _telling_by_presence(side, sides)
    ]
    # One example of every clue comes before a second of any, in case not all fit.
    highlights += [each for turn in zip_longest(*examples) for each in turn if each]
    if highlights and text:
        legend = {mark: f"more like {side.name}" for mark, side in marks.items()} | {"copied": "repeats a known text"}
        yield passage("The telling passages", text, highlights, legend)
