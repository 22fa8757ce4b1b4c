"""Bytes to text."""

import chardet

from readers.errors import parsing, unsupported
from wordprint.errors import InputError


def decode(data: bytes) -> str:
    # All of the file is examined, since its first accented letter may come late.
    found = chardet.detect(data, max_bytes=len(data) or 1, prefer_superset=True, no_match_encoding=None)
    if found["encoding"] is not None:
        with parsing():
            return data.decode(found["encoding"])
    media_type = found["mime_type"] or "text/plain"
    if media_type.startswith("image/"):
        raise InputError(f"it is an image ({media_type}); run OCR on it and send the text.", code="image_file")
    raise unsupported(f"not text in any known encoding ({media_type})")
