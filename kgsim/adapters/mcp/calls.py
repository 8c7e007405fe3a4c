"""Run each call of a tool in a thread of its own, which reports progress and can be cancelled."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from itertools import count
from threading import Lock, Thread
from typing import TypeVar

from kgsim.api.database import Database, connect
from kgsim.core.cancelling import Cancellation, stop_if_cancelled
from kgsim.core.errors import ServerError
from kgsim.core.progress import Progress

_T = TypeVar("_T")
_SECONDS_PER_REPORT = 1


class Connection:
    """It is made at the first need, since a client does not wait long for a server to start."""

    def __init__(self) -> None:
        self._db: Database | None = None
        self._connecting = Lock()

    def database(self, progress: Progress) -> Database:
        with self._connecting:
            self._db = self._db or connect(progress=progress)
            return self._db

    def forget(self) -> None:
        self._db = None


class Call:
    def __init__(self, connection: Connection) -> None:
        self._connection, self._cancellation = connection, Cancellation()
        self._doing = "Working"

    def database(self) -> Database:
        # Neo4j goes on starting for a cancelled call, or an impatient client would never get it.
        return self._connection.database(self._note)

    def progress(self, task: str, done: int, total: int) -> None:
        stop_if_cancelled()
        self._note(task, done, total)

    def _note(self, task: str, done: int, total: int) -> None:
        self._doing = f"{task}: {done * 100 // total}%" if total else task

    async def run(
        self, work: Callable[["Call"], _T], report: Callable[[int, str], Awaitable[None]]
    ) -> _T:
        """It reports by the clock, since many clients cancel a call that is silent for long."""
        result = Future[_T]()
        result.set_running_or_notify_cancel()
        Thread(target=self._work, args=(work, result), daemon=True).start()
        awaited = asyncio.wrap_future(result)
        try:
            for number in count(1):
                await asyncio.wait([awaited], timeout=_SECONDS_PER_REPORT)
                if awaited.done():
                    break
                await report(number, self._doing)
            return awaited.result()
        finally:
            self._cancellation.ask()
            awaited.cancel()

    def _work(self, work: Callable[["Call"], _T], result: Future[_T]) -> None:
        try:
            with self._cancellation.heeded():
                result.set_result(work(self))
        except BaseException as error:
            if isinstance(error, ServerError):
                self._connection.forget()
            result.set_exception(error)
