"""Time and peak memory of storing a mailbox through a running service: python -m benchmarks.mailbox [MESSAGES...]"""

import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random

import psutil

from tests.e2e.harness import Service, speeches
from tests.readers.files import mail, mailbox
from wordprint.client import Client

SENDERS, OWN_WORDS, QUOTED_WORDS = 200, 80, 120


def made_up(messages: int) -> bytes:
    words, chance = " ".join(speech["text"] for speech in speeches(1790, 1900)).split(), Random(0)

    def passage(length: int) -> str:
        start = chance.randrange(len(words) - length)
        return " ".join(words[start : start + length])

    bodies = (
        f"{passage(OWN_WORDS)}\n\nOn 1 Jan 2024, Bo wrote:\n> {passage(QUOTED_WORDS)}\n\n-- \nThe Harbour Office"
        for _ in range(messages)
    )
    return mailbox(*(mail(f"writer{chance.randrange(SENDERS)}@example.org", body) for body in bodies))


def measure(messages: int) -> str:
    with tempfile.TemporaryDirectory() as folder, Service(Path(folder)) as service, ThreadPoolExecutor() as pool:
        (file := Path(folder) / "all.mbox").write_bytes(made_up(messages))
        started, peak = time.perf_counter(), 0
        storing = pool.submit(Client(service.url).add_corpus, file)
        while not storing.done():
            with suppress(psutil.Error):
                peak = max(peak, sum(process.memory_info().rss for process in service.processes()))
            time.sleep(0.1)
        seconds, stored = time.perf_counter() - started, len(storing.result()["texts"])
        return f"| {stored:,} | {file.stat().st_size / 1e6:.0f} | {seconds:.1f} | {peak / 1e6:.0f} |"


if __name__ == "__main__":
    print("| Messages | MB | Seconds | Peak MB, all the service's processes |\n|---|---|---|---|")
    for count in map(int, sys.argv[1:] or (5_000, 50_000)):
        print(measure(count), flush=True)
