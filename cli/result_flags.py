"""The flags that say where an analysis runs and how its result is given."""

from functools import partial
from pathlib import Path

import click

from wordprint.errors import InputError


def _check_report(ctx: click.Context, param: click.Parameter, file: Path | None) -> Path | None:
    if file and file.suffix.lower() not in (".html", ".htm"):
        # This also keeps `--report essay.docx` from writing over the essay.
        raise click.BadParameter(f"the report is a web page, so {str(file)!r} must end in .html.")
    return in_a_folder(file)


def _check_stylo_table(ctx: click.Context, param: click.Parameter, file: Path | None) -> Path | None:
    from readers.stylo import read_frequency_table

    try:
        if file and file.exists():
            read_frequency_table(file)
    except InputError:
        # This keeps `--stylo-table essay.txt` from writing over the essay.
        raise click.BadParameter(f"{str(file)!r} exists and is no such table; name a new file.") from None
    return in_a_folder(file)


def in_a_folder(file: Path | None) -> Path | None:
    if file and not file.parent.is_dir():
        raise click.BadParameter(f"there is no folder {str(file.parent)!r}.")
    return file


def _check_url(ctx: click.Context, param: click.Parameter, url: str | None) -> str | None:
    if url and not url.startswith(("http://", "https://")):
        raise click.BadParameter(f"{url!r} must start with http:// or https://.")
    return url


url_option = partial(
    click.option, "--url", metavar="URL", envvar="WORDPRINT_URL", show_envvar=True, callback=_check_url
)
key_option = click.option("--key", envvar="WORDPRINT_API_KEY", show_envvar=True, help="The service's API key.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, as the API gives it.")
report_option = click.option(
    "--report",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    callback=_check_report,
    help="Also write the report, one HTML page, to this file.",
)
stylo_table_option = click.option(
    "--stylo-table",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    callback=_check_stylo_table,
    help="Also write the frequencies to this file, as stylo's table_with_frequencies.txt.",
)
