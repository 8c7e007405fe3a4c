"""Move people, and have them talk."""

from kgsim.actions import senses
from kgsim.actions import slots as typed_slots
from kgsim.actions.act import Act, handle
from kgsim.authoring.models.commands import Converse, Move, Tell
from kgsim.authoring.models.mentions import changed
from kgsim.core.rows import Conversation
from kgsim.fetching import lookup
from kgsim.rules.abilities import barrier
from kgsim.rules.dialogue import lies
from kgsim.rules.dialogue.utterance import HEARSAY, Utterance
from kgsim.tick.phases.gossip import gossip


@handle.register
def move(command: Move, act: Act) -> None:
    who, place = command.who, command.place
    (origin,) = act.living(who)
    if who in act.world.players:
        act.must_know_the_way(view := act.view(who), place)
        if place not in view.open_places:
            raise act.no_access(who, place)
    act.record(command, f"Moved {act.names[who]} to {act.names[place]}")
    put(act, {who: place}, {who: origin})


def put(act: Act, places: dict[str, str], origins: dict[str, str | None]) -> None:
    act.run("actions/move", moves=[[who, place] for who, place in places.items()])
    # The caller knows of these moves, but other readers do not.
    for who in (who for who, place in places.items() if origins[who] != place):
        act.state.turn.note_move(act.now, who, origins[who], places[who])
    act.state.pending.has_moves = True


@handle.register
def converse(command: Converse, act: Act) -> None:
    one, other = command.one, command.other
    place = act.together(one, other)
    act.composed(one, other)
    if barrier(act.abilities, other, one):
        senses.must_reach(act, one, other)
    text = f"Had {act.names[one]} and {act.names[other]} talk" + " in private" * command.private
    act.record(command, text, exclude_defaults=True)
    (keys,) = act.run("actions/bystanders", place=place, one=one, other=other)
    pair, near, scope = keys["pair"], [] if command.private else keys["bystanders"], act.world.scope
    talk = Conversation(scope=scope, place=place, one=one, other=other, pair=pair, bystanders=near)
    gossip(act.batch, [talk])


@handle.register
def tell(command: Tell, act: Act) -> None:
    speaker = command.speaker
    listener = command.listener
    found = lookup.claim(act.world, command.claim)
    claim, shape = found["claim"]["id"], typed_slots.kind_of(found["definition"])
    said = typed_slots.resolve(act.world, shape, command.slots)
    act.together(speaker, listener)
    act.composed(speaker, listener)
    senses.must_reach(act, speaker, listener)
    encounter = act.encounter(speaker, listener, [claim])
    act.must_hold(encounter, claim)
    text = f"Had {act.names[speaker]} tell {act.names[listener]} about {claim}"
    act.record(changed(command, claim=claim, slots=said), text)
    is_lie = lies.is_a_lie(encounter, claim, said)
    lie = lies.lie(encounter, f"lie/{act.number}", {claim: said}) if is_lie else None
    act.utter(Utterance(encounter, [], {claim: HEARSAY}, lie=lie, is_frank=bool(said)))
