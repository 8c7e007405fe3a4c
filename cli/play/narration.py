"""What the player sees and hears."""

import re
from collections.abc import Iterable

from more_itertools import map_reduce

from kgsim import Happening, View
from kgsim.core.clock import format_moment, format_time_of_day
from kgsim.core.wording import UNKNOWN

from ..terminal import Piece, paragraphs, say
from ..views.words import Names, people

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_VAGUE = re.compile(r" (with something|(at|in) some place)(?= (at|in|on) |\.?$)")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def plainly(claim: str) -> str:
    return _VAGUE.sub("", claim)


def figures(view: View, *states: str) -> dict[str, str]:
    """Names by ref. Lookalikes are numbered, so that the player can say which they mean."""
    alike = map_reduce((f for f in view.people if f.state in states), lambda figure: figure.name)
    return {
        figure.ref: f"the {_ordinal(n)} {'stranger' if figure.id == UNKNOWN else name}"
        if len(same) > 1
        else name
        for name, same in alike.items()
        for n, figure in enumerate(same, start=1)
    }


def _ordinal(number: int) -> str:
    return _ORDINALS[number - 1] if number <= len(_ORDINALS) else f"number {number}"


def things(view: View, *places: str) -> dict[str, str]:
    """Names by ref."""
    return {thing.ref: thing.name for thing in view.things if thing.where in places}


def look(view: View) -> None:
    where = capital(view.names[view.place]) if view.place else "Nowhere"
    say((where, "bold"), (f", {format_moment(view.time)}", "dim"))
    if view.about:
        paragraphs(view.about)
    if view.alive and not view.sees:
        say("You are asleep." if view.asleep else "You cannot see.")
    for state, one, many in (
        ("dead", "lies dead here", "lie dead here"),
        ("awake", "is here", "are here"),
        ("asleep", "is asleep", "are asleep"),
    ):
        if found := figures(view, state):
            say(f"{capital(people(found, found))} {many if len(found) > 1 else one}.")
    if lying := things(view, "here"):
        say(f"You notice {people(lying, lying)}.")
    if view.exits:
        say((f"From here you can reach {people(view.exits, view.names, 20)}.", "dim"))


def narrate(happened: Iterable[Happening], names: Names, with_times: bool) -> None:
    for one in happened:
        say((f"{format_time_of_day(one.at)}  " * with_times, "dim"), *_pieces(one, names))


def _pieces(one: Happening, names: Names) -> list[Piece]:
    by, to = (names.get(id or "") or "" for id in (one.by, one.to))
    text = f"{plainly(one.text).rstrip('.')}."
    spoken: list[Piece] = [f"{capital(by)}: ", (f'"{one.text}"', "bold")]
    forms: dict[str, list[Piece]] = {
        "said": spoken,
        "volunteered": spoken,
        "came": [(text, "dim")],
        "left": [(text, "dim")],
        "read": [one.text],
        "monologue": [(one.text, "bold italic")],
        "overheard": [f"You overhear {by} and {to}. The gist: ", (plainly(one.text), "italic")],
        "told": [f"You hear from {by}: ", (text, "bold")],
    }
    return forms.get(one.kind, [text])
