"""A game says where people are, and whether they sleep."""

from collections.abc import Mapping

from kgsim.actions.act import Act, handle
from kgsim.actions.encounters import put
from kgsim.authoring.models.commands import Arrive, Position
from kgsim.authoring.models.mentions import changed
from kgsim.core.errors import InputError
from kgsim.core.rows import Row
from kgsim.core.wording import subject
from kgsim.fetching import lookup
from kgsim.graph.stored import StoredWorld

_MOST_NAMED = 3
_WORDS = {"place": "at", "sleep": "asleep at", "awake": "awake at"}


def positions(world: StoredWorld, typed: Mapping[str, Position]) -> dict[str, Position]:
    """With ids for people and places."""
    found: dict[str, Position] = {}
    for who, given in typed.items():
        if (id := lookup.person(world, who)) in found:
            raise InputError(f"{world.names[id]} is given twice.")
        place = lookup.place(world, given.where)
        found[id] = given if place == given.where else changed(given, **{given.key: place})
    return found


@handle.register
def arrive(command: Arrive, act: Act) -> None:
    wanted, names = positions(act.world, command.places), act.names
    if not (people := _to_change(act, wanted)):
        return
    wanted = {who: wanted[who] for who in people}
    named = [f"{names[who]} {_WORDS[at.key]} {names[at.where]}" for who, at in wanted.items()]
    others = f", and {len(named) - _MOST_NAMED} more" * (len(named) > _MOST_NAMED)
    act.record(changed(command, places=wanted), f"Put {', '.join(named[:_MOST_NAMED])}{others}")
    origins = {who: person["origin"] for who, person in people.items()}
    moves = {who: at.where for who, at in wanted.items() if at.where != origins[who]}
    put(act, moves, origins)
    sleep = []
    for who, person in people.items():
        if wanted[who].asleep is False:
            sleep += [] if who in moves and not person["unconscious"] else [_waking(act, person)]
        elif person["unconscious"] or wanted[who].asleep:  # who may have been carried there
            sleep.append(_sleeping(who, unconscious=person["unconscious"]))
        elif person["bedtime"] and person["follows_routine"]:
            sleep.append({"npc": who, "asleep": True})
    _change(act, sleep)


def must_be_somewhere(act: Act, who: str) -> None:
    if act.living(who) == [None]:
        raise InputError(
            f"{subject(act.names[who], 'is')} at no place, and so cannot sleep or wake."
        )


def knock_out_or_wake(act: Act, who: str, asleep: bool) -> None:
    found = act.whereabouts(who)
    if asleep and not found["unconscious"]:
        _change(act, [_sleeping(who, unconscious=True)])
    elif not asleep:
        people = _to_change(act, {who: Position(awake=found["place"])})
        _change(act, [_waking(act, person) for person in people.values()])


def _to_change(act: Act, wanted: Mapping[str, Position]) -> dict[str, Row]:
    places = [[who, at.where, at.asleep] for who, at in wanted.items()]
    rows = act.run("actions/elsewhere", places=places, now=act.now)
    return dict(sorted((person["id"], person) for row in rows for person in row["people"]))


def _sleeping(who: str, unconscious: bool | None) -> Row:
    return {"npc": who, "asleep": True, "given": True, "unconscious": unconscious}


def _waking(act: Act, person: Row) -> Row:
    """They go about their day again, unless that would put them straight back to sleep."""
    until = None if person["bedtime"] else act.now + 1
    return {"npc": person["id"], "asleep": False, "given": True, "until": until}


def _change(act: Act, people: list[Row]) -> None:
    act.run("tick/sleep", people=act.rows(*(person | {"at": act.now} for person in people)))
    act.state.pending.has_moves |= bool(people)
