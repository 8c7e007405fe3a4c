"""Where a story went, and who changed it."""

from dataclasses import dataclass, field

from kgsim.records.knowledge import Link


@dataclass(frozen=True)
class Effect:
    """`kind` is `grudge` or `action`. An action's `event` can be given to `cause`."""

    kind: str
    npc: str
    text: str
    at: int
    event: str | None


@dataclass(frozen=True)
class Falsehood:
    """One false detail, from where it came in. For a claim that is untrue as a whole, no slot.

    `how` is `mistake`, `lie`, `misperception`, `document` or `background`. `also_by` lists other
    witnesses who saw it the same way, and `effects` what turned on this very detail.
    """

    slot: str | None
    value: str | None
    by: str
    to: str | None
    how: str
    at: int
    place: str | None
    holders: list[str]
    effects: list[Effect]
    also_by: list[str] = field(default_factory=list)
    document: str | None = None


@dataclass(frozen=True)
class Consensus:
    """One version: its `sources` are where it all started, and its `witnesses` saw just this."""

    slots: dict[str, str]
    text: str
    true: bool
    holders: list[str]
    sources: list[str]
    witnesses: list[str]


@dataclass(frozen=True)
class Blame:
    claim: str
    text: str
    truth: dict[str, str]
    falsehoods: list[Falsehood]
    consensus: list[Consensus]


@dataclass(frozen=True)
class Miss:
    """A time when the news could have been passed on, by `npc`, and was not."""

    reason: str
    """The nearest miss is the latest one of the first reason here that came up.

    - `crowded_out`: They talked, and other news took all the time.
    - `stale`: The knower no longer thought it news, or had told it too often to people who knew.
    - `faded`: The knower had forgotten, or was too unsure.
    - `hushed`: The knower had been told by `do hush` to keep it quiet.
    - `withheld`: The knower did it, has a cover story, or never reveals it.
    - `low_trust`: The knower did not trust them enough for it.
    - `unknown`: They talked, and no rule accounts for the silence. This would be a fault in kgsim,
      or a world that was edited by hand.
    - `avoided`: A grudge kept them apart.
    - `unable`: They met, but one could not speak, hear or be seen.
    - `did_not_talk`: They were in one place, and did not talk.
    - `stressed`: One of them was too stressed to.
    """
    text: str
    npc: str
    at: int
    place: str | None


@dataclass(frozen=True)
class WhyNot:
    """`reason` is that of the nearest miss, if there is one. `misses` counts each reason."""

    npc: str
    claim: str
    reason: str
    """With no miss, it is `not_reported`, `never_met`, `gated`, `nobody_knows`, `not_yet`,
    `absent`, `forgotten` or `knows`.
    """
    text: str
    nearest: Miss | None
    misses: dict[str, int]
    tally: str = ""
    """The `misses` in sentences."""


@dataclass(frozen=True)
class Route:
    """One account's way from one person to another."""

    claim: str
    hops: list[Link]


@dataclass(frozen=True)
class Thought:
    """What the first of some `people` thinks that the next thinks, and so on, of a claim.

    If the last of them `knows` of it, as far as the first can tell, `slots` is their version.
    """

    people: list[str]
    claim: str
    knows: bool
    slots: dict[str, str]
    text: str | None
    because: str
