"""What the player knows, and from whom."""

from kgsim import Belief, Link, World
from kgsim.core.clock import format_moment
from kgsim.core.ids import is_standing_description

from ..terminal import heading, say, show, table
from ..views.words import Names
from .narration import capital, plainly

_SOURCES = {
    "witnessed": "You saw",
    "discovered": "You found the body",
    "document": "A clue pointed to this",
}
_WAYS = ("witnessed", "told", "overheard", "document", "discovered", "implied")


def entries(world: World, player: str) -> list[Belief]:
    """In the order learned, so that their numbers stay the same."""
    order = {
        entry.claim: n for n, entry in reversed([*enumerate(world.log(npc=player, kinds=_WAYS))])
    }
    held = world.beliefs(player, as_known=True)
    kept = (own for own in held if _is_worth_noting(own, player))
    return sorted(kept, key=lambda own: (own.since, order.get(own.claim, 0)))


def _is_worth_noting(belief: Belief, player: str) -> bool:
    if is_standing_description(belief.claim):  # but a sighting that is told may be an alibi
        return bool(belief.told_by) and "/" in belief.claim
    return not (belief.source == "witnessed" and belief.slots.get("actor") == player)


def page(world: World, player: str) -> None:
    for case in world.cases():
        if case.name and not case.closed:
            say((case.name, "bold"))
    if not (notes := entries(world, player)):
        say("You have no notes yet.")
    show(table(["", ""], ([f"{n}.", own.text] for n, own in enumerate(notes, start=1))))
    if read := {entry.document: entry.text for entry in world.log(npc=player, kinds="read")}:
        heading("What you have examined")
    scene = world.scene(player=player)
    names = scene.examined | {id: f"{name}, now gone" for id, name in scene.gone.items()}
    for id, text in read.items():
        say(f"{capital(names.get(id or '', 'a clue'))}: {text}")
    # Overheard words were only half caught, so they cannot be quoted.
    doubts = [
        own
        for own in world.contradictions(player)
        if all(side.source != "overheard" for side in own.sides)
    ]
    if doubts:
        heading("What does not fit")
    for doubt in doubts:
        one, other = (
            f"{_whence(side.source, side.told_by, world.names)}: {plainly(side.text)}."
            for side in doubt.sides
        )
        say(f"{one} {other}")


def accounts(world: World, player: str, claim: str) -> None:
    """All that the player has been given of one claim, but for what they only overheard."""
    why = world.why(player, claim)
    own: list[Link] = sorted(
        [*why.chain[-1:], *why.other_evidence], key=lambda link: (link.at, bool(link.conclusion))
    )
    if not (own := [link for link in own if link.source != "overheard" and not link.heard]):
        say("You have nothing more on that than the note itself.")
    for link in own:
        whence = link.conclusion or _whence(link.source, link.told_by, world.names)
        say((f"{format_moment(link.at)}  ", "dim"), f"{whence}: {plainly(link.text)}.")


def _whence(source: str, teller: str | None, names: Names) -> str:
    return f"{names[teller]} said" if teller else _SOURCES.get(source, "You knew")
