"""People let a wrong rest."""

from kgsim.actions.act import Act, handle
from kgsim.actions.audiences import Audience
from kgsim.authoring.models.commands import Pardon
from kgsim.authoring.models.mentions import changed
from kgsim.core.errors import Call, InputError
from kgsim.core.ids import PARDON
from kgsim.definition.events import described
from kgsim.fetching import lookup


@handle.register
def pardon(command: Pardon, act: Act) -> None:
    who, claim = command.who, lookup.claim(act.world, command.claim)["claim"]["id"]
    audience = None if command.by is None else Audience.of_some(act, command.by)
    given = {
        "faces": act.abilities.faces(who),
        "claim": claim,
        "people": audience and audience.everyone,
    }
    (found,) = act.run("actions/blamers", **given)
    if not any(blamed == claim for _, blamed in found["beliefs"]):
        nobody = f"None of {audience}" if audience else "Nobody"
        message = f"{nobody} blames {act.names[who]} for '{claim}'."
        raise InputError(message, "See ", Call("wanted", (who,)), ".", code="not_blamed")
    text = f"Had {audience or 'everyone'} pardon {act.names[who]} for {claim}"
    act.record(changed(command, claim=claim, by=audience and audience.ids), text)
    by = audience and sorted({*audience.ids, *audience.everyone})
    act.create(
        "Pardon", {"id": act.state.stamp, "text": text, "claim": claim, "person": who, "by": by}
    )
    act.revise("pardons")
    for holder, blamed in found["beliefs"]:
        act.state.pending.to_put_in_context.setdefault(holder, set()).add(blamed)
    pardoners = sorted({holder for holder, _ in found["beliefs"]})
    act.run("actions/stand_down", **given | {"people": pardoners})
    _make_known(act, who, [*pardoners, *(act.abilities.wearers(who) or [who])])


def _make_known(act: Act, who: str, people: list[str]) -> None:
    id = f"pardon/{act.number}"
    # A stranger goes by their looks, unless all who are told have their name.
    face = next((seen for one in people if (seen := act.abilities.known_as(who, one)) != who), who)
    event = act.definition.events.event_row(described(PARDON, slots={"person": face}), id, act.now)
    act.record_event(event)
    act.brief(id, people)
