"""The one file of fitted constants, which `make calibrate` writes."""

import json
from functools import cache
from pathlib import Path
from typing import Any

FILE = Path(__file__).with_suffix(".json")


@cache
def constants(section: str) -> dict[str, Any]:
    return json.loads(FILE.read_text(encoding="utf-8"))[section]
