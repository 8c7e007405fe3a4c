"""What the command line and the dashboard need around `test`, `solve` and `tune`."""

from collections.abc import Iterable
from pathlib import Path

from kgsim.api.database import Database
from kgsim.core.errors import InputError
from kgsim.core.progress import Progress
from kgsim.records import Solution, Verdict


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


def failing_seed(
    db: Database, story: Path, seed: int, progress: Progress
) -> tuple[str, list[Verdict]]:
    """As `Database.play`. It gives the world's name, and the verdicts on that seed alone."""
    from kgsim.authoring.story_loading import read_story  # slow to import
    from kgsim.experiments.testing import keep_failure

    return keep_failure(db._store, read_story(story), seed, progress)
