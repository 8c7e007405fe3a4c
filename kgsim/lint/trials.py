"""Check a source, over enough seeds to meet the problems that only some of them have."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from kgsim.authoring.document import locate
from kgsim.authoring.loading import examine
from kgsim.authoring.reading.dialogue.reading import read_scripts
from kgsim.core.counts import seed_count
from kgsim.core.errors import ContentError, Problem, in_order, listed
from kgsim.core.progress import Progress
from kgsim.core.sources import Source
from kgsim.lint import dead_ends, effect_loops, translations, undrawn, wording
from kgsim.lint.needs import Thing
from kgsim.lint.reachability import dead_content
from kgsim.lint.requirements import Requirements
from kgsim.lint.scripts import ScriptReview
from kgsim.records import Findings
from kgsim.seeding.seeder import Seeder

_USUAL_SEEDS = 25
_PEOPLE_WORTH_SEEDING = 5000

Trial = tuple[int, str | None]


def review(
    source: Source, seeds: int | None, scripts: Sequence[Path], progress: Progress
) -> Findings:
    seeds = None if seeds is None else seed_count(seeds)
    try:
        dialogue = read_scripts(scripts)
        loaded_content, problems = examine(source)
    except ContentError as error:
        loaded_content, problems = None, list(error.problems)
    if not loaded_content or (problems and not loaded_content.content.is_seeded):
        return Findings(False, listed(problems), [], 0)
    content, seeder = loaded_content.content, Seeder(loaded_content)
    usual = max(min(_USUAL_SEEDS, _PEOPLE_WORTH_SEEDING // len(content.npcs)), 1)
    seeds = (seeds or usual) if content.is_seeded else 1
    characters: list[str | None] = [*sorted(content.characters)] or [None]
    trials = [(seed, character) for seed in range(seeds) for character in characters]
    errors, warnings = _Tally(len(trials)), _Tally(len(trials))
    dead: dict[Thing, Problem | None] = {}
    calls = ScriptReview(dialogue, content)
    for done, trial in enumerate(trials):
        progress("Checking", done, len(trials))
        try:
            town = seeder.town(*trial)
        except ContentError as error:
            errors.add(trial, iter(error.problems))
        else:
            survey = dead_ends.Survey(town)
            faults = (
                *dead_ends.faults(survey),
                *wording.faults(town.content),
                *effect_loops.faults(town.content),
            )
            # What any seed or character can reach is not dead.
            for thing, fault in dead_content(Requirements(survey)).items():
                dead[thing] = fault and dead.get(thing, seeder.locate(town, fault))
            if dialogue:
                calls.see(survey)
            warnings.add(trial, (seeder.locate(town, fault) for fault in faults))
    if problems:
        # What is left of the content would give warnings that the whole does not deserve.
        return Findings(False, listed([*problems, *errors.problems()]), [], seeds)
    tried = f" (in each of {len(trials)} tries)" * (len(trials) > 1)
    unused = [locate(loaded_content.document, fault) for fault in undrawn.faults(content)]
    unused += [
        replace(problem, message=problem.message + tried) for problem in dead.values() if problem
    ]
    unused += translations.warnings(loaded_content.tables)
    found = listed(errors.problems() or calls.errors())
    doubts = in_order([*warnings.problems(), *unused, *calls.warnings()])
    return Findings(not found, found, doubts, seeds)


class _Tally:
    """One entry for each place in the files, however many seeds have trouble there."""

    def __init__(self, trials: int) -> None:
        self._trials = trials
        self._seen: dict[object, dict[Trial, list[Problem]]] = defaultdict(dict)

    def add(self, trial: Trial, problems: Iterator[Problem]) -> None:
        for problem in problems:
            place = (problem.file, problem.line, problem.column, problem.fix)
            self._seen[place].setdefault(trial, []).append(problem)

    def problems(self) -> list[Problem]:
        found = []
        for trials in self._seen.values():
            (seed, character), first = next(iter(trials.items()))
            is_always = sum(same == first for same in trials.values()) == self._trials
            how = f"seed {seed}" + (f" and the character {character}" if character else "")
            when = "" if is_always else f" ({len(trials)} of {self._trials} tries, as with {how})"
            found += [replace(problem, message=problem.message + when) for problem in first]
        return in_order(found)
