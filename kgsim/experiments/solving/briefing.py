"""The terms of a case, which the detective is given, and its answer, which it is not."""

from kgsim.authoring.models import commands
from kgsim.authoring.models.claims import Event
from kgsim.authoring.models.content import Content
from kgsim.core.errors import InputError
from kgsim.definition.society import with_its_slot
from kgsim.detective.evidence import Brief
from kgsim.detective.notebook import Assignment, hour_in


def deed_of(content: Content, case: str) -> Event | commands.Event | None:
    """The event that a case is about, whether it is written as one or as an effect."""
    effects = (command for _, effect in content.all_effects() for command in effect.commands())
    staged = (command for command in effects if isinstance(command, commands.Event))
    events: list[Event | commands.Event] = [*(event for _, event in content.all_events()), *staged]
    return next((event for event in events if event.id == content.cases[case].claim), None)


def culprit_of(content: Content, case: str) -> str | None:
    """Before casting, it may be a role."""
    deed, slot = deed_of(content, case), with_its_slot(content, content.cases[case]).slot
    return deed.slots.get(slot or "") if deed else None


def assignment(written: Content, cast: Content, id: str, until: int) -> Assignment:
    """As in the rule on alibis, all know where and when it was, unless slots are to say so."""
    case, deed = with_its_slot(cast, cast.cases[id]), deed_of(cast, id)
    slots = cast.claim_kinds[deed.kind].slots if deed else {}
    values = sorted(deed.slots.items()) if deed else []
    place_slot = "place" if "place" in slots and slots["place"].type == "place" else None
    times = cast.claim_kinds[deed.kind].times if deed else []
    texts = (name for name, text in values if hour_in(text, until) is not None)
    hour_slot = next(iter((*times, *texts)), None)
    brief = Brief(
        _suspects(written, cast, id),
        place=deed.place if deed and not place_slot else None,
        hour=deed.at if isinstance(deed, Event) and not (hour_slot or deed.waits) else None,
        takes_all_three={"means", "motive"} <= {*case.shows.values()},
    )
    return Assignment(id, brief, until, case.slot or "", place_slot, hour_slot)


def _suspects(written: Content, cast: Content, id: str) -> tuple[str, ...]:
    case, deed, culprit = cast.cases[id], deed_of(cast, id), culprit_of(cast, id)
    if named := cast.people(case.suspects):
        if culprit in cast.npcs and culprit not in named:
            message = f"'{culprit}' can be the culprit of the case '{id}', but is no suspect."
            raise InputError(message, "Add them to its 'suspects'.")
        return (*named,)
    kind = cast.claim_kinds[deed.kind] if deed else None
    victim = deed.slots.get(kind.victim or kind.kills or "") if deed and kind else None
    above_suspicion = {victim, case.judge, *(id for id, npc in cast.npcs.items() if npc.player)}
    drawn_from = cast.people(_candidates(written, culprit_of(written, id) or ""))
    found = drawn_from if culprit in drawn_from else sorted(cast.npcs)
    return tuple(who for who in found if who == culprit or who not in above_suspicion)


def _candidates(written: Content, part: str) -> list[str]:
    template, _, role = part.partition(".")
    if template in written.templates and role in written.templates[template].roles:
        return [*written.templates[template].roles[role].candidates]
    return [*written.pools[part].candidates] if part in written.pools else []
