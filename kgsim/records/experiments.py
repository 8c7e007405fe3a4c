"""Forks, story tests and what-ifs."""

from dataclasses import dataclass

from kgsim.records.knowledge import Link


@dataclass(frozen=True)
class Difference:
    """What `npc` believes, feels or has done, in one world and in the other. None is nothing."""

    npc: str | None
    about: str
    one: str | None
    other: str | None


@dataclass(frozen=True)
class Diff:
    """`first` is what happened in just one of them, at the tick at which they part."""

    one: str
    other: str
    at: int
    parts_at: int | None
    parts_at_tick: int | None
    first: list[Difference]
    beliefs: list[Difference]
    feelings: list[Difference]
    deeds: list[Difference]


@dataclass(frozen=True)
class Skipped:
    """An action that could not be done in one seed, and why."""

    seed: int
    at: int
    action: str
    reason: str


@dataclass(frozen=True)
class Replay:
    world: str
    skipped: list[Skipped]
    diff: Diff


@dataclass(frozen=True)
class Verdict:
    """One expectation. `share` is of the seeds in which it held, with its 95% `interval`.

    `reason` is for the first of the failing seeds, and `chain` is the path that it speaks of.
    It was judged `at` that time, and there the reason is about `npc` and `claim`, if any.
    """

    text: str
    share: float
    interval: list[float]
    required: float
    passed: bool
    failing_seeds: list[int]
    reason: str | None
    chain: list[Link]
    truth: dict[str, str]
    at: int | None = None
    claim: str | None = None
    npc: str | None = None
    leaked_at: int | None = None
    """When the claim reached that person, if it should not have."""


@dataclass(frozen=True)
class StoryTest:
    """`kept` names the world of a failing seed, if one was asked for.

    With coverage, `unused` lists what could have come up and did in no seed, by its section.
    """

    story: str
    passed: bool
    seeds: int
    expectations: list[Verdict]
    skipped: list[Skipped]
    kept: str | None
    names: dict[str, str]
    unused: dict[str, list[str]] | None = None


@dataclass(frozen=True)
class Comparison:
    """Means over the same seeds, and the 95% `interval` of their paired `difference`.

    One seed gives no interval.
    """

    measure: str
    without: float
    with_change: float
    difference: float
    interval: list[float] | None
    seeds: int


@dataclass(frozen=True)
class WhatIf:
    story: str
    claim: str
    changes: list[str]
    seeds: int
    measures: list[Comparison]
    expectations: list[Comparison]
    skipped: list[Skipped]


@dataclass(frozen=True)
class Moment:
    """A line of narration, an event with its witnesses, or words that the player meets."""

    at: int
    text: str
    witnesses: list[str] | None = None
    kind: str = "narration"
    speaker: str | None = None
    claim: str | None = None
    outcome: str | None = None
