"""Reactions, offices, waiting events and the tables of conduct, as a world stores them."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from kgsim.authoring.models.claims import Event
from kgsim.authoring.models.conduct import BREAKPOINTS
from kgsim.authoring.models.content import Content
from kgsim.authoring.models.mentions import changed, mentions
from kgsim.authoring.models.reactions import Office, Reaction
from kgsim.authoring.models.rules import Rules
from kgsim.authoring.models.values import Section


class Society(Section):
    rules: Rules
    reactions: dict[str, Reaction] = {}
    offices: dict[str, Office] = {}
    waiting: dict[str, Event] = {}
    members: dict[str, list[str]] = {}
    """Of each group that those mention."""
    homes: dict[str, str] = {}

    @classmethod
    def of(cls, content: Content) -> "Society":
        offices = {id: changed(o, name=o.name or id) for id, o in content.offices.items()}
        society = cls.model_construct(
            rules=content.rules,
            reactions=content.reactions,
            offices=offices,
            waiting={event.id: event for event in content.events if event.waits},
            homes=content.homes if content.reactions or offices else {},
        )
        groups = {found.id for found in mentions(society)} & content.all_groups.keys()
        return changed(society, members={id: content.people([id]) for id in sorted(groups)})

    def people(self, ids: Iterable[str]) -> list[str]:
        return sorted({person for id in ids for person in self.members.get(id, [id])})

    @cached_property
    def breakpoint_rows(self) -> list[dict[str, Any]]:
        """For `fragments/stance`."""
        rows = []
        for id in BREAKPOINTS:
            row = self.rules.breakpoints[id]
            others = [row.or_when] if row.or_when and row.or_when.stated() else []
            rows.append({"id": id, "conditions": [c.spans() for c in (row.when, *others)]})
        return rows
