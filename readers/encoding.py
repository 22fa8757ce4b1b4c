"""Bytes to text."""

import re

from readers.errors import parsing, unsupported
from wordprint.errors import InputError

# Encodings that hardly anyone saves in are ruled out: with few accents to go by, they can win over Windows-1252.
_RARE = ("mac-latin2", "mac-iceland", "mac-turkish", "hp-roman8", "hz", "utf-7")
# What one stray byte makes of the quotes, dashes and accents in a UTF-8 file.
_MISREAD_UTF8 = re.compile("â[€\x80][\x80-\xa6˜™œ“”]|Ã[©¨¤¶¼³¡§±]")


def decode(data: bytes, among: tuple[str, ...] | None = None) -> str:
    import chardet  # here, so that the API process never loads it

    # All of the file is examined, since its first accented letter may come late.
    found = chardet.detect(
        data, max_bytes=len(data) or 1, prefer_superset=True, no_match_encoding=None,
        include_encodings=among, exclude_encodings=_RARE,
    )  # fmt: skip
    if encoding := found["encoding"]:
        with parsing():
            text = data.decode(encoding)
        if not encoding.lower().startswith("utf") and (garbled := _MISREAD_UTF8.search(text)):
            line = text.count("\n", 0, garbled.start()) + 1
            message = f"it mixes UTF-8 (line {line}) with another encoding; save all of it as UTF-8."
            raise InputError(message, code="mixed_encodings")
        return text
    media_type = found["mime_type"] or "text/plain"
    if media_type.startswith("image/"):
        raise InputError(f"it is an image ({media_type}); run OCR on it and send the text.", code="image_file")
    raise unsupported(f"not text in any known encoding ({media_type})")
