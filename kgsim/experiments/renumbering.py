"""Ids that play makes hold the number of an action, and a replay may number them otherwise."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from operator import itemgetter

from more_itertools import bucket

from kgsim.core.clock import NEVER
from kgsim.core.columns import QueriesActions
from kgsim.core.rows import Row
from kgsim.graph.stored import StoredWorld

_NUMBERED = re.compile(r"([^/]+/|[^/]+/[^/]+/a)([0-9]+)")
"""As in `debt/3` and `accuse/you/a3`."""
_FROM_CONTENT = re.compile(r"[^/]+/[^/]+/[0-9]+")
"""An obligation that a world starts with, as in `you/ada/2`."""
_HOLDING_IDS = ("claim", "obligation", "topic")
_TERMS = itemgetter("kind", "debtor", "creditor", "description")


class Renumbering:
    def __init__(
        self, old: StoredWorld, old_actions: list[QueriesActions], new: StoredWorld
    ) -> None:
        self._old, self._new = old, new
        self._old_effects = {number: mark for mark, number in _effects(old_actions)}
        self._numbers: dict[int, int] = {}

    def next_action(self, number: int, verb: str, arguments: Row) -> tuple[str, Row]:
        """The old action that is about to be done again, with the new world's ids."""
        (clock,) = self._new.store.ask("worlds/cursors", names=[self._new.name])
        self._numbers[number] = clock["actions"] + 1
        for field in arguments.keys() & _HOLDING_IDS:
            if (id := self._new_id(arguments[field])) is None:
                return "skip", {"reason": f"The edited content does not make '{arguments[field]}'."}
            arguments = arguments | {field: id}
        return verb, arguments

    def _new_id(self, id: str) -> str | None:
        if _FROM_CONTENT.fullmatch(id):
            return self._starting_obligations.get(id, id)
        if not (found := _NUMBERED.fullmatch(id)):
            return id
        number = self._numbers.get(old := int(found[2]))
        if old in self._old_effects:
            effects = dict(_effects(self._new.ask("queries/actions", at=NEVER)))
            number = effects.get(self._old_effects[old])
        return None if number is None else f"{found[1]}{number}"

    @cached_property
    def _starting_obligations(self) -> dict[str, str | None]:
        """The new id of each, by its old one."""
        old, new = (
            [
                owed
                for owed in world.ask("queries/obligations", at=world.start)
                if _FROM_CONTENT.fullmatch(owed["id"])
            ]
            for world in (self._old, self._new)
        )
        alike = bucket(new, _TERMS)
        return {
            owed["id"]: next((twin["id"] for twin in alike[_TERMS(owed)]), None) for owed in old
        }


def _effects(actions: list[QueriesActions]) -> Iterator[tuple[object, int]]:
    """Each effect's number, under a mark that is the same for the same effect in any replay."""
    seen: Counter[object] = Counter()
    for action in (action for action in actions if action["cause"]):
        seen[deed := (action["cause"], action["verb"], action["arguments"])] += 1
        yield (deed, seen[deed]), action["number"]
