"""Values of rules and ties under which a story passes, as near to today's as will do."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

import optuna

from kgsim.authoring.models.people import Tie
from kgsim.authoring.models.rules import Rules
from kgsim.authoring.reading.validation import validated
from kgsim.authoring.story_loading import LoadedStory
from kgsim.core.clock import MINUTE, NEVER, format_duration
from kgsim.core.errors import InputError
from kgsim.core.matching import match
from kgsim.experiments.interventions import Intervention, with_rules
from kgsim.experiments.tuning.trials import Result, Trials
from kgsim.seeding.seeder import Seeder
from kgsim.seeding.ties import ties

_TRIES_PER_KEY = 8
_HALVINGS = 4


@dataclass(frozen=True)
class Range:
    """Of a rule, or of the trust of one person in another."""

    key: str
    pair: tuple[str, str] | None
    low: float
    high: float
    today: float
    is_duration: bool = False

    def typed(self, value: float) -> float | str:
        """Rounded, as a writer would have it."""
        if self.is_duration:
            unit = MINUTE if self.high - self.low >= 10 * MINUTE else 1
            return format_duration(int(min(max(round(value / unit) * unit, self.low), self.high)))
        return (
            round(value)
            if isinstance(self.high, int)
            else min(max(float(f"{value:.3g}"), self.low), self.high)
        )

    @property
    def nearest(self) -> float:
        return min(max(self.today, self.low), self.high)


def ranges(story: LoadedStory, typed: Mapping[str, tuple[float | str, float | str]]) -> list[Range]:
    found = [_range(story, key.strip(), ends) for key, ends in typed.items()]
    for varied in found:
        if not varied.low < varied.high < NEVER:
            raise InputError(
                f"The range of '{varied.key}' must run from a lower value to a higher one."
            )
    return found


def _range(story: LoadedStory, key: str, ends: Sequence[float | str]) -> Range:
    content, (first, _, rest) = story.loaded_content.content, key.partition(".")
    if isinstance(ends, str) or len(ends) != 2:
        raise InputError(f"Give '{key}' a lowest and a highest value.")
    if rest and first not in Rules.model_fields:
        people = {id: content.names[id] for id in content.everyone}
        pair = match(first, people, "person"), match(rest, people, "person")
        town = Seeder(story.loaded_content).town(story.story.first_seed, story.story.character)
        low, high = (validated(Tie, trust=end).trust or 0 for end in ends)
        return Range(key, pair, low, high, getattr(ties(town.content).get(pair), "trust", 0))
    key = ".".join(
        filter(None, [match(first, {id: id for id in Rules.model_fields}, "rule"), rest])
    )
    all_rules = [*(with_rules(content.rules, {key: end}) for end in ends), content.rules]
    values: list[Any] = [reduce(_part, key.split("."), rules.model_dump()) for rules in all_rules]
    if any(type(value) not in (int, float) for value in values):
        raise InputError(f"The rule '{key}' is not a number, so it cannot be varied.")
    is_duration = any(str(end).strip()[-1:].isalpha() for end in ends)
    return Range(key, None, values[0], values[1], values[2], is_duration)


def _part(section: Any, key: str) -> Any:
    return section.get(key) if isinstance(section, dict) else None


def vary(keys: list[Range], trials: Trials, base: Intervention) -> Result:
    def play(values: Sequence[float]) -> Result:
        moved = [
            (key, key.typed(tried))
            for key, tried in zip(keys, values, strict=True)
            if tried != key.today
        ]
        rules = {key.key: value for key, value in moved if not key.pair}
        trusts = [(*key.pair, int(value)) for key, value in moved if key.pair]
        return trials.play(replace(base, rules=rules, ties=trusts))

    if not (best := play([key.nearest for key in keys])).shortfall:
        return best
    values, best = _any_that_passes(keys, play, trials)
    # Then back toward today's values, one key at a time, for as long as the story still passes.
    for number, key in enumerate(keys) if not best.shortfall else ():
        failing = key.nearest
        for halving in range(_HALVINGS + 1) if values[number] != failing else ():
            value = (failing + values[number]) / 2 if halving else failing
            if not trials.may_go_on:
                return best
            result = play([*values[:number], value, *values[number + 1 :]])
            if not result.has_margin:
                failing = value
                continue
            values[number], best = value, result
            if not halving:
                break
    return best


def _any_that_passes(
    keys: list[Range], play: Callable[[Sequence[float]], Result], trials: Trials
) -> tuple[list[float], Result]:
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=0, n_startup_trials=4))
    # Most rules work in one direction, so the ends are worth trying first.
    for end in ("high", "low"):
        study.enqueue_trial({key.key: getattr(key, end) for key in keys})
    found: list[tuple[list[float], Result]] = []
    for _ in range(_TRIES_PER_KEY * len(keys) + 2):
        trial = study.ask()
        values = [trial.suggest_float(key.key, key.low, key.high) for key in keys]
        found.append((values, result := play(values)))
        study.tell(trial, result.shortfall)
        if result.has_margin or not trials.may_go_on:
            break
    return min(found, key=lambda pair: (pair[1].shortfall, not pair[1].has_margin))
