"""From what a user typed to ids and times."""

from kgsim.core.clock import format_moment, parse_moment
from kgsim.core.errors import Argument, Call, InputError
from kgsim.core.matching import match
from kgsim.core.rows import Row
from kgsim.graph.stored import StoredWorld

When = int | str | None


def person(world: StoredWorld, typed: str) -> str:
    return match(typed, world.roster["people"], "person")


def player(world: StoredWorld, typed: str | None) -> str:
    players = {id: world.names[id] for id in world.players}
    if typed is not None:
        return match(typed, players, "player")
    if not players:
        raise InputError("This world has no player. Give someone 'player: true'.")
    if len(players) > 1:
        raise InputError(
            "Say which player,",
            "with ",
            Argument("player"),
            f": {', '.join(players)}.",
            code="which_player",
        )
    return world.players[0]


def topic(world: StoredWorld, typed: str) -> tuple[str, str]:
    """The type, which is `npc`, `place` or `claim`, and the id."""
    claims = {}
    if typed not in world.names:
        claims = {row["id"]: row["id"] for row in world.ask("queries/claim_ids")}
    id = match(typed, claims | world.names, "person, place or claim")
    if id in world.names:
        return "npc" if id in world.roster["people"] else "place", id
    return "claim", id


def place(world: StoredWorld, typed: str) -> str:
    return match(typed, world.roster["places"], "place")


def claim(world: StoredWorld, typed: str) -> Row:
    """The row of `queries/claim`."""
    rows = world.ask("queries/claim", claim=typed)
    if not rows:
        known = world.ask("queries/claim_ids")
        id = match(typed, {row["id"]: row["id"] for row in known}, "claim")
        rows = world.ask("queries/claim", claim=id)
        if not rows:
            planned_at = next(row["planned_at"] for row in known if row["id"] == id)
            if planned_at is None:
                raise InputError(
                    f"'{id}' has not happened yet. It waits for its `when` or `every`.",
                    code="not_yet",
                )
            at = format_moment(planned_at)
            raise InputError(
                f"'{id}' has not happened yet.",
                "Run ",
                Call("step", (), (Argument("until", at),)),
                ".",
                code="not_yet",
            )
    return rows[0]


def moment(world: StoredWorld, at: When) -> int:
    now = world.now()
    time = now if at is None else parse_moment(at) if isinstance(at, str) else at
    if not world.start <= time <= now:
        raise InputError(
            f"{format_moment(time)} is {'in the future' if time > now else 'before the start'}. "
            f"This world runs from {format_moment(world.start)} to {format_moment(now)}.",
            code="outside_history",
        )
    return time
