"""Play a story in a world."""

from collections.abc import Iterator
from dataclasses import dataclass

from kgsim.authoring.story import Story
from kgsim.progress import Progress, silent
from kgsim.records import Report
from kgsim.world import World


@dataclass(frozen=True)
class Moment:
    """A line of the story's narration, or an event with the people who saw it."""

    at: int
    text: str
    witnesses: list[str] | None = None


def play(world: World, story: Story, progress: Progress = silent) -> Iterator[Moment]:
    for beat in story.actions:
        yield from _events(world.step(until=max(beat.at, world.status().time), progress=progress))
        if beat.say:
            yield Moment(beat.at, beat.say)
        for verb, arguments in beat.model_dump(exclude={"at", "say"}, exclude_none=True).items():
            yield from _events(getattr(world.do, verb)(**arguments))
    yield from _events(world.step(until=story.until, progress=progress))


def _events(report: Report) -> Iterator[Moment]:
    for event in (entry for entry in report.log if entry.kind == "event"):
        saw = [
            e.npc for e in report.log if e.kind == "witnessed" and e.claim == event.claim and e.npc
        ]
        yield Moment(event.at, event.text, saw)
