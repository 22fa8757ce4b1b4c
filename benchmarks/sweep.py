"""Times every analysis through each interface, with its report and case file, at a usual size and at ten times that.

python -m benchmarks.sweep DATA_FOLDER [COMMAND ...]

Each figure is in seconds, from raw or newly stored texts. Tokenising is the least that any analysis must do.
"""

import subprocess
import sys
import tempfile
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.data import authors_of, excerpt, problems, state_of_the_union
from benchmarks.peers import seconds_of
from benchmarks.scale import run
from schemas.kinds import KINDS, Kind
from tests.e2e.harness import WORDPRINT, Service, environment
from wordprint.corpus.tokenizer import tokenize
from wordprint.texts import Author, Text, texts_of

KNOWN_TEXTS = 4


@dataclass(frozen=True)
class Input:
    name: str
    authors: list[Author]
    texts: list[Text]

    def fields(self, kind: Kind) -> dict[str, Any]:
        """With new Text objects, so that each run tokenises."""
        authors = [Author(by.name, [Text(text.content, text.title) for text in by.texts]) for by in self.authors]
        texts = [Text(text.content, author=text.author if kind.claims_authors else None) for text in self.texts]
        if kind.inputs.get("author"):
            return {"texts": texts, "author": authors[0], "reference": authors[1:]}
        given = {"candidates": authors, "texts": texts, "text": Text("\n\n".join(text.content for text in texts))}
        return {name: value for name, value in given.items() if name in kind.inputs}

    def save(self, folder: Path) -> None:
        known = [(f"known/{by.name}", text) for by in self.authors for text in by.texts]
        for number, (name, text) in enumerate(known + [(f"texts/{text.author}", text) for text in self.texts]):
            (folder / name).mkdir(parents=True, exist_ok=True)
            (folder / name / f"{number}.txt").write_text(text.content)
        (folder / "text.txt").write_text("\n\n".join(text.content for text in self.texts))


def inputs(data: Path) -> Iterator[Input]:
    """Ten authors with texts of 600 words; the same with texts ten times as long; and ten times the texts."""

    def of(name: str, authors: list[Author], questioned: int) -> Input:
        texts = [Text(text.content, author=by.name) for by in authors for text in by.texts[-questioned:]]
        return Input(name, [Author(by.name, by.texts[:-questioned]) for by in authors], texts)

    long = [
        Author(by.name.replace(" ", "-"), [text for text in by.texts if text.tokens.word_count > 6000])
        for by in state_of_the_union()
    ]
    long = [Author(by.name, by.texts[: KNOWN_TEXTS + 1]) for by in long if len(by.texts) >= KNOWN_TEXTS][:10]
    for name, words in (("usual", 600), ("longer", 6000)):
        yield of(name, [Author(by.name, [excerpt(text, 0, words) for text in by.texts]) for by in long], 1)
    news = authors_of(problems(data, "reuters")[0]["known"])
    yield of("more", [Author(by.name, by.texts[: 2 * KNOWN_TEXTS + 2]) for by in news], 2)


def time_kind(kind: Kind, given: Input, service: Service, flags: Mapping[str, bool]) -> list[float]:
    fields, jobs = given.fields(kind), []
    body = {name: _as_json(value) for name, value in fields.items()}
    paths = {"author": f"known/{given.authors[0].name}", "candidates": "known", "texts": "texts", "text": "text.txt"}
    arguments = [path for name, path in paths.items() if name in fields] + ["--reference=known"] * ("author" in fields)
    return [
        seconds_of(lambda: kind.run({**fields, **flags})),
        seconds_of(lambda: jobs.append(run(service, f"/v1/{kind.name}", {**body, **flags}))),
        time_command(service, kind.command, *arguments, *(f"--{flag}" for flag in flags)),
        seconds_of(lambda: service.request("GET", f"/v1/jobs/{jobs[0]['id']}/report")),
        seconds_of(lambda: service.request("GET", f"/v1/jobs/{jobs[0]['id']}/case.zip")),
    ]


def _as_json(value: Any) -> Any:
    if isinstance(value, list):
        return [_as_json(item) for item in value]
    if isinstance(value, Author):
        return value.name
    return {"text": value.content, "author": value.author} if value.author else value.content


def time_command(service: Service, *arguments: str, **settings: str) -> float:
    command = partial(subprocess.run, [*WORDPRINT, *arguments], cwd=service.folder, env=environment(**settings))
    return seconds_of(partial(command, check=True, stdout=subprocess.DEVNULL))


def print_kinds(data: Path, commands: Collection[str]) -> None:
    questions = {kind.command: (kind, dict[str, bool]()) for kind in KINDS.values()}
    questions["attribute --validation"] = KINDS["attributions"], {"validation": True}
    print("| Input | Command | Library | HTTP | CLI | Report | Case file |\n|---|---|---|---|---|---|---|")
    for given in inputs(data):
        contents = [text.content for text in [*texts_of(given.authors), *given.texts]]
        words = sum(tokenize(content).word_count for content in contents)
        tokenising = seconds_of(partial(list, map(tokenize, contents)))
        print(f"| {given.name}: {len(contents):,} texts, {words:,} words | tokenising | {tokenising:.3f} | | | | |")
        with tempfile.TemporaryDirectory() as folder, Service(folder) as service:
            given.save(service.folder)
            time_command(service, "authors", "load", "known", WORDPRINT_URL=service.url)
            for command, (kind, flags) in questions.items():
                if kind.command in commands:
                    times = " | ".join(f"{seconds:.2f}" for seconds in time_kind(kind, given, service, flags))
                    print(f"| | `{command}` | {times} |", flush=True)


if __name__ == "__main__":
    print_kinds(Path(sys.argv[1]), sys.argv[2:] or [kind.command for kind in KINDS.values()])
