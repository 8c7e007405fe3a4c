"""What each person can sense, say and remember, and how they look to others."""

from collections.abc import Mapping
from functools import cached_property
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from more_itertools import map_reduce

from kgsim.authoring.models.abilities import Abilities, fading
from kgsim.core.ids import looks_of
from kgsim.core.rows import Row
from kgsim.core.wording import UNKNOWN

if TYPE_CHECKING:  # it is slow to import, and a question does not need it
    from kgsim.authoring.models.content import Content

_KEYS = tuple(Abilities.model_fields)


class Able(NamedTuple):
    present: bool = True
    """False before they were added, once they have been removed, and for a persona."""
    sees: bool = True
    hears: bool = True
    speaks: bool = True
    visible: bool = True
    appears_as: str | None = None
    fading: int | None = None
    looks: str | None = None
    """The persona by which a stranger is known."""
    is_persona: bool | None = None

    @property
    def likeness(self) -> str | None:
        """Whom others take them for, unless that is themselves."""
        return self.appears_as if self.visible else UNKNOWN

    def altered(self, npc: str, given: Row) -> "Able":
        """`given` has keys as content has them. To appear as oneself is to drop a disguise."""
        changes = {key: value for key, value in given.items() if key in self._fields}
        if "memory" in given:
            changes["fading"] = fading(given["memory"])
        if changes.get("appears_as") == npc:
            changes["appears_as"] = None
        return self._replace(**changes)

    def node(self, npc: str, name: str, action: int | str) -> Row:
        return self._asdict() | {"id": f"{npc}/{action}", "name": name, "holder": npc}


class Recognised(NamedTuple):
    """Whom someone takes a persona for, and the claim by which they do."""

    person: str
    claim: str


Recognitions = dict[str, dict[str, Recognised]]
"""By holder, and then by persona."""


class Everyone(dict[str, Able]):
    """It lists only those who are out of the ordinary, so it is empty for most worlds."""

    def __init__(
        self, able: Mapping[str, Able] | None = None, recognitions: Recognitions | None = None
    ) -> None:
        super().__init__(able or {})
        self.recognitions = {} if recognitions is None else recognitions

    def __missing__(self, npc: str) -> Able:
        return Able()

    def faces(self, npc: str) -> list[str]:
        """The ids under which someone is blamed when they wear no disguise."""
        looks = looks_of(npc)  # which outlast a patch that makes them known
        return [npc, looks] if looks in self else [npc]

    def whose(self, face: str) -> str:
        """The stranger who has these looks. Any other id stays as it is."""
        return self._strangers.get(face, face)

    @cached_property
    def _strangers(self) -> dict[str, str]:
        return {able.looks: npc for npc, able in self.items() if able.looks}

    def known_as(self, npc: str, by: str) -> str:
        """What one person calls another's face: by a name, or else by their looks."""
        if npc == by or not (looks := self[npc].looks):
            return npc
        found = self.recognitions.get(by, {}).get(looks)
        return found.person if found else looks

    def taken_for(self, npc: str, by: str) -> str:
        """Whom one person sees in another. Nobody takes another for themselves."""
        likeness = npc != by and self[npc].likeness
        return UNKNOWN if likeness == by else self.known_as(likeness or npc, by)

    def would_know(self, npc: str, by: str) -> bool:
        """Whether one person would know another on sight, who may be given by their looks."""
        return self[by].sees and self.taken_for(self.whose(npc), by) == npc

    def unmasked(self, id: str, by: str) -> list[Recognised]:
        """Each step by which someone gets from a persona to whom they believe is behind it."""
        known, steps, passed = self.recognitions.get(by, {}), [], {id}
        while (found := known.get(id)) and found.person not in passed:
            steps.append(found)
            passed.add(id := found.person)
        return steps

    def behind(self, id: str, by: str) -> str:
        steps = self.unmasked(id, by)
        return steps[-1].person if steps else id

    def regarded_as(self, npc: str, by: str) -> str:
        """Whom one person treats another as."""
        return self.behind(self.taken_for(npc, by), by)

    def mistaken_for(self, npc: str, by: str) -> str | None:
        """The same, unless that is who they are."""
        regard = self.regarded_as(npc, by) if npc in self else npc
        return None if regard == npc else regard

    def guises(self) -> list[tuple[str, str]]:
        """Pairs of a person and someone else for whom anybody may take them."""
        behind = {
            (id, one.person) for known in self.recognitions.values() for id, one in known.items()
        }
        found = {(id, look) for id, able in self.items() if (look := able.appears_as or able.looks)}
        steps = map_reduce(
            behind | {(id, a.looks) for id, a in self.items() if a.looks},
            itemgetter(0),
            itemgetter(1),
        )
        while more := {(id, next) for id, look in found for next in steps.get(look, ())} - found:
            found |= more
        return sorted(found)

    def wearers(self, persona: str) -> list[str]:
        return sorted(id for id, able in self.items() if persona in (able.appears_as, able.looks))

    @cached_property
    def absent(self) -> set[str]:
        return {npc for npc, able in self.items() if not able.present}


class Barrier(NamedTuple):
    npc: str
    cannot: str

    def worded(self, names: Mapping[str, str]) -> str:
        return f"{names[self.npc]} cannot {self.cannot}"


def barrier(everyone: Everyone, speaker: str, listener: str) -> Barrier | None:
    """What keeps one person from telling another anything."""
    if not everyone[speaker].speaks:
        return Barrier(speaker, "speak")
    if not everyone[listener].hears:
        return Barrier(listener, "hear")
    if not everyone[listener].present:
        return Barrier(listener, "be reached")
    return None if everyone[listener].visible else Barrier(listener, "be seen")


def starting_abilities(content: "Content") -> Everyone:
    """Where someone's groups disagree, the lesser ability wins."""
    of_groups: dict[str, Row] = {}
    for id, group in content.all_groups.items():
        for npc in content.people([id]) if (given := _stated(group)) else ():
            known = of_groups.setdefault(npc, {})
            known |= {
                key: min(value, known[key]) if key in known else value
                for key, value in given.items()
            }
    found = Everyone()
    for id, person in content.npcs.items():
        archetype = content.archetypes.get(person.archetype or "")
        given = (_stated(archetype) if archetype else {}) | of_groups.get(id, {}) | _stated(person)
        given |= {"looks": looks_of(id)} if person.stranger else {}
        if given and (able := Able().altered(id, given)) != Able():
            found[id] = able
    found.update(dict.fromkeys(content.all_personas, Able(present=False, is_persona=True)))
    return found


def _stated(section: Abilities) -> Row:
    return {key: value for key in _KEYS if (value := getattr(section, key)) is not None}
