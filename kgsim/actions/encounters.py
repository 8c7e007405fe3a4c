"""Move people, and have them talk."""

from kgsim.actions import reach
from kgsim.actions import slots as typed_slots
from kgsim.actions.act import Act, handle
from kgsim.authoring.models.commands import Converse, Move, Tell
from kgsim.authoring.models.mentions import changed
from kgsim.core.errors import InputError
from kgsim.queries import to_records
from kgsim.reads import lookup
from kgsim.rules.dialogue import lies
from kgsim.rules.dialogue.utterance import HEARSAY, Utterance
from kgsim.tick.phases.gossip import gossip
from kgsim.tick.rows import Conversation


@handle.register
def move(command: Move, act: Act) -> None:
    who, place = command.who, command.place
    act.living(who)
    if who in act.world.players:
        reach.must_be_let_in(act, who, place)
    act.record(command, f"Moved {act.names[who]} to {act.names[place]}")
    act.run("actions/move", who=who, place=place)
    act.state.pending.has_moves = True


@handle.register
def converse(command: Converse, act: Act) -> None:
    one, other = command.one, command.other
    place = act.together(one, other)
    act.composed(one, other)
    act.record(command, f"Had {act.names[one]} and {act.names[other]} talk")
    (keys,) = act.run("actions/bystanders", place=place, one=one, other=other)
    pair, near, scope = keys["pair"], keys["bystanders"], act.world.scope
    talk = Conversation(scope=scope, place=place, one=one, other=other, pair=pair, bystanders=near)
    gossip(act.batch, [talk])


@handle.register
def tell(command: Tell, act: Act) -> None:
    speaker, listener, found = (
        command.speaker,
        command.listener,
        lookup.claim(act.world, command.claim),
    )
    claim, shape = found["claim"]["id"], typed_slots.kind_of(found["definition"])
    said = typed_slots.resolve(act.world, shape, command.slots)
    act.together(speaker, listener)
    act.composed(speaker, listener)
    encounter = act.encounter(speaker, listener, [claim])
    if claim not in encounter.held:
        cause = "has forgotten" if encounter.row["speaker_holds"] else "has not heard of"
        raise InputError(
            f"{act.names[speaker]} {cause} '{claim}', and so cannot tell it.", code="not_known"
        )
    text = f"Had {act.names[speaker]} tell {act.names[listener]} about {claim}"
    act.record(changed(command, claim=claim, slots=said), text)
    believed = to_records.slots(found["claim"], encounter.held[claim]["values"])
    is_lie = not said.items() <= believed.items()
    lie = lies.lie(encounter, f"lie/{act.number}", {claim: said}) if is_lie else None
    act.utter(Utterance(encounter, None, {claim: HEARSAY}, lie=lie))
