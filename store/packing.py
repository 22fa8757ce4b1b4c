"""Values as they are stored: compressed JSON, and times in milliseconds."""

from datetime import UTC, datetime
from typing import Any

import orjson
import zstandard

# It takes two thirds of the default level's time, and packs a result nearly as small.
LEVEL = 1


def pack(value: Any) -> bytes:
    return zstandard.compress(orjson.dumps(value), LEVEL)


def unpack(blob: bytes) -> Any:
    return orjson.loads(zstandard.decompress(blob))


def timestamp(milliseconds: bytes | int | None) -> str | None:
    if milliseconds is None:
        return None
    moment = datetime.fromtimestamp(int(milliseconds) / 1000, UTC)
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")
