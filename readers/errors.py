"""Refusals. A reader gives the cause, and `naming` adds the file."""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from zipfile import BadZipFile

from wordprint.errors import InputError

# What parsers raise on damaged input. Not Exception: running out of time or memory is no fault of the file's.
_DAMAGE = (
    ValueError, LookupError, TypeError, AttributeError, OverflowError, OSError, EOFError, SyntaxError, RuntimeError,
    BadZipFile, zlib.error,
)  # fmt: skip


def some_of(items: Sequence[object], most: int = 20) -> str:
    shown = ", ".join(map(str, items[:most]))
    return f"{shown} and {len(items) - most:,} more" if len(items) > most else shown


def broken(cause: object) -> InputError:
    return InputError(f"it is damaged ({str(cause)[:200]}); save or download it again.", code="broken_file")


def encrypted() -> InputError:
    return InputError("it is encrypted; save a copy without a password or copy protection.", code="encrypted_file")


def too_large(cause: str) -> InputError:
    return InputError(f"{cause}; send it in smaller parts.", code="file_too_large")


def too_deep(what: str) -> InputError:
    return InputError(f"{what} are nested too deeply; send the text in a plainer form.", code="nested_too_deeply")


def unsupported(what: str) -> InputError:
    formats = "txt, docx, pdf or another format that can be read"
    return InputError(f"it is {what}; send the text as {formats}.", code="unsupported_format")


@contextmanager
def parsing() -> Iterator[None]:
    """For a library call on a user's bytes. Report no progress inside: a cancellation could pass for damage."""
    try:
        yield
    except InputError:
        raise
    except _DAMAGE as error:
        raise broken(error) from error


def refusal(name: str, cause: str, code: str) -> InputError:
    return InputError(f"Cannot read {name!r}: {cause}", code=code, field="files")


@contextmanager
def naming(name: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise refusal(name, str(error), error.code) from error
