"""A town's edges, as rows to load."""

from collections.abc import Iterator
from typing import NamedTuple

from kgsim.authoring.models.content import Content
from kgsim.core.rows import Row
from kgsim.core.shares import to_whole
from kgsim.definition.backstory import neighbours
from kgsim.graph.model.kinds import Edge
from kgsim.graph.model.town import NPC, POI, ClaimKind, Document
from kgsim.seeding.ties import ties
from kgsim.worlds.rows import garbled_slots


class Edges(NamedTuple):
    start: str
    """The label that they leave."""
    edge: Edge
    links: list[tuple[str, str, Row]]
    """The ids at the two ends of each, and its properties."""


def joins(content: Content) -> Iterator[Edges]:
    """The ways between places, and the members of groups."""
    ways = ((id, other) for id, near in neighbours(content).items() for other in near)
    yield Edges("POI", POI.adjacent, [(one, other, {}) for one, other in ways])
    members = ((npc, id) for id in content.all_groups for npc in content.people([id]))
    yield Edges("NPC", NPC.member_of, [(npc, id, {}) for npc, id in members])


def edges(content: Content) -> Iterator[Edges]:
    yield from joins(content)

    stays = ((id, stay) for id in content.npcs for stay in content.stays(id))
    yield Edges("NPC", NPC.scheduled, [(id, stay.place, stay.properties()) for id, stay in stays])

    trusts = [
        (one, other, tie._asdict() | {"closeness": to_whole(tie.closeness)})
        for (one, other), tie in ties(content).items()
    ]
    yield Edges("NPC", NPC.trusts, trusts)

    spots = {id: content.spot(paper.place) for id, paper in content.documents.items()}
    yield Edges("Document", Document.lies_at, [(id, at, {}) for id, at in spots.items() if at])

    slots = garbled_slots(content)
    yield Edges("ClaimKind", ClaimKind.can_garble, [(kind, slot["id"], {}) for kind, slot in slots])

    offices, tenure = content.offices.items(), {"since": content.start}
    yield Edges("NPC", NPC.holds, [(o.holder, id, tenure) for id, o in offices if o.holder])
