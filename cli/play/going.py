"""What a player types to look about, go somewhere and pass the time."""

import re

from kgsim import InputError
from kgsim.core import clock
from kgsim.speech.wording import Named

from ..terminal import say
from . import handling
from .naming import RefusedError
from .narration import things
from .session import ALL, Session

_LONGEST_WATCH = 3 * clock.HOUR


def look(game: Session, typed: str) -> None:
    is_at = game.reader.without(typed, "at") != typed
    if is_at or game.reader.candidates(typed, things(game.view, "here")):
        return handling.examine(game, typed)
    return game.around.look()


def list_places(game: Session, _: str) -> None:
    say(game.text("map", places=game.language.listed(game.around.places.values(), ALL)))


def go(game: Session, typed: str) -> None:
    typed = game.last_place if game.reader.is_word(typed, "back") else typed
    place = game.reader.one_of(typed, game.around.places, game.text("no_such_place"))
    if place == game.view.place:
        raise RefusedError(game.text("there_already"))
    game.last_place = game.view.place or ""
    say((game.text("set_off", place=Named(place, "place")), "dim"))
    game.pass_time()
    if game.ending() is None:
        game.world.do.move(game.me, place)
        _arrive(game)


def _arrive(game: Session) -> None:
    game.look_again()
    game.around.look()
    game.narrate(game.view.happened, with_times=False)


def wait(game: Session, typed: str) -> None:
    if not 0 < (span := _span(game, typed)) <= 7 * clock.DAY:
        raise RefusedError(game.text("bad_wait"))
    until_then = game.view.time + span
    # An hour at a time, since the game may end on the way. An ending may hold for just a tick.
    stride = game.world.status().tick_length if game.has_endings else clock.HOUR
    while (left := until_then - game.view.time) > 0 and game.ending() is None:
        game.pass_time(min(left, stride), with_moves=span <= clock.HOUR)
    look(game, "")


def _span(game: Session, typed: str) -> int:
    """In seconds. It is 0 if the words make no sense."""
    before, until = map(game.reader.as_a_time, game.reader.split(typed, "until"))
    until = re.sub(r"(?<=\d) ?h ?(\d\d)?$", lambda found: f":{found[1] or '00'}", until)
    before = re.sub(r"(?<=\dh) ?(\d\d)$", r"\1m", before)
    dated = game.reader.without(until, "day")
    try:
        if dated != until or until.lower().startswith("day"):
            return clock.parse_moment(f"day {dated.lower().removeprefix('day')}") - game.view.time
        if until:
            return (clock.parse_time_of_day(until) - game.view.time - 1) % clock.DAY + 1
        return clock.parse_duration(game.reader.without(before, "for") or "1h")
    except InputError:
        return 0


def follow(game: Session, typed: str) -> None:
    """If they are still here, the player waits for them to go."""
    here = {figure.id: figure.name for figure in game.view.people if figure.state != "dead"}
    names = game.around.known(typed) | game.view.names | here
    people = {id: name for id, name in names.items() if id not in game.around.places}
    who = game.reader.one_of(typed, people, game.text("whom"))
    until = game.view.time + _LONGEST_WATCH
    while any(one.id == who and one.state != "dead" for one in game.view.people):
        if game.view.time >= until:
            raise RefusedError(game.text("stays", who=Named(who)))
        game.pass_time()
        if game.ending() is not None:
            return
    game.world.do.follow(who, player=game.me)
    game.last_place = game.view.place or ""
    say((game.text("follow", who=Named(who)), "dim"))
    _arrive(game)


def wear(game: Session, typed: str) -> None:
    kept = {id: game.view.names[id] for id in game.view.personas}
    only = next(iter(kept)) if len(kept) == 1 and not typed else None
    persona = only or game.reader.one_of(typed, kept, game.text("no_disguise"))
    opening = game.text("disguised", who=Named(persona))
    game.do("alter", game.me, {"appears_as": persona}, opening=opening)


def unmask(game: Session, _: str) -> None:
    if game.view.appears_as not in game.view.personas:
        raise RefusedError(game.text("no_disguise"))
    game.do("alter", game.me, {"appears_as": game.me}, opening=game.text("unmasked"))


def listen(game: Session, _: str) -> None:
    game.world.do.listen(player=game.me)
    say(game.text("listen"))
