"""What the player sees and hears."""

import re
from collections.abc import Iterator

from more_itertools import unique_everseen

from kgsim import LogEntry, Move, Report, Scene
from kgsim.core.clock import format_moment, format_time_of_day
from kgsim.core.ids import is_standing_description

from ..terminal import Piece, paragraphs, say
from ..views.words import Names, people

_NEWS = ("learned", "switched", "filled", "upgraded")
_VAGUE = re.compile(r" (with something|(at|in) some place)(?= (at|in|on) |$)")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def plainly(claim: str) -> str:
    return _VAGUE.sub("", claim)


def look(scene: Scene, names: Names) -> None:
    where = capital(names[scene.place]) if scene.place else "Nowhere"
    say((where, "bold"), (f", {format_moment(scene.time)}", "dim"))
    if scene.about:
        paragraphs(scene.about)
    for ids, one, many in (
        (scene.bodies, "lies dead here", "lie dead here"),
        (scene.people, "is here", "are here"),
        (scene.sleepers, "is asleep", "are asleep"),
    ):
        if ids:
            say(f"{capital(people(ids, names))} {many if len(ids) > 1 else one}.")
    if scene.documents:
        say(f"You notice {people(scene.documents, scene.documents)}.")
    if scene.exits:
        say((f"From here you can reach {people(scene.exits, names, 20)}.", "dim"))


def narrate(report: Report, scene: Scene, names: Names, with_moves: bool) -> None:
    """`scene` is as it was before the report."""
    mine = [entry for entry in report.log if entry.npc == scene.player]
    speakers = {
        (entry.at, entry.told_by) for entry in mine if entry.kind in ("said", "volunteered")
    }
    # One clue can give the lie to several tellers at once, which needs only one thought.
    once = unique_everseen(mine, lambda e: (e.at, e.claim) if e.kind == "monologue" else id(e))
    happenings: list[LogEntry | Move] = [*(report.moves if with_moves else ()), *once]
    for found in sorted(happenings, key=lambda own: own.at):
        if isinstance(found, Move):
            pieces = list(_move(found, scene, names))
        else:
            pieces = list(_entry(found, (found.at, found.told_by) in speakers, names))
        if pieces:
            say((f"{format_time_of_day(found.at)}  " * bool(report.ticks), "dim"), *pieces)


def _move(move: Move, scene: Scene, names: Names) -> Iterator[Piece]:
    if scene.place and scene.place in (move.origin, move.place) and move.npc != scene.player:
        verb = "comes in" if move.place == scene.place else "leaves"
        yield f"{capital(names[move.npc])} {verb}.", "dim"


def _entry(entry: LogEntry, is_spoken: bool, names: Names) -> Iterator[Piece]:
    teller, text = names.get(entry.told_by or "", ""), plainly(entry.text).rstrip(".")
    if entry.kind in ("said", "volunteered"):
        yield from (f"{capital(teller)}: ", (f'"{entry.text}"', "bold"))
    elif entry.kind == "read":
        yield entry.text
    elif entry.kind == "monologue":
        yield entry.text, "bold italic"
    elif entry.outcome not in _NEWS or is_standing_description(entry.claim or ""):
        return
    elif entry.kind in ("witnessed", "implied"):
        yield f"{text}."
    elif entry.kind == "overheard":
        lead = f"You overhear {teller} and {names[entry.said_to or '']}. The gist: "
        yield from (lead, (plainly(entry.text), "italic"))
    elif entry.kind == "told" and not is_spoken:
        yield from (f"You hear from {teller}: ", (f"{text}.", "bold"))
