"""Gather Ink files into stories, by what they include."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from os.path import isfile
from pathlib import Path
from typing import NamedTuple

from kgsim.authoring.reading.dialogue.parsing import Part, parse, read_file
from kgsim.authoring.reading.sources import readable_path

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|//[^\n]*", re.DOTALL)


class InkStory(NamedTuple):
    files: dict[Path, Part]
    """The main one first."""
    missing: list[Part]
    """The paths of what it includes in vain."""


def ink_stories(paths: Sequence[Path]) -> list[InkStory]:
    """A file that another includes is read only as a part of that one's story."""
    tree_of, kept = cache(_tree), list[InkStory]()
    for story in sorted((_story(path, tree_of) for path in paths), key=lambda s: -len(s.files)):
        if not any(next(iter(story.files)) in other.files for other in kept):
            kept.append(story)
    return kept


def _story(main: Path, tree_of: Callable[[Path], Part]) -> InkStory:
    story, due = InkStory({}, []), [main]
    for path in due:  # which grows
        if path.resolve() in story.files:
            continue
        tree = story.files[path.resolve()] = tree_of(path)
        for (named,) in (include.children for include in tree.each("include")):
            # Ink looks beside the main file, and some hosts beside the one that includes it.
            typed = named.text.replace("\\", "/")
            places = (readable_path(typed, file.parent) for file in (main, path))
            if found := next((place for place in places if place and isfile(place)), None):  # noqa: PTH113
                due.append(found)
            else:
                story.missing.append(named)
    return story


def _tree(path: Path) -> Part:
    """Ink takes out comments before all else, even within a string."""
    file = read_file(path)
    text = _COMMENT.sub(lambda found: re.sub(r"[^\n]", " ", found[0]), "\n".join(file.lines))
    return parse("ink", file, text)
