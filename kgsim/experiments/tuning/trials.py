"""Play candidates on the search's seeds, and keep the best."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from math import sqrt
from statistics import fmean
from typing import Any, NamedTuple

from kgsim.authoring.models.expectations import Expectation
from kgsim.authoring.models.story import Story
from kgsim.authoring.story_loading import LoadedStory
from kgsim.core.progress import Progress
from kgsim.experiments import sweeps
from kgsim.experiments.budget import Budget
from kgsim.experiments.interventions import Intervention
from kgsim.experiments.runner import Runner, named
from kgsim.experiments.sweeps import Run
from kgsim.graph.store import Store
from kgsim.rules.conditions.evaluation import Answer

MOST_CANDIDATES = 50
_PROPOSALS_PER_PERSON = 10
Gather = Callable[[Expectation, Run, Answer, Story], Any]
"""What a search wants to know of a seed in which an expectation of a story has failed."""


class Miss(NamedTuple):
    expectation: int
    seed: int
    distance: float
    """Above 0 and up to 1. It is less where some of those in question did as expected."""
    gathered: Any


@dataclass(frozen=True)
class Result:
    change: Intervention
    misses: list[Miss]
    seeds: int
    required: list[float]
    """For each expectation, the share of seeds in which it must go as wanted."""

    def spare(self, expectation: int) -> int:
        """How many seeds it may miss."""
        return int(self.seeds * (1 - self.required[expectation]) + 1e-9)

    def failing(self) -> list[int]:
        numbers = [miss.expectation for miss in self.misses]
        return [n for n in range(len(self.required)) if numbers.count(n) > self.spare(n)]

    @property
    def shortfall(self) -> float:
        """It is 0 just if the story passes."""
        distances = [
            sorted(m.distance for m in self.misses if m.expectation == n) for n in self.failing()
        ]
        over = (
            apart[: len(apart) - self.spare(n)]
            for n, apart in zip(self.failing(), distances, strict=True)
        )
        return sum(len(excess) + fmean(excess) for excess in over) / self.seeds

    @property
    def has_margin(self) -> bool:
        """Whether it passes by a standard error, and so is likely to pass on other seeds too."""
        numbers = [miss.expectation for miss in self.misses]
        return all(
            1 - numbers.count(n) / self.seeds
            >= min(1, share + sqrt(share * (1 - share) / self.seeds))
            for n, share in enumerate(self.required)
        )


class Trials:
    def __init__(
        self, runner: Runner, story: LoadedStory, seeds: range, budget: Budget, progress: Progress
    ) -> None:
        self.story, self.seeds, self.best = story, seeds, Result(Intervention(), [], 1, [])
        self.unchanged: Result | None = None
        self.played: dict[str, Intervention] = {}
        self._runner, self._budget, self._progress = runner, budget, progress
        self._known: dict[tuple[str, Gather | None], tuple[int, list[Miss]]] = {}

    @property
    def may_go_on(self) -> bool:
        return len(self.played) < MOST_CANDIDATES

    def play(self, change: Intervention, gather: Gather | None = None) -> Result:
        """Seeds that a candidate has had are not played again."""
        key, story = repr(change), self.story
        done, misses = self._known.get((key, gather), (0, []))
        self.played[key] = change
        progress = self._budget.watching(named(f"Candidate {len(self.played)}", self._progress))
        task = partial(_missed, change.applied_to(story), gather)
        content = story.loaded_content.content
        for missed in self._runner.map(task, self.seeds[done:], content, progress):
            misses = [*misses, *missed]
        self._known[key, gather] = len(self.seeds), misses
        required = [expected.holds or 1 for expected in story.story.expect]
        result = Result(
            change, sorted(misses, key=lambda miss: miss[:2]), len(self.seeds), required
        )
        if not any(change.words()):
            self.unchanged = result
        is_stale = not self.best.required or self.best.seeds < result.seeds
        if is_stale or result.shortfall < self.best.shortfall:
            self.best = result
        return result

    def grow(
        self,
        start: Result,
        most: int,
        proposals: Callable[[Result], Iterable[Intervention]],
        gather: Gather,
    ) -> Result:
        """Add one change at a time: of the first few that are proposed, the one that helps most."""
        best = start
        for _ in range(most):
            before = best
            for change in islice(proposals(before), _PROPOSALS_PER_PERSON):
                if not (best.shortfall and self.may_go_on):
                    return best
                best = min(best, self.play(change, gather), key=lambda result: result.shortfall)
            if best is before:
                break
        return best


def _missed(
    story: LoadedStory,
    gather: Gather | None,
    store: Store,
    seeds: Sequence[int],
    progress: Progress,
) -> list[Miss]:
    with sweeps.played(store, story, seeds, [], progress) as runs:
        return [*_misses(story, runs, gather)]


def _misses(story: LoadedStory, runs: list[Run], gather: Gather | None) -> Iterator[Miss]:
    for number, expected in enumerate(story.story.expect):
        for run in runs:
            answer = run.answers[number]
            if answer.holds != (expected.holds > 0):
                share = (
                    len(answer.met) / len(answer.people)
                    if answer.people and not expected.that
                    else 0
                )
                is_too_many = answer.holds != (expected.verb == "never_hears")
                distance = (share if is_too_many else 1 - share) or 1
                gathered = gather and gather(expected, run, answer, story.story)
                yield Miss(number, run.world.seed, distance, gathered)
