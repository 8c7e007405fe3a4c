"""What a fragment comes to in a world: its nodes, edges, claims and knowledge."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from kgsim.authoring.fragments import Fragment
from kgsim.authoring.models.content import Content
from kgsim.authoring.models.mentions import changed
from kgsim.authoring.models.people import Group
from kgsim.authoring.models.values import Section
from kgsim.authoring.snapshot import snapshot
from kgsim.core.rows import Row
from kgsim.definition import events
from kgsim.definition.backstory import standing_claims
from kgsim.definition.events import EventFactory, Occurrence
from kgsim.definition.world import Definition
from kgsim.graph.model.kinds import Edge
from kgsim.seeding.knowledge import Known, Standing
from kgsim.seeding.ties import Bond, Pair, ties
from kgsim.worlds import rows
from kgsim.worlds.adding.context import Context
from kgsim.worlds.edges import Link, edges

_S = TypeVar("_S", bound=Section)


@dataclass(frozen=True)
class Addition:
    fragment: Fragment
    context: Context
    before: Definition
    action: int

    @cached_property
    def whole(self) -> Content:
        """The fragment with the people, places, groups and kinds that it mentions."""
        own, whole = self.fragment.content, self.fragment.among(self.context.content)
        as_given = ("events", "lines", "documents", "reactions", "offices")
        kinds = {event.id: whole.claim_kinds.get(event.kind) for event in whole.events}
        cases = {
            id: changed(case, slot=case.slot or getattr(kinds.get(case.claim), "culprit", None))
            for id, case in own.cases.items()
        }
        return changed(whole, cases=cases, **{name: getattr(own, name) for name in as_given})

    @cached_property
    def _stated(self) -> Content:
        """As `whole`, less what the world's factions gave their members long ago."""
        old, whole = self.context.content.factions, self.whole
        plain = {id: Group.model_construct(members=whole.people([id])) for id in old}
        return changed(whole, groups=whole.groups | plain, factions=self.fragment.content.factions)

    @cached_property
    def parts(self) -> dict[str, Row]:
        """The new entries of each section of the definition, by the name of its `Script` node."""
        own, added = self.fragment.content, Definition.of(self.whole)
        old_places, places = self.before.behaviour.places, dict(added.behaviour.places)
        for id in places.keys() - own.places.keys():
            near = sorted({*old_places[id].adjacent, *places[id].adjacent})
            places[id] = changed(old_places[id], adjacent=near)
        # A group in an old reaction now has more members.
        members = {
            id: sorted({*people, *self.whole.people([id])})
            for id, people in self.before.society.members.items()
            if id in self.whole.factions
        }
        return {
            "script": {key: getattr(added.script, key) for key in ("lines", "documents", "covers")},
            "society": {
                "reactions": added.society.reactions,
                "cases": added.society.cases,
                "waiting": added.society.waiting,
                "members": added.society.members | members,
                "homes": self.whole.homes,
                "reports_to": added.society.reports_to,
            },
            "stage": {
                "natures": added.behaviour.natures,
                "profiles": added.behaviour.profiles,
                "places": {id: now for id, now in places.items() if now != old_places.get(id)},
            },
        }

    def after(self, names: Mapping[str, str]) -> Definition:
        """What reading the definition again would give."""
        old = self.before
        script = _extended(old.script, self.parts["script"])
        society = _extended(old.society, self.parts["society"])
        behaviour = _extended(old.behaviour, self.parts["stage"])
        kinds = {**old.events.kinds, **self.fragment.content.claim_kinds}
        return Definition(
            script, EventFactory(kinds, names, society.people, old.events.rules), society, behaviour
        )

    @cached_property
    def plans(self) -> list[Occurrence]:
        return events.planned(self.whole)

    def nodes(self, has_player: bool) -> dict[str, list[Row]]:
        own, whole = self.fragment.content, self.whole
        found = rows.town_nodes(whole, Definition.of(whole), self.plans, has_player)
        new: Row = {
            "NPC": own.npcs,
            "POI": own.places,
            "Group": own.all_groups,
            "ClaimKind": own.claim_kinds,
        }
        for label, ids in new.items():
            found[label] = [row for row in found[label] if row["id"] in ids]
        found["Slot"] = [row for kind, row in rows.garbled_slots(whole) if kind in own.claim_kinds]
        # The lines that anyone may say unprompted are for newcomers too.
        lines = self.before.script.lines.values()
        if any(line.speaker is None and rows.is_volunteered(line) for line in lines):
            found["NPC"] = [npc | {"volunteers": True} for npc in found["NPC"]]
        for group in found["Group"]:
            if faction := own.factions.get(group["id"]):
                group["definition"] = snapshot(faction, {"members"})
        return found | {"Script": list(self._scripts())}

    def _scripts(self) -> Iterator[Row]:
        """Lines and documents have nodes of their own."""
        parts = {
            "script": self.before.script,
            "society": self.before.society,
            "stage": self.before.behaviour,
        }
        for name, sections in self.parts.items():
            new = {
                key: own
                for key, own in sections.items()
                if own and key not in ("lines", "documents")
            }
            if new:
                others = type(parts[name]).model_fields.keys() - new.keys()
                text = snapshot(changed(parts[name], **new), set(others))
                yield {"id": f"{name}/{self.action}", "name": name, "definition": text}

    def edges(self) -> Iterator[tuple[type, Edge, list[Link]]]:
        """Those that have a new node at either end."""
        own = self.fragment.content
        new = {*own.npcs, *own.places, *own.all_groups, *own.claim_kinds, *own.documents}
        for start, edge, links in edges(self.whole):
            ours = (
                own.claim_kinds
                if edge.end == "Slot"
                else own.documents
                if edge.type == "LIES_AT"
                else new
            )
            if links := [
                link for link in links if link[0] in ours or (ours is new and link[1] in new)
            ]:
                yield start, edge, links

    def ties_among_the_old(self) -> dict[Pair, Bond]:
        new = self.fragment.content.npcs.keys()
        return {pair: bond for pair, bond in ties(self._stated).items() if new.isdisjoint(pair)}

    @cached_property
    def knowledge(self) -> dict[str, Known]:
        new = self.fragment.content.npcs
        found = {id: known for id, known in Standing(self.whole).everyone().items() if id in new}
        for id, known in Standing(self._stated).implied().items():
            if id not in new:
                found[id] = known
        return found

    def claims(self) -> list[Row]:
        """Rows for `tick/happen`. The world may have some of them already."""
        script = Definition.of(self.whole).script
        stated = changed(self.whole, whereabouts={})
        return standing_claims(stated, self.knowledge, script, self.whole.start)


def _extended(part: _S, sections: Row) -> _S:
    return changed(part, **{key: getattr(part, key) | new for key, new in sections.items()})
