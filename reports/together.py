"""Texts that got one answer together, shown as one text."""

from collections.abc import Iterator, Sequence
from copy import deepcopy

from reports.blocks import Json

MOST_TEXTS = 300


def as_one_text(item: Json, texts: Sequence[str], result: Json) -> tuple[Json, str]:
    """The only answer of a result, and the text into which its spans point."""
    if len(texts) == 1:
        return item, texts[0]
    item, joined, starts = deepcopy(item), "", {}
    titles = [text["title"] for text in result["provenance"]["texts"] if text["author"] is None]
    places = dict.fromkeys(span["text"] for holder, field in _span_lists(item) for span in holder[field])
    for place in sorted(list(places)[:MOST_TEXTS]):
        if text := texts[place]:
            joined += f"— {titles[place] or f'Text {place + 1}'} —\n\n"
            starts[place] = len(joined)
            joined += f"{text}\n\n"
    for holder, field in _span_lists(item):
        shown = (span for span in holder[field] if span["text"] in starts)
        holder[field] = [{end: span[end] + starts[span["text"]] for end in ("start", "end")} for span in shown]
    return item, joined


def _span_lists(item: Json) -> Iterator[tuple[Json, str]]:
    for side in ("favouring", "against") if item["evidence"] else ():
        yield from ((clue, "examples") for clue in item["evidence"][side])
    yield from ((each, "spans") for each in (*item["copied_from"], *item["set_aside"]))
