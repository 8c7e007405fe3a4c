"""The actions, as `world.do` offers them."""

from collections.abc import Mapping, Sequence

from kgsim.actions import encounters, events
from kgsim.actions.act import perform
from kgsim.graph.stored import StoredWorld
from kgsim.records import Report


class Actions:
    """Each action takes effect at once, and is kept in the world's action log."""

    def __init__(self, world: StoredWorld) -> None:
        self._world = world

    def event(
        self,
        kind: str,
        *,
        place: str,
        slots: Mapping[str, str] | None = None,
        witnesses: Sequence[str] | None = None,
        unseen: Sequence[str] = (),
        saw: Mapping[str, Mapping[str, str]] | None = None,
        id: str | None = None,
    ) -> Report:
        """Make an event happen now. Repeating one with the same `id` changes nothing."""
        named = None if witnesses is None else _listed(witnesses)
        return perform(
            self._world,
            lambda act: events.inject(
                act, kind, place, slots or {}, named, _listed(unseen), saw or {}, id
            ),
        )

    def witness(self, npc: str, claim: str, *, slots: Mapping[str, str] | None = None) -> Report:
        """Have someone see the truth of a claim now, except for any `slots` given."""
        return perform(self._world, lambda act: events.witness(act, npc, claim, slots or {}))

    def move(self, who: str, place: str) -> Report:
        """Put someone at a place, awake."""
        return perform(self._world, lambda act: encounters.move(act, who, place))

    def converse(self, one: str, other: str) -> Report:
        """Have two people in one place gossip, by the usual rules."""
        return perform(self._world, lambda act: encounters.converse(act, one, other))

    def tell(
        self, speaker: str, listener: str, claim: str, *, slots: Mapping[str, str] | None = None
    ) -> Report:
        """Pass on one claim, whatever the trust. With changed `slots`, it is a lie."""
        return perform(
            self._world, lambda act: encounters.tell(act, speaker, listener, claim, slots or {})
        )


def _listed(given: Sequence[str]) -> list[str]:
    return [given] if isinstance(given, str) else list(given)
