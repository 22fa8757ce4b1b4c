"""Plain text, in any encoding."""

import chardet

from readers.draft import Draft
from wordprint.errors import InputError


def decode(data: bytes) -> str:
    encoding = chardet.detect(data, max_bytes=len(data) or 1, prefer_superset=True, no_match_encoding=None)["encoding"]
    if encoding is None:
        raise InputError("it is not text in any known encoding; save it as UTF-8.", code="unsupported_format")
    return data.decode(encoding)


def extract(data: bytes, draft: Draft) -> None:
    draft.add(decode(data))
