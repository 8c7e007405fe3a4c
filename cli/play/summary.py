"""A whole view, for the terminal."""

from collections import Counter

from kgsim import View

from ..terminal import heading, say
from . import narration, notebook


def summary(view: View) -> None:
    narration.look(view)
    narration.narrate(view.happened, view.names, with_times=True)
    heading("Notes")
    notebook.page(view)
    if view.says:
        heading("Would say")
    for saying in view.says:
        say(saying.text)
    heading("Moves")
    verbs = Counter(verb for move in view.moves for verb in move)
    say(", ".join(f"{verb} ({count:,})" for verb, count in verbs.items()) or "There are none.")
    say((f"--json lists them. The cursor is {view.cursor}", "dim"))
