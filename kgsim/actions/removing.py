"""A game takes someone out of the world, or brings them back. Their node and their past stay."""

from kgsim.actions.act import Act, handle
from kgsim.authoring.models.commands import Remove, Restore
from kgsim.core.errors import Call, InputError
from kgsim.core.wording import subject
from kgsim.tick.phases.tiers import change_tiers


@handle.register
def remove(command: Remove, act: Act) -> None:
    who, name = command.who, act.names[command.who]
    if not act.abilities[who].present:
        raise InputError(f"{subject(name, 'has')} been removed already.", code="removed")
    act.record(command, f"Removed {name}")
    set_presence(act, who, False)
    act.revise("abilities")


@handle.register
def restore(command: Restore, act: Act) -> None:
    who, name = command.who, act.names[command.who]
    if act.abilities[who].present:
        raise InputError(f"{subject(name, 'has')} not been removed.")
    if act.whereabouts(who)["died_at"] is not None:
        fix = Call("do revive", (who,))
        raise InputError(f"{subject(name, 'is')} dead.", fix, " brings them back.", code="dead")
    act.record(command, f"Brought {name} back")
    set_presence(act, who, True)
    act.revise("abilities")


def set_presence(act: Act, who: str, present: bool) -> None:
    """A revision must follow."""
    # No phase comes across the dormant, so they cost a tick nothing.
    tier = "active" if present else "dormant"
    change_tiers(act.batch, [{"scope": act.world.scope, "npc": who, "tier": tier}], is_auto=False)
    act.set_abilities(who, act.abilities[who]._replace(present=present))
