"""`python -m cli.launcher.conda_forge SPEC PREFIX` installs a conda-forge package, without root."""

import asyncio
import os
import sys
from pathlib import Path

import rattler


async def install(spec: str, prefix: Path) -> None:
    records = await rattler.solve(["conda-forge"], [spec], virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, prefix, show_progress=False)


if __name__ == "__main__":
    # py-rattler's threads can crash the interpreter as it shuts down: hence a process of its own, and os._exit.
    try:
        asyncio.run(install(sys.argv[1], Path(sys.argv[2]).absolute()))
    except Exception as error:
        print(error, file=sys.stderr, flush=True)
        os._exit(1)
    os._exit(0)
