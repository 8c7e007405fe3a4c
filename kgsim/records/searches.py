"""What `solve` and `tune` find. If one ended early, `stopped` is `time` or `interrupted`."""

from dataclasses import dataclass, field
from typing import Any

from kgsim.records.experiments import Verdict


@dataclass(frozen=True)
class SeedSolution:
    """`actions` are entries of a story, and `words` the same as lines for `play`, with its waits.

    `clues` are the lines and documents used. If no route was found, `reason` says what was missing.
    """

    seed: int
    solved: bool
    actions: list[dict[str, Any]]
    reason: str | None
    clues: list[str]
    words: list[str]
    fair: str | None
    """`deduced`, `in_prose` or `guess`. It is null if the search was stopped first."""
    reasoning: list[str]
    suspects: list[str]
    """Those whom the evidence does not tell apart, or else the culprit."""
    texts: list[str]
    """For `in_prose`, the lines, documents and claims whose wording may tell them apart."""
    firm: bool
    """It is deduced, and no single liar or false clue could have led to the wrong name."""


@dataclass(frozen=True)
class Shortcut:
    """Accusing whoever `lies`, `refuses`, is `most_talked_of` or `answers_unlike` the rest.

    Where it picks several suspects or none, its `hit_rate` counts a draw among them.
    """

    name: str
    hit_rate: float
    chance: float
    beats_chance: bool


@dataclass(frozen=True)
class Solution:
    """`shortest` is the seed with the fewest actions, and `files` are the walkthroughs written.

    Without any one of the `fragile` lines and documents, no route was found.
    """

    case: str
    share: float
    interval: list[float]
    seeds: list[SeedSolution]
    shortest: int | None
    fragile: list[str]
    warnings: list[str]
    stopped: str | None
    files: list[str]
    fair_share: float
    """The share of the seeds that are `deduced`."""
    shortcuts: list[Shortcut]
    fragile_texts: list[str] = field(default_factory=list)
    """What each of the fragile clues is, in words, in a seed that needs it."""


@dataclass(frozen=True)
class Adjustment:
    """As the arguments of `what_if`."""

    silence: list[str]
    tell: list[tuple[str, str]]
    rules: dict[str, Any]
    ties: list[tuple[str, str, int]]


@dataclass(frozen=True)
class Confirmation:
    """The story with the changes, on seeds that the search did not use."""

    passed: bool
    first_seed: int
    seeds: int
    expectations: list[Verdict]


@dataclass(frozen=True)
class Tuning:
    """If nothing was `found`, the `changes` are the best that were tried.

    `world_edit` and `story_edit` are the changes as YAML. `played` counts the candidates.
    """

    story: str
    found: bool
    changes: Adjustment
    confirmed: Confirmation | None
    world_edit: str
    story_edit: str
    played: int
    stopped: str | None
    still_failing: list[str]
    notes: list[str] = field(default_factory=list)
    """What each change means, what it replaces and where it goes, or else what was tried."""
    summary: str = ""
    """The outcome, in a sentence."""
