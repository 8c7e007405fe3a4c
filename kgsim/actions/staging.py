"""A game sounds an alarm, or sets someone's tier."""

from kgsim.actions.act import Act
from kgsim.authoring.models.people import Npc
from kgsim.authoring.models.temperaments import Alarm
from kgsim.authoring.reading.validation import validated
from kgsim.core.errors import InputError
from kgsim.core.ids import ALARM
from kgsim.definition.events import described
from kgsim.reads import lookup
from kgsim.reads.definition import definition_of
from kgsim.tick.tiers import retier


def alarm(act: Act, place: str, lasts: int | str | None, everywhere: bool, lockdown: bool) -> None:
    place = lookup.place(act.world, place)
    given = validated(Alarm, lasts=lasts, everywhere=everywhere, lockdown=lockdown)
    text = f"Sounded the alarm at {act.world.names[place]}" + ", with a lockdown" * lockdown
    act.record("alarm", text, place=place, **given.model_dump())
    factory = definition_of(act.world, act.transaction).events
    event = described(ALARM, place, alarm=given)
    occurrence = factory.occurrence(event, f"{ALARM}/{act.number}", act.course.now)
    act.phases.happen([(act.course, [occurrence])])


def silence(act: Act, place: str) -> None:
    place = lookup.place(act.world, place)
    if not act.run("actions/silence", place=place, now=act.course.now)[0]["alarms"]:
        raise InputError(f"No alarm is sounding at {act.world.names[place]}.")
    act.record("alarm", f"Turned off the alarm at {act.world.names[place]}", place=place, off=True)


def tier(act: Act, npc: str, tier: str) -> None:
    npc, tier = lookup.person(act.world, npc), validated(Npc, tier=tier).tier or ""
    if npc in act.world.players:
        raise InputError(f"{act.world.names[npc]} is a player, and so always active.")
    if tier == "auto":
        raise InputError("Give active, background or dormant. `auto` is for world files.")
    act.living(npc, even_dormant=True)
    act.record("tier", f"Made {act.world.names[npc]} {tier}", npc=npc, tier=tier)
    retier(act.phases, [act.course], [[{"npc": npc, "tier": tier, "is_auto": False}]])
