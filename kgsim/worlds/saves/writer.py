"""Write the parts of a save on two connections, while the next are read and checked."""

from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Self

from kgsim.core.rows import Key, Row
from kgsim.graph.store import Transaction
from kgsim.worlds.drafts import Draft

_CONNECTIONS = 2


class Writer:
    def __init__(self, draft: Draft) -> None:
        self._draft, self._pool = draft, ThreadPoolExecutor(_CONNECTIONS)
        self._under_way: deque[Future[list[Row]]] = deque()
        self.keys: list[Key] = []
        """Of the nodes that have been written, in the order in which they were given."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *details: object) -> None:
        try:
            if not failure:
                self.finish()
        finally:
            self._pool.shutdown(cancel_futures=True)

    def write(self, statement: Any, **given: Any) -> None:
        draft = self._draft

        def work(transaction: Transaction) -> list[Row]:
            rows: list[Row] = transaction.run(
                statement, scope=draft.scope, world=draft.name, **given
            )
            # Last, so that one connection's statement runs during the other's commit.
            draft.hold(transaction)
            return rows

        self._under_way.append(self._pool.submit(draft.store.write, work))
        self.finish(but=_CONNECTIONS)

    def finish(self, but: int = 0) -> None:
        while len(self._under_way) > but:
            for row in self._under_way.popleft().result():
                self.keys += row["keys"]
