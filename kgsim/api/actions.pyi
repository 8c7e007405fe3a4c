# scripts/write_reference.py writes this file from the models of the verbs.

from collections.abc import Mapping, Sequence

from kgsim.core.sources import Source
from kgsim.graph.stored import StoredWorld
from kgsim.records import Accusation, EventReport, Leverage, Patch, Report

class Actions:
    def __init__(self, world: StoredWorld) -> None: ...
    def add(self, fragment: Source, *, key: str | None = None) -> Report:
        """Add people, places or other content, from now on."""
    def patch(self, source: Source, *, dry_run: bool = False, key: str | None = None) -> Patch:
        """Bring the world up to edited content, from now on."""
    def remove(self, who: str, *, key: str | None = None) -> Report:
        """Take someone out of the world."""
    def restore(self, who: str, *, key: str | None = None) -> Report:
        """Bring back someone who was removed, active and with all their memories."""
    def revive(self, who: str, *, key: str | None = None) -> Report:
        """Bring someone back to life, where they died, even if they were removed."""
    def join(self, who: str, group: str, *, key: str | None = None) -> Report:
        """Make someone a member of a group, with the ties and the knowledge that it gives."""
    def leave(self, who: str, group: str, *, key: str | None = None) -> Report:
        """Take someone out of a group. They keep what they know, and ties changed in play."""
    def tier(self, npc: str, tier: str, *, key: str | None = None) -> Report:
        """Set how much of the tick runs for someone, however near a player is."""
    def set(self, name: str, value: str | float | bool, *, key: str | None = None) -> Report:
        """Set one of the world's variables. The value that it has already changes nothing."""
    def add_to(self, name: str, value: str | float | bool, *, key: str | None = None) -> Report:
        """Add to a variable that holds a number. A negative value takes away."""
    def vote(self, id: str, *, key: str | None = None) -> Report:
        """Have a case's jury vote now, which closes it."""
    def arrive(
        self, places: Mapping[str, str | Mapping[str, str]], *, key: str | None = None
    ) -> Report:
        """Say where the game has people now."""
    def alter(self, who: str, changes: Mapping[str, object], *, key: str | None = None) -> Report:
        """Change someone's senses, speech, disguise, memory, name, schedule or sleep."""
    def adjust(
        self,
        npc: str,
        toward: str,
        *,
        trust: int | None = None,
        fear: int | None = None,
        greed: int | None = None,
        loyalty: int | None = None,
        key: str | None = None,
    ) -> Report:
        """Set how one person regards another."""
    def alarm(
        self,
        place: str,
        *,
        lasts: float | str | None = None,
        everywhere: bool = False,
        lockdown: bool = False,
        off: bool = False,
        key: str | None = None,
    ) -> Report:
        """Sound an alarm, or turn it off."""
    def pardon(
        self, who: str, claim: str, *, by: Sequence[str] | None = None, key: str | None = None
    ) -> Report:
        """Have people let a wrong rest, as when a fine is paid or an apology taken."""
    def owe(
        self,
        debtor: str,
        creditor: str,
        *,
        kind: str = "debt",
        magnitude: int = 1,
        description: str | None = None,
        id: str | None = None,
        key: str | None = None,
    ) -> Report:
        """Book an obligation, of which both people know."""
    def settle(self, obligation: str, *, broken: bool = False, key: str | None = None) -> Report:
        """Have the debtor fulfil an obligation, or break it."""
    def take(
        self,
        document: str,
        *,
        by: str | None = None,
        id: str | None = None,
        witnesses: Sequence[str] | None = None,
        spot: str | None = None,
        key: str | None = None,
    ) -> Report:
        """Pick a document up, to carry it. An NPC also reads it. Taking another's is theft."""
    def give(
        self,
        document: str,
        to: str,
        *,
        by: str | None = None,
        id: str | None = None,
        witnesses: Sequence[str] | None = None,
        key: str | None = None,
    ) -> Report:
        """Hand a document over. An NPC who gets it reads it."""
    def plant(
        self,
        document: str,
        *,
        by: str | None = None,
        id: str | None = None,
        witnesses: Sequence[str] | None = None,
        place: str | None = None,
        on: str | None = None,
        spot: str | None = None,
        key: str | None = None,
    ) -> Report:
        """Leave a document at a place, or slip it to someone who does not notice."""
    def destroy(
        self,
        document: str,
        *,
        by: str | None = None,
        id: str | None = None,
        witnesses: Sequence[str] | None = None,
        key: str | None = None,
    ) -> Report:
        """Destroy a document. Those who have read it still know what it said."""
    def bribe(self, npc: str, *, player: str | None = None, key: str | None = None) -> Leverage:
        """Buy some of an NPC's trust."""
    def threaten(self, npc: str, *, player: str | None = None, key: str | None = None) -> Leverage:
        """Frighten an NPC, at some cost in trust."""
    def blackmail(
        self, npc: str, claim: str, *, player: str | None = None, key: str | None = None
    ) -> Leverage:
        """Put a secret to someone, and threaten to tell."""
    def help(self, npc: str, *, player: str | None = None, key: str | None = None) -> Leverage:
        """Do an NPC a favor, which they then owe."""
    def betray(
        self, npc: str, *, secretly: bool = False, player: str | None = None, key: str | None = None
    ) -> Leverage:
        """Betray an NPC."""
    def move(self, who: str, place: str, *, key: str | None = None) -> Report:
        """Put someone at a place, awake."""
    def listen(
        self, *, stop: bool = False, player: str | None = None, key: str | None = None
    ) -> Report:
        """Listen in on the talk here, secrets included, until the player moves."""
    def talk(
        self,
        npc: str,
        *,
        line: str | None = None,
        player: str | None = None,
        key: str | None = None,
    ) -> Report:
        """Hear what someone has to say to the player."""
    def ask(
        self,
        npc: str,
        topic: str,
        *,
        where: bool = False,
        player: str | None = None,
        key: str | None = None,
    ) -> Report:
        """Ask someone about a person, a place or a claim."""
    def reply(
        self, npc: str, number: int, *, player: str | None = None, key: str | None = None
    ) -> Report:
        """Pick a reply to the line that someone has just said, and hear their answer."""
    def follow(self, who: str, *, player: str | None = None, key: str | None = None) -> Report:
        """Go after someone who has left within the last tick."""
    def rumor(
        self,
        words: str,
        *,
        to: str | None = None,
        about: Sequence[str] = (),
        player: str | None = None,
        key: str | None = None,
    ) -> Report:
        """Make something up, and tell it. It is an untrue fact, which spreads like any other."""
    def examine(
        self, document: str | None = None, *, player: str | None = None, key: str | None = None
    ) -> Report:
        """Examine a document or an object where the player is."""
    def show(
        self, npc: str, document: str, *, player: str | None = None, key: str | None = None
    ) -> Report:
        """Show someone a document, so that they have it at first hand, and hear their reply."""
    def confront(
        self, npc: str, claim: str, *, player: str | None = None, key: str | None = None
    ) -> Report:
        """Put what the player knows of a claim to someone, and hear their answer."""
    def accuse(
        self,
        who: str,
        claim: str,
        *,
        by: str | None = None,
        player: str | None = None,
        key: str | None = None,
    ) -> Accusation:
        """Accuse someone of a deed, before all who are there."""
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
        lasts: float | str | None = None,
        key: str | None = None,
    ) -> EventReport:
        """Make an event happen now."""
    def witness(
        self,
        npc: str,
        claim: str,
        *,
        slots: Mapping[str, str] | None = None,
        key: str | None = None,
    ) -> Report:
        """Have someone see the truth of a claim now, but for any slots given."""
    def brief(
        self,
        who: Sequence[str],
        claim: str,
        *,
        grade: str = "knows_details",
        key: str | None = None,
    ) -> Report:
        """Give people the truth of a claim wherever they are, even asleep or dormant."""
    def hush(
        self,
        claim: str,
        *,
        who: Sequence[str] | None = None,
        lasts: float | str | None = None,
        off: bool = False,
        firm: bool = False,
        key: str | None = None,
    ) -> Report:
        """Have people keep a claim to themselves."""
    def promote(
        self, claim: str, *, who: Sequence[str] | None = None, key: str | None = None
    ) -> Report:
        """Make a claim fresh news again for those who hold it."""
    def converse(
        self, one: str, other: str, *, private: bool = False, key: str | None = None
    ) -> Report:
        """Have two people in one place gossip, by the usual rules."""
    def announce(
        self,
        speaker: str,
        claim: str,
        *,
        to: Sequence[str] | None = None,
        slots: Mapping[str, str] | None = None,
        key: str | None = None,
    ) -> Report:
        """Have someone tell their version of a claim to all who are there, whatever the trust."""
    def tell(
        self,
        speaker: str,
        listener: str,
        claim: str,
        *,
        slots: Mapping[str, str] | None = None,
        key: str | None = None,
    ) -> Report:
        """Pass on one claim, whatever the trust."""
    def retract(
        self,
        speaker: str,
        listener: str,
        claim: str,
        *,
        slots: Mapping[str, str] | None = None,
        key: str | None = None,
    ) -> Report:
        """Have someone take back what they told of a claim, or correct some of its slots."""
    def say(
        self,
        npc: str,
        *,
        to: str | None = None,
        ref: Sequence[str] = (),
        text: str | None = None,
        key: str | None = None,
    ) -> Report:
        """Record what someone has said from their perspective, in any words."""
