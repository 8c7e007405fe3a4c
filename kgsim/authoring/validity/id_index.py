"""Every id that content can refer to, by its sort."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from graphlib import CycleError, TopologicalSorter

from kgsim.authoring.document import Fault, Path
from kgsim.authoring.models import commands
from kgsim.authoring.models.claims import ClaimKind, Happening, Slot
from kgsim.authoring.models.conditions import BeliefTest, ThoughtTest
from kgsim.authoring.models.content import Content
from kgsim.authoring.models.mentions import Mention
from kgsim.authoring.models.reactions import Reaction
from kgsim.authoring.models.templates import RESIDENTS, Role
from kgsim.core.errors import suggest
from kgsim.core.ids import (
    ACQUAINTANCE,
    NAMING,
    POI,
    TIME_GAPS,
    WHERE,
    WHEREABOUTS,
    attribute_kind,
    is_authored,
    name_claim,
    place_claim,
    where_claim,
)

_MAX_SUGGESTED = 30


class Known:
    """The ids of one sort of thing."""

    def __init__(self, noun: str, ids: Collection[str]) -> None:
        self._noun, self._ids = noun, ids
        self._fixes: dict[str, str] = {}

    def check(self, id: str, path: Path, in_key: bool = False) -> Iterator[Fault]:
        if id not in self._ids:
            # A suggestion reads every id, which a large broken world cannot afford each time.
            if id not in self._fixes and len(self._fixes) < _MAX_SUGGESTED:
                self._fixes[id] = suggest(id, self._ids)
            message = f"There is no {self._noun} '{id}'."
            yield Fault(path, message, self._fixes.get(id, ""), in_key, unknown=id)

    def check_list(self, ids: Iterable[str], path: Path) -> Iterator[Fault]:
        for position, id in enumerate(ids):
            yield from self.check(id, (*path, position))

    def check_keys(self, ids: Iterable[str], path: Path) -> Iterator[Fault]:
        for id in ids:
            yield from self.check(id, (*path, id), in_key=True)


class IdIndex:
    """A *part* is a pool, a role or a template: an id whose people depend on the seed."""

    def __init__(self, content: Content, is_cast: bool = False) -> None:
        self.content, self.is_cast = content, is_cast
        self.roles: dict[str, list[Role]] = defaultdict(list)
        for _, id, role in content.all_roles():
            self.roles[id].append(role)
        self.members = {
            f"{id}.{name}"
            for id, triangle in content.triangles.items()
            for name in triangle.members
        }
        self.templates = {*content.templates, *([RESIDENTS] if content.templates else [])}
        pools = {id for id, pool in content.pools.items() if pool.draws_people}
        self.parts = {*pools, *self.roles, *self.members, *self.templates}
        self.people = {*content.everyone, *content.all_groups, *self.parts}
        self.facts = {id for _, id, _ in content.all_facts()}
        self.events = {event.id: event.kind for _, event in content.all_events()}
        self.events = content.effect_events | self.events
        self.place_claims = {place_claim(id) for id in content.places}
        self.standing = {*self.facts, *content.whereabouts, *self.place_claims}
        self.name_claims = {name_claim(id) for id in content.strangers}
        self.standing |= self.name_claims
        self.where_claims = {where_claim(id) for id, it in content.documents.items() if it.is_kept}
        self._known: dict[str, Known] = {}

    def role_order(self) -> list[str]:
        """Each role comes after those that fill it. Raises CycleError if none can."""
        fillers = {
            id: sorted(
                {self.in_full(filler, path) for filler in role.filled_by} & self.roles.keys()
            )
            for path, id, role in self.content.all_roles()
            if role.filled_by
        }
        graph = {id: fillers.get(id, []) for id in sorted(self.roles)}
        return list(TopologicalSorter(graph).static_order())

    @cached_property
    def singles(self) -> set[str]:
        """Ids that never stand for more than one person."""
        content = self.content
        singles = {*content.everyone, *self.members}
        singles |= {id for id, pool in content.pools.items() if pool.kind == "npc"}
        sites = {id: path for path, id, _ in content.all_roles()}
        with suppress(CycleError):
            for id in self.role_order():
                if all(
                    role.drawn + len(role.filled_by) == 1
                    and {self.in_full(filler, sites[id]) for filler in role.filled_by} <= singles
                    for role in self.roles[id]
                ):
                    singles.add(id)
        return singles

    @cached_property
    def drawn_groups(self) -> set[str]:
        """Groups whose members depend on the seed."""
        groups, found, latest = self.content.all_groups, set[str](), self.parts
        while latest:
            latest = {id for id in groups.keys() - found if latest.intersection(groups[id].members)}
            found |= latest
        return found

    @cached_property
    def goods(self) -> set[str]:
        return {id for id, pool in self.content.pools.items() if pool.kind == "contraband"}

    @cached_property
    def gaps(self) -> set[str]:
        """Those that any text may hold."""
        return {*self.parts, *self.goods, *(f"{id}.codename" for id in self.goods)}

    def in_full(self, id: str, path: Path) -> str:
        """Inside a template or a triangle, its own roles go by their short names."""
        if id not in self.people and path and path[0] in ("templates", "triangles"):
            return full if (full := f"{path[1]}.{id}") in self.parts else id
        return id

    def attribute(self, id: str, path: Path = ()) -> tuple[str, str] | None:
        """The people and the key, if the id is `PEOPLE.KEY`."""
        who, _, key = id.rpartition(".")
        who = self.in_full(who, path)
        is_one = who in self.people and key in self.content.attributes
        return (who, key) if is_one and id not in self.standing else None

    def kind_of(self, claim: str, path: Path) -> ClaimKind | None:
        """The kind of the claim that an id stands for, if there is one."""
        kinds = self.content.all_kinds
        if claim in self.facts:
            return ClaimKind(text="")
        if attribute := self.attribute(claim, path):
            return kinds[attribute_kind(attribute[1])]
        built_in = {
            WHEREABOUTS: self.content.whereabouts,
            POI: self.place_claims,
            WHERE: self.where_claims,
            NAMING: self.name_claims,
            ACQUAINTANCE: self.people,
        }
        found = (kind for kind, ids in built_in.items() if claim in ids)
        return kinds.get(self.events.get(claim) or next(found, ""))

    def kind_of_news(self, news: str, path: Path) -> ClaimKind | None:
        """A claim's id wins over that of a kind."""
        return self.kind_of(news, path) or self.content.claim_kinds.get(news)

    def kind_told(self, command: commands.WithSlots, path: Path) -> ClaimKind | None:
        kind, kinds = self.kind_of(command.claim, path), self.content.claim_kinds
        is_timed = isinstance(command, commands.Retract) and kind in map(kinds.get, TIME_GAPS)
        return kind.with_its_time() if kind and is_timed else kind

    def slot_of(self, mention: Mention) -> Slot | None:
        if isinstance(mention.within, Slot):
            return mention.within
        if isinstance(mention.within, Happening | commands.Event):
            kind = self.content.claim_kinds.get(mention.within.kind)
        elif isinstance(mention.within, commands.WithSlots):
            kind = self.kind_told(mention.within, mention.path)
        elif isinstance(mention.within, BeliefTest | ThoughtTest):
            kind = self.kind_of_news(mention.within.claim, mention.path)
        elif isinstance(mention.within, Reaction):
            kind = self.kind_of_news(mention.within.to, mention.path)
        else:
            kind = self.kind_of(str(mention.path[-3]), mention.path)
        return kind.slots.get(str(mention.path[-1])) if kind else None

    def known(self, sort: str) -> Known:
        if sort not in self._known:
            self._known[sort] = self._collect(sort)
        return self._known[sort]

    def claims(self) -> set[str]:
        return {*self.standing, *self.events, *self.where_claims}

    def _collect(self, sort: str) -> Known:
        content, claims = self.content, self.claims
        sorts: dict[str, tuple[str, Callable[[], Collection[str]]]] = {
            "person": ("person", lambda: self.singles),
            "persona": ("persona", lambda: content.personas),
            "identity": ("person or persona", lambda: {*self.singles, *content.personas}),
            "people": ("person or group", lambda: self.people),
            "candidate": ("NPC or group", lambda: {*content.npcs, *content.all_groups}),
            "knowable": ("fact, person or attribute", lambda: self.standing | self.people),
            "claim": ("claim or person", lambda: {*claims(), *self.singles}),
            "topic": (
                "person, place or claim",
                lambda: {*claims(), *self.singles, *content.places, *content.documents},
            ),
            "spot": ("place", lambda: {*content.places, *self.singles}),
            "document": ("document", lambda: content.documents),
            "line": ("line", lambda: content.lines),
            "case": ("case", lambda: content.cases),
            "kind": ("claim kind", lambda: list(filter(is_authored, content.claim_kinds))),
            "fact": ("fact", lambda: self.facts),
            "event": ("event", lambda: self.events),
            "news": (
                "fact, event or claim kind",
                lambda: {*claims(), *content.claim_kinds},
            ),
            "faction": ("faction", lambda: content.factions),
            "office": ("office", lambda: content.offices),
            "archetype": ("archetype", lambda: content.archetypes),
            "profile": ("profile", lambda: content.profiles),
            "tag": (
                "tag of a place",
                lambda: {*content.place_tags}.union(*(p.tags for p in content.places.values())),
            ),
            "variable": ("variable", lambda: content.variables),
            "trait": ("trait", lambda: content.traits),
            "place": ("place", lambda: content.places),
            "template": ("template", lambda: self.templates),
            "character": ("character", lambda: content.characters),
            "pool": ("pool", lambda: content.pools),
            "access": ("access tier", lambda: content.access_tiers),
            "attribute": ("attribute", lambda: content.attributes),
            "phase": ("phase of the day", lambda: content.day_phases),
        }
        noun, ids = sorts[sort]
        return Known(noun, ids())
