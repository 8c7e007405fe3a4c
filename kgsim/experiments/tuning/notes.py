"""What each part of an edit means, what it replaces, and where it goes."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any

from kgsim.authoring.document import MarkedDict
from kgsim.authoring.story_loading import LoadedStory
from kgsim.core.clock import NEVER, format_duration
from kgsim.experiments.interventions import SILENT, Intervention
from kgsim.records.phrases import listed


def notes(story: LoadedStory, change: Intervention) -> Iterator[str]:
    content, document = story.loaded_content.content, story.loaded_content.document
    for id in change.silence:
        meaning = "who then talks with nobody, volunteers nothing and acts on no goal"
        yield f"Silence {content.names[id]}, {meaning}. {_place(document, ['npcs', id], [*SILENT])}"
    for id, other, trust in change.ties:
        place = _place(document, ["npcs", id, "trusts"], [other])
        yield f"Give {content.names[id]} a trust of {trust} in {content.names[other]}. {place}"
    for path, value in change.rules.items():
        *parents, key = steps = path.split(".")
        today = reduce(dict.__getitem__, steps, content.rules.model_dump())
        if isinstance(value, str) and isinstance(today, int):
            today = "never" if today >= NEVER else format_duration(today)
        place = _place(document, ["rules", *parents], [key])
        yield f"Change the rule {path} from {today} to {value}. {place}"
    for id, claim in change.tell:
        yield (
            f"Have {content.names[id]} know of '{claim}' at first hand, as soon as it happens. "
            f"Add it to the actions of the story '{story.name}'."
        )


def _place(document: MarkedDict, path: Sequence[str], keys: Sequence[str]) -> str:
    section: Any = document
    where, under = f"at the top level of {document.mark.file.name}", ".".join(path)
    for depth, step in enumerate(path):
        if not isinstance(section, MarkedDict) or step not in section:
            return f"Add '{'.'.join(path[depth:])}' {where}."
        where = f"under '{'.'.join(path[: depth + 1])}', at {section.marks[step][0]}"
        section = section[step]
    old = [key for key in keys if isinstance(section, MarkedDict) and key in section]
    if not old:
        return f"It goes {where}."
    typed = (
        f"'{key}: {section[key]}'" if isinstance(section[key], str) else f"'{key}'" for key in old
    )
    return f"It replaces {listed([*typed])} under '{under}', at {section.marks[old[0]][0]}."
