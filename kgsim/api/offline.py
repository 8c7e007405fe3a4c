"""What the API offers without a database."""

import os
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from kgsim.authoring.json_schema import json_schema
from kgsim.authoring.loading import read
from kgsim.authoring.reading.dialogue.reading import script_files
from kgsim.authoring.reading.sources import find, paths_of
from kgsim.authoring.starter import schema_text, start_world
from kgsim.authoring.story_loading import paths_of_story, read_story
from kgsim.core.progress import Progress, silent
from kgsim.core.sources import SHIPPED, Source
from kgsim.lint.trials import review
from kgsim.records import Findings, TranslationTable
from kgsim.records.seeding import DrawnTown
from kgsim.seeding.recipe import prepare
from kgsim.seeding.seeder import Seeder

__all__ = [
    "SHIPPED",
    "check",
    "draw",
    "find",
    "paths_of",
    "paths_of_story",
    "prepare",
    "read_story",
    "schema",
    "schema_text",
    "seed",
    "start_world",
    "translate",
]


def check(
    source: Source,
    *,
    seeds: int | None = None,
    scripts: Sequence[str | os.PathLike[str]] = (),
    progress: Progress = silent,
) -> Findings:
    """List every problem in a source, and in the Ink and Yarn `scripts` that are written for it.

    A source with pools or templates is tried with several seeds.
    """
    scripts = [scripts] if isinstance(scripts, str | os.PathLike) else scripts
    files = dict.fromkeys(file for given in scripts for file in script_files(given))
    return review(source, seeds, list(files), progress)


def translate(
    source: Source, *, to: str, out: str | os.PathLike[str] | None = None
) -> TranslationTable:
    """Write or update the [table](translating.md) of a world's texts for a language.

    It goes beside the world's files, where it loads with them, unless you name a file as `out`.
    """
    from kgsim.authoring.table_updates import update

    return update(source, to, out)


def seed(source: Source, *, seed: int = 0, character: str | None = None) -> dict[str, Any]:
    """The seed configuration: every choice that this seed makes, as JSON can hold it."""
    return asdict(draw(source, seed, character).configuration)


def draw(source: Source, seed: int, character: str | None) -> DrawnTown:
    loaded = read(source)
    content, town = loaded.content, Seeder(loaded).town(seed, character)
    return DrawnTown(town.configuration, content.name or "", content.names, content.is_seeded)


def schema() -> dict[str, Any]:
    """The JSON Schema of world files."""
    return json_schema()
