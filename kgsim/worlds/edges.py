"""A town's edges, as rows to load."""

from collections.abc import Iterator

from kgsim.authoring.models.content import Content
from kgsim.core.rows import Row
from kgsim.core.shares import to_whole
from kgsim.graph.model.kinds import Edge
from kgsim.graph.model.town import NPC, POI, ClaimKind, Document
from kgsim.seeding.ties import ties
from kgsim.worlds.rows import garbled_slots

Link = tuple[str, str, Row]
"""The ids at an edge's two ends, and its properties."""


def edges(content: Content) -> Iterator[tuple[type, Edge, list[Link]]]:
    """Each with the node of the model that it leaves."""
    next_to = {(id, other) for id, place in content.places.items() for other in place.adjacent}
    both_ways = sorted(next_to | {pair[::-1] for pair in next_to})
    yield POI, POI.adjacent, [(one, other, {}) for one, other in both_ways if one != other]

    stays = ((id, stay) for id in content.npcs for stay in content.stays(id))
    yield NPC, NPC.scheduled, [(id, stay.place, stay.properties()) for id, stay in stays]

    trusts = [
        (one, other, tie._asdict() | {"closeness": to_whole(tie.closeness)})
        for (one, other), tie in ties(content).items()
    ]
    yield NPC, NPC.trusts, trusts

    members = ((npc, id) for id in content.all_groups for npc in content.people([id]))
    yield NPC, NPC.member_of, [(npc, id, {}) for npc, id in members]

    papers = content.documents.items()
    yield (
        Document,
        Document.lies_at,
        [(id, at, {}) for id, own in papers if (at := content.spot(own.place))],
    )

    slots = garbled_slots(content)
    yield ClaimKind, ClaimKind.can_garble, [(kind, slot["id"], {}) for kind, slot in slots]

    offices, tenure = content.offices.items(), {"since": content.start}
    yield NPC, NPC.holds, [(own.holder, id, tenure) for id, own in offices if own.holder]
