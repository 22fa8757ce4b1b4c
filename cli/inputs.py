"""An analysis's inputs on the command line: which arguments it takes, and what they stand for.

An author is an Author read from files or, with --url, the name of a stored one.
"""

import dataclasses
import unicodedata
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click

from cli.errors import one_line
from cli.terminal import progress_bar
from readers import ReadOptions, Skipped
from readers.file_sets import writers_for
from readers.paths import PathReader, holds_a_corpus
from schemas.kinds import Kind
from wordprint.client import Client
from wordprint.texts import Author

ARGUMENTS = {
    "candidates": ("KNOWN", "a folder or zip with a folder for each author, or with files named Author_Title; or a "
                   "course's download, mailbox, chat or table. With --url, leave it out to use stored authors"),
    "author": ("AUTHOR", "the author's folder or file or, with --url, a stored author's name"),
    "text": ("TEXT", "a file, or - for standard input"),
    "texts": ("TEXTS...", "files, folders or zips, or - for standard input"),
}  # fmt: skip
CLAIMS = (
    "TEXTS are laid out as KNOWN is, which says who handed each in. Without TEXTS, the known texts themselves are "
    "taken. With --url, a single argument is TEXTS."
)


def positional(kind: Kind) -> list[str]:
    return [name for name in ARGUMENTS if name in kind.inputs and (name != "author" or kind.inputs[name])]


def parameters(kind: Kind) -> list[click.Parameter]:
    usage = " ".join(ARGUMENTS[n][0] if kind.inputs[n] else f"[{ARGUMENTS[n][0]}]" for n in positional(kind))
    found: list[click.Parameter] = [click.Argument(["paths"], nargs=-1, metavar=usage)]

    def add(flag: str, metavar: str, description: str, multiple: bool = False) -> None:
        found.append(click.Option([flag], metavar=metavar, help=description, multiple=multiple))

    if "candidates" in kind.inputs:
        add("--candidate", "NAME", "Use only this author of KNOWN or, with --url, this stored one. Repeatable.", True)
        add("--candidate-set", "NAME", "With --url, use this stored set.")
    if kind.inputs.get("author") is False:
        add(
            "--author",
            "AUTHOR",
            "Test this author against the others: a name in KNOWN, a folder or file, or a stored author.",
        )
    if "reference" in kind.inputs:
        add(
            "--reference",
            "OTHERS",
            "Other writers: a folder like KNOWN or, with --url, a stored author. Repeatable.",
            True,
        )
    return found


def describe(kind: Kind) -> str:
    said = [f"{ARGUMENTS[name][0].rstrip('.')} is {ARGUMENTS[name][1]}." for name in positional(kind)]
    return "\n\n".join(said + [CLAIMS] * kind.claims_authors)


@dataclasses.dataclass
class Gatherer:
    kind: Kind
    client: Client | None
    reading: ReadOptions
    # Of the questioned files.
    skipped: list[Skipped] = dataclasses.field(default_factory=list)

    def gather(self, given: dict[str, Any]) -> dict[str, Any]:
        """The request's fields, from the values of `parameters`."""
        paths, needs = list(given["paths"]), self.kind.inputs
        inputs: dict[str, Any] = {}
        known = paths.pop(0) if self._begins_with_known(paths, given) else None
        author = paths.pop(0) if needs.get("author") and paths else given.get("author")
        self._check_count(paths, known, given)
        if "candidates" in needs:
            is_needed = needs["candidates"] or (self.kind.claims_authors and not paths)
            inputs |= self._candidates(known, given["candidate"], given["candidate_set"], is_needed)
        if author:
            inputs["author"] = self._author(author, inputs.get("candidates", ()))
            if "candidates" in inputs:
                inputs["candidates"] = [each for each in inputs["candidates"] if _same(each) != _same(inputs["author"])]
        if paths:
            inputs |= self._questioned(paths, inputs, given)
        if given.get("reference"):
            inputs["reference"] = self._reference(given["reference"], inputs)
        return inputs

    @property
    def _reader(self) -> PathReader:
        return PathReader(self.reading, partial(progress_bar, "Reading"), _tell_of)

    def _begins_with_known(self, paths: list[str], given: dict[str, Any]) -> bool:
        if "candidates" not in self.kind.inputs or not paths:
            return False
        only_questioned = len(paths) == 1 and self.kind.inputs.get("texts")
        if self.client and (given["candidate_set"] or (given["candidate"] and only_questioned)):
            return False
        if self.client and self.kind.claims_authors and len(paths) == 1:
            return False
        if not self.client and (self.kind.inputs["candidates"] or len(paths) > 1):
            return True
        if Path(paths[0]).is_dir() or paths[0].lower().endswith(".zip"):
            return True
        return holds_a_corpus(paths[0]) and not only_questioned

    def _check_count(self, paths: list[str], known: str | None, given: dict[str, Any]) -> None:
        needs = self.kind.inputs
        if given.get("candidate_set") and (not self.client or given["candidate"]):
            raise click.UsageError("--candidate-set needs --url, and takes the place of --candidate.")
        if not (self.client or known) and (
            needs.get("candidates") or self.kind.claims_authors or given.get("candidate")
        ):
            raise click.UsageError("Give KNOWN, the folder of the authors' folders.")
        if not paths and (needs.get("texts") or needs.get("text")):
            raise click.UsageError(f"Give the questioned text last{f'; {known!r} was taken for KNOWN' * bool(known)}.")
        most = len(paths) if "texts" in needs else int("text" in needs)
        if len(paths) > most:
            raise click.UsageError(f"{paths[most]!r} is one argument too many.")

    def _candidates(
        self, known: str | None, names: Sequence[str], stored_set: str | None, is_needed: bool
    ) -> dict[str, Any]:
        if known:
            if Path(known).is_file() and not holds_a_corpus(known):
                raise click.UsageError(
                    f"KNOWN comes first and holds many authors, but {known!r} is a file of one text."
                )
            authors = self._reader.authors(known)
            return {"candidates": [_named(name, authors) for name in names] or authors}
        if stored_set:
            return {"candidate_set": stored_set}
        if names:
            return {"candidates": list(names)}
        if self.client and is_needed:
            stored = [author["id"] for author in self.client.authors()]
            if not stored:
                raise click.ClickException("No authors are stored. Give KNOWN, or run `wordprint authors load KNOWN`.")
            return {"candidates": stored}
        return {}

    def _questioned(self, paths: list[str], authors: dict[str, Any], options: dict[str, Any]) -> dict[str, Any]:
        reader = dataclasses.replace(self._reader, on_skipped=self.skipped.extend)
        if self.client and self.kind.claims_authors and "candidates" not in authors:
            # Their names settle a layout that can be read in two ways.
            authors = {"candidates": [author["id"] for author in self.client.authors()]}
        texts = reader.questioned(paths, writers_for(self.kind.claims_authors, options), authors)
        _tell_of(self.skipped)
        if "texts" in self.kind.inputs:
            return {"texts": texts}
        if len(texts) != 1:
            raise click.UsageError(f"{paths[0]!r} holds {len(texts)} texts; give one.")
        return {"text": texts[0]}

    def _author(self, given: str, candidates: Sequence[Author | str]) -> Author | str:
        if Path(given).exists():
            return self._reader.author(given)
        read = [author for author in candidates if isinstance(author, Author)]
        if read and (not self.client or _same(given) in map(_same, read)):
            return _named(given, read)
        return given if self.client else self._reader.author(given)

    def _reference(self, given: Sequence[str], inputs: dict[str, Any]) -> list[Author | str]:
        """Leaves out the authors in question, so that one folder can hold both them and the others."""
        others: list[Author | str] = []
        for source in given:
            others += [source] if self.client and not Path(source).exists() else self._reader.authors(source)
        in_question = {_same(author) for author in [*inputs.get("candidates", ()), inputs.get("author", "")]}
        others = [author for author in others if _same(author) not in in_question]
        if not others:
            raise click.UsageError("--reference names only the authors in question; give other writers.")
        return others


def _tell_of(skipped: Sequence[Skipped]) -> None:
    for file in skipped:
        if file.is_fault:
            click.echo(one_line(f"Skipped. {file.detail}"), err=True)


def _same(author: Author | str) -> str:
    """A name as typed and as a file system stores it may differ in Unicode form."""
    return unicodedata.normalize("NFC", author if isinstance(author, str) else author.name)


def _named(name: str, authors: Sequence[Author]) -> Author:
    for author in authors:
        if _same(author) == _same(name):
            return author
    raise click.ClickException(f"KNOWN has no author {name!r}. It has: {', '.join(a.name for a in authors)}.")
