"""A whole world file."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import Annotated

from pydantic import Field
from pydantic.fields import FieldInfo

from kgsim.authoring.document import Path
from kgsim.authoring.models.cases import Case
from kgsim.authoring.models.claims import Attribute, ClaimKind, Event, Fact, Whereabouts
from kgsim.authoring.models.contacts import Contacts
from kgsim.authoring.models.dialogue import Document, Line, Trait
from kgsim.authoring.models.effects import Effect
from kgsim.authoring.models.endings import Endings
from kgsim.authoring.models.mentions import changed
from kgsim.authoring.models.mysteries import Mystery
from kgsim.authoring.models.people import (
    Character,
    CharacterId,
    Faction,
    Group,
    Household,
    Individual,
    MutualTie,
    Npc,
    Obligation,
    Persona,
)
from kgsim.authoring.models.plots import Plot, Triangle
from kgsim.authoring.models.pools import Contraband, Entanglement, Pool
from kgsim.authoring.models.reactions import Office, Reaction
from kgsim.authoring.models.rules import Rules
from kgsim.authoring.models.schedule import HOME, Stay, Stop, Timetable, stay_at, stays
from kgsim.authoring.models.speech import Language, Noun, Phrases
from kgsim.authoring.models.temperaments import Archetype, Leaning, Profile
from kgsim.authoring.models.templates import Role, Template
from kgsim.authoring.models.translations import Translation
from kgsim.authoring.models.values import (
    Access,
    ById,
    Coordinate,
    Count,
    Duration,
    Id,
    Live,
    Many,
    Moment,
    Name,
    People,
    PlaceId,
    Section,
    Sensitivity,
    Text,
    TimeOfDay,
)
from kgsim.authoring.models.variables import Value
from kgsim.core.clock import HOUR, MINUTE
from kgsim.core.ids import SCHEME_KINDS, attribute_kind, looks_of

NOT_TYPED = ("translations", "from_modules")


class MapPoint(Section):
    """A spot on the dashboard's map, in any unit."""

    x: Coordinate
    """From left to right."""
    y: Coordinate
    """From top to bottom."""


class Place(Noun):
    """Somewhere to be. Shorthand: its name."""

    shorthand = "name"

    name: Name | None = None
    """Default: the id."""
    about: Text | None = None
    """A line on what it is."""
    adjacent: Many[PlaceId] = []
    """Places next to it. Naming one side is enough."""
    map: MapPoint | None = None
    """Where the dashboard draws it. Default: near the places next to it."""
    hidden: bool = False
    """A player cannot go there, or ask about it, before learning its claim `poi.PLACE`."""
    sensitivity: Sensitivity | None = None
    """The trust that it takes to tell of it. Default: `secret` if hidden, and else `gated`."""
    access: Many[Access] = []
    """Access tiers that a player must hold to go there."""
    tags: Many[Id] = []
    """Labels that a line can require, and that people seek or shun."""
    capacity: Count | None = None
    """How many people make it full. Default: the rule `stress.capacity`."""
    energy: Leaning = 0
    """Added to the energy of those who are there."""
    pressure: Timetable = {}
    """One level, or a level at each of several times, with straight lines between them."""


class Module(Plot):
    """A part of a world that only the seeds which draw it have. Shorthand: what it is about.

    It takes these keys of a world too. No id in them may be used in another module, or outside.
    """

    npcs: ById[Npc] = {}
    """People, whom no pool or role draws."""
    places: ById[Place] = {}
    """Places."""
    groups: ById[Group] = {}
    """Groups."""
    households: ById[Household] = {}
    """Households."""
    factions: ById[Faction] = {}
    """Factions."""
    offices: ById[Office] = {}
    """Offices."""
    personas: ById[Persona] = {}
    """Personas."""
    whereabouts: ById[Whereabouts] = {}
    """Claims of where people are."""
    lines: ById[Line] = {}
    """Dialogue."""
    documents: ById[Document] = {}
    """Papers and objects."""
    cases: ById[Case] = {}
    """Cases."""
    endings: Endings = {}
    """Endings, which come before the world's own."""
    claim_kinds: ById[ClaimKind] = {}
    """Kinds of event. These, and the keys below, are there in every seed."""
    attributes: ById[Attribute] = {}
    """What can be known of people."""
    variables: ById[Value] = {}
    """Variables."""
    traits: ById[Trait] = {}
    """Traits."""
    archetypes: ById[Archetype] = {}
    """Archetypes."""
    profiles: ById[Profile] = {}
    """Profiles."""


class Content(Section):
    """A kgsim world."""

    extends: Text | None = None
    """A file, folder or shipped world to build on."""
    name: Name | None = None
    """The world's title. Default: the name of its file or folder."""
    about: Text | None = None
    """A few lines on the world."""
    language: Language = "en"
    """What it is [written in](speech.md#other-languages)."""
    version: Text | None = None
    """Your own version of this content, kept with each world made from it."""
    tick: Annotated[Duration, Field(gt=0), Live.FIXED] = 30 * MINUTE
    """The length of one step."""
    start: Annotated[Moment, Live.FIXED] = 0
    """When the world begins."""
    rules: Rules = Field(default_factory=Rules)
    """The numbers of the simulation."""
    places: Annotated[ById[Place], Live.GROWS] = {}
    """Places, by id."""
    npcs: ById[Npc] = {}
    """People, by id."""
    personas: Annotated[ById[Persona], Live.GROWS] = {}
    """[Identities](how-it-works.md#who-was-that) that people can put on, by id."""
    contacts: Annotated[Contacts | None, Live.FIXED] = None
    """Recorded meetings, in place of those drawn from schedules."""
    groups: Annotated[ById[Group], Live.GROWS] = {}
    """Groups, by id. A group's id works wherever a list of people does."""
    households: Annotated[ById[Household], Live.GROWS] = {}
    """Groups that share a home and trust each other."""
    factions: Annotated[ById[Faction], Live.GROWS] = {}
    """Groups with a common cause."""
    offices: Annotated[ById[Office], Live.FIXED] = {}
    """Positions with a line of succession."""
    reports_to: Many[People] = []
    """Whom witnesses [report](how-it-works.md#reports) urgent news to, whichever is nearest."""
    ties: Many[MutualTie] = []
    """Ties that run both ways."""
    facts: Annotated[ById[Fact], Live.GROWS] = {}
    """Standing knowledge, by id."""
    attributes: Annotated[ById[Attribute], Live.SETTLED] = {}
    """What can be known of people, by key."""
    whereabouts: Annotated[ById[Whereabouts], Live.SETTLED] = {}
    """Claims of where people are, by id."""
    claim_kinds: Annotated[ById[ClaimKind], Live.GROWS] = {}
    """Kinds of event, beside the built-in death and crime."""
    events: Many[Event] = []
    """What happens, and when."""
    reactions: ById[Reaction] = {}
    """What people do when news reaches them."""
    obligations: Annotated[Many[Obligation], Live.FIXED] = []
    """Who owes whom."""
    variables: Annotated[ById[Value], Live.GROWS] = {}
    """A game's own [values](games.md#variables), as they are at the start."""
    lines: ById[Line] = {}
    """Dialogue, by id."""
    documents: ById[Document] = {}
    """Papers and objects, by id."""
    endings: Endings = {}
    """[How the story can end](mysteries.md#votes-and-endings), by id."""
    cases: ById[Case] = {}
    """Mysteries that an accusation can close, by id."""
    mystery: Mystery | None = None
    """A murder for each seed to make, with its clues and its case."""
    traits: ById[Trait] = {}
    """Manners of volunteering things, by id."""
    phrases: Phrases = {}
    """In place of the [stock phrases](phrases.md). Each is a text or a list of variants."""
    archetypes: ById[Archetype] = {}
    """Kinds of person, beside the built-in clerk, security, shopper, janitor and goth."""
    profiles: ById[Profile] = {}
    """Ways of behaving, for archetypes to name."""
    place_tags: Many[Id] = []
    """Tags that can be named though no place has them."""
    access_tiers: Many[Id] = []
    """The tiers of access that people can hold."""
    characters: ById[Character] = {}
    """People to play, of whom `--character` picks one."""
    default_character: CharacterId | None = None
    """Who is played without `--character`. Default: the first by id."""
    pools: ById[Pool] = {}
    """Choices that the seed makes. A pool's id stands for whatever it draws."""
    templates: ById[Template] = {}
    """Social sites. A template's id stands for all who belong or attend."""
    day_phases: ById[TimeOfDay] = {
        "morning": 6 * HOUR,
        "afternoon": 12 * HOUR,
        "evening": 18 * HOUR,
        "night": 22 * HOUR,
    }
    """When each phase of the day begins. Default: morning 06:00, afternoon 12:00, evening 18:00
    and night 22:00."""
    triangles: ById[Triangle] = {}
    """Triangles. `TRIANGLE.ROLE` stands for a member."""
    modules: ById[Module] = {}
    """Story modules, for a pool to draw from."""
    contraband: ById[Contraband] = {}
    """Goods, for a pool to draw from."""
    entanglement: Entanglement | None = None
    """The shares of the town that are in the plot. Without it, any shares will do."""
    translations: dict[str, Translation] = {}
    """From its tables, by `LANGUAGE/ID`."""
    from_modules: dict[str, str] = {}
    """The module from which each entry was moved up on reading, by `SECTION/ID`."""

    @classmethod
    @cache
    def typed_keys(cls) -> dict[str, FieldInfo]:
        return {key: field for key, field in cls.model_fields.items() if key not in NOT_TYPED}

    @cached_property
    def everyone(self) -> dict[str, Individual]:
        return {**self.npcs, **self.characters}

    @cached_property
    def strangers(self) -> dict[str, Individual]:
        return {id: person for id, person in self.everyone.items() if person.stranger}

    @cached_property
    def all_personas(self) -> dict[str, Persona]:
        """With the looks of each stranger."""
        return self.personas | {
            looks_of(id): Persona.model_construct(name=person.looks, gender=person.gender)
            for id, person in self.strangers.items()
        }

    @cached_property
    def all_kinds(self) -> dict[str, ClaimKind]:
        of_people = {attribute_kind(key): kind.as_kind() for key, kind in self.attributes.items()}
        return self.claim_kinds | of_people

    @cached_property
    def is_seeded(self) -> bool:
        """Whether seeds and characters can give different towns."""
        has_outsiders = any(npc.from_district for npc in self.npcs.values())
        sections = (self.characters, self.pools, self.templates, self.triangles, self.modules)
        return has_outsiders or any(sections) or bool(self.mystery)

    def all_people(self) -> Iterator[tuple[Path, str, Individual]]:
        for id, person in self.everyone.items():
            yield ("npcs" if id in self.npcs else "characters", id), id, person

    def all_roles(self) -> Iterator[tuple[Path, str, Role]]:
        """Every role of every variant, with its path and its full id."""
        for id, template in self.templates.items():
            for name, role in template.roles.items():
                yield ("templates", id, "roles", name), f"{id}.{name}", role
            for form, variant in template.variants.items():
                for name, role in variant.roles.items():
                    yield ("templates", id, "variants", form, "roles", name), f"{id}.{name}", role

    def all_plots(self) -> Iterator[tuple[Path, Plot]]:
        yield from ((("modules", id), module) for id, module in self.modules.items())
        for id, triangle in self.triangles.items():
            yield from ((("triangles", id, "states", s), p) for s, p in triangle.states.items())

    def all_facts(self) -> Iterator[tuple[Path, str, Fact]]:
        for path, facts in (((), self.facts), *((p, x.facts) for p, x in self.all_plots())):
            yield from (((*path, "facts", id), id, fact) for id, fact in facts.items())

    def all_events(self) -> Iterator[tuple[Path, Event]]:
        for path, events in (((), self.events), *((p, x.events) for p, x in self.all_plots())):
            yield from (((*path, "events", n), event) for n, event in enumerate(events))

    def all_reactions(self) -> Iterator[tuple[Path, Reaction]]:
        owners = (((), self.reactions), *((p, x.reactions) for p, x in self.all_plots()))
        for path, reactions in owners:
            yield from (((*path, "reactions", id), reaction) for id, reaction in reactions.items())

    def all_effects(self) -> Iterator[tuple[Path, Effect]]:
        owners: list[tuple[Path, Event | Reaction | Line | Case]] = [
            *self.all_events(),
            *self.all_reactions(),
            *((("lines", id), line) for id, line in self.lines.items()),
            *((("cases", id), case) for id, case in self.cases.items()),
        ]
        for path, owner in owners:
            for key in ("then", "otherwise"):
                yield from (
                    ((*path, key, n), effect) for n, effect in getattr(owner, key, {}).items()
                )

    @cached_property
    def effect_events(self) -> dict[str, str]:
        """The kind of each event that an effect or a scheme makes happen under an id."""
        commands = (command for _, effect in self.all_effects() for command in effect.commands())
        named = filter(None, (command.named_event() for command in commands))
        return self.scheme_events | dict(named)

    @cached_property
    def scheme_events(self) -> dict[str, str]:
        owners = (owner for _, owner in self.scheme_owners())
        return {id: SCHEME_KINDS[v] for one in owners for v, id in one.schemes.items() if id}

    def scheme_owners(self) -> Iterator[tuple[Path, Individual | Group | Role]]:
        for section in ("npcs", "groups", "households", "factions"):
            yield from (((section, id), one) for id, one in getattr(self, section).items())
        yield from ((path, role) for path, _, role in self.all_roles())

    @cached_property
    def schemers(self) -> dict[str, dict[str, str | None]]:
        """The schemes of each NPC who has any, with those of their groups."""
        found: dict[str, dict[str, str | None]] = defaultdict(dict)
        owners: dict[str, Group | Npc] = {**dict(sorted(self.all_groups.items())), **self.npcs}
        for id, owner in owners.items():
            for npc in self.people([id]) if owner.schemes else ():
                found[npc] |= owner.schemes
        return {
            id: found[id] for id in sorted(found.keys() & self.npcs) if not self.npcs[id].player
        }

    def timed_events(self) -> list[tuple[int, Event]]:
        """The events whose times are known beforehand, in order."""
        timed = [(e.at, e) for e in self.events if e.at is not None and not e.waits]
        return sorted(timed, key=lambda pair: (pair[0], pair[1].id))

    def roused(self, event: Event) -> list[str]:
        """The witnesses who get out of bed for it, as NPCs do in backstory."""
        sleepers = self.sleeping_witnesses(event) if (event.at or 0) < self.start else []
        return [id for id in sleepers if not self.npcs[id].player]

    def sleeping_witnesses(self, event: Event) -> list[str]:
        """Those whom it names one by one, and whose schedules have them asleep at its time."""
        if event.at is None or event.waits:
            return []
        named = sorted(self.npcs.keys() & (event.witnesses or ()))
        return [id for id in named if (stay := stay_at(self.stays(id), event.at)) and stay.asleep]

    @cached_property
    def all_groups(self) -> dict[str, Group]:
        joined = defaultdict(list)
        for id, person in self.everyone.items():
            for faction in person.faction:
                joined[faction].append(id)
        factions = {
            id: changed(faction, members=[*faction.members, *joined[id]])
            for id, faction in self.factions.items()
        }
        return {**self.groups, **self.households, **factions}

    @cached_property
    def names(self) -> dict[str, str]:
        """The display name of every person, persona and place."""
        named: dict[str, Place | Individual | Persona] = {**self.places, **self.everyone}
        named |= self.all_personas
        return {id: item.name or id for id, item in named.items()}

    @cached_property
    def homes(self) -> dict[str, str]:
        return {
            member: household.home
            for _, household in sorted(self.households.items())
            if household.home
            for member in self.people(household.members)
        } | {id: person.home for id, person in self.everyone.items() if person.home}

    @cached_property
    def own_superiors(self) -> dict[str, list[str]]:
        """Whom people report to, where they or their groups say."""
        found: dict[str, list[str]] = {}
        for id, group in self.all_groups.items():
            for member in self.people([id]) if group.reports_to is not None else ():
                found[member] = [*found.get(member, ()), *(group.reports_to or ())]
        found |= {id: p.reports_to for id, p in self.everyone.items() if p.reports_to is not None}
        return {id: self.people(superiors) for id, superiors in found.items()}

    def people(self, ids: Iterable[str]) -> list[str]:
        """The people whom these ids name, with groups opened up."""
        seen: set[str] = set()
        waiting = list(ids)
        while waiting:
            if (id := waiting.pop()) not in seen:
                seen.add(id)
                waiting += self.all_groups[id].members if id in self.all_groups else []
        return sorted(id for id in seen if id in self.everyone)

    def spot(self, id: str | None) -> str | None:
        """A place, or else the home of a person."""
        return id if id in self.places else self.homes.get(id or "")

    def stays(self, npc: str) -> list[Stay]:
        home = self.homes.get(npc)
        schedule = self.everyone[npc].schedule or ({"00:00": Stop(place=HOME)} if home else {})
        return stays(schedule, home)
