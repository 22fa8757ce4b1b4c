"""Errors as one plain message, and users' text made safe for a terminal."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import click

from reports.wording import printable
from wordprint.errors import InputError, ServiceError


def one_line(text: str) -> str:
    """So that a title cannot forge a row."""
    return printable(" ".join(text.split()))


@contextmanager
def as_messages() -> Iterator[None]:
    try:
        yield
    except (click.UsageError, BrokenPipeError):
        # click quotes what was typed, and ends quietly when the reader of a pipe, such as head, has had enough.
        raise
    except OSError as error:
        message = f"{error.filename}: {error.strerror}." if error.filename else str(error)
        raise click.ClickException(printable(message)) from None
    except MemoryError:
        raise click.ClickException("There is not enough memory. Give fewer or shorter texts.") from None
    except ServiceError as error:
        needs_key = "The service needs a valid key. Set WORDPRINT_API_KEY, or give --key."
        raise click.ClickException(needs_key if error.status == 401 else printable(str(error))) from None
    except (InputError, click.ClickException) as error:
        raise click.ClickException(printable(str(error))) from None


@contextmanager
def service_errors() -> Iterator[None]:
    """For commands that read the service's settings and reach its Redis."""
    if os.name != "posix":
        raise click.ClickException("The service does not run on Windows itself. Use WSL or Docker.")
    import redis

    from schemas.settings import SettingsError
    from store.connection import FormatError
    from store.preflight import UnfitRedisError

    try:
        yield
    except (SettingsError, FormatError, UnfitRedisError) as error:
        raise click.ClickException(str(error)) from None
    except redis.RedisError as error:
        raise click.ClickException(f"Redis cannot be used: {error} Check WORDPRINT_REDIS_URL.") from None
