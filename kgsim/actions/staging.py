"""A game sounds an alarm, or sets someone's tier or a variable."""

from kgsim.actions.act import Act, handle
from kgsim.authoring.models import temperaments
from kgsim.authoring.models.commands import AddTo, Alarm, Set, Tier
from kgsim.authoring.models.mentions import changed
from kgsim.authoring.models.variables import added
from kgsim.authoring.reading.validation import validated
from kgsim.core.errors import InputError
from kgsim.core.ids import ALARM, is_looks
from kgsim.core.wording import subject
from kgsim.definition.events import described
from kgsim.fetching import lookup
from kgsim.tick.phases.tiers import change_tiers


@handle.register
def alarm(command: Alarm, act: Act) -> None:
    place = command.place
    if command.off:
        if not act.run("actions/silence", place=place, now=act.now)[0]["alarms"]:
            raise InputError(f"No alarm is sounding at {act.names[place]}.")
        act.record(command, f"Turned off the alarm at {act.names[place]}", include={"place", "off"})
        return
    given = validated(temperaments.Alarm, **command.model_dump(exclude={"place", "off"}))
    text = f"Sounded the alarm at {act.names[place]}" + ", with a lockdown" * command.lockdown
    act.record(changed(command, lasts=given.lasts), text, exclude={"off"})
    event = described(ALARM, place, alarm=given)
    act.happen(act.definition.events.occurrence(event, f"{ALARM}/{act.number}", act.now))


@handle.register
def tier(command: Tier, act: Act) -> None:
    npc, tier = command.npc, command.tier
    if npc in act.world.players:
        raise InputError(f"{subject(act.names[npc], 'is')} a player, and so always active.")
    if tier == "auto":
        raise InputError("Give active, background or dormant. `auto` is for world files.")
    act.living(npc, even_dormant=True)
    act.record(command, f"Made {act.names[npc]} {tier}")
    change_tiers(act.batch, [{"scope": act.world.scope, "npc": npc, "tier": tier}], is_auto=False)


@handle.register
def set_variable(command: Set, act: Act) -> None:
    old = act.batch.variables(act.state)
    name = lookup.variable(old, command.name)
    if old[name] != command.value:
        shown = act.names.get(command.value) if is_looks(command.value) else None
        act.record(changed(command, name=name), f"Set {name} to {shown or command.value}")
        act.set_variables({name: command.value})


@handle.register
def add_to(command: AddTo, act: Act) -> None:
    old = act.batch.variables(act.state)
    name = lookup.variable(old, command.name)
    if (total := added(old[name], command.value)) is None:
        raise InputError(f"'{name}' is {old[name]}, and {command.value} cannot be added to that.")
    act.record(changed(command, name=name), f"Added {command.value} to {name}")
    act.set_variables({name: total})
