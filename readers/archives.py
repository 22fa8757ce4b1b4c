"""Zip archives, which docx, odt and epub files also are, unpacked within limits."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from readers.errors import broken, encrypted, parsing, too_large
from wordprint.errors import InputError

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 100 * MEGABYTE
MAX_UNPACKED_BYTES = 500 * MEGABYTE
MAX_FILES = 20_000
MAX_TEXTS = 150_000

_ENCRYPTED_FLAG = 0x1


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def check_file_size(name: str, size: int) -> None:
    # A mailbox is mostly attachments, and is read a message at a time.
    limit = MAX_UNPACKED_BYTES if name.lower().endswith(("mbox", ".mbx")) else MAX_FILE_BYTES
    if size > limit:
        raise too_large(f"it holds {size:,} bytes in one file, over the limit of {limit // MEGABYTE} MB")


class Allowance:
    """What one upload may still unpack. Its archives share it, so that nesting multiplies nothing."""

    def __init__(self) -> None:
        self._left = MAX_UNPACKED_BYTES
        self._texts = 0
        # Of the document being read within other documents.
        self.depth = 0
        # If so, the fault is the whole upload's, and skipping a file does not mend it.
        self.is_overdrawn = False

    def check(self, size: int) -> None:
        if size > self._left:
            self.is_overdrawn = True
            raise too_large(f"the upload unpacks to more than {MAX_UNPACKED_BYTES // MEGABYTE} MB")

    def count_text(self) -> None:
        self._texts += 1
        if self._texts > MAX_TEXTS:
            self.is_overdrawn = True
            raise too_large(f"the upload holds more than {MAX_TEXTS:,} messages, rows and other texts")

    @contextmanager
    def deeper(self) -> Iterator[None]:
        self.depth += 1
        try:
            yield
        finally:
            self.depth -= 1

    def spend(self, size: int) -> None:
        self.check(size)
        self._left -= size


class Archive:
    def __init__(self, data: bytes, allowance: Allowance) -> None:
        with parsing():
            self._zip = ZipFile(BytesIO(data))
        self.allowance = allowance
        self.entries = [entry for entry in self._zip.infolist() if not entry.filename.endswith(("/", "\\"))]
        if len(self.entries) > MAX_FILES:
            raise too_large(f"it holds {len(self.entries):,} files, over the limit of {MAX_FILES:,}")
        self.by_name = {entry.filename: entry for entry in self.entries}

    def read(self, name: str) -> bytes:
        if name not in self.by_name:
            raise broken(f"its part {name!r} is missing")
        return self.unpack(self.by_name[name])

    def unpack(self, entry: ZipInfo) -> bytes:
        if entry.flag_bits & _ENCRYPTED_FLAG:
            raise encrypted()
        # zipfile bounds its output for these two methods alone, and only when it is asked for a number of bytes.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            message = "it is packed with a rare compression method; zip it again with the usual one, Deflate."
            raise InputError(message, code="unsupported_format")
        check_file_size(entry.filename, entry.file_size)
        self.allowance.spend(entry.file_size)
        with parsing(), self._zip.open(entry) as member:
            return member.read(entry.file_size + 1)
