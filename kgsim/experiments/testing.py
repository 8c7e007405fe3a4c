"""Hold a story to its expectations over many seeds, and say why one fails."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count

from kgsim.actions.driving import carry_out
from kgsim.authoring.models.expectations import Expectation
from kgsim.authoring.story_loading import LoadedStory
from kgsim.core.errors import InputError
from kgsim.core.progress import Progress
from kgsim.experiments import expectations, statistics, sweeps
from kgsim.experiments.coverage import Coverage
from kgsim.experiments.expectations import Explanation
from kgsim.experiments.runner import Runner
from kgsim.experiments.sweeps import Run
from kgsim.graph.store import Store
from kgsim.graph.stored import world_names
from kgsim.records import Skipped, StoryTest, Verdict
from kgsim.rules.conditions.evaluation import Answer
from kgsim.seeding.recipe import Recipe, name_from
from kgsim.seeding.seeder import Seeder
from kgsim.worlds.creation import create


@dataclass
class _Tally:
    expected: Expectation
    at: int
    held: int = 0
    failing: list[int] = field(default_factory=list)
    first: Explanation | None = None

    def add(self, later: "_Tally") -> None:
        self.first = self.first or later.first
        self.held += later.held
        self.failing += later.failing


def run_story(
    runner: Runner,
    loaded_story: LoadedStory,
    seeds: Sequence[int],
    progress: Progress,
    keep: bool = False,
    with_coverage: bool = False,
) -> StoryTest:
    must_expect(loaded_story)
    content, tallies = loaded_story.loaded_content.content, _tallies(loaded_story)
    skipped, covered = list[Skipped](), Coverage()
    task = partial(_tested, loaded_story, with_coverage)
    for batch_tallies, batch_skipped, batch_covered in runner.map(task, seeds, content, progress):
        for tally, later in zip(tallies, batch_tallies, strict=True):
            tally.add(later)
        skipped += batch_skipped
        covered.add(batch_covered)
    verdicts = [_verdict(tally, len(seeds), content.names) for tally in tallies]
    failing = next((verdict.failing_seeds[0] for verdict in verdicts if not verdict.passed), None)
    is_kept = keep and failing is not None
    return StoryTest(
        loaded_story.name,
        failing is None,
        len(seeds),
        verdicts,
        sweeps.in_order(skipped),
        keep_seed(runner.store, loaded_story, failing or 0, progress) if is_kept else None,
        dict(content.names),
        covered.unused() if with_coverage else None,
    )


def must_expect(loaded_story: LoadedStory) -> None:
    if not loaded_story.story.expect:
        raise InputError(
            f"The story '{loaded_story.name}' expects nothing. Add entries under 'expect'."
        )


def _tallies(loaded_story: LoadedStory) -> list[_Tally]:
    story = loaded_story.story
    return [_Tally(expected, story.judged_at(expected)) for expected in story.expect]


def _tested(
    loaded_story: LoadedStory,
    with_coverage: bool,
    store: Store,
    seeds: Sequence[int],
    progress: Progress,
) -> tuple[list[_Tally], list[Skipped], Coverage]:
    tallies, skipped = _tallies(loaded_story), list[Skipped]()
    with sweeps.played(store, loaded_story, seeds, skipped, progress) as runs:
        for run in runs:
            for number, tally in enumerate(tallies):
                _count(tally, run, run.answers[number])
        return tallies, skipped, Coverage.of(runs) if with_coverage else Coverage()


def _count(tally: _Tally, run: Run, answer: Answer) -> None:
    tally.held += answer.holds
    if answer.holds != (tally.expected.holds > 0):
        tally.failing.append(run.world.seed)
        tally.first = tally.first or expectations.explained(tally.expected, run, answer, tally.at)


def _verdict(tally: _Tally, seeds: int, names: dict[str, str]) -> Verdict:
    required, share = tally.expected.holds, tally.held / seeds
    first, trail = tally.first, tally.first.trail if tally.first else None
    return Verdict(
        text=expectations.sentence(tally.expected, names),
        share=share,
        interval=statistics.wilson(tally.held, seeds),
        required=required,
        passed=share >= required if required else share == 0,
        failing_seeds=tally.failing,
        reason=first.reason if first else None,
        chain=trail.chain if trail else [],
        truth=trail.truth if trail else {},
        at=tally.at,
        claim=first.claim if first else expectations.claim_of(tally.expected),
        npc=first.npc if first else None,
        leaked_at=first.leaked_at if first else None,
    )


def keep_seed(store: Store, loaded_story: LoadedStory, seed: int, progress: Progress) -> str:
    return _kept(store, loaded_story, seed, progress).world.name


def keep_failure(
    store: Store, loaded_story: LoadedStory, seed: int, progress: Progress
) -> tuple[str, list[Verdict]]:
    """Play one seed as a world of its own. Gives its name, and the verdicts on that seed alone."""
    run, tallies = _kept(store, loaded_story, seed, progress), _tallies(loaded_story)
    for number, tally in enumerate(tallies):
        _count(tally, run, run.answers[number])
    names = loaded_story.loaded_content.content.names
    return run.world.name, [_verdict(tally, 1, names) for tally in tallies]


def _kept(store: Store, loaded_story: LoadedStory, seed: int, progress: Progress) -> Run:
    base, taken = name_from(f"{loaded_story.name[:150]} seed {seed}"), set(world_names(store))
    name = next(free for n in count(1) if (free := base if n == 1 else f"{base}-{n}") not in taken)
    town = Seeder(loaded_story.loaded_content).town(seed, loaded_story.story.character)
    run = Run(create(store, Recipe(name, town), carry_out, False, progress), town)
    sweeps.play(loaded_story, [run], progress)
    return run
