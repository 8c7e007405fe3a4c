"""Pull each lever that was asked for, and confirm the answer on fresh seeds."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial, reduce
from typing import Any

from kgsim.authoring.snapshot import on_one_line
from kgsim.authoring.story_loading import LoadedStory
from kgsim.core.clock import format_moment
from kgsim.core.counts import counted
from kgsim.core.errors import InputError, one_of
from kgsim.core.progress import Progress
from kgsim.experiments import expectations, testing
from kgsim.experiments.budget import Budget
from kgsim.experiments.interventions import SILENT, Intervention, learning
from kgsim.experiments.runner import Runner, named
from kgsim.experiments.tuning import silencing, telling, varying
from kgsim.experiments.tuning.notes import attempts, notes
from kgsim.experiments.tuning.trials import Result, Trials
from kgsim.records import Adjustment, Confirmation, Tuning

Lever = Callable[[Trials, Intervention], Result]
_ROUNDS = 3


def levers(
    story: LoadedStory, silence: int, tell: int, vary: Mapping[str, tuple[float | str, float | str]]
) -> list[Lever]:
    testing.must_expect(story)
    silence, tell = (counted(most, "The most people to change") for most in (silence, tell))
    if not (silence or tell or vary):
        raise InputError(
            "Say what the search may change. Give at least one of",
            *one_of("silence", "tell", "vary"),
        )
    if tell and not any(expected.verb in telling.ABOUT_ARRIVAL for expected in story.story.expect):
        message = "There is nothing to tell, since the story expects no news to arrive."
        raise InputError(message, "Add an expectation with 'knows' or 'believes'.")
    found: list[Lever] = [partial(silencing.silence, silence)] * bool(silence)
    found += [partial(telling.tell, tell)] * bool(tell)
    return found + [partial(varying.vary, varying.ranges(story, vary))] * bool(vary)


def tune(
    runner: Runner,
    story: LoadedStory,
    pulled: list[Lever],
    seeds: range,
    budget: Budget,
    progress: Progress,
) -> Tuning:
    trials, confirmed = Trials(runner, story, seeds, budget, progress), None
    with budget.until_stopped():
        # An answer that fresh seeds refute is sought again, with those seeds among the search's.
        for _ in range(_ROUNDS):
            confirmed = None
            trials.best = _searched(trials, pulled)
            if trials.best.shortfall and not trials.unchanged:
                trials.play(Intervention())  # a range may leave out today's value
            if trials.best.shortfall:
                break
            fresh = range(trials.seeds.stop, trials.seeds.stop + len(seeds))
            watching = budget.watching(named("Confirming", progress))
            test = testing.run_story(runner, trials.best.change.applied_to(story), fresh, watching)
            confirmed = Confirmation(test.passed, fresh.start, len(fresh), test.expectations)
            if test.passed or not trials.may_go_on:
                break
            trials.seeds = range(seeds.start, fresh.stop)
    # A change that mends no seed is not worth printing.
    if (
        (same := trials.unchanged)
        and 0 < len(same.misses) <= len(trials.best.misses)
        and same.seeds == trials.best.seeds
    ):
        trials.best = same
    change, found = trials.best.change, bool(confirmed and confirmed.passed)
    return Tuning(
        story.name,
        found,
        Adjustment([*change.silence], [*change.tell], dict(change.rules), [*change.ties]),
        confirmed,
        _world_edit(change),
        _story_edit(story, change),
        len(trials.played),
        budget.stopped,
        [*_still_failing(story, trials.best)],
        [*(notes(story, change) if found else attempts(story, [*trials.played.values()], change))],
        _summary(trials, seeds, confirmed),
    )


def _summary(trials: Trials, asked: range, confirmed: Confirmation | None) -> str:
    played, same = len(trials.played), trials.unchanged
    tried = f"in {played} candidate{'s' * (played != 1)}"
    is_changed = any(trials.best.change.words())
    if confirmed and confirmed.passed:
        return (
            f"Found a change that passes, {tried}." if is_changed else "The story passes as it is."
        )
    if same:
        misses = [miss for miss in same.misses if miss.seed in asked]
        if not replace(same, misses=misses, seeds=len(asked)).shortfall:
            seeds = f"seeds {asked[0]} to {asked[-1]}" if len(asked) > 1 else f"seed {asked[0]}"
            but = ", but fails on further seeds" * bool(same.shortfall or confirmed)
            return f"The story passes as it is on {seeds}{but}."
    return f"No change was found that passes, {tried}."


def _searched(trials: Trials, pulled: list[Lever]) -> Result:
    best = pulled[0](trials, Intervention())
    for lever in pulled[1:]:
        best = lever(trials, best.change) if best.shortfall and trials.may_go_on else best
    return best


def _still_failing(story: LoadedStory, best: Result) -> Iterator[str]:
    for number in best.failing():
        missed = sum(miss.expectation == number for miss in best.misses)
        text = expectations.sentence(story.story.expect[number], story.loaded_content.content.names)
        yield f"{text}: it goes wrong in {missed} of {best.seeds} seeds."


def _world_edit(change: Intervention) -> str:
    npcs: dict[str, dict[str, Any]] = {id: dict(SILENT) for id in change.silence}
    for npc, other, trust in change.ties:
        npcs.setdefault(npc, {}).setdefault("trusts", {})[other] = trust
    rules: dict[str, Any] = {}
    for path, value in change.rules.items():
        *parents, last = path.split(".")
        reduce(lambda section, key: section.setdefault(key, {}), parents, rules)[last] = value
    lines = [
        line
        for name, section in (("npcs", npcs), ("rules", rules))
        if section
        for line in (
            f"{name}:",
            *(f"  {on_one_line({key: setting})[1:-1]}" for key, setting in section.items()),
        )
    ]
    return "".join(f"{line}\n" for line in lines)


def _story_edit(story: LoadedStory, change: Intervention) -> str:
    content, lines = story.loaded_content.content, ["actions:"] * bool(change.tell)
    for npc, claim in change.tell:
        at = format_moment(learning(story, content, npc, claim).at)
        lines.append(f"  - {on_one_line({'at': at, 'witness': {'npc': npc, 'claim': claim}})}")
    return "".join(f"{line}\n" for line in lines)
