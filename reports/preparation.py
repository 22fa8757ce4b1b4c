"""What was not counted as style: parts of files that were not read, and passages that were set aside."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from reports.blocks import Json, Paragraph, Rows, Section, Warnings, table
from reports.passages import Highlight
from reports.wording import Caution, cautions, count, left_out, listed, named, quoted

MOST_SPANS = 500
# Less than this share of a text is left to the table.
NOTABLE_SHARE = 0.05
_KINDS = {
    "recurring": "passages that recur in other texts",
    "copied": "copied passages",
    "references": "reference lists",
    "figures": "runs of figures",
}


def _kind(passages: Json) -> str:
    return _KINDS.get(passages["kind"], passages["kind"].replace("_", " "))


def _besides_copies(item: Json) -> list[Json]:
    """Copies are told with their sources. A result that an earlier version stored has no `set_aside`."""
    return [each for each in item.get("set_aside", ()) if each["kind"] != "copied"]


def set_aside_in_words(item: Json) -> Iterator[str]:
    words = sum(each["words"] for each in _besides_copies(item))
    if words and words >= NOTABLE_SHARE * item["words"]:
        kinds = listed([_kind(each) for each in _besides_copies(item)])
        yield f"Not counted as the writer’s own: {count(words, 'word')} in {kinds}."


def set_aside_highlights(item: Json) -> list[Highlight]:
    spans = [(span, each) for each in _besides_copies(item) for span in each["spans"]][:MOST_SPANS]
    return [Highlight(span["start"], span["end"], "aside", f"Set aside: {_kind(each)}") for span, each in spans]


def set_aside_rows(result: Json) -> Rows:
    yield "text", "author", "set aside", "words"
    questioned = [result] if "set_aside" in result else _answers(result)
    for title, item in named([{"title": each.get("title"), "answer": each} for each in questioned]):
        yield from ((title, None, _kind(each), each["words"]) for each in item["answer"]["set_aside"])
    for text in result.get("preparation", ()):
        yield from ((text["title"], text["author"], _kind(each), each["words"]) for each in text["set_aside"])


def set_aside_totals(result: Json) -> Rows:
    yield "what", "texts", "words"
    amounts = defaultdict(list)
    for _, _, kind, words in islice(set_aside_rows(result), 1, None):
        amounts[kind].append(words)
    yield from ((kind, len(words), sum(words)) for kind, words in amounts.items())


def _answers(result: Json) -> list[Json]:
    """The questioned texts of a kind that answers for each."""
    lists = (value for name, value in result.items() if name != "preparation" and isinstance(value, list | tuple))
    return next((list(each) for each in lists if each and isinstance(each[0], dict) and "set_aside" in each[0]), [])


def file_cautions(job: Json) -> Iterator[str]:
    files = job.get("read") or ()
    if skipped := [quoted(file["title"]) for file in files if file.get("skipped")]:
        yield Caution(f"These files could not be read, and were passed over: {listed(skipped)}.")
    yield from cautions([(file["title"], file) for file in files if not file.get("skipped")])


def file_rows(files: list[Json]) -> Rows:
    yield "file", "format", "words read", "left out", "note"
    for file in files:
        note = " ".join(each["message"] for each in file.get("warnings", ())) or None
        yield file["title"], file["format"], file["words"], left_out(file), note


def sections(job: Json) -> Iterator[Section]:
    result = job["result"]
    rows = table("", set_aside_rows(result), most=1000)
    warned = Warnings.of(cautions([(text["title"] or "untitled", text) for text in result.get("preparation", ())]))
    if rows.rows or warned.messages:
        said = Paragraph(
            "Cover sheets, reference lists, quoted mail and the like show nobody’s style, so they do not count."
        )
        yield Section("What was set aside", [said, warned, rows])
    if files := job.get("read"):
        said = Paragraph("Only the author’s own running text is analysed. Check that the counts are what you expect.")
        yield Section("How the files were read", [said, table("", file_rows(files))])
