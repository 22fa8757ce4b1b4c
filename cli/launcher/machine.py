"""How much memory this process may use."""

from collections.abc import Iterator
from pathlib import Path

import psutil


def usable_memory(root: Path = Path("/")) -> int:
    """The machine's bytes, or fewer if a container or another control group allows fewer."""
    settings = [file.read_text().strip() for file in _limit_files(root) if file.exists()]
    return min([psutil.virtual_memory().total, *(int(setting) for setting in settings if setting.isdecimal())])


def _limit_files(root: Path) -> Iterator[Path]:
    """Of cgroup versions 2 and 1. A group is bound by all above it, and in a container only the top one is seen."""
    memberships, groups = root / "proc/self/cgroup", root / "sys/fs/cgroup"
    for line in memberships.read_text().splitlines() if memberships.exists() else ():
        _, controllers, name = line.split(":", 2)
        group = Path(name.lstrip("/"))
        for level in (group, *group.parents):
            if not controllers:
                yield groups / level / "memory.max"
            elif "memory" in controllers.split(","):
                yield groups / "memory" / level / "memory.limit_in_bytes"
