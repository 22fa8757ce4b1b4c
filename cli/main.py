"""The `wordprint` command. Nothing heavy is imported until a command runs, so that --help is instant."""

import gc
from typing import Any

import click

from cli import cases, managing, serving, transferring
from cli.errors import as_messages
from schemas.kinds import COMPARE_TABLE, KINDS
from wordprint.version import VERSION

OBJECTS_BETWEEN_COLLECTIONS = 200_000
ANALYSES = {kind.command: kind for kind in (*KINDS.values(), COMPARE_TABLE)}
SECTIONS: dict[str, list[click.Command]] = {
    "Check someone's result": [cases.rerun],
    "Run the service": [serving.serve, serving.api, serving.worker, transferring.export, transferring.import_],
    "Manage a running service": [managing.authors, managing.sets, managing.jobs],
}


class Wordprint(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*ANALYSES, *self.commands]

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in ANALYSES:
            return super().get_command(ctx, name)
        # Loading the library makes many objects in no cycle, and looking through them would take a fifth of the time.
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        from cli.analysing import command_for, table_command

        return table_command() if name == COMPARE_TABLE.command else command_for(ANALYSES[name])

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Analyse files here, or with --url on a service"):
            formatter.write_dl([(name, kind.summary) for name, kind in ANALYSES.items()])
        for title, commands in SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(str(command.name), command.get_short_help_str(70)) for command in commands])

    def invoke(self, ctx: click.Context) -> Any:
        with as_messages():
            return super().invoke(ctx)


@click.group(
    cls=Wordprint,
    commands=[command for commands in SECTIONS.values() for command in commands],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
)
@click.version_option(VERSION, prog_name="wordprint")
def main() -> None:
    """Tells who wrote a text, how sure that is, and why.

    \b
    With a folder of each author's texts inside known/:
      wordprint attribute known/ disputed.docx --report report.html
    """
