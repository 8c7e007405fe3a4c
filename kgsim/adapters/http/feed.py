"""Wait for changes. Each reader pulls from its own cursor, so nothing piles up for a slow one."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from kgsim.adapters.http.settings import MOST_CHANGES
from kgsim.adapters.http.worlds import Target, Worlds
from kgsim.core.errors import KgsimError
from kgsim.records import Changes

_SECONDS_BETWEEN_LOOKS = 0.25


class Feed:
    def __init__(self, worlds: Worlds) -> None:
        self._worlds, self.is_closed = worlds, False
        self._waiting: dict[str, dict[asyncio.Event, str | None]] = defaultdict(dict)
        """For each world, its readers, each with the cursor that it has reached."""
        self._read_up_to: dict[str, tuple[Target, dict[str, Any]]] = {}
        """For each world, a request that is known to find nothing, as a reader's next one would."""
        self._watcher: asyncio.Task[None] | None = None
        worlds.on_change = self._wake

    def close(self) -> None:
        self.is_closed = True
        for name in self._waiting:
            self._wake(name)

    async def changes(self, target: Target, wait: float, given: dict[str, Any]) -> Changes:
        """As soon as there are any, or with none once `wait` seconds have passed."""
        name, deadline = target.name.lower(), asyncio.get_running_loop().time() + wait
        limit = given.get("limit")
        given = given | {"limit": MOST_CHANGES if limit is None else min(limit, MOST_CHANGES)}
        with self._reader(name) as woken:
            while True:
                woken.clear()
                self._waiting[name][woken] = None
                if wait >= 1 and self._read_up_to.get(name) == (target, given):
                    found = Changes(given["after"], [])
                else:
                    found = await self._worlds.ask(target, "changes", lambda w: w.changes(**given))
                if not woken.is_set() and len(found.entries) < given["limit"] - 1:
                    self._read_up_to[name] = target, given | {"after": found.cursor}
                if found.entries or not wait or not given["limit"] or self.is_closed:
                    return found
                given["after"] = self._waiting[name][woken] = found.cursor
                if not self._watcher or self._watcher.done():
                    self._watcher = asyncio.create_task(self._watch())
                try:
                    async with asyncio.timeout_at(deadline):
                        await woken.wait()
                except TimeoutError:
                    return found

    @contextmanager
    def _reader(self, name: str) -> Iterator[asyncio.Event]:
        woken = asyncio.Event()
        try:
            yield woken
        finally:
            del self._waiting[name][woken]
            if not self._waiting[name]:
                del self._waiting[name]

    def _wake(self, name: str) -> None:
        self._read_up_to.pop(name, None)
        for woken in self._waiting.get(name, ()):
            woken.set()

    async def _watch(self) -> None:
        """For what other processes do: one small read, however many wait."""
        while self._waiting:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            readers = [
                (n, *reader) for n, found in self._waiting.items() for reader in found.items()
            ]
            latest = await self._cursors(list(self._waiting))
            for name, woken, cursor in readers:
                if cursor and cursor != latest.get(name):
                    self._read_up_to.pop(name, None)
                    woken.set()

    async def _cursors(self, names: list[str]) -> dict[str, str]:
        with suppress(KgsimError):  # each reader then finds out for itself
            return await self._worlds.read(lambda db: db.cursors(names))
        return {}
