"""What `solve` and `tune` have found."""

from collections import defaultdict

from kgsim import SeedSolution, Solution, Tuning
from kgsim.core.visible import visible

from ..output import warn
from ..terminal import count, heading, say, show_table
from . import experiments
from .words import percent

_MOST = 12
_STOPPED = {
    "time": "The search ran out of time, so this is its best so far. --budget gives it more.",
    "interrupted": "The search was interrupted, so this is its best so far.",
}


def solution(found: Solution) -> None:
    if found.shortest is not None:
        _walkthrough(found.seeds[found.shortest])
    unsolved = defaultdict(list)
    for failed in (seed for seed in found.seeds if not seed.solved):
        unsolved[failed.reason or ""].append(failed.seed)
    for reason, seeds in list(unsolved.items())[:_MOST]:
        more = f" and {len(seeds) - _MOST:,} more" * (len(seeds) > _MOST)
        listed = ", ".join(map(str, seeds[:_MOST]))
        heading(f"Not solved: seed{'s' * (len(seeds) > 1)} {listed}{more}")
        say(reason)
    if len(unsolved) > _MOST:
        say(("--json gives the reasons for the other seeds.", "dim"))
    if found.fragile:
        heading("Fragile clues")
        say(f"No route was found without any one of these: {', '.join(found.fragile)}.")
    say()
    solved = sum(seed.solved for seed in found.seeds)
    interval = " to ".join(map(percent, found.interval))
    result = f"Solved {solved} of {count(len(found.seeds), 'seed')}"
    say(
        (result, "bold green" if found.share == 1 else "bold red"),
        "." if found.stopped else f" (95% interval: {interval}).",
    )
    if found.files:
        say(f"Wrote {count(len(found.files), 'walkthrough')}, such as {found.files[0]}.")
    warn([*found.warnings, *filter(None, [_STOPPED.get(found.stopped or "")])])


def _walkthrough(seed: SeedSolution) -> None:
    say((f"The shortest walkthrough found, in seed {seed.seed}", "bold"))
    rows = zip(seed.actions, seed.words, strict=True)
    show_table(["", ""], ([(entry["at"], "dim"), words] for entry, words in rows))


def tuning(found: Tuning) -> None:
    edits = {"world": found.world_edit, "story": found.story_edit}
    tried = count(found.played, "candidate")
    if not found.found:
        say((f"No change was found that passes, in {tried}.", "bold red"))
    elif any(edits.values()):
        say((f"Found a change that passes, in {tried}.", "bold green"))
    else:
        say(("The story passes as it is.", "bold green"))
    for who in found.changes.silence:
        say(f"Silence {who}, who then talks with nobody, volunteers nothing and acts on no goal.")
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
