"""Texts that were stored, for one author or for many."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from reports.blocks import Json, Rows, Section, table
from reports.wording import Caution, cautions, count, left_out, listed, quoted

TITLE = "Stored texts"
METHOD = "Each file is read to its running text, which is stored once for each author."


def finding(result: Json) -> list[str]:
    new = [text for text in result["texts"] if not text["duplicate"]]
    found = f"{count(len(new), 'text')} by {listed(list(dict.fromkeys(text['author'] for text in new)))}"
    if result.get("stored", True):
        said = [f"Stored {found}." if new else "Nothing new was stored."]
    else:
        said = [f"Found {found if new else 'nothing new'}. This was a dry run, so nothing was stored."]
    if repeated := len(result["texts"]) - len(new):
        said.append(f"Stored already, and kept once: {count(repeated, 'text')}.")
    if skipped := result.get("skipped"):
        said.append(Caution(f"Passed over: {listed([quoted(each['file']) for each in skipped])}."))
    return [*said, *_under_two_names(result), *cautions([(text["title"] or "untitled", text) for text in new])]


def _under_two_names(result: Json) -> Iterator[str]:
    holders: dict[str, dict[str, Json]] = defaultdict(dict)
    for text in result["texts"]:
        holders[text["id"]][text["author"]] = text
    if shared := [each for each in holders.values() if len(each) > 1]:
        title = quoted(next(iter(shared[0].values()))["title"] or "untitled")
        more = f", and {count(len(shared) - 1, 'more text')} under several" if shared[1:] else ""
        yield Caution(
            f"The same text, {title}, is under {listed(list(shared[0]))}{more}. Keep it with its writer only."
        )


def sections(result: Json, texts: Sequence[str]) -> Iterator[Section]:
    yield Section("The texts", [table("", _texts(result), most=1000), table("Passed over", _skipped(result))])


def _texts(result: Json) -> Rows:
    yield "author", "title", "format", "words", "left out", "stored already"
    for text in result["texts"]:
        yield text["author"], text["title"], text["format"], text["words"], left_out(text), text["duplicate"]


def _skipped(result: Json) -> Rows:
    yield "file", "why"
    yield from ((each["file"], each["detail"]) for each in result.get("skipped", ()))


TABLES = {"texts": _texts, "skipped": _skipped}
