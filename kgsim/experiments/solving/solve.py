"""Solve a case in many seeds, and find the clues that it cannot do without."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from kgsim.authoring.loading import LoadedContent
from kgsim.authoring.models.content import Content
from kgsim.core.clock import DAY, format_moment, moment_of
from kgsim.core.errors import Argument, InputError
from kgsim.core.matching import match
from kgsim.core.progress import Progress
from kgsim.experiments import statistics
from kgsim.experiments.budget import Budget
from kgsim.experiments.runner import Runner, named
from kgsim.experiments.solving.attempt import Step
from kgsim.experiments.solving.puzzle import Puzzle
from kgsim.experiments.solving.search import Outcome, confirm, search, trim
from kgsim.experiments.solving.walkthroughs import in_words
from kgsim.graph.store import Store
from kgsim.lint.needs import Thing
from kgsim.records import SeedSolution, Solution
from kgsim.seeding.seeder import Seeder

_MANNERS, _MANNERS_WITHOUT_A_CLUE = 4, 2
_SEEDS_PER_CLUE = 2
_USUAL_SPAN = 3 * DAY
_STOPPED = {"time": "The search ran out of time.", "interrupted": "The search was interrupted."}
_Item = tuple[int, Thing | None]
"""A seed, and any clue to do without."""


@dataclass(frozen=True)
class Mystery:
    loaded_content: LoadedContent
    case: str
    until: int
    character: str | None

    @classmethod
    def of(
        cls,
        loaded: LoadedContent,
        case: str | None,
        until: float | str | None,
        character: str | None,
    ) -> "Mystery":
        content = loaded.content
        found = cls(loaded, _case(content, case), _last_moment(content, until), character)
        found.puzzle(Seeder(loaded), (0, None))  # which refuses a town with no player
        return found

    def puzzle(self, seeder: Seeder, item: _Item) -> Puzzle:
        return Puzzle(seeder.town(item[0], self.character), self.case, self.until, item[1])


def _case(content: Content, typed: str | None) -> str:
    if not content.cases:
        raise InputError(
            f"'{content.name}' has no case to solve.", "Add one under 'cases'.", code="no_case"
        )
    if typed is None and len(content.cases) > 1:
        choices = f": {', '.join(content.cases)}."
        raise InputError("Say which case to solve,", "with ", Argument("case"), choices)
    names = {id: case.name or id for id, case in content.cases.items()}
    return next(iter(names)) if typed is None else match(typed, names, "case")


def _last_moment(content: Content, until: float | str | None) -> int:
    if until is None:
        return max([content.start + _USUAL_SPAN, *(at + DAY for at, _ in content.timed_events())])
    if (moment := moment_of(until)) < content.start:
        start = format_moment(content.start)
        raise InputError(f"{format_moment(moment)} is before the world's start, {start}.")
    return moment


def solve(
    runner: Runner, mystery: Mystery, seeds: range, budget: Budget, progress: Progress
) -> Solution:
    outcomes = _searched(runner, mystery, [(seed, None) for seed in seeds], budget, progress)
    by_seed = {seed: outcomes.get((seed, None), Outcome()) for seed in seeds}
    solved = {seed: outcome for seed, outcome in by_seed.items() if outcome.steps}
    searched = sum(bool(outcome.steps or outcome.reason) for outcome in by_seed.values())
    shortest = min(
        solved, key=lambda s: (len(solved[s].steps), solved[s].steps[-1].at), default=None
    )
    if shortest is not None and not budget.stopped:
        puzzle = mystery.puzzle(Seeder(mystery.loaded_content), (shortest, None))
        with budget.until_stopped():
            trim(runner.store, puzzle, solved[shortest], budget.watching(progress))
    items: list[_Item] = [
        (seed, clue)
        for clue in sorted({clue for outcome in solved.values() for clue in outcome.clues})
        for seed in [seed for seed in solved if clue in solved[seed].clues][:_SEEDS_PER_CLUE]
    ]
    without = _searched(runner, mystery, items, budget, named("Without each clue", progress))
    return Solution(
        mystery.case,
        len(solved) / len(seeds),
        statistics.wilson(len(solved), searched) if searched else [0, 1],
        [
            _of_seed(seed, outcome, mystery.loaded_content.content, budget)
            for seed, outcome in by_seed.items()
        ],
        shortest,
        sorted({clue.id for (_, clue), outcome in without.items() if clue and outcome.reason}),
        _too_easy(solved),
        budget.stopped,
        [],
    )


def _searched(
    runner: Runner, mystery: Mystery, items: list[_Item], budget: Budget, progress: Progress
) -> dict[_Item, Outcome]:
    found: dict[_Item, Outcome] = {}
    task, content = partial(_task, mystery, budget), mystery.loaded_content.content
    with budget.until_stopped():
        for outcomes, stopped in (
            () if budget.stopped else runner.map(task, items, content, progress)
        ):
            found |= outcomes
            if stopped:
                budget.stopped = stopped
                break
    return found


def _task(
    mystery: Mystery, budget: Budget, store: Store, items: Sequence[_Item], progress: Progress
) -> tuple[dict[_Item, Outcome], str | None]:
    outcomes = {item: Outcome() for item in items}
    budget, seeder = replace(budget), Seeder(mystery.loaded_content)
    is_whole, progress = items[0][1] is None, budget.watching(progress)
    with budget.until_stopped():
        work = [(mystery.puzzle(seeder, item), outcome) for item, outcome in outcomes.items()]
        search(store, work, _MANNERS if is_whole else _MANNERS_WITHOUT_A_CLUE, progress)
        confirm(store, work if is_whole else [], progress)
    return outcomes, budget.stopped


def _of_seed(seed: int, outcome: Outcome, content: Content, budget: Budget) -> SeedSolution:
    reason = None if outcome.steps else outcome.reason or _STOPPED[budget.stopped or ""]
    clues = sorted(clue.id for clue in outcome.clues)
    actions = [*map(_entry, outcome.steps)]
    words = [in_words(step, content) for step in outcome.steps]
    return SeedSolution(seed, bool(actions), actions, reason, clues, words)


def _entry(step: Step) -> dict[str, Any]:
    arguments = step.command.model_dump(exclude_defaults=True)
    return {"at": format_moment(step.at), step.command.verb: arguments}


def _too_easy(solved: dict[int, Outcome]) -> list[str]:
    easy = [
        seed
        for seed, outcome in solved.items()
        if sum(step.command.verb not in ("move", "accuse") for step in outcome.steps) <= 1
    ]
    seeds = f"{len(easy)} of the solved seeds, such as seed {min(easy, default=0)}"
    effort = "it takes at most one action beside going and accusing"
    return [f"The case may be too easy. In {seeds}, {effort}."] if easy else []
