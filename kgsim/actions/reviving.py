"""A game brings someone back to life. That they died still stands."""

from kgsim.actions.act import Act, handle
from kgsim.actions.amending import Node, amend, authored
from kgsim.actions.encounters import put
from kgsim.actions.removing import set_presence
from kgsim.authoring.models.commands import Revive
from kgsim.core.errors import Call, Hint, InputError
from kgsim.core.wording import subject
from kgsim.tick.phases.tiers import change_tiers


@handle.register
def revive(command: Revive, act: Act) -> None:
    who, name = command.who, act.names[command.who]
    node, is_removed = authored(act, [who])["NPC"][who], not act.abilities[who].present
    person = node.properties
    if "died_at" not in person:
        fix: list[Hint] = [Call("do restore", (who,)), " brings back someone who was removed."]
        raise InputError(f"{subject(name, 'is')} not dead.", *fix * is_removed)
    act.record(command, f"Brought {name} back to life")
    was_dead = [*person.get("was_dead", ()), person["died_at"], act.now]
    amend(act, "NPC", [(node, {"died_at": None, "was_dead": was_dead})])
    deaths = act.run("actions/deaths", who=who)
    bodies = [Node(row["key"], row["death"]) for row in deaths]
    amend(act, "Claim", [(body, {"body_until": None}) for body in bodies])
    # They start out at rest, and take up their schedule and their goals again.
    tier = "active" if is_removed else person.get("tier", "active")
    if is_removed:
        set_presence(act, who, True)
    else:
        scope, is_auto = act.world.scope, "auto" in person
        change_tiers(act.batch, [{"scope": scope, "npc": who, "tier": tier}], is_auto)
    act.revise("revivals")
    if tier != "dormant":
        found = act.whereabouts(who)
        put(act, {who: deaths[0]["place"]}, {who: found["place"]})
