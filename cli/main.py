"""The command line's entry point."""

import logging
import sys
from typing import Annotated

import typer

from kgsim.errors import InputError, KgsimError

from . import act, advance, ask, author, demo, direct, experiment, keep, look, server, trace, worlds

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    rich_markup_mode=None,
)

for command in (
    *(demo.demo, author.new, author.check, author.schema, author.seed),
    *(worlds.init, worlds.worlds, worlds.use, worlds.status, worlds.drop, advance.step),
    *(ask.beliefs, ask.why, ask.rumors, ask.rumor, ask.contradictions, ask.lines),
    *(trace.why_not, trace.blame, trace.path, look.report, look.browser),
    *(direct.npc, direct.people, direct.recap, direct.factions, direct.obligations, direct.cause),
    *(ask.log, ask.query, experiment.fork, experiment.diff, experiment.replay, experiment.test),
    *(experiment.what_if, keep.export, keep.import_, keep.digest, keep.verify),
):
    app.command(command.__name__.strip("_").replace("_", "-"))(command)
app.add_typer(act.app, name="do")
app.add_typer(server.app, name="db")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"kgsim {version('kgsim')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
    debug: Annotated[bool, typer.Option("--debug", help="Show tracebacks.")] = False,
) -> None:
    """Simulate what game characters know, and ask who knows what, since when, and through whom.

    Start with: kgsim demo
    """


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")  # a name may not fit the terminal's encoding
    if "--debug" not in arguments:
        logging.getLogger("neo4j").setLevel(logging.CRITICAL)  # its errors come back as ours
    try:
        # --debug is taken anywhere, since it is typed at the end of a command that has just failed.
        app([argument for argument in arguments if argument != "--debug"], prog_name="kgsim")
    except Exception as error:
        if "--debug" in arguments:
            raise
        from .terminal import show_error

        if not isinstance(error, KgsimError):
            error = KgsimError(f"{type(error).__name__}: {error}. Add --debug to see where.")
        show_error(error)
        sys.exit(2 if isinstance(error, InputError) else 1)
