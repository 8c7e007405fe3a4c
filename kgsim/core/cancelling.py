"""Stop one thread's work from another, before its next statement or commit."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event

_asked: ContextVar[Event | None] = ContextVar("asked", default=None)


class CancelledError(Exception):
    """Not a `KgsimError`, which the work might take for a refusal, and go on."""


class Cancellation:
    def __init__(self) -> None:
        self._event = Event()

    def ask(self) -> None:
        self._event.set()

    @contextmanager
    def heeded(self) -> Iterator[None]:
        token = _asked.set(self._event)
        try:
            yield
        finally:
            _asked.reset(token)


def stop_if_cancelled() -> None:
    """It raises only once, as Ctrl-C does, so that the work can still tidy up."""
    if (event := _asked.get()) and event.is_set():
        _asked.set(None)
        raise CancelledError
