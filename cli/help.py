"""Help that is written for a designer: commands by job, and no Python types."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup
from typer.main import get_command

Jobs = Mapping[str, Sequence[Callable[..., None] | typer.Typer]]


def group(jobs: Jobs, **options: Any) -> typer.Typer:
    """Commands under a heading for each job. Each is named after its function."""
    app = typer.Typer(cls=_ByJob, no_args_is_help=True, rich_markup_mode=None, **options)
    for job, commands in jobs.items():
        for command in commands:
            if isinstance(command, typer.Typer):
                app.add_typer(command, rich_help_panel=job)
            else:
                name = command.__name__.strip("_").replace("_", "-")
                app.command(name, cls=_PlainCommand, rich_help_panel=job)(command)
    return app


class _ByJob(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        jobs: dict[str, list[tuple[str, str]]] = {}
        for name, command in self.commands.items():
            row = name.ljust(width), command.get_short_help_str(limit=200)
            jobs.setdefault(vars(command)["rich_help_panel"], []).append(row)
        _write(jobs, formatter)


def late_group(jobs: Callable[[], Jobs], **options: Any) -> typer.Typer:
    """As `group`, but its commands are not made until one is wanted."""

    class Late(_ByJob):
        def __init__(self, *arguments: Any, **named: Any) -> None:
            super().__init__(*arguments, **named)
            del self.commands

        @cached_property
        def commands(self) -> Any:  # type: ignore[override]
            return vars(get_command(group(jobs())))["commands"]

    return typer.Typer(cls=Late, no_args_is_help=True, rich_markup_mode=None, **options)


class _PlainCommand(TyperCommand):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        for parameter in self.params:
            parameter.metavar = parameter.metavar or parameter.opts[0].strip("-").upper()
        self._arguments = [param for param in self.params if isinstance(param, TyperArgument)]

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        names = (
            f"{param.metavar}" if param.required else f"[{param.metavar}]"
            for param in self._arguments
        )
        return [*names, "[OPTIONS]"]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        arguments = [(f"{param.metavar}", param.help or "") for param in self._arguments]
        options = (
            param.get_help_record(ctx)
            for param in self.get_params(ctx)
            if param not in self._arguments
        )
        _write({"Arguments": arguments, "Options": list(filter(None, options))}, formatter)


def _write(sections: Mapping[str, list[tuple[str, str]]], formatter: Any) -> None:
    for title, rows in sections.items():
        if rows:
            with formatter.section(title):
                formatter.write_dl(rows)
