"""The files in an upload: zips opened, and the operating system's clutter skipped."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import PurePosixPath
from stat import S_ISLNK
from zipfile import ZipInfo
from zlib import crc32

from readers.archives import MAX_FILES, Allowance, Archive, is_zip
from readers.detection import zip_format
from readers.encoding import decode
from readers.errors import naming, too_deep, too_large
from readers.reading import path_of
from wordprint.errors import InputError

File = tuple[str, bytes]
Load = Callable[[], bytes]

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


@dataclass(frozen=True, eq=False)
class Member:
    name: str  # for messages: with the zips that it lies in
    path: PurePosixPath  # as if each zip were unpacked where it lies
    load: Load
    origin: str  # the zip that was sent by itself, or "" for the files that were sent loose or as a folder
    student: str | None = None  # whom a course's download names for it
    doubt: str | None = None  # why that download leaves its student open


def list_members(files: Iterable[File], allowance: Allowance) -> list[Member]:
    members: list[Member] = []
    for name, data in files:
        path = path_of(name)
        if not _is_clutter(path):
            found = _expand(name, path, partial(bytes, data), allowance, origin="", depth=0)
            members.extend(islice(found, MAX_FILES + 1 - len(members)))
        if len(members) > MAX_FILES:
            with naming(name):
                raise too_large(f"it brings the upload to more than {MAX_FILES:,} files")
    if not members:
        message = "There is no file to read, besides hidden and system files; send at least one text."
        raise InputError(message, code="no_files", field="files")
    return members


def _expand(
    name: str, path: PurePosixPath, load: Load, allowance: Allowance, origin: str, depth: int
) -> Iterator[Member]:
    try:
        data = load()
        with naming(name):
            archive, entries = _opened(data, allowance, depth)
    except InputError as error:
        if allowance.is_overdrawn:
            raise
        # It is named with the other files that cannot be read.
        yield Member(name, path, partial(_raise, error), origin)
        return
    if archive is None:
        yield Member(name, path, lambda: data, origin)
        return
    folder = path.parent
    if depth == 0 and len(path.parts) == 1:
        origin = name
    elif all(len(inner.parts) == 1 for inner, _ in entries):
        # class/ann.zip and class/bob.zip are not one heap.
        folder /= path.stem
    for inner, entry in entries:
        member = Member(f"{name}/{inner}", folder / inner, _loader(f"{name}/{inner}", archive, entry), origin)
        if inner.suffix.lower() == ".zip":
            yield from _expand(member.name, member.path, member.load, allowance, origin, depth + 1)
        else:
            yield member


def _opened(
    data: bytes, allowance: Allowance, depth: int
) -> tuple[Archive | None, list[tuple[PurePosixPath, ZipInfo]]]:
    """The archive and its files, unless the data is one document."""
    if not is_zip(data) or zip_format(archive := Archive(data, allowance)) != "zip":
        return None, []
    if not (entries := _entries(archive)):
        raise InputError("it is a zip with no texts in it; check what was packed.", code="no_files")
    if depth == MAX_ZIP_DEPTH:
        raise too_deep("zips in zips")
    allowance.check(sum(entry.file_size for _, entry in entries))
    return archive, entries


def _raise(error: InputError) -> bytes:
    raise error


def _loader(name: str, archive: Archive, entry: ZipInfo) -> Load:
    def load() -> bytes:
        with naming(name):
            return archive.unpack(entry)

    return load


def _entries(archive: Archive) -> list[tuple[PurePosixPath, ZipInfo]]:
    entries = [entry for entry in archive.entries if not S_ISLNK(entry.external_attr >> 16)]
    names = {entry: _unicode_name(entry) for entry in entries}
    # zipfile takes unflagged names for code page 437, but macOS writes them in UTF-8 and Windows in its own code page.
    if unflagged := [entry for entry, name in names.items() if not name]:
        listing = "\n".join(entry.orig_filename.replace("\n", " ") for entry in unflagged).encode("cp437")
        names.update(zip(unflagged, decode(listing, _NAME_ENCODINGS).split("\n"), strict=True))
    paths = ((path_of(name.lstrip("/")), entry) for entry, name in names.items())
    return sorted(((path, entry) for path, entry in paths if not _is_clutter(path)), key=lambda pair: pair[0].parts)


def _unicode_name(entry: ZipInfo) -> str:
    """Empty if the name is only given in some code page. zipfile reads the extra field only from Python 3.12 on."""
    if entry.flag_bits & _UTF8_NAME_FLAG:
        return entry.filename
    # Info-ZIP's Unicode Path field: its tag, its length, version 1, the plain name's CRC-32, and the name in UTF-8.
    extra, check = entry.extra, b"\x01" + crc32(entry.orig_filename.encode("cp437")).to_bytes(4, "little")
    while extra:
        end = 4 + int.from_bytes(extra[2:4], "little")
        if extra.startswith(b"up") and extra[4:9] == check:
            return extra[9:end].decode(errors="replace")
        extra = extra[end:]
    return entry.filename if entry.orig_filename.isascii() else ""


def _is_clutter(path: PurePosixPath) -> bool:
    """Hidden files and folders, Office's lock files, editors' backups and the like."""
    return path.name.endswith(("~", ":Zone.Identifier")) or any(
        part.lower() in _CLUTTER or (part.startswith((".", "~$")) and not part.startswith("..")) for part in path.parts
    )
