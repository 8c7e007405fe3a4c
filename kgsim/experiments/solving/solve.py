"""Solve a case in many seeds, judge whether it is fair, and find its fragile clues."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from kgsim.authoring.loading import LoadedContent
from kgsim.authoring.models.content import Content
from kgsim.core.clock import DAY, format_moment, moment_of
from kgsim.core.errors import Argument, InputError
from kgsim.core.matching import match
from kgsim.core.progress import Progress
from kgsim.core.wording import filled
from kgsim.detective.notebook import Assignment
from kgsim.experiments import statistics, sweeps
from kgsim.experiments.budget import Budget
from kgsim.experiments.executor import in_threads
from kgsim.experiments.runner import Runner, Task, named
from kgsim.experiments.solving import fairness
from kgsim.experiments.solving.attempt import Step
from kgsim.experiments.solving.briefing import assignment
from kgsim.experiments.solving.fairness import Finding
from kgsim.experiments.solving.investigating import Investigation, play_out
from kgsim.experiments.solving.prose import Prose
from kgsim.experiments.solving.puzzle import Puzzle
from kgsim.experiments.solving.search import Outcome, confirm, search, trim
from kgsim.experiments.solving.walkthroughs import with_waits
from kgsim.graph.store import Store
from kgsim.lint.needs import Thing
from kgsim.records import SeedSolution, Solution
from kgsim.seeding.seeder import Seeder

_I = TypeVar("_I")
_R = TypeVar("_R")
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
        with_cases = Seeder(loaded).town(0, character).content if content.mystery else content
        found = cls(loaded, _case(with_cases, case), _last_moment(content, until), character)
        # These refuse a town with no player, and a culprit who is no suspect.
        found.assignment(found.puzzle(Seeder(loaded), (0, None)).content)
        return found

    def puzzle(self, seeder: Seeder, item: _Item) -> Puzzle:
        return Puzzle(seeder.town(item[0], self.character), self.case, self.until, item[1])

    def assignment(self, cast: Content) -> Assignment:
        return assignment(self.loaded_content.content, cast, self.case, self.until)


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
    # Before the fragile clues, which matter less if the budget runs out.
    findings = _judged(runner, mystery, seeds, budget, progress)
    items: list[_Item] = [
        (seed, clue)
        for clue in sorted({clue for outcome in solved.values() for clue in outcome.clues})
        for seed in [seed for seed in solved if clue in solved[seed].clues][:_SEEDS_PER_CLUE]
    ]
    without = _searched(runner, mystery, items, budget, named("Without each clue", progress))
    shortcuts = fairness.shortcuts([*findings.values()])
    # The first seed that needs a clue stands for it.
    needs = [item for item in reversed(items) if item in without and without[item].reason]
    fragile = {clue: seed for seed, clue in needs if clue}
    return Solution(
        mystery.case,
        len(solved) / len(seeds),
        statistics.wilson(len(solved), searched) if searched else [0, 1],
        [
            _of_seed(seed, outcome, findings.get(seed, Finding()), mystery, budget)
            for seed, outcome in by_seed.items()
        ],
        shortest,
        sorted({clue.id for clue in fragile}),
        [*_too_easy(solved), *fairness.giveaways(shortcuts)],
        budget.stopped,
        [],
        sum(finding.fair == "deduced" for finding in findings.values()) / len(seeds),
        shortcuts,
        [*_in_words(mystery, fragile)],
    )


def _in_words(mystery: Mystery, clues: dict[Thing, int]) -> Iterator[str]:
    """Each clue as it is in a seed that needs it."""
    seeder = Seeder(mystery.loaded_content)
    casts = {seed: seeder.town(seed, mystery.character).content for seed in {*clues.values()}}
    for clue in sorted(clues, key=lambda clue: clue.id):
        cast, seed = casts[clues[clue]], f"In seed {clues[clue]}:"
        if clue.kind == "line" and (line := cast.lines.get(clue.id)):
            speakers = [cast.names.get(id, id) for id in line.speaker or ()]
            by = f", from {' or '.join(speakers)}" * bool(speakers)
            yield f"{seed} The line '{clue.id}'{by}: \"{filled(line.text, cast.names)}\""
        else:
            name = getattr(cast.documents.get(clue.id), "name", None)
            yield f"{seed} The document '{clue.id}'" + f", which is {name}" * bool(name) + "."


def _searched(
    runner: Runner, mystery: Mystery, items: list[_Item], budget: Budget, progress: Progress
) -> dict[_Item, Outcome]:
    return _gathered(runner, partial(_task, mystery, budget), items, mystery, budget, progress)


def _judged(
    runner: Runner, mystery: Mystery, seeds: range, budget: Budget, progress: Progress
) -> dict[int, Finding]:
    return _gathered(runner, partial(_inquiry, mystery, budget), seeds, mystery, budget, progress)


def _gathered(
    runner: Runner,
    task: Task[_I, tuple[dict[_I, _R], str | None]],
    items: Sequence[_I],
    mystery: Mystery,
    budget: Budget,
    progress: Progress,
) -> dict[_I, _R]:
    found: dict[_I, _R] = {}
    content = mystery.loaded_content.content
    with budget.until_stopped():
        for results, stopped in (
            () if budget.stopped else runner.map(task, items, content, progress)
        ):
            found |= results
            if stopped:
                budget.stopped = stopped
                break
    return found


def _inquiry(
    mystery: Mystery, budget: Budget, store: Store, seeds: Sequence[int], progress: Progress
) -> tuple[dict[int, Finding], str | None]:
    findings: dict[int, Finding] = {}
    budget, seeder = replace(budget), Seeder(mystery.loaded_content)
    prose, progress = Prose(seeder, mystery.case, mystery.character), budget.watching(progress)
    towns = {seed: seeder.town(seed, mystery.character) for seed in seeds}
    with budget.until_stopped(), sweeps.made(store, [*towns.values()], progress) as runs:
        played = [Investigation(run.world, mystery.assignment(run.town.content)) for run in runs]
        with budget.until_stopped():
            in_threads(partial(play_out, store), played, progress)
        for (seed, town), one in zip(towns.items(), played, strict=True):
            if one.has_finished:
                findings[seed] = fairness.judge(one, town.content, prose)
    return findings, budget.stopped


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


def _of_seed(
    seed: int, outcome: Outcome, finding: Finding, mystery: Mystery, budget: Budget
) -> SeedSolution:
    return SeedSolution(
        seed,
        solved=bool(outcome.steps),
        actions=[*map(_entry, outcome.steps)],
        reason=None if outcome.steps else outcome.reason or _STOPPED[budget.stopped or ""],
        clues=sorted(clue.id for clue in outcome.clues),
        words=[*with_waits(outcome.steps, mystery.loaded_content.content)],
        fair=finding.fair,
        reasoning=finding.reasoning,
        suspects=finding.suspects,
        texts=finding.texts,
        firm=finding.is_firm,
    )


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
