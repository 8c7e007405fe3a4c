"""The driver cannot enlarge its receive buffer while something holds one of its frames.

It then raises `BufferError`, half way through a message. Only a cancellation has it discard that
connection, where any other error would have it read on.
"""

from asyncio import CancelledError
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import TypeVar

from neo4j import ManagedTransaction

_T = TypeVar("_T")
_Work = Callable[[ManagedTransaction], _T]
_RETRIES = 4


class _FrameHeldError(CancelledError):
    pass


def interrupt_behind(error: BaseException | None) -> KeyboardInterrupt | None:
    """After Ctrl-C, the traceback holds the frame while the driver tidies up."""
    while isinstance(error, BufferError):
        error = error.__context__
    return error if isinstance(error, KeyboardInterrupt) else None


def retried(execute: Callable[[_Work[_T]], _T], work: _Work[_T]) -> _T:
    """A sampling profiler, such as Dask's, holds a frame now and then."""

    @wraps(work)  # which carries the transaction's metadata
    def cancelling(transaction: ManagedTransaction) -> _T:
        try:
            return work(transaction)
        except BufferError as error:
            raise interrupt_behind(error) or _FrameHeldError from None

    for _ in range(_RETRIES):
        with suppress(_FrameHeldError):
            return execute(cancelling)
    return execute(work)
