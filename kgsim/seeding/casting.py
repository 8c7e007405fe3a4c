"""Turn content and a line-up into plain content, in which every role is somebody."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from kgsim.authoring.document import Path
from kgsim.authoring.models.claims import ClaimKind
from kgsim.authoring.models.content import Content
from kgsim.authoring.models.dialogue import Line
from kgsim.authoring.models.mentions import Mention, changed, rewrite
from kgsim.authoring.models.people import Group, Individual, Npc
from kgsim.authoring.models.plots import Plot
from kgsim.authoring.models.templates import Role
from kgsim.authoring.models.translations import Translation
from kgsim.authoring.models.values import Section
from kgsim.authoring.phrasing import translated
from kgsim.authoring.validity.id_index import IdIndex
from kgsim.core.ids import place_claim, where_claim
from kgsim.records.seeding import Lineup
from kgsim.seeding import routines
from kgsim.speech.lexicon import Lexicon
from kgsim.speech.messages import parsed, with_gaps_renamed
from kgsim.speech.wording import Wording

_CLAIM_SORTS = ("knowable", "claim", "topic", "fact", "event", "news", "belief", "named claim")
_UNCAST = ("characters", "pools", "templates", "triangles", "modules", "contraband")
_HELD: dict[str, tuple[str, ...]] = {
    "places": ("place", "spot", "topic"),
    "personas": ("npc", "persona", "person", "people", "identity", "likeness", "topic"),
    "factions": ("people", "faction"),
    "documents": ("document", "topic"),
    **dict.fromkeys(("groups", "households"), ("people",)),
    **{name: (name.removesuffix("s"),) for name in ("lines", "cases", "offices")},
    **dict.fromkeys(("npcs", "whereabouts", "endings"), ()),
}
"""What goes with a module that is not drawn, and the sorts of mention that go with it in turn."""


class Part(Group):
    """The people of a pool, template, role or triangle, who are stored as a group."""

    kind: str


@dataclass(frozen=True)
class Cast:
    content: Content
    event_paths: dict[str, Path]
    """Where each event was written."""
    stand_ins: "StandIns"


def filled_parts(lineup: Lineup) -> dict[str, tuple[str, list[str]]]:
    """The kind and the people of every part that has anyone."""
    parts = {
        id: ("pool", draw.all_selected)
        for id, draw in lineup.pool_draws.items()
        if draw.kind in ("npc", "group")
    }
    for id, site in lineup.template_assignments.items():
        roles = {f"{id}.{name}": [a.npc for a in held] for name, held in site.roles.items()}
        parts[id] = ("template", sorted(set(site.members).union(*roles.values())))
        parts |= {role: ("role", people) for role, people in roles.items()}
    for id, triangle in lineup.triangles.items():
        parts |= {f"{id}.{name}": ("triangle", [npc]) for name, npc in triangle.members.items()}
    return {id: part for id, part in parts.items() if part[1]}


class StandIns:
    """What each mention comes to in one line-up: a person, other words, or nothing."""

    def __init__(self, index: IdIndex, lineup: Lineup, present: Collection[str]) -> None:
        self._index, content = index, index.content
        modules = {
            str(draw.selected) for draw in lineup.pool_draws.values() if draw.kind == "story"
        }
        self.drawn = _without_other_modules(content, modules)
        self._lost = {
            (sort, id)
            for name, sorts in _HELD.items()
            for id in getattr(content, name).keys() - getattr(self.drawn, name).keys()
            for sort in sorts
        }
        self._present = present = self.drawn.everyone.keys() & present
        self.parts = {
            id: (kind, here)
            for id, (kind, people) in filled_parts(lineup).items()
            if (here := [person for person in people if person in present])
        }
        self.plots: list[tuple[Path, Plot]] = [
            (("triangles", id, "states", drawn.state), content.triangles[id].states[drawn.state])
            for id, drawn in lineup.triangles.items()
            if drawn.state and all(member in present for member in drawn.members.values())
        ]
        self.plots += [(("modules", id), content.modules[id]) for id in sorted(modules)]
        self._words: dict[str, str] = {}
        for id in index.goods:
            goods = lineup.contraband["secondary" if content.pools[id].secondary else "primary"]
            self._words |= {id: goods.name, f"{id}.codename": goods.codename} if goods else {}
        self._wordings: dict[str | None, Wording] = {}
        self._claims: dict[str, bool] = {}
        # An event goes with any that it waits for, so this is done until nothing more goes.
        while (kept := self._claims_that_survive()) != self._claims:
            self._claims = kept

    def _claims_that_survive(self) -> dict[str, bool]:
        """A claim goes with its plot, and with anyone whom it cannot do without."""
        index, content = self._index, self.drawn
        kept = dict.fromkeys(index.claims(), False)
        papers = (where_claim(id) for id, paper in content.documents.items() if paper.is_kept)
        places = map(place_claim, content.places)
        kept |= dict.fromkeys([*places, *papers, *content.effect_events], True)
        top = Plot.model_construct(facts=content.facts, events=content.events)
        for path, plot in (((), top), *self.plots):
            claims: dict[str, Section] = {**plot.facts, **{e.id: e for e in plot.events}}
            claims |= content.whereabouts if plot is top else {}
            kept |= {id: True for id, claim in claims.items() if rewrite(claim, self, tuple(path))}
        return kept

    def __call__(self, mention: Mention) -> str | None:
        sort, id, path = mention[:3]
        if (sort, id) in self._lost:
            return None
        if sort == "value":
            slot = self._index.slot_of(mention)
            if slot and (slot.type, id) in self._lost:
                return None
            if not slot or slot.type != "npc":
                return self._words.get(id) or self._prose(mention)
        elif sort == "word":  # a variable may hold a person, whom a role names
            return self._who(id, path) if id in self._index.parts else id
        elif sort in ("prose", "message"):
            return self._prose(mention)
        elif sort in _CLAIM_SORTS and id in self._claims:
            return id if self._claims[id] else None
        elif sort in _CLAIM_SORTS and (attribute := self._index.attribute(id, path)):
            who = self._who(attribute[0], path)
            return who and f"{who}.{attribute[1]}"
        elif sort not in ("person", "people", "identity", "likeness", "spot", *_CLAIM_SORTS):
            return id
        return self._who(id, path)

    def _who(self, id: str, path: Path) -> str | None:
        index = self._index
        id = index.in_full(id, path)
        if id not in index.parts:
            return None if id in index.content.everyone and id not in self._present else id
        if id not in self.parts:
            return None
        return self.parts[id][1][0] if id in index.singles else id

    def translations(self) -> Iterator[tuple[str, Translation]]:
        """Each is cast as its source is, since it is looked up by that."""
        content = self._index.content
        for key, entry in content.translations.items():
            if entry.sort == "plain" or "{" not in entry.source + entry.text:
                yield key, entry
                continue
            language, *path = key.split("/")
            is_of_a_kind = path[0] == "claim_kinds" and entry.sort == "message"
            within = content.claim_kinds[path[1]] if is_of_a_kind else entry
            source = self._prose(
                mention := Mention(entry.sort, entry.source, (*path,), False, within)
            )
            text = self._prose(mention._replace(id=entry.text), language)
            if source is not None and text:
                yield key, changed(entry, source=source, text=text)

    def _prose(self, mention: Mention, language: str | None = None) -> str | None:
        """Text that names a part which nobody fills has no place in this world."""
        index, text, shown, renamed = self._index, mention.id, dict[str, str](), {}
        slots = mention.within.slots if isinstance(mention.within, ClaimKind) else ()
        for gap in {gap.name for gap in parsed(text).gaps} if "{" in text else ():
            name = gap if index.in_full(gap, mention.path) in index.gaps else gap.rpartition(".")[0]
            id = index.in_full(name, mention.path)
            if name in slots or id not in index.gaps:
                continue
            if id in self.parts:
                people = self.parts[id][1]
                names = [self._name(one, mention, language) for one in people]
                shown[name] = self._wording(language).listed(names)
                renamed[name] = people[0]
            elif id in index.parts:
                return None
            elif id in self._words:
                word = self._words[id]
                shown[name] = self._wording(language).name(word, "text") if language else word
        return with_gaps_renamed(text, renamed, shown) if shown else text

    def _name(self, person: str, mention: Mention, language: str | None) -> str:
        """One that is translated, or could be taken for a gap, is filled in on reading."""
        name = self._wording(language).name(person)
        is_left = mention.sort == "message" and (language or {*name} & {*"{}"})
        return f"{{{person}}}" if is_left else name

    def _wording(self, language: str | None) -> Wording:
        if language not in self._wordings:
            content = self._index.content
            stored = {"language": content.language} | (translated(content) if language else {})
            self._wordings[language] = Wording(content.names, Lexicon(stored), language)
        return self._wordings[language]


def cast(index: IdIndex, lineup: Lineup, present: Collection[str]) -> Cast:
    stand_ins = StandIns(index, lineup, present)
    source = stand_ins.drawn
    bare = changed(
        source,
        **{section: {} for section in _UNCAST},
        npcs={id: _as_npc(person) for id, person in source.everyone.items() if id in present},
        default_character=None,
        from_modules={},
        entanglement=None,
        translations=dict(stand_ins.translations()),
    )
    content = rewrite(bare, stand_ins) or bare
    groups = content.groups | {
        id: _part(source, stand_ins, id, kind, people)
        for id, (kind, people) in stand_ins.parts.items()
    }
    content = changed(content, groups=groups)
    plots = [(path, rewrite(plot, stand_ins, tuple(path))) for path, plot in stand_ins.plots]
    cast_plots = [_paced(plot, path, lineup) for path, plot in plots if plot]
    merged: dict[str, Any] = {
        key: [item for plot in (content, *cast_plots) for item in getattr(plot, key)]
        for key in ("ties", "obligations", "events")
    }
    for key in ("facts", "reactions"):
        merged[key] = {id: v for p in (*cast_plots, content) for id, v in getattr(p, key).items()}
    merged["npcs"] = _npcs(content, list(_roles(source, lineup, stand_ins)), cast_plots)
    event_paths: dict[str, Path] = {
        event.id: (*path, "events", position)
        for path, events in (((), source.events), *((p, x.events) for p, x in stand_ins.plots))
        for position, event in enumerate(events)
    }
    merged["lines"] = {id: line for id, line in content.lines.items() if _has_cast(content, line)}
    content = changed(content, **merged)
    return Cast(_without_loose_ends(content, source), event_paths, stand_ins)


def _without_other_modules(content: Content, drawn: Collection[str]) -> Content:
    gone = {entry for entry, module in content.from_modules.items() if module not in drawn}
    if not gone:
        return content
    sections = {
        name: {id: one for id, one in getattr(content, name).items() if f"{name}/{id}" not in gone}
        for name in _HELD
    }
    return changed(content, **sections)


def _without_loose_ends(content: Content, source: Content) -> Content:
    """Whatever turns on a line, a document or a case that this seed lacks goes too."""
    sections = {"line": "lines", "document": "documents", "topic": "documents", "case": "cases"}
    lost = {
        (sort, id)
        for sort, name in sections.items()
        for id in getattr(source, name).keys() - getattr(content, name).keys()
    }
    rest = lost and rewrite(
        content, lambda mention: None if (mention.sort, mention.id) in lost else mention.id
    )
    return _without_loose_ends(rest, source) if rest and rest is not content else content


def _paced(plot: Plot, path: Path, lineup: Lineup) -> Plot:
    """In an active plot, each event waits for a player to be near."""
    usual = lineup.triangles[str(path[1])].mode if path[0] == "triangles" else "passive"
    if (plot.mode or usual) == "passive":
        return plot
    events = [changed(e, when=changed(e.when, player_near=True)) for e in plot.events]
    return changed(plot, events=events)


def _has_cast(content: Content, line: Line) -> bool:
    return all(ids is None or content.people(ids) for ids in (line.speaker, line.to))


def _as_npc(person: Individual) -> Npc:
    if isinstance(person, Npc):
        has_seeding_keys = person.template or person.bonded_to or person.from_district
        if not has_seeding_keys:
            return person
        return changed(person, template=None, bonded_to=[], from_district=None)
    shared = {key: getattr(person, key) for key in Individual.model_fields}
    return changed(Npc(player=True), **shared | {"template": None})


def _part(source: Content, stand_ins: StandIns, id: str, kind: str, people: list[str]) -> Part:
    template = source.templates.get(id) if kind == "template" else None
    shared = {key: getattr(template, key) for key in ("name", "trust", "knows") if template}
    part = Part.model_construct(kind=kind, members=people, **shared)
    return rewrite(part, stand_ins, ("templates", id)) or part


def _roles(source: Content, lineup: Lineup, stand_ins: StandIns) -> Iterator[tuple[str, Role]]:
    """Each person with each of their roles. A guest's hours come last, and so win."""
    for as_owner in (True, False):
        for id, site in lineup.template_assignments.items():
            roles = source.templates[id].roles_in(site.variant) if site.roles else {}
            for name, held in site.roles.items():
                if as_owner == bool(roles[name].guest):
                    continue
                role = rewrite(roles[name], stand_ins, ("templates", id, "roles", name)) or Role()
                if role.guest and role.guest.phases and not role.schedule:
                    place = role.guest.place or site.places[0]
                    hours = routines.attendance(role.guest.phases, place, source.day_phases)
                    role = changed(role, schedule=hours)
                yield from ((assignment.npc, role) for assignment in held)


def _npcs(content: Content, roles: list[tuple[str, Role]], plots: list[Plot]) -> dict[str, Npc]:
    """What is written of a person beats their plots, which beat their roles."""
    held: dict[str, list[Role]] = defaultdict(list)
    for id, role in roles:
        held[id].append(role)
    for plot in plots:
        for who, ties in plot.trusts.items():
            for id in content.people([who]):
                held[id].append(Role.model_construct(trusts=ties))
    npcs = {}
    for id, npc in content.npcs.items():
        npcs[id] = _in_roles(content, id, npc, held[id]) if held[id] or id in npc.trusts else npc
    return npcs


def _in_roles(content: Content, id: str, npc: Npc, roles: list[Role]) -> Npc:
    merged = {
        key: {k: value for layer in (*roles, npc) for k, value in getattr(layer, key).items()}
        for key in ("trusts", "knows", "attributes", "cover_story", "schemes")
    }
    merged["trusts"].pop(id, None)
    schedule, home = npc.schedule, content.homes.get(id)
    for role in roles:
        if role.schedule:
            schedule = routines.layered(
                schedule, role.schedule, home, bool(home) or "home" in content.places
            )
    traits = sorted({*npc.traits}.union(*(role.traits for role in roles)))
    watched = npc.watched or any(role.watched for role in roles)
    return changed(npc, schedule=schedule, traits=traits, watched=watched, **merged)
