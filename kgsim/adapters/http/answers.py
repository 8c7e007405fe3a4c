"""The latest answers, so that a request which is repeated under its key gets its first one."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from threading import Lock

from cachetools import LRUCache
from fastapi import Response

_MOST_BYTES, _BYTES_PER_ENTRY = 20 * 10**6, 1000


class Answers:
    def __init__(self) -> None:
        self._kept = LRUCache[bytes, Response](
            _MOST_BYTES, getsizeof=lambda answer: len(answer.body) + _BYTES_PER_ENTRY
        )
        self._lock = Lock()

    def once(
        self,
        key: str | None,
        request: object,
        work: Callable[[], Response],
        on_repeat: Callable[[], object] = lambda: None,
    ) -> Response:
        """Call it in the world's turn, so that a repeat waits for the first to end."""
        if not key:
            return work()
        mark = sha256(ascii((key, request)).encode()).digest()
        with self._lock:
            answer = self._kept.get(mark)
        if answer is not None:
            on_repeat()
            return answer
        answer = work()
        with self._lock, suppress(ValueError):  # too large to keep
            self._kept[mark] = answer
        return answer
