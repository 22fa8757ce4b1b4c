"""Texts that were stored, for one author or for many."""

from collections.abc import Iterator, Sequence

from reports.blocks import Json, Rows, Section, table
from reports.wording import count, left_out, listed

TITLE = "Stored texts"
METHOD = "Each file is read to its running text, which is stored once for each author."


def finding(result: Json) -> list[str]:
    new = [text for text in result["texts"] if not text["duplicate"]]
    authors = listed(list(dict.fromkeys(text["author"] for text in new)))
    said = [f"Stored {count(len(new), 'text')} by {authors}." if new else "Nothing new was stored."]
    if repeated := len(result["texts"]) - len(new):
        said.append(f"Stored already, and kept once: {count(repeated, 'text')}.")
    return said


def sections(result: Json, texts: Sequence[str]) -> Iterator[Section]:
    yield Section("The texts", [table("", _texts(result), most=1000)])


def _texts(result: Json) -> Rows:
    yield "author", "title", "format", "words", "left out", "stored already"
    for text in result["texts"]:
        yield text["author"], text["title"], text["format"], text["words"], left_out(text), text["duplicate"]


TABLES = {"texts": _texts}
