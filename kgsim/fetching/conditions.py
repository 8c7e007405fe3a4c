"""Find whether conditions hold, reading only what they turn out to ask about."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

from kgsim.authoring.models.conditions import PLAYER, Condition
from kgsim.core.errors import InputError
from kgsim.core.rows import Row
from kgsim.fetching.batch import W, Worlds
from kgsim.fetching.minds import breakpoint_tables
from kgsim.graph.typed import Typed
from kgsim.rules.conditions.circumstances import Circumstances, Names
from kgsim.rules.conditions.evaluation import Answer, evaluate


class Read(TypedDict):
    """Each list has pairs of a question and its answer."""

    scope: int
    beliefs: list[Any]
    people: list[Any]
    ties: list[Any]
    events: list[Any]
    alerts: list[Any]
    offices: list[Any]
    lines: list[Any]
    documents: list[Any]
    verdicts: list[Any]


People = Callable[[Sequence[str]], list[str]]
CIRCUMSTANCES = Typed("tick/circumstances", Read)


class Trial(NamedTuple):
    scope: int
    condition: Condition
    names: Names
    place: str | None = None
    """Where `present` and `player_near` look."""


def answers(
    worlds: Worlds[W], trials: Sequence[Trial], people: Mapping[int, People] | None = None
) -> list[Answer]:
    """In the order asked. A name that one test binds can take a further read for the next.

    A world knows only the groups that its own conditions name, so a story gives its `people`.
    """
    tested = {trial.scope for trial in trials if trial.condition.stated()}
    known = {
        at.scope: Circumstances(
            worlds.definition(at),
            at.now,
            at.world.players,
            worlds.variables(at),
            people[at.scope] if people else worlds.definition(at).society.people,
        )
        for at in worlds
        if at.scope in tested
    }
    while True:
        found = [
            evaluate(
                condition, _with_a_player(worlds[scope].world.players, names), place, known[scope]
            )
            if scope in known
            else Answer(_with_a_player(worlds[scope].world.players, names), [])
            for scope, condition, names, place in trials
        ]
        if not any(own.wanted for own in known.values()):
            return found
        _read(worlds, known)


def _with_a_player(players: Sequence[str], names: Names) -> Names:
    return {PLAYER: players[0]} | names if len(players) == 1 else names


def _read(worlds: Worlds[W], known: dict[int, Circumstances]) -> None:
    def tables(at: W) -> Row:
        definition = worlds.definition(at)
        return breakpoint_tables(definition) | {"kinds": list(definition.events.kinds)}

    asks = []
    for scope, own in known.items():
        by_sort = defaultdict(list)
        for sort, *ids in sorted(own.wanted):
            by_sort[sort].append(ids)
        asks += [{"scope": scope, **by_sort}] if by_sort else []
    for row in worlds.run(CIRCUMSTANCES, tables, asks=asks):
        own = known[row["scope"]]
        columns: Row = {sort: pairs for sort, pairs in row.items() if sort != "scope"}
        own.known |= {(sort, *ids): found for sort in columns for ids, found in columns[sort]}
        if missing := own.wanted - own.known.keys():
            sort, *ids = min(missing)
            raise InputError(
                f"A condition asks about '{' and '.join(ids)}', which is not among the {sort}.",
                "Check the slot that binds it.",
                code="unknown_name",
            )
        own.wanted.clear()
