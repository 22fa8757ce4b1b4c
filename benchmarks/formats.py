"""Times the reading of each file format through each interface, at a usual size and at ten times that.

python -m benchmarks.formats [EXTENSION ...]

Each figure is in seconds. HTTP and the CLI also tokenise and store the texts.
"""

import csv
import io
import json
import re
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

import openpyxl

import readers
from benchmarks.data import excerpt, state_of_the_union
from benchmarks.peers import seconds_of
from benchmarks.sweep import time_command
from tests.e2e.harness import Service
from tests.readers.files import WRITERS, mail, mailbox, zipped
from wordprint.client import Client
from wordprint.texts import Text

WORDS = (30_000, 300_000)
SENDERS = 10


def _rows(paragraphs: Sequence[str]) -> Iterator[tuple[str, str]]:
    return ((f"writer{number % SENDERS}", paragraph) for number, paragraph in enumerate(paragraphs))


def _csv(paragraphs: Sequence[str]) -> bytes:
    csv.writer(out := io.StringIO()).writerows([("author", "text"), *_rows(paragraphs)])
    return out.getvalue().encode()


def _xlsx(paragraphs: Sequence[str]) -> bytes:
    sheet = (book := openpyxl.Workbook()).active
    for row in [("author", "text"), *_rows(paragraphs)]:
        sheet.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


def _telegram(paragraphs: Sequence[str]) -> bytes:
    message = {"type": "message", "date": "2024-01-25T10:00:00"}
    messages = [message | {"from": name, "from_id": name, "text": text} for name, text in _rows(paragraphs)]
    return json.dumps({"messages": messages}).encode()


def _slack(paragraphs: Sequence[str]) -> bytes:
    day = [{"type": "message", "ts": "1706176800.0", "user": name, "text": text} for name, text in _rows(paragraphs)]
    return zipped({"users.json": "[]", "channels.json": "[]", "general/2024-01-25.json": json.dumps(day)})


def _latex(paragraphs: Sequence[str]) -> bytes:
    body = re.sub(r"([$%&#_])", r"\\\1", "\n\n".join(paragraphs))
    return _joined([r"\documentclass{article}\begin{document}", body, r"\end{document}"])


def _joined(parts: Iterable[str]) -> bytes:
    return "\n".join(parts).encode()


Writer = Callable[[Sequence[str]], bytes]
OF_ONE_AUTHOR: dict[str, Writer] = {
    **WRITERS,
    "tex": _latex,
    "srt": lambda own: _joined(f"{n}\n00:00:01,000 --> 00:00:02,000\n{text}\n" for n, text in enumerate(own, 1)),
    "eml": lambda own: mail("writer@example.org", "\n\n".join(own)).encode(),
}
OF_MANY_AUTHORS: dict[str, Writer] = {
    "mbox": lambda own: mailbox(*(mail(f"{name}@example.org", text) for name, text in _rows(own))),
    "csv": _csv,
    "xlsx": _xlsx,
    "whatsapp.txt": lambda own: _joined(f"25/01/2024, 10:00 - {name}: {text}" for name, text in _rows(own)),
    "telegram.json": _telegram,
    "slack.zip": _slack,
}


def time_format(extension: str, paragraphs: Sequence[str], service: Service) -> list[float]:
    is_corpus, client = extension in OF_MANY_AUTHORS, Client(service.url)
    data = (OF_ONE_AUTHOR | OF_MANY_AUTHORS)[extension](paragraphs)
    (file := service.folder / f"a.{extension}").write_bytes(data)
    command = ["load"] if is_corpus else ["add", "writer"]
    works = (
        partial(readers.read_upload, [(file.name, data)], writers="named" if is_corpus else "one"),
        partial(client.add_corpus, file) if is_corpus else partial(client.add_texts, "writer", file),
    )
    # The first reading loads the format's library.
    times = [min(seconds_of(work), seconds_of(work)) for work in works]
    return [*times, time_command(service, "authors", *command, file.name, WORDPRINT_URL=service.url)]


def main(extensions: Iterable[str]) -> None:
    speeches = Text("\n".join(text.content for by in state_of_the_union()[-12:] for text in by.texts))
    sizes = [[line for line in excerpt(speeches, 0, words).content.splitlines() if line.strip()] for words in WORDS]
    print(f"| Format | {WORDS[0]:,} words: library | HTTP | CLI | {WORDS[1]:,} words: library | HTTP | CLI |")
    print("|---" * 7 + "|")
    with tempfile.TemporaryDirectory() as folder, Service(folder) as service:
        for extension in extensions:
            times = [seconds for paragraphs in sizes for seconds in time_format(extension, paragraphs, service)]
            print(f"| {extension} | {' | '.join(f'{seconds:.2f}' for seconds in times)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or OF_ONE_AUTHOR | OF_MANY_AUTHORS)
