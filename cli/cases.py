"""Writing a case file, and repeating the analysis in one."""

import math
import zipfile
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cli.errors import one_line
from cli.result_flags import in_a_folder, report_option
from cli.terminal import progress_bar, show_line, show_table, write_report
from schemas.kinds import AUTHOR_INPUTS, Kind

if TYPE_CHECKING:
    from wordprint.client import Client

Json = dict[str, Any]

# Much of the arithmetic is in single precision, whose last digits depend on the processor and the number of threads.
# That can also tip a figure that is rounded to four places.
RELATIVE_TOLERANCE, ABSOLUTE_TOLERANCE = 1e-4, 1.5e-4
MOST_SHOWN = 20
_MISSING = "(missing)"


def _check_case_file(ctx: click.Context, param: click.Parameter, file: Path | None) -> Path | None:
    if file and file.suffix.lower() != ".zip":
        raise click.BadParameter(f"a case file is a zip, so {str(file)!r} must end in .zip.")
    if file and file.exists() and not (zipfile.is_zipfile(file) and zipfile.Path(file, "versions.json").exists()):
        # This keeps `--case-file known.zip` from writing over the evidence.
        raise click.BadParameter(f"{str(file)!r} exists and is no case file; name a new file.")
    return in_a_folder(file)


def _exhibits(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    pairs = [each.rpartition("=")[::2] for each in given]
    if not all(name and label for name, label in pairs):
        raise click.BadParameter("write the file, an equals sign and the label, as in note.txt=AB/1.")
    return dict(pairs)


case_file_option = click.option(
    "--case-file",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    callback=_check_case_file,
    help="Also write a zip of the request, all texts and the result, which `wordprint rerun` repeats.",
)
CASE_OPTIONS: tuple[Callable[..., Any], ...] = (
    case_file_option,
    click.option("--case-reference", metavar="TEXT", help="For the report."),
    click.option("--examiner", metavar="NAME", help="For the report."),
    click.option(
        "--exhibit", metavar="FILE=LABEL", multiple=True, callback=_exhibits, help="For the report. Repeatable."
    ),
)


def labels_from(given: Json) -> Json:
    """The request's `case`, if any of its flags is given."""
    case = {"reference": given["case_reference"], "examiner": given["examiner"], "exhibits": given["exhibit"]}
    return {"case": case} if any(case.values()) else {}


def check_stored(values: Json) -> None:
    """A service forgets authors that are sent with a question, and so could not give its case file."""
    if not all(isinstance(author, str) for _, author in _authors(values)):
        raise click.UsageError(
            "With --url, --case-file needs stored authors. Run `wordprint authors load` first, or leave out --url."
        )


def write_case(file: Path, kind: Kind, values: Json, job: Json, client: "Client | None") -> None:
    if client:
        download_case(file, client, job["id"])
    else:
        _write_here(file, kind, values, job)
        _announce(file)


def download_case(file: Path, client: "Client", job_id: str) -> None:
    file.write_bytes(client.case_file(job_id))
    _announce(file)


def _announce(file: Path) -> None:
    click.echo(one_line(f"The case file is in {file}"), err=True)


def _write_here(file: Path, kind: Kind, values: Json, job: Json) -> None:
    import orjson

    import reports
    from schemas.case_file import CaseWriter, versions

    texts = _questioned(values)
    report = reports.render(kind.name, job, [text.content for text in texts]).encode()
    with file.open("wb") as opened, closing(CaseWriter(opened, kind)) as writer:
        writer.add_questioned(texts)
        for role, author in _authors(values):
            writer.add_author(role, author.name, author.texts)
        documents = {"result.json": [orjson.dumps(job["result"])], "report.html": [report]}
        writer.finish(job["result"]["provenance"], versions(), documents)


def _questioned(values: Json) -> list[Any]:
    return [values["text"]] if "text" in values else values.get("texts", [])


def _authors(values: Json) -> Iterator[tuple[str, Any]]:
    for role in filter(values.get, AUTHOR_INPUTS):
        yield from ((role, author) for author in ([values[role]] if role == "author" else values[role]))


@click.command()
@click.argument("file", metavar="CASE.ZIP", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@report_option
def rerun(file: Path, report: Path | None) -> None:
    """Repeat a case file's analysis here, and say whether it agrees.

    The exit status is 0 if it does, and 1 if not.
    """
    import reports
    from schemas.case_file import read_case, versions
    from wordprint.context import Context

    case = read_case(file)
    with progress_bar("Analysing") as progress:
        result = case.kind.run(case.values, Context(progress)).to_dict()
    found = list(differences(_comparable(case.result), _comparable(result)))

    for name in case.changed:
        show_line(f"Changed: {name} no longer has the SHA-256 in its name.")
    if found:
        show_line(f"Disagrees: the result differs from the case file's in {len(found):,} place(s).")
        show_table(("where", "in the case file", "here"), [[*map(_short, row)] for row in found[:MOST_SHOWN]])
    else:
        show_line("Agrees: the analysis, repeated here, gives the result in the case file.")
    for name, here in versions().items():
        if case.versions.get(name) != here:
            show_line(f"The case file was made with {name} {case.versions.get(name)}, and this is {here}.")
    show_line(f"The finding here: {reports.finding(case.kind.name, result)[0]}")
    if report:
        labels = case.result["provenance"].get("case")
        job = {"status": "succeeded", "result": result | {"provenance": result["provenance"] | {"case": labels}}}
        texts = [text.content for text in _questioned(case.values)]
        write_report(report, reports.render(case.kind.name, job, texts).encode())
    raise click.exceptions.Exit(1 if found or case.changed else 0)


def _comparable(result: Json) -> Json:
    """Labels are no part of the answer, versions are told apart, and a service may list known texts' notes last."""
    notes = sorted(result.get("preparation", ()), key=lambda note: note["author"] is not None)
    return result | {"preparation": notes, "provenance": result["provenance"] | {"case": None, "version": None}}


def differences(recorded: Any, repeated: Any, place: str = "") -> Iterator[tuple[str, Any, Any]]:
    """Where two results' JSON differs, with both values."""
    if isinstance(recorded, dict) and isinstance(repeated, dict):
        for name in recorded | repeated:
            yield from differences(recorded.get(name, _MISSING), repeated.get(name, _MISSING), f"{place}.{name}")
    elif isinstance(recorded, list) and isinstance(repeated, list):
        if len(recorded) != len(repeated):
            yield place[1:], f"{len(recorded):,} items", f"{len(repeated):,} items"
        for index, pair in enumerate(zip(recorded, repeated, strict=False)):
            yield from differences(pair[0], pair[1], f"{place}[{index}]")
    elif isinstance(recorded, float) and isinstance(repeated, float):
        if not math.isclose(recorded, repeated, rel_tol=RELATIVE_TOLERANCE, abs_tol=ABSOLUTE_TOLERANCE):
            yield place[1:], recorded, repeated
    elif recorded != repeated:
        yield place[1:], recorded, repeated


def _short(value: Any) -> str:
    return one_line(str(value))[:100]
