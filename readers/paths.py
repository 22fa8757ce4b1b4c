"""Files and folders on this machine to texts and authors."""

import os
import sys
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from readers.archives import check_file_size
from readers.detection import EXTENSIONS, MBOX_SEPARATOR
from readers.document import Progress, ReadOptions, Skipped
from readers.errors import naming
from readers.file_sets import Writers, read_upload, warn_of
from readers.file_texts import FileText
from readers.formats.whatsapp import is_whatsapp
from wordprint.errors import InputError
from wordprint.texts import Author, Text

STANDARD_INPUT = "-"
_HEAD_BYTES = 20_000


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
        check_file_size(file.name, file.stat().st_size)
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


def holds_a_corpus(path: str) -> bool:
    """Whether it is a folder, a zip, or one file of many writers."""
    named = EXTENSIONS.get(Path(path).suffix.lower())
    if Path(path).is_dir() or named in ("zip", "mbox", "csv", "xlsx", "json"):
        return True
    if not Path(path).is_file():
        return False
    with Path(path).open("rb") as file:
        head = file.read(_HEAD_BYTES)
    return bool(MBOX_SEPARATOR.match(head)) or is_whatsapp(head.decode(errors="replace"))


@dataclass(frozen=True)
class PathReader:
    options: ReadOptions
    # Gives the callback for each reading's progress.
    watching: Callable[[], AbstractContextManager[Progress | None]] = nullcontext
    on_skipped: Callable[[list[Skipped]], None] = warn_of

    def texts(self, paths: Sequence[str], writers: Writers = "any", expected: Collection[str] = ()) -> list[FileText]:
        with self.watching() as progress:
            upload = read_upload(files_in(paths), self.options, progress, writers, expected)
        self.on_skipped(upload.skipped)
        return list(map(FileText, upload.documents))

    def author(self, path: str) -> Author:
        """One author's file or folder, who is named after it unless it is a file that names them."""
        place, texts = _absolute(path), self.texts([path], "one")
        return Author(_name(place.name) if place.is_dir() else texts[0].author or _name(place.stem), texts)

    def authors(self, path: str) -> list[Author]:
        """A folder or zip of authors' folders or of files named Author_Title, or a file of many writers."""
        texts: dict[str, list[Text]] = {}
        for text in self.of_everyone().texts([path], "named"):
            texts.setdefault(str(text.author), []).append(text)
        return [Author(name, own) for name, own in texts.items()]

    def questioned(self, paths: Sequence[str], writers: Writers, others: Mapping[str, Any]) -> list[FileText]:
        """`others` are the analysis's authors. An option that was needed to read them is not about these files."""
        known = [getattr(author, "name", author) for author in others.get("candidates", ())]
        reader = self if isinstance(others.get("author", ""), str) else self.of_everyone()
        if any(isinstance(author, Author) for author in others.get("candidates", ())):
            reader = replace(reader, options=replace(reader.options, author_level=None))
        return reader.texts(paths, writers, known)

    def of_everyone(self) -> "PathReader":
        """For the files that `writer` is not about, where one analysis reads several."""
        return replace(self, options=replace(self.options, writer=None))
