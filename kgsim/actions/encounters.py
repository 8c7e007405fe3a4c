"""Move people, and have them talk."""

from collections.abc import Mapping

from kgsim.actions import reach
from kgsim.actions import slots as typed_slots
from kgsim.actions.act import Act
from kgsim.core.errors import InputError
from kgsim.queries import to_records
from kgsim.reads import lookup
from kgsim.rules.dialogue import lies
from kgsim.rules.dialogue.utterance import HEARSAY, Utterance
from kgsim.tick.speaking import Pair, encounters, utter


def move(act: Act, who: str, place: str) -> None:
    names = act.world.names
    who, place = lookup.person(act.world, who), lookup.place(act.world, place)
    act.living(who)
    if who in act.world.players:
        reach.must_be_let_in(act, who, place)
    act.record("move", f"Moved {names[who]} to {names[place]}", who=who, place=place)
    act.run("actions/move", who=who, place=place, world=act.course.parameters("actions/move"))
    act.course.has_moves = True


def converse(act: Act, one: str, other: str) -> None:
    names = act.world.names
    pair = {"one": lookup.person(act.world, one), "other": lookup.person(act.world, other)}
    place = act.together(*pair.values())
    act.composed(*pair.values())
    act.record("converse", f"Had {names[pair['one']]} and {names[pair['other']]} talk", **pair)
    (near,) = act.run(
        "actions/bystanders", world=act.course.parameters("actions/bystanders"), place=place, **pair
    )
    act.phases.gossip([act.course], [{"world": 0, "place": place, **pair, **near}])


def tell(act: Act, speaker: str, listener: str, claim: str, slots: Mapping[str, str]) -> None:
    world, names, course = act.world, act.world.names, act.course
    speaker, listener = lookup.person(world, speaker), lookup.person(world, listener)
    found = lookup.claim(world, claim)
    claim, shape = found["claim"]["id"], typed_slots.kind_of(found["definition"])
    said = typed_slots.resolve(world, shape, slots)
    act.together(speaker, listener)
    act.composed(speaker, listener)
    (encounter,) = encounters(act.phases, [Pair(course, speaker, listener, [claim])])
    if claim not in encounter.held:
        cause = "has forgotten" if encounter.row["speaker_holds"] else "has not heard of"
        raise InputError(f"{names[speaker]} {cause} '{claim}', and so cannot tell it.")
    text = f"Had {names[speaker]} tell {names[listener]} about {claim}"
    act.record("tell", text, speaker=speaker, listener=listener, claim=claim, slots=said)
    believed = to_records.slots(found["claim"], encounter.held[claim]["values"])
    is_lie = not said.items() <= believed.items()
    lie = lies.lie(encounter, f"lie/{act.number}", {claim: said}) if is_lie else None
    utter(act.phases, [(course, [Utterance(encounter, None, {claim: HEARSAY}, lie=lie)])])
