"""The command of an analysis, derived from its row in the table of kinds."""

import dataclasses
from functools import partial
from pathlib import Path
from typing import Any

import click

import reports
import wordprint
from cli import cases, inputs
from cli.flags import flags_for
from cli.result_flags import json_option, key_option, report_option, stylo_table_option, url_option
from cli.terminal import progress_bar, show_json, show_result, write_report
from readers import ReadOptions
from readers.file_texts import FileText, as_read
from schemas.kinds import COMPARE_TABLE, Kind, options_from
from wordprint.client import Client
from wordprint.context import Context


def command_for(kind: Kind) -> click.Command:
    command = click.Command(
        kind.command,
        callback=partial(_analyse, kind),
        params=inputs.parameters(kind),
        help=f"{kind.summary}\n\n{inputs.describe(kind)}",
    )
    for add_option in (json_option, report_option, url_option(help="Run on this service, not here."), key_option):
        add_option(command)
    for add_option in cases.CASE_OPTIONS:
        add_option(command)
    if hasattr(kind.result, "stylo_table"):
        stylo_table_option(command)
    command.params += flags_for(kind.options, ReadOptions)
    return command


def table_command() -> click.Command:
    @click.command(COMPARE_TABLE.command, help=f"{COMPARE_TABLE.summary}\n\nTABLE is a table_with_frequencies.txt.")
    @click.argument("table", type=click.Path(path_type=Path))
    @json_option
    @report_option
    def command(table: Path, as_json: bool, report: Path | None, **options: Any) -> None:
        result = wordprint.compare_table(table, **options)
        job = {"kind": COMPARE_TABLE.name, "status": "succeeded", "result": result.to_dict()}
        _show(job, [], as_json, report)

    command.params += flags_for(COMPARE_TABLE.options)
    return command


def _analyse(kind: Kind, as_json: bool, report: Path | None, url: str | None, key: str | None, **given: Any) -> None:
    chosen = {name: value for name, value in given.items() if value is not None}
    # A bad option is refused before any file is read.
    options_from(kind.options, chosen)
    options = {spec.name: chosen[spec.name] for spec in dataclasses.fields(kind.options) if spec.name in chosen}
    client = Client(url, key) if url else None
    gatherer = inputs.Gatherer(kind, client, options_from(ReadOptions, chosen))
    values = gatherer.gather(given) | cases.labels_from(given)
    if client and given["case_file"]:
        cases.check_stored(values)

    with progress_bar("Analysing") as progress:
        if client:
            result = getattr(client, kind.call)(**values, **options, progress=progress)
        else:
            result = kind.run(values | options, Context(progress))
    if file := given.get("stylo_table"):
        file.write_text(result.stylo_table(), encoding="utf-8")
    job = (result.job or {"kind": kind.name, "status": "succeeded"}) | {"result": result.to_dict()}
    texts: list[FileText] = [values["text"]] if "text" in values else values.get("texts", [])
    job["read"] = as_read(texts, gatherer.skipped)
    if given["case_file"]:
        cases.write_case(given["case_file"], kind, values, job, client)
    _show(job, [text.content for text in texts], as_json, report)


def _show(job: dict[str, Any], texts: list[str], as_json: bool, report: Path | None) -> None:
    try:
        if as_json:
            show_json(job["result"])
        else:
            show_result(job, texts)
    finally:
        # Even if the output went to a pipe that closed early.
        if report:
            write_report(report, reports.render(job["kind"], job, texts).encode())
