"""What the player knows, and from whom."""

from more_itertools import map_reduce

from kgsim import Note, Testimony, View
from kgsim.core.clock import format_moment

from ..terminal import heading, say, show_table
from ..views.words import Names, people
from .narration import capital, plainly

_SOURCES = {
    "witnessed": "You saw",
    "discovered": "You found the body",
    "document": "A clue pointed to this",
}


def page(view: View) -> None:
    if not view.notes:
        say("You have no notes yet.")
    show_table(["", ""], ([f"{n}.", plainly(note.text)] for n, note in enumerate(view.notes, 1)))
    if read := [thing for thing in view.things if thing.text]:
        heading("What you have examined")
    for thing in read:
        say(f"{capital(thing.name)}{', now gone' * (thing.where == 'gone')}: {thing.text}")
    if view.doubts:
        heading("What does not fit")
    pairs = ((doubt.doubted, doubt.against) for doubt in view.doubts)
    for alike in map_reduce(pairs, lambda pair: tuple((s.text, s.source) for s in pair)).values():
        say(" ".join(_quoted(view.names, *same) for same in zip(*alike, strict=True)))


def accounts(view: View, note: Note) -> None:
    if not note.accounts:
        say("You have nothing more on that than the note itself.")
    for account in note.accounts:
        say((f"{format_moment(account.at)}  ", "dim"), _quoted(view.names, account))


def _quoted(names: Names, *same: Testimony) -> str:
    first, tellers = same[0], {account.told_by for account in same if account.told_by}
    whence = f"{capital(people(tellers, names))} said" if tellers else _SOURCES.get(first.source)
    return f"{first.conclusion or whence or 'You knew'}: {plainly(first.text)}."
