"""Zip archives, which docx, odt and epub files also are, unpacked within limits."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from readers.errors import broken, encrypted, parsing, too_large
from wordprint.errors import InputError

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 100 * MEGABYTE
MAX_UNPACKED_BYTES = 500 * MEGABYTE
MAX_FILES = 20_000

_ENCRYPTED_FLAG = 0x1


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise too_large(f"it holds {size:,} bytes in one file, over the limit of {MAX_FILE_BYTES // MEGABYTE} MB")


class Allowance:
    """The bytes that one upload may still unpack. Its archives share it, so that nesting multiplies nothing."""

    def __init__(self) -> None:
        self._left = MAX_UNPACKED_BYTES

    def check(self, size: int) -> None:
        if size > self._left:
            raise too_large(f"the upload unpacks to more than {MAX_UNPACKED_BYTES // MEGABYTE} MB")

    def spend(self, size: int) -> None:
        self.check(size)
        self._left -= size


class Archive:
    def __init__(self, data: bytes, allowance: Allowance) -> None:
        with parsing():
            self._zip = ZipFile(BytesIO(data))
        self._allowance = allowance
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
        check_file_size(entry.file_size)
        self._allowance.spend(entry.file_size)
        with parsing(), self._zip.open(entry) as member:
            return member.read(entry.file_size + 1)
