"""A player follows someone, or has an NPC recall where they last saw them."""

from math import inf

from kgsim.actions.act import Act, handle
from kgsim.actions.encounters import put
from kgsim.authoring.models.commands import Follow
from kgsim.core.errors import InputError
from kgsim.core.ids import SIGHTING
from kgsim.definition.events import described, sighting
from kgsim.fetching.recognitions import History
from kgsim.questions.itineraries import itineraries
from kgsim.tick.learning import witness
from kgsim.view.departures import departures


@handle.register
def follow(command: Follow, act: Act) -> None:
    player, name = command.actor, act.names[command.who]
    (here,), view = act.living(player, awake=True), act.view(player)
    if command.who not in (gone := departures(view)):
        raise InputError(f"{name} has not just been seen to leave.", code="not_seen_leaving")
    if not (place := gone[command.who]) or place not in view.open_places:
        raise InputError(f"{name} has gone out of sight.", code="lost_sight")
    act.record(command, f"Had {act.names[player]} follow {name}")
    put(act, {player: place}, {player: here})


def recall_seeing(act: Act, npc: str, person: str) -> None:
    """The last time that they were together in play becomes a sighting. Backstory is the writer's.

    Nobody says when they last saw the dead, since a killer would give themselves away.
    """
    world = act.world
    since = max(act.now - world.rules["dormant_after"], world.start)
    ways, history = itineraries(world, since, act.now), History(world, npc)
    if person == npc or person not in ways or ways[person].died_at is not None:
        return
    mine, other, places = ways[npc], ways[person], act.definition.behaviour.places
    ends = {stop.at - 1 for way in (mine, other) for stop in way.stops[1:]}
    for at in sorted({act.now, *ends}, reverse=True):
        place = mine.awake_at(at)
        if not place or other.stop(at).place != place or places[place].hidden:
            continue
        if other.is_present(at) and history.everyone((at, inf)).would_know(person, npc):
            claim = f"sighting/{person}/{place}/{at}"
            if claim not in act.encounter(npc, person, [claim]).claims:
                event = described(SIGHTING, place, slots={"person": person})
                row = act.definition.events.event_row(event, claim, act.now, (False, at))
                act.record_event(row)
            act.state.watch(act.now)
            witness(act.batch, act.rows(sighting(claim, act.now, place, [npc])))
            return
