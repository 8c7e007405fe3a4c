"""What `solve` and `tune` find. If one ended early, `stopped` is `time` or `interrupted`."""

from dataclasses import dataclass
from typing import Any

from kgsim.records.experiments import Verdict


@dataclass(frozen=True)
class SeedSolution:
    """`actions` are entries of a story, and `words` the same as instructions to a player.

    `clues` are the lines and documents used. If no route was found, `reason` says what was missing.
    """

    seed: int
    solved: bool
    actions: list[dict[str, Any]]
    reason: str | None
    clues: list[str]
    words: list[str]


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
