"""Values as they are stored: compressed JSON, and times in milliseconds."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import IO, Any

import orjson
import zstandard

# It takes two thirds of the default level's time, and packs a result nearly as small.
LEVEL = 1
PART_BYTES = 1 << 17


def pack(value: Any) -> bytes:
    return zstandard.compress(orjson.dumps(value), LEVEL)


def unpack(blob: bytes) -> Any:
    return orjson.loads(zstandard.decompress(blob))


def unpack_in_parts(source: bytes | IO[bytes]) -> Iterator[bytes]:
    """The JSON, never all of it at once."""
    return zstandard.ZstdDecompressor().read_to_iter(source, write_size=PART_BYTES)


def timestamp(milliseconds: bytes | int | None) -> str | None:
    if milliseconds is None:
        return None
    moment = datetime.fromtimestamp(int(milliseconds) / 1000, UTC)
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")
