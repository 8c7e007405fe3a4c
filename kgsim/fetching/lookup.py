"""From what a user typed to ids and times."""

from collections.abc import Mapping

from kgsim.core.clock import NEVER, format_moment, moment_of
from kgsim.core.columns import QueriesClaim
from kgsim.core.errors import Argument, Call, InputError
from kgsim.core.matching import match
from kgsim.fetching.absences import absent
from kgsim.graph.stored import StoredWorld

When = float | str | None


def person(world: StoredWorld, typed: str) -> str:
    return _in_the_roster(world, typed, "people", "person")


def identity(world: StoredWorld, typed: str) -> str:
    """A person or a persona."""
    if isinstance(typed, str) and typed not in world.names:
        world.now()  # which catches up with any revision
    personas = world.roster["personas"]
    noun = "person or persona" if personas else "person"
    return match(
        typed, world.roster["people"] | personas if personas else world.roster["people"], noun
    )


def _in_the_roster(world: StoredWorld, typed: str, section: str, noun: str) -> str:
    if isinstance(typed, str) and typed not in world.roster[section]:
        world.now()  # which catches up with any revision
        if typed in world.roster["personas"]:
            message = f"'{typed}' is a persona, and this takes a {noun}."
            raise InputError(message, "Name whoever wears it.", code="unknown_name")
    return match(typed, world.roster[section], noun)


def player(world: StoredWorld, typed: str | None) -> str:
    if typed is not None:
        return match(typed, {id: world.names[id] for id in world.players}, "player")
    players = sorted(set(world.players) - absent(world, NEVER))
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
    return players[0]


def topic(world: StoredWorld, typed: str) -> str:
    """The id of a person, a place or a claim."""
    claims = {}
    if typed not in world.names:
        claims = {row["id"]: row["id"] for row in world.ask("queries/claim_ids")}
    return match(typed, claims | world.names, "person, place or claim")


def place(world: StoredWorld, typed: str) -> str:
    return _in_the_roster(world, typed, "places", "place")


def claim(world: StoredWorld, typed: str) -> QueriesClaim:
    rows = world.ask("queries/claim", claim=typed) if isinstance(typed, str) else []
    if not rows:
        _must_be_no_scheme(world, typed)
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
            if planned_at <= world.now():
                message = f"'{id}' did not happen. Someone in it had died or been removed by {at}."
                raise InputError(message, code="not_yet")
            raise InputError(
                f"'{id}' has not happened yet.",
                "Run ",
                Call("step", (), (Argument("until", at),)),
                ".",
                code="not_yet",
            )
    return rows[0]


def _must_be_no_scheme(world: StoredWorld, typed: str) -> None:
    if "schemes" not in world.features:
        return
    from kgsim.fetching.definition import definition_of  # slow to import

    schemes = definition_of(world).society.schemes
    plans = [
        f"{world.names[npc]} to {verb}"
        for npc, ids in sorted(schemes.items())
        for verb, id in ids.items()
        if id and id == typed
    ]
    if plans:
        raise InputError(
            f"'{typed}' has not happened yet. It waits for {' or '.join(plans[:3])}, as a scheme.",
            *("See ", Call("log"), " for what they mean to do."),
            code="not_yet",
        )


def moment(world: StoredWorld, at: When) -> int:
    now = world.now()
    time = now if at is None else moment_of(at)
    if not world.start <= time <= now:
        raise InputError(
            f"{format_moment(time)} is {'in the future' if time > now else 'before the start'}. "
            f"This world runs from {format_moment(world.start)} to {format_moment(now)}.",
            code="outside_history",
        )
    return time


def variable(variables: Mapping[str, str], typed: str) -> str:
    if not variables:
        raise InputError(
            "This world has no variables. Declare them under 'variables'.", code="unknown_name"
        )
    return match(typed, {name: name for name in variables}, "variable")
