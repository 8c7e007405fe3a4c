"""Load a story file with its world, or report all that is wrong with either."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

from kgsim.authoring.document import Fault, MarkedDict, locate
from kgsim.authoring.fragments import Fragment, joined
from kgsim.authoring.loading import LoadedContent, read
from kgsim.authoring.models.commands import Add, Event, Patch, Tell, Witness
from kgsim.authoring.models.conditions import PLAYER
from kgsim.authoring.models.content import Content
from kgsim.authoring.models.expectations import ABOUT_CLAIM
from kgsim.authoring.models.mentions import changed, mentions
from kgsim.authoring.models.story import Story
from kgsim.authoring.reading.error_recovery import ErrorRecovery
from kgsim.authoring.reading.sources import (
    SourceReader,
    find,
    is_yaml,
    out_of_bounds,
    paths_of,
    readable_path,
)
from kgsim.authoring.reading.validation import validate
from kgsim.authoring.validity import conditions, references
from kgsim.authoring.validity.id_index import IdIndex, Known
from kgsim.core.clock import format_moment
from kgsim.core.errors import ContentError, InputError, Problem, suggest
from kgsim.core.sources import SHIPPED
from kgsim.core.wording import UNKNOWN

_Where = tuple[str | int, ...]
_LEFT_TO_PLAY = ("value", "named claim", "kind", "document", "line", "topic", "spot")
"""These are checked further down, or may be given by a display name."""
_SOURCES = (("add", "fragment", Fragment.read), ("patch", "source", read))


@dataclass(frozen=True)
class LoadedStory:
    name: str
    story: Story
    loaded_content: LoadedContent
    as_written: Content | None = None
    """Before a what-if changed it. A patch is compared with this, and so keeps the change."""
    document: MarkedDict | None = None
    in_doubt: frozenset[str] = frozenset()
    """Ids that its world lacks, unless a mystery makes them for a seed."""


def shipped_story(name: str) -> LoadedStory:
    stories = {path.stem: path for path in (SHIPPED / "stories").glob("*.yaml")}
    if name.lower() not in stories:
        raise InputError(f"There is no story file or demo '{name}'. {suggest(name, stories)}")
    return _read(stories[name.lower()], SHIPPED / "worlds")


def read_story(source: str | os.PathLike[str]) -> LoadedStory:
    """A file, or else a shipped story. The files that it names are looked for beside it."""
    path = readable_path(name := os.fspath(source))
    if path and os.path.isfile(path):  # noqa: PTH113
        return _read(path, path.parent)
    if not path and Path(name).suffix:
        raise out_of_bounds(name, "Put the story there.")
    return shipped_story(name)


def paths_of_story(source: Path) -> list[Path]:
    """Its file, those of its world, and those that it adds or patches with."""
    loaded, is_shipped = read_story(source), not source.is_file()
    file = SHIPPED / "stories" / f"{loaded.name}.yaml" if is_shipped else source
    world = find(loaded.story.world, SHIPPED / "worlds" if is_shipped else source.parent)
    named = _sources(loaded.story)
    others = (Path(name) for name in named if isinstance(name, str) and not is_yaml(name))
    return [file, *(path for one in (world, *others) for path in paths_of(one))]


def _read(path: Path, worlds: Path) -> LoadedStory:
    reader = SourceReader()
    document = reader.read(path)
    if "npcs" in document and "world" not in document:
        fix = "A story names its 'world', and says what to 'expect' of it."
        raise ContentError([document.mark.problem("This is a world, and not a story.", fix)])
    story, faults = validate(Story, document)
    problems = [*reader.problems, *(locate(document, fault) for fault in faults)]
    recovery = ErrorRecovery(document)
    if story := story or recovery.rest(Story, faults):
        story = _with_sources_found(story, document, worlds, problems)
        try:
            loaded_content = read(find(story.world, worlds))
        except ContentError as error:
            problems += error.problems
        except InputError as error:
            problems.append(locate(document, Fault(["world"], str(error))))
        else:
            loaded = LoadedStory(path.stem, story, loaded_content, document=document)
            content = loaded_content.content
            whole = _with_all_that_is_added(story, content)
            faults = [
                f for f in _faults(story, IdIndex(whole or content)) if whole or not f.unknown
            ]
            in_doubt = frozenset(f.unknown for f in faults if f.unknown and content.mystery)
            problems += recovery.independent(f for f in faults if f.unknown not in in_doubt)
            if not problems:
                return replace(loaded, in_doubt=in_doubt)
    raise ContentError(problems)


def _with_sources_found(
    story: Story, document: MarkedDict, folder: Path, problems: list[Problem]
) -> Story:
    """What it adds or patches with is checked before it runs. Files are beside it too."""
    beats = list(story.actions)
    for (number, beat), (verb, key, check) in product(enumerate(story.actions), _SOURCES):
        source = getattr(command := getattr(beat, verb), key, None)
        if source is None:
            continue
        is_file, here = isinstance(source, str) and not is_yaml(source), ("actions", number, verb)
        try:
            check(source := str(find(source, folder).absolute()) if is_file else source)
        except ContentError as error:
            typed_here = (locate(document, Fault(here, p.message, p.fix)) for p in error.problems)
            problems += error.problems if is_file else typed_here
        except InputError as error:
            problems.append(locate(document, Fault(here, str(error))))
        else:
            beats[number] = changed(beats[number], **{verb: changed(command, **{key: source})})
    return changed(story, actions=beats)


def self_contained(loaded_story: LoadedStory) -> LoadedStory:
    """With the content of the files that it adds or patches with, for another machine."""
    beats = list(loaded_story.story.actions)
    for (number, beat), (verb, key, _) in product(enumerate(beats[:]), _SOURCES):
        source = getattr(command := getattr(beat, verb), key, None)
        if isinstance(source, str) and not is_yaml(source):
            content = dict(SourceReader().read(Path(source)))
            beats[number] = changed(beats[number], **{verb: changed(command, **{key: content})})
    return replace(loaded_story, story=changed(loaded_story.story, actions=beats))


def must_name_what_is_in(loaded: LoadedStory, towns: Iterable[Content]) -> None:
    """A misspelt id would let "never" pass, so each must be in one of these at least."""
    in_doubt, faults = set(loaded.in_doubt), []
    for town in towns if in_doubt else ():
        found = _faults(loaded.story, IdIndex(town, is_cast=True))
        if not (faults := [fault for fault in found if fault.unknown in in_doubt]):
            return
        in_doubt.intersection_update(fault.unknown for fault in faults)
    if faults and loaded.document:
        raise ContentError([locate(loaded.document, fault) for fault in faults])


def _sources(story: Story) -> list[object]:
    """What it adds and patches with."""
    given = product(story.actions, _SOURCES)
    return [s for beat, (verb, key, _) in given if (s := getattr(getattr(beat, verb), key, None))]


def _with_all_that_is_added(story: Story, content: Content) -> Content | None:
    """All that its world has at any time, or None if that cannot be told."""
    try:
        for command in (command for beat in story.actions for command in beat.commands()):
            if isinstance(command, Add):
                content = Fragment.read(command.fragment).among(content)
            elif isinstance(command, Patch) and not command.dry_run:
                patched = read(command.source).content
                content = changed(patched, **joined(content, patched))
    except InputError:
        return None
    return content


def _faults(story: Story, index: IdIndex) -> Iterator[Fault]:
    content = index.content
    named = (command.named_event() for beat in story.actions for command in beat.commands())
    injected = dict(filter(None, named))
    index.events = injected | index.events
    for mention in mentions(story):
        is_of_an_action = mention.path[0] == "actions"
        if not (mention.sort in _LEFT_TO_PLAY and is_of_an_action):
            yield from references.check_any(index, mention)
    if story.character:
        yield from index.known("character").check(story.character, ["character"])
    claims = Known("claim", index.claims())

    def claim(id: str, slots: dict[str, str], path: _Where, key: str) -> Iterator[Fault]:
        # An id with a / is made as the world runs.
        if "/" not in id and not index.attribute(id):
            yield from claims.check(id, (*path, key))
        kind = content.claim_kinds.get(injected.get(id, "")) or index.kind_of(id, ())
        for name, value in slots.items() if kind else ():
            if kind and name not in kind.slots:
                yield from Known("slot", kind.slots).check(
                    name, (*path, "slots", name), in_key=True
                )
            elif kind and value != UNKNOWN:
                sort = {"npc": "person", "place": "place"}.get(kind.slots[name].type)
                known = (
                    index.known(sort)
                    if sort
                    else Known("value", kind.slots[name].values or [value])
                )
                yield from known.check(value, (*path, "slots", name))

    times: list[tuple[_Where, int | None]] = [(("until",), story.until)]
    for number, beat in enumerate(story.actions):
        times.append((("actions", number, "at"), beat.at))
        for command in beat.commands():
            here = ("actions", number, command.verb)
            if isinstance(command, Event):
                yield from index.known("kind").check(command.kind, (*here, "kind"))
            elif isinstance(command, Tell | Witness):
                yield from claim(command.claim, command.slots, here, "claim")
            elif id := getattr(command, "claim", None):
                yield from claim(id, {}, here, "claim")
    for number, expected in enumerate(story.expect):
        times.append((("expect", number, "by"), expected.by))
        if expected.that:
            yield from conditions.condition(
                index, expected.that, ("expect", number, "that"), {PLAYER}
            )
        if expected.verb in ABOUT_CLAIM:
            yield from claim(expected.what, expected.slots, ("expect", number), expected.verb)
    for path, time in times:
        if time is not None and not content.start <= time <= story.until:
            span = f"{format_moment(content.start)} to {format_moment(story.until)}"
            yield Fault(
                path, f"{format_moment(time)} is outside the story.", f"It runs from {span}."
            )
