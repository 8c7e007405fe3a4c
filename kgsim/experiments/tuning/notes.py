"""What a search tried, and what each part of its edit means, replaces, and where it goes."""

from collections.abc import Iterator, Sequence
from functools import reduce
from pathlib import Path
from typing import Any

from kgsim.authoring.document import Mark, MarkedDict
from kgsim.authoring.story_loading import LoadedStory
from kgsim.core.clock import NEVER, format_duration
from kgsim.core.sources import SHIPPED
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


def attempts(
    story: LoadedStory, tried: Sequence[Intervention], best: Intervention
) -> Iterator[str]:
    """For a search that found nothing."""
    names = story.loaded_content.content.names

    def parts(changes: Sequence[Intervention], *verbs: str) -> str:
        objects = (
            {names[id] for one in changes for id in one.silence},
            {f"{names[id]} of '{claim}'" for one in changes for id, claim in one.tell},
            {path for one in changes for path in one.rules}
            | {f"the trust of {names[a]} in {names[b]}" for one in changes for a, b, _ in one.ties},
        )
        pairs = zip(verbs, objects, strict=True)
        return "; ".join(f"{verb} {listed(sorted(what))}" for verb, what in pairs if what)

    if not (everything := parts(tried, "silencing", "telling", "varying")):
        yield (
            "It found nothing to try. It does not silence those who know at first hand, "
            "or tell those who must hear."
        )
        return
    done = parts([best], "silenced", "told", "varied")
    yield f"It tried {everything}."
    yield f"The best attempt {done}." if done else "None of that helped."


def _is_own(mark: Mark) -> bool:
    return not Path(mark.file.name).resolve().is_relative_to(SHIPPED.resolve())


def _has(section: object, key: str) -> bool:
    return isinstance(section, MarkedDict) and key in section and _is_own(section.marks[key][0])


def _place(document: MarkedDict, path: Sequence[str], keys: Sequence[str]) -> str:
    if not _is_own(document.mark):
        return "This world comes with kgsim, so put that in a file of your own that 'extends' it."
    section: Any = document
    where, under = f"at the top level of {document.mark.file.name}", ".".join(path)
    for depth, step in enumerate(path):
        if not _has(section, step):
            return f"Add '{'.'.join(path[depth:])}' {where}."
        where = f"under '{'.'.join(path[: depth + 1])}', at {section.marks[step][0]}"
        section = section[step]
    old = [key for key in keys if _has(section, key)]
    if not old:
        return f"It goes {where}."
    typed = (
        f"'{key}: {section[key]}'" if isinstance(section[key], str) else f"'{key}'" for key in old
    )
    return f"It replaces {listed([*typed])} under '{under}', at {section.marks[old[0]][0]}."
