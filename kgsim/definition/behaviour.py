"""People's natures and the lie of the land, as a world stores them."""

from collections import deque
from collections.abc import Iterable
from functools import cached_property

from pydantic import Field

from kgsim.authoring.models.content import Content, Place
from kgsim.authoring.models.mentions import changed
from kgsim.authoring.models.people import Npc
from kgsim.authoring.models.temperaments import TEMPERS, Archetype, Never, Profile, Temperament
from kgsim.authoring.models.values import Section
from kgsim.definition.backstory import neighbours

_PLAIN = Archetype.model_construct(
    temperament=Temperament.model_construct(), never=Never.model_construct()
)
_STOLID = Profile.model_construct(on_threat="ignore")


class Nature(Section):
    """One person's archetype, with their own keys laid over it."""

    archetype: Archetype = Field(default_factory=lambda: _PLAIN)
    kind: str | None = None
    mood: str = "calm"
    is_sensitive: bool = False
    """Without any word on their temperament, a person minds nothing but alarms."""

    @cached_property
    def baseline(self) -> dict[str, float]:
        return {axis: getattr(self.archetype.temperament, axis) or 0 for axis in TEMPERS}


class BehaviourConfig(Section):
    natures: dict[str, Nature] = {}
    profiles: dict[str, Profile] = {}
    places: dict[str, Place] = {}

    @classmethod
    def of(cls, content: Content) -> "BehaviourConfig":
        natures = {
            id: _nature(content, npc)
            for id, npc in content.npcs.items()
            if not npc.player and (npc.is_sensitive or npc.mood != "calm")
        }
        places = {
            id: changed(content.places[id], name=None, about=None, adjacent=near)
            for id, near in neighbours(content).items()
        }
        profiles = content.profiles if natures else {}
        return cls.model_construct(natures=natures, profiles=profiles, places=places)

    def nature(self, npc: str) -> Nature:
        return self.natures.get(npc) or _UNSTATED

    def profile_id(self, nature: Nature, band: str) -> str | None:
        archetype = nature.archetype
        fallbacks = {
            "hot": [archetype.secondary],
            "critical": [archetype.terminal, archetype.secondary],
        }
        return next(filter(None, [*fallbacks.get(band, []), archetype.primary]), None)

    def profile(self, nature: Nature, band: str) -> Profile:
        id = self.profile_id(nature, band)
        return self.profiles[id] if id else _USUAL if nature.is_sensitive else _STOLID

    def distances(self, starts: Iterable[str], most: int = 10**6) -> dict[str, int]:
        """How many steps each place is from the nearest of these."""
        found = dict.fromkeys(starts, 0)
        waiting = deque(found)
        while waiting and found[place := waiting.popleft()] < most:
            for other in self.places[place].adjacent:
                if other not in found:
                    found[other] = found[place] + 1
                    waiting.append(other)
        return found


_UNSTATED, _USUAL = Nature.model_construct(), Profile.model_construct()


def _nature(content: Content, npc: Npc) -> Nature:
    base = content.archetypes.get(npc.archetype or "", _PLAIN)
    leanings = npc.temperament.model_dump(exclude_none=True) if npc.temperament else {}
    never = {key: sorted({*listed, *getattr(npc.never, key, ())}) for key, listed in base.never}
    archetype = changed(
        base,
        temperament=changed(base.temperament, **leanings),
        never=Never.model_construct(None, **never),
        threshold=base.threshold if npc.threshold is None else npc.threshold,
    )
    return Nature.model_construct(
        archetype=archetype, kind=npc.archetype, mood=npc.mood, is_sensitive=npc.is_sensitive
    )
