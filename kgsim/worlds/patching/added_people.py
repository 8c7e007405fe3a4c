"""People whom `do add` has brought are in no file, but what a patch gives a group is theirs too."""

from collections.abc import Mapping

from kgsim.authoring.models.content import Content
from kgsim.authoring.models.mentions import changed
from kgsim.core.rows import Row
from kgsim.worlds.adding.context import sketch_of


def with_added_people(content: Content, people: Mapping[str, Row]) -> Content:
    """`people` are their properties, by id."""
    factions = {}
    for id, faction in content.factions.items():
        joined = [npc for npc, node in people.items() if id in node.get("factions", ())]
        factions[id] = changed(faction, members=[*faction.members, *joined])
    sketches = {id: sketch_of(node, node["name"]) for id, node in people.items()}
    return changed(content, npcs=content.npcs | sketches, factions=factions)
