"""People take documents, hand them over, plant them and destroy them."""

from kgsim.actions import documents as reading
from kgsim.actions.act import Act, handle
from kgsim.actions.audiences import Audience
from kgsim.authoring.models.commands import Give, Handling, Plant, Take
from kgsim.authoring.models.mentions import changed
from kgsim.core.errors import Argument, InputError
from kgsim.core.ids import handling_kind
from kgsim.core.matching import match
from kgsim.core.wording import subject
from kgsim.definition.events import described
from kgsim.fetching import lookup
from kgsim.fetching.documents import Located
from kgsim.tick.handling import move_thing


@handle.register
def handling(command: Handling, act: Act) -> None:
    world, id = act.world, reading.named(act, command.document)
    doer = lookup.person(world, command.by) if command.by else lookup.player(world, None)
    is_player, (here,) = doer in world.players, act.living(doer)
    view = act.view(doer)
    found = reading.within_reach(act, view, id) if is_player else view.papers.get(id)
    if not found:
        raise InputError(f"'{id}' does not exist just now.", code="no_document")
    if found.paper.fixed and (is_player or command.verb != "destroy"):
        raise InputError(f"'{id}' cannot be moved or destroyed.", code="fixed")
    scene, place, carrier = _outcome(command, act, found, doer, here)
    if is_player and scene != here:
        raise InputError(f"{subject(act.names[doer], 'is')} not there.", code="not_together")
    event_id = command.id or f"{command.verb}/{act.number}"
    known = act.run("actions/vocabulary", id=event_id)[0]
    if known["fingerprint"] is not None or known["waits"] or known["planned_at"] is not None:
        raise InputError(f"The world has an event '{event_id}' already.", code="id_taken")
    witnesses = {doer, *_onlookers(command, act, scene)}
    is_slipped = isinstance(command, Plant) and carrier is not None
    if carrier and carrier != doer:
        witnesses = witnesses - {carrier} if is_slipped else witnesses | {carrier}
    text = f"Had {act.names[doer]} {command.verb} {found.name}"
    act.record(changed(command, document=id, by=doer), text, exclude_none=True)
    owner, spot = found.paper.owner, command.spot if isinstance(command, Take | Plant) else None
    is_theft = isinstance(command, Take) and owner not in (None, doer)
    kind = handling_kind("steal" if is_theft else "slip" if is_slipped else command.verb)
    slots = {"actor": doer, "item": found.name, "target": owner if is_theft else carrier}
    event = described(kind, scene, slots=slots, witnesses=sorted(witnesses))
    if spot and not act.state.has("things"):
        act.revise("things")
    position = {"place": place, "spot": spot, "carrier": carrier, "slipped": is_slipped or None}
    deed = act.definition.events.occurrence(event, event_id, act.now)
    move_thing(act.batch, act.state, id, deed, position)
    if carrier and carrier not in world.players and not is_slipped:
        reading.read(act, carrier, scene, id, found.paper)


def _outcome(
    command: Handling, act: Act, found: Located, doer: str, here: str | None
) -> tuple[str, str | None, str | None]:
    """Where it is done, and then where the document lies and who carries it."""
    place = carrier = None
    scene = found.place or act.living(found.carrier or doer)[0]
    if isinstance(command, Take):
        if found.carrier == doer:
            raise InputError(f"{subject(act.names[doer], 'has')} it already.")
        carrier = doer
    elif isinstance(command, Plant) and command.place and command.on:
        raise InputError("Give either ", Argument("place"), " or ", Argument("on"), ".")
    elif isinstance(command, Plant) and not command.on:
        scene = place = _spot(act, command.place) if command.place else here
    elif isinstance(command, Plant | Give):
        carrier = (
            command.to if isinstance(command, Give) else lookup.person(act.world, command.on or "")
        )
        if carrier == doer:
            raise InputError("It takes two different people.")
        (scene,) = act.living(carrier, awake=isinstance(command, Give))
    if scene is None:
        raise InputError("That would have to happen at no place.")
    return scene, place, carrier


def _spot(act: Act, typed: str) -> str:
    id = match(typed, act.names, "place")
    if id in act.world.roster["places"]:
        return id
    if not (home := act.definition.society.homes.get(id)):
        raise InputError(f"{subject(act.names[id], 'has')} no home.")
    return home


def _onlookers(command: Handling, act: Act, scene: str) -> list[str]:
    if command.witnesses is not None:
        return Audience.of(act, command.witnesses).everyone
    return act.awake_at(scene)
