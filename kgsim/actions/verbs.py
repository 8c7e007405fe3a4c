"""The actions, as `world.do` offers them."""

from collections.abc import Mapping, Sequence
from typing import Any

from kgsim.actions import dealings, documents, encounters, events, staging, talking
from kgsim.actions.act import perform
from kgsim.graph.stored import StoredWorld
from kgsim.records import Leverage, Report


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
        lasts: int | str | None = None,
    ) -> Report:
        """Make an event happen now. Repeating one with the same `id` changes nothing."""
        named = None if witnesses is None else _listed(witnesses)
        return perform(
            self._world,
            lambda act: events.inject(
                act, kind, place, slots or {}, named, _listed(unseen), saw or {}, id, lasts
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

    def talk(self, npc: str, *, line: str | None = None, player: str | None = None) -> Report:
        """Have an NPC say its best line to the player, or the `line` given."""
        return perform(self._world, lambda act: talking.talk(act, npc, line, player))

    def ask(self, npc: str, topic: str, *, player: str | None = None) -> Report:
        """Ask about a person, a place or a claim, and get a line or what trust allows."""
        return perform(self._world, lambda act: talking.ask(act, npc, topic, player))

    def listen(self, *, stop: bool = False, player: str | None = None) -> Report:
        """Listen in on the talk here, secrets included, until the player moves or stops."""
        return perform(self._world, lambda act: talking.listen(act, stop, player))

    def examine(self, document: str | None = None, *, player: str | None = None) -> Report:
        """Examine a document where the player is, or all that are there."""
        return perform(self._world, lambda act: documents.examine(act, document, player))

    def show(self, npc: str, document: str, *, player: str | None = None) -> Report:
        """Pass on, first-hand, a document that the player has examined."""
        return perform(self._world, lambda act: documents.show(act, npc, document, player))

    def bribe(self, npc: str, *, player: str | None = None) -> Leverage:
        """Buy some of an NPC's trust."""
        return self._leverage("bribe", npc, player)

    def threaten(self, npc: str, *, player: str | None = None) -> Leverage:
        """Frighten an NPC, at some cost in trust."""
        return self._leverage("threaten", npc, player)

    def help(self, npc: str, *, player: str | None = None) -> Leverage:
        """Do an NPC a favor, which they then owe."""
        return self._leverage("help", npc, player)

    def betray(self, npc: str, *, secretly: bool = False, player: str | None = None) -> Leverage:
        """Betray an NPC. Done `secretly`, it changes nothing in them until they hear of it."""
        return self._leverage("betray", npc, player, secretly)

    def adjust(
        self,
        npc: str,
        toward: str,
        *,
        trust: int | None = None,
        fear: int | None = None,
        greed: int | None = None,
        loyalty: int | None = None,
    ) -> Report:
        """Set the axes of one person's tie to another."""
        axes = {"trust": trust, "fear": fear, "greed": greed, "loyalty": loyalty}
        return perform(self._world, lambda act: dealings.adjust(act, npc, toward, axes))

    def owe(
        self,
        debtor: str,
        creditor: str,
        *,
        kind: str = "debt",
        magnitude: int = 1,
        description: str | None = None,
    ) -> Report:
        """Book an obligation, of which both know."""
        return perform(
            self._world,
            lambda act: dealings.owe(act, debtor, creditor, kind, magnitude, description),
        )

    def settle(self, obligation: str, *, broken: bool = False) -> Report:
        """Have the debtor fulfil an obligation, or break it."""
        return perform(self._world, lambda act: dealings.settle(act, obligation, broken))

    def alarm(
        self,
        place: str,
        *,
        lasts: int | str | None = None,
        everywhere: bool = False,
        lockdown: bool = False,
        off: bool = False,
    ) -> Report:
        """Sound an alarm at a place, or turn it `off`."""
        if off:
            return perform(self._world, lambda act: staging.silence(act, place))
        return perform(
            self._world, lambda act: staging.alarm(act, place, lasts, everywhere, lockdown)
        )

    def tier(self, npc: str, tier: str) -> Report:
        """Make someone `active`, `background` or `dormant`, however near a player is."""
        return perform(self._world, lambda act: staging.tier(act, npc, tier))

    def _leverage(
        self, verb: str, npc: str, player: str | None, secretly: bool = False
    ) -> Leverage:
        outcome: dict[str, Any] = {}
        report = perform(
            self._world,
            lambda act: outcome.update(dealings.leverage(act, verb, npc, player, secretly)),
        )
        return Leverage(**vars(report), **outcome)


def _listed(given: Sequence[str]) -> list[str]:
    return [given] if isinstance(given, str) else list(given)
