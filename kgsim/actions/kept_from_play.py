"""Where both a patch and play have changed something, play wins, and the edit is listed."""

import json
from collections.abc import Iterator

from kgsim.actions.act import Act
from kgsim.authoring.models.people import Axes
from kgsim.authoring.models.schedule import Stay
from kgsim.rules.abilities import Able, starting_abilities
from kgsim.seeding.ties import AXES, Bond, Pair, ties
from kgsim.worlds.patching.difference import Difference

_CHANGED_IN_PLAY = "Play has changed it."
_ABILITY_KEYS = ["memory" if field == "fading" else field for field in Able._fields]


def other_edits(act: Act, difference: Difference) -> dict[str, str]:
    """Those to people and variables that are left out, by path."""
    return dict.fromkeys(_paths(act, difference), _CHANGED_IN_PLAY)


def _paths(act: Act, difference: Difference) -> Iterator[str]:
    old, new = difference.old, difference.new
    yield from difference.keys_changed_in_play()
    was, wanted = starting_abilities(old), starting_abilities(new)
    for id in old.npcs.keys() & new.npcs.keys():
        edits = zip(_ABILITY_KEYS, act.abilities[id], was[id], wanted[id], strict=True)
        yield from (f"npcs.{id}.{key}" for key, *values in edits if _is_in_conflict(*values))
    for name, value in act.batch.variables(act.state).items():
        if name in new.variables and _is_in_conflict(
            value, old.variables.get(name), new.variables[name]
        ):
            yield f"variables.{name}"


def _is_in_conflict(current: object, was: object, wanted: object) -> bool:
    return was != wanted and current not in (was, wanted)


def schedules_to_set(
    act: Act, difference: Difference, left_out: dict[str, str]
) -> dict[str, list[Stay]]:
    """Those of living NPCs who are there already, unless `do alter` has given them another."""
    old, new, people = difference.old, difference.new, difference.stored.nodes["NPC"]
    alterations = [json.loads(row["arguments"]) for row in act.run("actions/alterations")]
    altered = {own["who"] for own in alterations if "schedule" in own["changes"]}
    found = {}
    for id in old.npcs.keys() & new.npcs.keys() & people.keys():
        stays = new.stays(id)
        if "died_at" in people[id] or new.npcs[id].player or stays in ([], old.stays(id)):
            continue
        if id in altered:
            left_out[f"npcs.{id}.schedule"] = _CHANGED_IN_PLAY
        else:
            found[id] = stays
    return found


def ties_to_set(act: Act, difference: Difference, left_out: dict[str, str]) -> dict[Pair, Bond]:
    """Those between people who are there already, unless play has moved them."""
    old, new, people = ties(difference.old), ties(difference.new), difference.stored.nodes["NPC"]
    staying = difference.old.npcs.keys() & difference.new.npcs.keys() & people.keys()
    edited = {}
    for pair in (pair for pair in old.keys() | new.keys() if staying.issuperset(pair)):
        outlook = people[pair[0]].get("outlook") or [getattr(Axes(), axis) for axis in AXES]
        unset = Bond._make([*outlook, "opinion", 0])
        was, wanted = old.get(pair, unset), new.get(pair, unset)
        if was != wanted:
            edited[pair] = was, wanted
    found = {}
    for row in act.run("actions/bonds", pairs=sorted(edited)):
        pair = row["pair"][0], row["pair"][1]
        was, wanted = edited[pair]
        if row["axes"] in (None, list(was[:4])):
            found[pair] = wanted
        elif was[:4] == wanted[:4]:
            found[pair] = Bond._make([*row["axes"], *wanted[4:]])
        else:
            left_out[f"npcs.{pair[0]}.trusts.{pair[1]}"] = _CHANGED_IN_PLAY
    return found
