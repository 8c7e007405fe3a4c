"""What the player knows, and from whom."""

from dataclasses import replace

from more_itertools import map_reduce

from kgsim import Belief, Link, World
from kgsim.core.clock import format_moment
from kgsim.core.ids import is_standing_description

from ..terminal import heading, say, show, table
from ..views.words import Names, people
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
    held = {own.claim: own for own in world.beliefs(player, as_known=True)}
    ever = (held.get(own.claim) or _struck_out(own) for own in world.beliefs(player))
    kept = (own for own in ever if _is_worth_noting(own, player))
    return sorted(kept, key=lambda own: (own.since, order.get(own.claim, 0)))


def _struck_out(belief: Belief) -> Belief:
    is_forgotten = belief.stage == "forgotten"
    text = "You have forgotten this." if is_forgotten else f"Struck out: {plainly(belief.text)}."
    return replace(belief, text=text)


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
    alike = map_reduce(doubts, lambda own: tuple((s.text, s.source) for s in own.sides))
    for several in alike.values():
        sides = zip(*(doubt.sides for doubt in several), strict=True)
        one, other = (
            f"{_whence(same[0].source, [s.told_by for s in same], world.names)}: "
            f"{plainly(same[0].text)}."
            for same in sides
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
        whence = link.conclusion or _whence(link.source, [link.told_by], world.names)
        say((f"{format_moment(link.at)}  ", "dim"), f"{whence}: {plainly(link.text)}.")


def _whence(source: str, tellers: list[str | None], names: Names) -> str:
    named = [*dict.fromkeys(filter(None, tellers))]
    return f"{capital(people(named, names))} said" if named else _SOURCES.get(source, "You knew")
