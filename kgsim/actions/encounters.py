"""Move people, and have them talk."""

from collections.abc import Mapping

from kgsim.actions import slots as typed_slots
from kgsim.actions.act import Act
from kgsim.errors import InputError
from kgsim.graph.store import Row
from kgsim.queries import lookup, reading
from kgsim.seeding.occurrences import Versions, plain_event


def move(act: Act, who: str, place: str) -> None:
    names = act.world.names
    who, place = lookup.person(act.world, who), lookup.place(act.world, place)
    act.living(who)
    act.record("move", f"Moved {names[who]} to {names[place]}", who=who, place=place)
    act.run("actions/move", who=who, place=place)


def converse(act: Act, one: str, other: str) -> None:
    names = act.world.names
    pair = {"one": lookup.person(act.world, one), "other": lookup.person(act.world, other)}
    place = act.together(*pair.values())
    act.record("converse", f"Had {names[pair['one']]} and {names[pair['other']]} talk", **pair)
    act.phases.gossip([act.course], [{"world": 0, "place": place, **pair}])


def tell(act: Act, speaker: str, listener: str, claim: str, slots: Mapping[str, str]) -> None:
    world, names, course = act.world, act.world.names, act.course
    speaker, listener = lookup.person(world, speaker), lookup.person(world, listener)
    found = lookup.claim(world, claim)
    claim, shape = found["claim"]["id"], typed_slots.kind_of(found["definition"])
    said = typed_slots.resolve(world, shape, slots)
    place = act.together(speaker, listener)
    held = _held(act, speaker, claim)
    versions = Versions(claim, shape, names, course.stamp, course.now, [])
    variant = versions.reach(held["variant"], reading.slots(found["claim"], held["values"]), said)
    text = f"Had {names[speaker]} tell {names[listener]} about {claim}"
    act.record("tell", text, speaker=speaker, listener=listener, claim=claim, slots=said)
    lie = None
    if versions.rows:
        text = f"{names[speaker]} lied to {names[listener]} about {claim}"
        event = plain_event(f"lie/{act.number}", "lie", course.now, text) | {"place": place}
        occurrence = {"event": event, "variants": versions.rows, "sightings": []}
        act.phases.happen([(course, [occurrence])])
        slot = found["claim"]["slots"][versions.rows[-1]["position"]]
        lie = {"event": event["id"], "variant": variant, "slot": slot}
    act.phases.tell(
        "actions/tell", [course], teller=speaker, holder=listener, claim=claim, place=place, lie=lie
    )


def _held(act: Act, speaker: str, claim: str) -> Row:
    rows = act.run(
        "queries/why", npc=speaker, claim=claim, at=act.course.now, rules=act.world.rules
    )
    if not rows or rows[0]["state"]["stage"] == "forgotten":
        cause = "has forgotten" if rows else "has not heard of"
        raise InputError(f"{act.world.names[speaker]} {cause} '{claim}', and so cannot tell it.")
    state: Row = rows[0]["state"]
    return state
