"""What each person can sense, say and remember, and how they look to others."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from kgsim.authoring.models.abilities import Abilities, fading
from kgsim.core.rows import Row
from kgsim.core.wording import UNKNOWN

if TYPE_CHECKING:  # it is slow to import, and a question does not need it
    from kgsim.authoring.models.content import Content

_KEYS = tuple(Abilities.model_fields)


class Able(NamedTuple):
    present: bool = True
    """False before they were added, and once they have been removed."""
    sees: bool = True
    hears: bool = True
    speaks: bool = True
    visible: bool = True
    appears_as: str | None = None
    fading: int | None = None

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


class Everyone(dict[str, Able]):
    """It lists only those who are out of the ordinary, so it is empty for most worlds."""

    def __missing__(self, npc: str) -> Able:
        return Able()

    def taken_for(self, npc: str, by: str) -> str:
        """Whom one person takes another for. Nobody takes another for themselves."""
        likeness = npc != by and self[npc].likeness
        return UNKNOWN if likeness == by else likeness or npc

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
        if given and (able := Able().altered(id, given)) != Able():
            found[id] = able
    return found


def _stated(section: Abilities) -> Row:
    return {key: value for key in _KEYS if (value := getattr(section, key)) is not None}
