"""Play a story in a world."""

from collections.abc import Iterator
from dataclasses import dataclass

from kgsim.api.world import World
from kgsim.authoring.models.conduct import VERBS
from kgsim.authoring.models.story import Story
from kgsim.core.ids import SUCCESSION
from kgsim.core.progress import Progress, part_of, silent
from kgsim.records import Report

_DEEDS = tuple(f"{verb}/" for verb in (*VERBS, SUCCESSION, "attack", "breach", "panic"))


@dataclass(frozen=True)
class Moment:
    """A line of narration, an event with its witnesses, or words that the player meets."""

    at: int
    text: str
    witnesses: list[str] | None = None
    kind: str = "narration"
    speaker: str | None = None
    claim: str | None = None
    outcome: str | None = None


def play(world: World, story: Story, progress: Progress = silent) -> Iterator[Moment]:
    def step(until: int) -> Iterator[Moment]:
        now = world.status()
        whole = now.tick - (now.time - story.until) // now.tick_length
        share = part_of(progress, now.tick, whole)
        return _events(world.step(until=max(until, now.time), progress=share))

    for beat in story.beats():
        yield from step(beat.at)
        if beat.say:
            yield Moment(beat.at, beat.say)
        for verb, arguments in beat.actions():
            yield from _events(getattr(world.do, verb)(**arguments))
    yield from step(story.until)


def _events(report: Report) -> Iterator[Moment]:
    for entry in report.log:
        if entry.kind == "event":
            seen = (e.npc for e in report.log if e.kind == "witnessed" and e.claim == entry.claim)
            if witnesses := list(filter(None, seen)):
                kind = "deed" if (entry.claim or "").startswith(_DEEDS) else entry.kind
                yield Moment(entry.at, entry.text, witnesses, kind, claim=entry.claim)
        elif entry.kind in ("said", "read", "monologue", "reaction", "state", "stress", "shout"):
            speaker = entry.told_by or entry.npc
            yield Moment(
                entry.at, entry.text, None, entry.kind, speaker, entry.claim, entry.outcome
            )
