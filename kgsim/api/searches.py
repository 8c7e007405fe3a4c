"""What the command line and the dashboard need around `solve` and `tune`."""

from collections.abc import Iterable
from pathlib import Path

from kgsim.core.errors import InputError
from kgsim.records import Solution


def ranges(typed: Iterable[str]) -> dict[str, tuple[str, str]]:
    """Each is typed as KEY=LOW..HIGH."""
    found = {}
    for text in typed:
        key, _, ends = (part.strip() for part in text.partition("="))
        low, _, high = (part.strip() for part in ends.partition(".."))
        if not (low and high):
            raise InputError(f"'{text}' is not a range.", "Write it like talk_chance=0.1..0.5.")
        if key in found:
            raise InputError(f"'{key}' is given twice.")
        found[key] = low, high
    return found


def walkthrough(source: Path, found: Solution, seed: int) -> str:
    """One solved seed, as a story that can lie in any folder."""
    from kgsim.experiments.solving.walkthroughs import story  # slow to import

    return story(source.resolve().as_posix(), found.case, found.seeds[seed], None)
