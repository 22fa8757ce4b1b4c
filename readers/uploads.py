"""The files in an upload: zips opened, and the operating system's clutter skipped."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import PurePosixPath
from stat import S_ISLNK
from zipfile import ZipInfo

from readers.archives import MAX_FILES, Allowance, Archive, is_zip
from readers.detection import zip_format
from readers.encoding import decode
from readers.errors import naming, too_deep, too_large
from readers.reading import path_of
from wordprint.errors import InputError

File = tuple[str, bytes]

MAX_ZIP_DEPTH = 3
_CLUTTER = {
    "__macosx", "thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r", "$recycle.bin", "system volume information",
    "@eadir",
}  # fmt: skip
_UTF8_NAME_FLAG = 0x800
_NAME_ENCODINGS = (
    "utf-8", "cp437", "cp850", "cp852", "cp857", "cp866", "cp737", "cp862", "cp720", "cp874", "cp932", "cp949",
    "gb18030", "big5hkscs",
)  # fmt: skip


@dataclass(frozen=True)
class Member:
    name: str  # for messages: with the zips that it lies in
    path: PurePosixPath  # as if each zip were unpacked where it lies
    load: Callable[[], bytes]
    origin: str  # the zip that was sent by itself, or "" for the files that were sent loose or as a folder


def list_members(files: Iterable[File], allowance: Allowance) -> list[Member]:
    members: list[Member] = []
    for name, data in files:
        path = path_of(name)
        if not _is_clutter(path):
            found = _expand(name, path, data, allowance, origin="", depth=0)
            members.extend(islice(found, MAX_FILES + 1 - len(members)))
        if len(members) > MAX_FILES:
            with naming(name):
                raise too_large(f"it brings the upload to more than {MAX_FILES:,} files")
    if not members:
        message = "There is no file to read, besides hidden and system files; send at least one text."
        raise InputError(message, code="no_files", field="files")
    return members


def _expand(
    name: str, path: PurePosixPath, data: bytes, allowance: Allowance, origin: str, depth: int
) -> Iterator[Member]:
    with naming(name):
        archive = Archive(data, allowance) if is_zip(data) else None
        if archive is not None and zip_format(archive) != "zip":
            archive = None
        entries = [] if archive is None else _entries(archive)
        if archive is not None and not entries:
            raise InputError("it is a zip with no texts in it; check what was packed.", code="no_files")
        if entries and depth == MAX_ZIP_DEPTH:
            raise too_deep("zips in zips")
        allowance.check(sum(entry.file_size for _, entry in entries))
    if archive is None:
        yield Member(name, path, lambda: data, origin)
        return
    if depth == 0 and len(path.parts) == 1:
        origin = name
    for inner, entry in entries:
        member = Member(f"{name}/{inner}", path.parent / inner, _loader(f"{name}/{inner}", archive, entry), origin)
        if inner.suffix.lower() == ".zip":
            yield from _expand(member.name, member.path, member.load(), allowance, origin, depth + 1)
        else:
            yield member


def _loader(name: str, archive: Archive, entry: ZipInfo) -> Callable[[], bytes]:
    def load() -> bytes:
        with naming(name):
            return archive.unpack(entry)

    return load


def _entries(archive: Archive) -> list[tuple[PurePosixPath, ZipInfo]]:
    names = {entry: entry.filename for entry in archive.entries if not S_ISLNK(entry.external_attr >> 16)}
    # zipfile takes unflagged names for code page 437, but macOS writes them in UTF-8 and Windows in its own code page.
    unflagged = [entry for entry, name in names.items() if not (entry.flag_bits & _UTF8_NAME_FLAG or name.isascii())]
    if unflagged:
        listing = "\n".join(names[entry].replace("\n", " ") for entry in unflagged).encode("cp437")
        names.update(zip(unflagged, decode(listing, _NAME_ENCODINGS).split("\n"), strict=True))
    paths = ((path_of(name.lstrip("/")), entry) for entry, name in names.items())
    return sorted(((path, entry) for path, entry in paths if not _is_clutter(path)), key=lambda pair: pair[0].parts)


def _is_clutter(path: PurePosixPath) -> bool:
    """Hidden files and folders, Office's lock files, editors' backups and the like."""
    return path.name.endswith(("~", ":Zone.Identifier")) or any(
        part.lower() in _CLUTTER or (part.startswith((".", "~$")) and not part.startswith("..")) for part in path.parts
    )
