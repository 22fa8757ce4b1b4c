"""Reads a result of any size in little memory.

Parsed, JSON takes up to ten times its own size. So each item of a large result's lists, which is one text's answer,
stays packed, and is parsed whenever it is looked at.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any

import numpy as np
import orjson
import zstandard

from store.packing import LEVEL, unpack, unpack_in_parts

# As JSON.
LARGE_BYTES = 4 << 20
# The result is the first level, its lists the second, and their items the third.
_ITEM_DEPTH = 3
_PARSED_ITEMS = 4

_STEPS = np.zeros(256, np.int8)
_STEPS[list(b"{[")], _STEPS[list(b"}]")] = 1, -1


def is_large(packed: bytes) -> bool:
    return zstandard.frame_content_size(packed) > LARGE_BYTES


def read(packed: bytes) -> Any:
    if not is_large(packed):
        return unpack(packed)
    compressor, parse = zstandard.ZstdCompressor(LEVEL), lru_cache(_PARSED_ITEMS)(unpack)
    outline, item, items = bytearray(), bytearray(), []
    for piece, inside, complete in _pieces(packed):
        (item if inside else outline).extend(piece)
        if inside and complete:
            # A copy, since zstandard's own bytes keep the room of the input.
            items.append(_Item(bytes(memoryview(compressor.compress(item))), parse))
            outline += b"{}"
            item.clear()
    result, in_order = orjson.loads(outline), iter(items)
    for member in result.values():
        places = range(len(member)) if isinstance(member, list) else member if isinstance(member, dict) else ()
        for place in places:
            if member[place] == {}:
                member[place] = next(in_order)
    return result


def _pieces(packed: bytes) -> Iterator[tuple[bytes, bool, bool]]:
    """The JSON, cut where items start and end; whether each piece is of an item, and whether a cut follows it."""
    depth, quotes, escape, inside = 0, 0, b"", False
    for part in unpack_in_parts(packed):
        plain = (escape + part).replace(b"\\\\", b"__").replace(b'\\"', b"__")[len(escape) :]
        escape = b"\\" if plain.endswith(b"\\") else b""
        codes = np.frombuffer(plain, np.uint8)
        marks, quote_marks = np.flatnonzero(_STEPS[codes]), np.flatnonzero(codes == ord('"'))
        marks = marks[(np.searchsorted(quote_marks, marks) + quotes) % 2 == 0]
        steps = _STEPS[codes[marks]]
        depths = depth + np.cumsum(steps)
        opens = (codes[marks] == ord("{")) & (depths == _ITEM_DEPTH)
        closes = (codes[marks] == ord("}")) & (depths == _ITEM_DEPTH - 1)
        start = 0
        for cut in (marks + closes)[opens | closes].tolist():
            yield part[start:cut], inside, True
            start, inside = cut, not inside
        yield part[start:], inside, False
        depth, quotes = depth + int(steps.sum()), quotes + len(quote_marks)


class _Item(Mapping[str, Any]):
    """Stands in for a dict that is only read."""

    __slots__ = ("_packed", "_parse")

    def __init__(self, packed: bytes, parse: Callable[[bytes], Any]) -> None:
        self._packed, self._parse = packed, parse

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """So that isinstance takes it for what it stands in for."""
        return dict

    def __getitem__(self, name: str) -> Any:
        return self._parse(self._packed)[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._parse(self._packed))

    def __len__(self) -> int:
        return len(self._parse(self._packed))

    def __or__(self, other: dict[str, Any]) -> dict[str, Any]:
        return self._parse(self._packed) | other

    def __ror__(self, other: dict[str, Any]) -> dict[str, Any]:
        return other | self._parse(self._packed)
