"""Writing to the terminal. Users' text goes through `plain`, and is never markup."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from kgsim.core.errors import Argument, Call, ContentError, KgsimError, Problem
from kgsim.core.progress import Progress
from kgsim.core.visible import visible

from . import shell

_OPTIONS = {
    "duration": "--for", "name": "--world", "rules": "--rule", "slots": "--slot", "ties": "--tie",
    "ticks": "a number of ticks",
}  # fmt: skip
"""Where the command line has another name than Python."""
_MOST_PROBLEMS = 50
_PIPE_WIDTH = 100

Piece = str | Text | tuple[str, str]


def plain(*pieces: Piece) -> Text:
    """Join pieces, each of them text or (text, style), on one line, with control codes visible."""
    line = Text()
    for piece in pieces:
        if isinstance(piece, Text):
            line.append(piece)
        else:
            text, style = (piece, "") if isinstance(piece, str) else piece
            line.append(visible(text.replace("\n", " ")), style)
    return line


def below(*pieces: Piece) -> Text:
    """The same, on a new line."""
    return plain(Text("\n"), *pieces)


def console(stderr: bool = False) -> Console:
    is_piped = not (sys.stderr if stderr else sys.stdout).isatty() and "COLUMNS" not in os.environ
    width = _PIPE_WIDTH if is_piped else None
    return Console(stderr=stderr, width=width, markup=False, highlight=False, emoji=False)


def say(*pieces: Piece, stderr: bool = False) -> None:
    """One line, which is wrapped for a terminal and left whole for a pipe."""
    screen = console(stderr)
    screen.print(plain(*pieces), soft_wrap=not screen.is_terminal)


def show(renderable: RenderableType) -> None:
    screen = console()
    for segments in screen.render_lines(renderable, pad=False):
        line = Text.assemble(*((part.text, part.style or "") for part in segments))
        line.rstrip()
        screen.print(line, soft_wrap=True)


def paragraphs(text: str, style: str = "") -> None:
    """A description, which keeps its line breaks. What follows one is indented, as a part of it."""
    first, *rest = text.strip().split("\n")
    say((first, style), *(below(("  " * bool(line) + line, style)) for line in rest))


def heading(text: str) -> None:
    say()
    say((text, "bold"))


def show_table(
    headers: list[str], rows: Iterable[Iterable[Piece]], wrap: Iterable[int] = (-1,)
) -> None:
    """Columns stay on one line, but for those in `wrap`. With blank headers there is no top row."""
    grid = Table(box=None, pad_edge=False, header_style="dim", show_header=any(headers))
    wrapped = {column % len(headers) for column in wrap}
    for column, header in enumerate(headers):
        grid.add_column(plain(header), no_wrap=column not in wrapped, overflow="fold")
    for row in rows:
        grid.add_row(*map(plain, row))
    show(grid)


def say_how_many_more(total: int, shown: int) -> None:
    """After a list that may have been cut short."""
    if total > shown:
        say((f"... and {total - shown:,} more. --json lists all.", "dim"))


def command(*words: str) -> Text:
    """A command that can be pasted into a shell."""
    return plain((shell.command(*words), "cyan"))


def count(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def show_error(error: KgsimError) -> None:
    if not isinstance(error, ContentError):
        say(("Error: ", "bold red"), error.worded(_on_the_command_line), stderr=True)
        return
    show_problems(error.problems, "error")
    say(f"{count(len(error.problems), 'problem')} found.", stderr=True)


def _on_the_command_line(piece: Argument | Call) -> str:
    if isinstance(piece, Argument):
        return " ".join(_option(piece))
    options = (word for argument in piece.arguments for word in _option(argument))
    return f"`{shell.command(*piece.name.split(), *piece.values, *options)}`"


def _option(argument: Argument) -> list[str]:
    name = _OPTIONS.get(argument.name, f"--{argument.name}")
    return [name] if argument.value is None else [name, argument.value]


def show_problems(problems: Sequence[Problem], severity: str, stderr: bool = True) -> None:
    style = "red" if severity == "error" else "yellow"
    for problem in problems[:_MOST_PROBLEMS]:
        place = f"{problem.file}:{problem.line}:{problem.column}: "
        say((place, "bold"), (f"{severity}: ", style), problem.message, stderr=stderr)
        if problem.text.strip() and problem.column <= len(problem.text) + 1:
            start = max(problem.column - 60, 0)
            before = plain(problem.text[start : problem.column - 1])
            say("    ", problem.text[start : start + 76], stderr=stderr)
            say(" " * (4 + before.cell_len), ("^", style), stderr=stderr)
        if problem.fix:
            say("    ", problem.fix, stderr=stderr)
    if len(problems) > _MOST_PROBLEMS:
        say(f"... and {len(problems) - _MOST_PROBLEMS:,} more.", stderr=stderr)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    from rich import progress

    columns = (
        progress.SpinnerColumn(),
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
    )
    with progress.Progress(*columns, console=console(stderr=True), transient=True) as bar:
        tasks = [bar.add_task("", total=None)]

        def update(task: str, done: int, total: int) -> None:
            if not total:  # Rich cannot take a total away from a task
                bar.remove_task(tasks.pop())
                tasks.append(bar.add_task("", total=None))
            bar.update(tasks[0], description=visible(task), completed=done, total=total or None)

        yield update
