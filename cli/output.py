"""Choose between JSON and text. Rich is imported only for text, which keeps scripts quick."""

import json
import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict
from time import monotonic
from typing import Any

from kgsim.core.progress import Progress
from kgsim.core.visible import visible


def write_json(value: Any) -> None:
    print(json.dumps(value, default=asdict, indent=2))


def write(value: Any, as_json: bool, as_text: Callable[[], None]) -> None:
    if as_json:
        write_json(value)
    else:
        as_text()


def warn(warnings: list[str]) -> None:
    for warning in warnings:
        from .terminal import say

        say(("Warning: ", "yellow"), warning, stderr=True)


@contextmanager
def showing_notices() -> Iterator[None]:
    logger, handler = logging.getLogger("kgsim"), _Notices()
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)


class _Notices(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        from .terminal import say

        say((record.getMessage(), "yellow"), stderr=True)


@contextmanager
def progress() -> Iterator[Progress]:
    """Show progress on stderr: a bar on a terminal, and elsewhere a line for each slow task."""
    if sys.stderr.isatty():
        with ExitStack() as stack:
            yield _Bar(stack)
    else:
        yield _Lines()


class _Bar:
    def __init__(self, stack: ExitStack) -> None:
        self._stack = stack
        self._show: Progress | None = None

    def __call__(self, task: str, done: int, total: int) -> None:
        if not self._show:
            from .terminal import progress_bar

            self._show = self._stack.enter_context(progress_bar())
        self._show(task, done, total)


class _Lines:
    _PAUSE_SECONDS = 5

    def __init__(self) -> None:
        self._last = monotonic()

    def __call__(self, task: str, done: int, total: int) -> None:
        is_about_server = "Neo4j" in task and not done
        is_slow = monotonic() - self._last > self._PAUSE_SECONDS
        if is_about_server or (is_slow and (done < total or not total)):
            self._last = monotonic()
            how_far = f": {done * 100 // total}%" if done else "..."
            print(visible(task) + how_far, file=sys.stderr)
