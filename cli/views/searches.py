"""What `solve` and `tune` have found."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from kgsim import SeedSolution, Solution, Tuning
from kgsim.core.visible import visible

from ..output import warn
from ..terminal import count, heading, say
from . import experiments
from .words import percent

_MOST = 12
_FAIRNESS = {
    "deduced": "deduced",
    "in_prose": "only in the prose",
    "guess": "left to a guess",
    None: "not judged",
}
_STOPPED = {
    "time": "The search ran out of time, so this is its best so far. --budget gives it more.",
    "interrupted": "The search was interrupted, so this is its best so far.",
}


def solution(found: Solution) -> None:
    if found.shortest is not None:
        _walkthrough(found.seeds[found.shortest])
    _grouped(
        "Not solved", ((one.seed, [one.reason or ""]) for one in found.seeds if not one.solved)
    )
    deduced = [one for one in found.seeds if one.fair == "deduced"]
    shown = [one for one in deduced if one.seed == found.shortest] or deduced[:1]
    _grouped("Deduced", ((one.seed, one.reasoning) for one in shown))
    for fair, title in (("in_prose", "Only in the prose"), ("guess", "A guess")):
        _grouped(title, ((one.seed, one.reasoning) for one in found.seeds if one.fair == fair))
    if found.fragile:
        heading("Fragile clues")
        say("No route was found without any one of these:")
        for text in found.fragile_texts:
            say(text)
    say()
    solved = sum(seed.solved for seed in found.seeds)
    interval = " to ".join(map(percent, found.interval))
    result = f"Solved {solved} of {count(len(found.seeds), 'seed')}"
    say(
        (result, "bold green" if found.share == 1 else "bold red"),
        "." if found.stopped else f" (95% interval: {interval}).",
    )
    _fairness(found)
    if found.files:
        say(f"Wrote {count(len(found.files), 'walkthrough')}, such as {found.files[0]}.")
    warn([*found.warnings, *filter(None, [_STOPPED.get(found.stopped or "")])])


def _grouped(title: str, reasons: Iterable[tuple[int, list[str]]]) -> None:
    """Seeds with the same reasons go under one heading."""
    groups = defaultdict(list)
    for seed, lines in reasons:
        groups[tuple(lines)].append(seed)
    for said, seeds in list(groups.items())[:_MOST]:
        more = f" and {len(seeds) - _MOST:,} more" * (len(seeds) > _MOST)
        heading(f"{title}: seed{'s' * (len(seeds) > 1)} {', '.join(map(str, seeds[:_MOST]))}{more}")
        for line in said:
            say(line)
    if len(groups) > _MOST:
        say(("--json gives the reasons for the other seeds.", "dim"))


def _fairness(found: Solution) -> None:
    counts = Counter(seed.fair for seed in found.seeds)
    parts = (f"{counts[fair]} {words}" for fair, words in _FAIRNESS.items() if counts[fair])
    colour = "red" if counts["guess"] else "green" if found.fair_share == 1 else "yellow"
    say(
        (f"Fair in {percent(found.fair_share)} of the seeds", f"bold {colour}"),
        f": {', '.join(parts)}.",
    )


def _walkthrough(seed: SeedSolution) -> None:
    say((f"The shortest walkthrough found, in seed {seed.seed}", "bold"))
    print(*map(visible, seed.words), sep="\n")  # never wrapped, to be pasted


def tuning(found: Tuning) -> None:
    edits = {"world": found.world_edit, "story": found.story_edit}
    say((found.summary, "bold green" if found.found else "bold red"))
    for note in found.notes:
        say(note)
    for file, edit in ((file, edit) for file, edit in edits.items() if edit):
        heading(f"{'Make this edit' if found.found else 'The best that was tried,'} in the {file}")
        print(*map(visible, edit.splitlines()), sep="\n")  # never wrapped, to be pasted
    if found.still_failing:
        heading("Still failing")
        for text in found.still_failing:
            say(text)
        say(("`kgsim test` gives the reason, in the first seed that fails.", "dim"))
    if confirmed := found.confirmed:
        last = confirmed.first_seed + confirmed.seeds - 1
        heading(f"On seeds {confirmed.first_seed} to {last}, which the search did not use")
        experiments.verdicts(confirmed.expectations)
    warn([*filter(None, [_STOPPED.get(found.stopped or "")])])
