"""Files and folders on this machine to texts and authors."""

import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from readers.archives import check_file_size
from readers.document import Document, Progress, ReadOptions
from readers.errors import naming
from readers.file_sets import read_corpus, read_files
from wordprint.errors import InputError
from wordprint.texts import Author, Text

STANDARD_INPUT = "-"


def files_in(paths: Sequence[str]) -> Iterator[tuple[str, bytes]]:
    """Names and bytes. A name keeps the folders that tell the paths apart, or that may name an author."""
    places = [_absolute(path) for path in paths]
    shared = os.path.commonpath([place.parent for place in places])
    for path, place in zip(paths, places, strict=True):
        # The readers skip what is hidden, but this was asked for.
        name = Path(*(part.lstrip(".") for part in place.relative_to(shared).parts))
        if path == STANDARD_INPUT:
            yield "standard input", sys.stdin.buffer.read()
        elif Path(path).is_dir():
            files = list(_walk(Path(path)))
            if not files:
                raise InputError(f"The folder {path!r} holds no files.")
            yield from ((_name((name / file.relative_to(path)).as_posix()), _read(file)) for file in files)
        else:
            yield _name(name.as_posix()), _read(Path(path))


def _absolute(path: str) -> Path:
    """Links are not resolved, since a link's own name is the one the user knows."""
    return Path(os.path.normpath(Path(path).absolute()))


def _read(file: Path) -> bytes:
    with naming(str(file)):
        check_file_size(file.stat().st_size)
    return file.read_bytes()


def _walk(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """Follows links, but not in a circle. A broken link or a locked folder is an error, not a missing author."""
    if folder.resolve() in above:
        return
    for entry in sorted(folder.iterdir()):
        if entry.name.startswith("."):
            continue
        if entry.is_dir():
            yield from _walk(entry, (*above, folder.resolve()))
        elif entry.is_file() or not entry.exists():
            yield entry


def _name(path: str) -> str:
    return os.fsencode(path).decode(errors="backslashreplace")


class FileText(Text):
    def __init__(self, document: Document) -> None:
        super().__init__(document.content, document.title, divisions=document.divisions)
        self._document = document

    def as_read(self) -> dict[str, Any]:
        """In the form of a job's `read`."""
        document = self._document
        return {
            "title": self.title,
            "format": document.format,
            "words": self.tokens.word_count,
            "left_out": document.left_out,
        }


def read_texts(paths: Sequence[str], options: ReadOptions, progress: Progress | None = None) -> list[Text]:
    return [FileText(document) for document in read_files(files_in(paths), options, progress)]


def read_author(path: str, options: ReadOptions, progress: Progress | None = None) -> Author:
    """One author's file or folder, who is named after it."""
    place = _absolute(path)
    return Author(_name(place.name if place.is_dir() else place.stem), read_texts([path], options, progress))


def read_authors(path: str, options: ReadOptions, progress: Progress | None = None) -> list[Author]:
    """A folder or zip of authors' folders, or of files named Author_Title."""
    texts: dict[str, list[Text]] = {}
    for author, document in read_corpus(files_in([path]), options, progress):
        texts.setdefault(author, []).append(FileText(document))
    return [Author(name, own) for name, own in texts.items()]
