"""Times every analysis through each interface, its report, and every file format, on small and large inputs.

python -m benchmarks.sweep DATA_FOLDER [COMMAND or "formats" ...]

Each figure is in seconds. Compare it with the row for tokenising the same input, the least that any analysis must do.
"""

import subprocess
import sys
import tempfile
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import readers
from benchmarks.data import authors_of, excerpt, problems, state_of_the_union
from benchmarks.peers import seconds_of
from benchmarks.speed import run
from schemas.kinds import KINDS, Kind
from tests.e2e.harness import WORDPRINT, Service, environment
from tests.readers.files import WRITERS
from wordprint.corpus.tokenizer import tokenize
from wordprint.texts import Author, Text

FILE_WORDS = (3000, 30_000, 300_000)


@dataclass(frozen=True)
class Input:
    name: str
    authors: list[Author]
    texts: list[Text]

    def fields(self, kind: Kind) -> dict[str, Any]:
        """With new Text objects, so that each run tokenises."""
        authors = [Author(by.name, [Text(text.content, text.title) for text in by.texts]) for by in self.authors]
        texts = [Text(text.content) for text in self.texts]
        if kind.inputs.get("author"):
            return {"texts": texts, "author": authors[0], "reference": authors[1:]}
        given = {"candidates": authors, "texts": texts, "text": Text("\n\n".join(text.content for text in texts))}
        return {name: value for name, value in given.items() if name in kind.inputs}

    def save(self, folder: Path) -> None:
        groups = {"texts": self.texts} | {f"known/{by.name}": by.texts for by in self.authors}
        for name, texts in groups.items():
            (folder / name).mkdir(parents=True)
            for number, text in enumerate(texts):
                (folder / name / f"{number}.txt").write_text(text.content)
        (folder / "text.txt").write_text("\n\n".join(text.content for text in self.texts))


def inputs(data: Path) -> Iterator[Input]:
    presidents = [Author(by.name.replace(" ", "-"), by.texts) for by in state_of_the_union() if len(by.texts) > 3]
    few = presidents[2:5]
    yield Input("small", [Author(by.name, by.texts[:3]) for by in few], [few[0].texts[-1]])
    yield Input("long", [Author(by.name, by.texts[:-1]) for by in presidents], [by.texts[-1] for by in presidents])
    news = problems(data, "reuters")[0]
    yield Input("many", authors_of(news["known"]), [Text(case["text"]) for case in news["questioned"][:200]])


def time_kind(kind: Kind, given: Input, service: Service) -> list[float]:
    fields, jobs = given.fields(kind), []
    body = {name: _as_json(value) for name, value in fields.items()}
    paths = {"author": f"known/{given.authors[0].name}", "candidates": "known", "texts": "texts", "text": "text.txt"}
    arguments = [path for name, path in paths.items() if name in fields] + ["--reference=known"] * ("author" in fields)
    return [
        seconds_of(lambda: kind.run(fields)),
        seconds_of(lambda: jobs.append(run(service, f"/v1/{kind.name}", body))),
        seconds_of(lambda: service.request("GET", f"/v1/jobs/{jobs[0]['id']}/report")),
        _time_command(service, kind.command, *arguments),
    ]


def _as_json(value: Any) -> Any:
    if isinstance(value, list):
        return [_as_json(item) for item in value]
    return value.name if isinstance(value, Author) else value.content


def print_commands(service: Service, *commands: tuple[str, ...]) -> None:
    for name, *arguments in commands:
        seconds = _time_command(service, *name.split(), *arguments, WORDPRINT_URL=service.url)
        print(f"| | `{name}` | | | | {seconds:.2f} |", flush=True)


def _time_command(service: Service, *arguments: str, **settings: str) -> float:
    command = partial(subprocess.run, [*WORDPRINT, *arguments], cwd=service.folder, env=environment(**settings))
    return seconds_of(partial(command, check=True, stdout=subprocess.DEVNULL))


def print_kinds(data: Path, commands: Collection[str]) -> None:
    print("| Input | Command | Library | HTTP | Report | CLI |\n|---|---|---|---|---|---|")
    for given in inputs(data):
        contents = [text.content for by in [*given.authors, Author("", given.texts)] for text in by.texts]
        words = sum(tokenize(content).word_count for content in contents)
        tokenising = seconds_of(partial(list, map(tokenize, contents)))
        print(f"| {given.name}: {len(contents):,} texts, {words:,} words | tokenising | {tokenising:.3f} | | | |")
        with tempfile.TemporaryDirectory() as folder, Service(folder) as service:
            given.save(service.folder)
            print_commands(service, ("authors load", "known"), ("authors list",))
            for kind in KINDS.values():
                if kind.command in commands:
                    times = " | ".join(f"{seconds:.2f}" for seconds in time_kind(kind, given, service))
                    print(f"| | `{kind.command}` | {times} |", flush=True)
            print_commands(service, ("jobs list",), ("export", "all", "--data=data"), ("import", "all", "--data=new"))


def print_formats() -> None:
    speeches = Text("\n".join(text.content for by in state_of_the_union()[-12:] for text in by.texts))
    texts = [excerpt(speeches, 0, words).content for words in FILE_WORDS]

    def print_row(name: str, times: list[float]) -> None:
        print(f"| {name} | {' | '.join(f'{seconds:.3f}' for seconds in times)} |", flush=True)

    print(f"\n| Format | {' | '.join(f'{words:,} words' for words in FILE_WORDS)} |\n|---|---|---|---|")
    print_row("tokenising", [seconds_of(partial(tokenize, text)) for text in texts])
    for extension, write in WRITERS.items():
        files = [write([line for line in text.splitlines() if line.strip()]) for text in texts]
        # The first reading loads the format's library.
        times = [seconds_of(partial(readers.read, f"a.{extension}", file)) for file in [files[0], *files]]
        print_row(extension, times[1:])


if __name__ == "__main__":
    chosen = set(sys.argv[2:]) or {"formats", *(kind.command for kind in KINDS.values())}
    if chosen - {"formats"}:
        print_kinds(Path(sys.argv[1]), chosen)
    if "formats" in chosen:
        print_formats()
