"""Read minds, many at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from kgsim.core.rows import Row
from kgsim.graph.store import Transaction
from kgsim.reads.definition import definition_of
from kgsim.rules.society.mind import Mind
from kgsim.tick.state import TickState


class Ask(NamedTuple):
    course: TickState
    npc: str
    toward: Sequence[str | None] = ()
    """Beside the players. None stands for a stranger."""


def with_breakpoints(transaction: Transaction, course: TickState, statement: str) -> Row:
    society = definition_of(course.world, transaction).society
    plea = society.rules.chains["plea"].when.spans()
    return course.parameters(statement) | {"breakpoints": society.breakpoint_rows, "plea": plea}


def minds(transaction: Transaction, asks: Sequence[Ask], is_past: bool = False) -> list[Mind]:
    if not asks:
        return []
    courses = {ask.course.world.scope: ask.course for ask in asks}
    position = {scope: number for number, scope in enumerate(courses)}
    worlds = [
        with_breakpoints(transaction, c, "tick/mind") | {"is_past": is_past}
        for c in courses.values()
    ]
    given = [
        {"world": position[c.world.scope], "npc": npc, "targets": [*c.world.players, *toward]}
        for c, npc, toward in asks
    ]
    rows = transaction.run("tick/mind", worlds=worlds, asks=given)
    return [
        Mind(row, definition_of(c.world, transaction).society.rules, c.world.players, c.now)
        for (c, _, _), row in zip(asks, rows, strict=True)
    ]
