"""What the API offers without a database."""

import os
from dataclasses import asdict
from typing import Any

from kgsim.authoring.json_schema import json_schema
from kgsim.authoring.loading import read
from kgsim.core.progress import Progress, silent
from kgsim.records import Findings
from kgsim.review.trials import review
from kgsim.seeding.seeder import Seeder


def check(
    source: str | os.PathLike[str], *, seeds: int | None = None, progress: Progress = silent
) -> Findings:
    """List every problem in a source. One with pools or templates is tried with several seeds."""
    return review(source, seeds, progress)


def seed(
    source: str | os.PathLike[str], *, seed: int = 0, character: str | None = None
) -> dict[str, Any]:
    """The seed configuration: every choice that this seed makes, as JSON can hold it."""
    return asdict(Seeder(read(source)).town(seed, character).configuration)


def schema() -> dict[str, Any]:
    """The JSON Schema of world files."""
    return json_schema()
