"""Say what was missing from a playthrough that did not reach the proof."""

from collections.abc import Iterator

from kgsim.authoring.models.conditions import PLAYER
from kgsim.authoring.snapshot import as_typed
from kgsim.core.clock import format_moment
from kgsim.experiments.solving.looking import Look
from kgsim.lint.needs import Thing, lacking
from kgsim.lint.reachability import worded

_MOST_CAUSES = 3


def what_was_missing(look: Look) -> str:
    puzzle, names = look.puzzle, look.at.world.names
    ending = f"No route was found by {format_moment(look.at.now)}."
    if closed := look.closed.get(puzzle.case):
        judge, when = names.get(closed["holder"], "The jury"), format_moment(closed["at"])
        ending = f"{judge} closed the case on {when}, before any route was found."
    elif (died_at := look.people[puzzle.player]["died_at"]) is not None:
        ending = f"The player died on {format_moment(died_at)}, before any route was found."
    causes = [*dict.fromkeys(_causes(look, puzzle.goal, {puzzle.goal}))]
    causes.sort(key=lambda text: " died on " not in text)
    return " ".join([ending, *(cause[0].upper() + cause[1:] for cause in causes[:_MOST_CAUSES])])


def _causes(look: Look, thing: Thing, seen: set[Thing]) -> Iterator[str]:
    if death := _death(look, thing):
        yield death
        return
    puzzle = look.puzzle
    # That one way to a belief was taken does not mean that it gave the belief.
    parts = (
        puzzle.parts(thing)
        if thing.kind == "belief"
        else lacking(puzzle.requirements.of(thing), look.met)
    )
    missing = [needed for needed in parts if needed in puzzle.possible and needed not in look.met]
    deeper: list[str] = []
    for part in missing:
        if part not in seen and part.kind != "gossip":
            seen.add(part)
            deeper += _causes(look, part, seen)
    yield from deeper
    if not deeper and not any(needed.kind != "gossip" for needed in missing):
        yield _own_cause(look, thing)


def _death(look: Look, thing: Thing) -> str | None:
    if thing.kind == "saying":
        people, what = look.speakers_of(thing), f"say the line '{thing.id}'"
    elif (
        thing.kind == "belief"
        and thing.who == PLAYER
        and Thing("gossip", thing.id) in look.puzzle.parts(thing)
    ):
        people = [holder["id"] for holder in look.claims.get(thing.id, {}).get("holders", ())]
        what = f"tell of '{thing.id}'"
    else:
        people, what = [thing.who] if thing.who in look.people else [], f"give {worded(thing)}"
    deaths = {id: look.people[id]["died_at"] for id in people}
    if not deaths or None in deaths.values():
        return None
    last = max(deaths, key=lambda id: deaths[id])
    who = "who alone" if len(deaths) == 1 else "the last who"
    return (
        f"{look.at.world.names[last]}, {who} could {what}, died on {format_moment(deaths[last])}."
    )


def _own_cause(look: Look, thing: Thing) -> str:
    puzzle, names = look.puzzle, look.at.world.names
    condition = puzzle.condition_of(thing)
    waits = f" It waits for {as_typed(condition)}." if condition.stated() else ""
    if thing.kind == "saying":
        line, speakers = puzzle.requirements.script.lines[thing.id], look.speakers_of(thing)
        found = look.speakers.get(speakers[0]) if speakers else None
        blockers = found.blockers(thing.id, line) if found else ()
        reasons = [text for reason, text in blockers if reason != "asleep"]
        why = " ".join(reasons) or "The player had no way to reach its speaker and bring it up."
        return f"The line '{thing.id}' was never said. {why}"
    if thing.kind == "document":
        paper = look.papers.get(thing.id)
        if not paper:
            return f"The document '{thing.id}' was not there to find.{waits}"
        where = (
            f"with {names[paper.carrier]}" if paper.carrier else f"at {names[paper.place or '']}"
        )
        return f"The document '{thing.id}' stayed {where}, out of the player's reach."
    if thing.kind == "event":
        return f"The event '{thing.id}' never happened.{waits}"
    return f"The proof needed {worded(thing)}. {look.failures.get(thing, '')}".strip()
