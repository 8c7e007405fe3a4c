"""What the player knows and from whom, and at the end, the truth."""

from dataclasses import replace

from kgsim import Belief, Blame, Falsehood, Link, World
from kgsim.core.clock import format_moment
from kgsim.core.ids import is_standing_description

from ..terminal import heading, say, show, table
from ..views.words import Names, people
from .narration import capital, plainly

_SOURCES = {"witnessed": "You saw", "discovered": "You found the body", "document": "A clue"}
_WAYS = ("witnessed", "told", "overheard", "document", "discovered", "implied")
_MOST_PATHS = 6


def entries(world: World, player: str) -> list[Belief]:
    """In the order learned, so that their numbers stay the same."""
    order = {
        entry.claim: n for n, entry in reversed([*enumerate(world.log(npc=player, kinds=_WAYS))])
    }
    held = world.beliefs(player, as_known=True)
    kept = [
        own
        for own in held
        if not is_standing_description(own.claim) or (own.told_by and "/" in own.claim)
    ]
    return sorted(kept, key=lambda own: (own.since, order.get(own.claim, 0)))


def page(world: World, player: str) -> None:
    for case in world.cases():
        if case.name and not case.closed:
            say((case.name, "bold"))
    if not (notes := entries(world, player)):
        say("You have no notes yet.")
    show(table(["", ""], ([f"{n}.", own.text] for n, own in enumerate(notes, start=1))))
    if read := {entry.document: entry.text for entry in world.log(npc=player, kinds="read")}:
        heading("What you have examined")
    names = world.scene(player=player).examined
    for id, text in read.items():
        say(f"{capital(names.get(id or '', 'something that is gone'))}: {text}")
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
        say(f"{one} But: {other}")


def accounts(world: World, player: str, claim: str) -> None:
    """All that the player has been given of one claim, but for what they only overheard."""
    why = world.why(player, claim)
    own: list[Link] = sorted(
        [*why.chain[-1:], *why.other_evidence], key=lambda link: (link.at, bool(link.conclusion))
    )
    for link in (link for link in own if link.source != "overheard" and not link.heard):
        whence = link.conclusion or _whence(link.source, link.told_by, world.names)
        say((f"{format_moment(link.at)}  ", "dim"), f"{whence}: {plainly(link.text)}.")


def _whence(source: str, teller: str | None, names: Names) -> str:
    return f"{names[teller]} said" if teller else _SOURCES.get(source, "You knew")


def truth(world: World, player: str) -> None:
    names, happened = world.names, {own.claim for own in world.rumors()}
    cases = [case.claim for case in world.cases() if case.claim in happened]
    blames = map(
        world.blame, dict.fromkeys([*cases, *(own.claim for own in entries(world, player))])
    )
    lies: dict[tuple[object, ...], tuple[Blame, Falsehood]] = {}
    for blame in blames:
        for lie in sorted(blame.falsehoods, key=lambda own: own.at):
            if lie.how in ("lie", "document"):  # the same lie again counts once
                first = lies.setdefault(
                    key := (blame.claim, lie.by, lie.slot, lie.value), (blame, lie)
                )[1]
                lies[key] = blame, replace(first, holders=sorted({*first.holders, *lie.holders}))
    heading("The truth")
    for claim in cases:
        say(f"{world.rumor(claim).text}.")
    heading("The lies" if lies else "Nobody lied about anything that you heard of.")
    for blame, lie in sorted(lies.values(), key=lambda pair: pair[1].at):
        _lie(world, player, blame.claim, lie)
        if lie.slot and blame.claim not in cases:
            say(f"  In truth: {blame.text}.")
        say((f"  Still taken in: {people(lie.holders, names)}.", "dim"))


def _lie(world: World, player: str, claim: str, lie: Falsehood) -> None:
    names = world.names
    versions = world.rumor(claim).variants
    told = (
        own for own in versions if own.at == lie.at and own.slots.get(lie.slot or "") == lie.value
    )
    how = f"A false clue misled {names[lie.by]}" if lie.document else f"{names[lie.by]} made it up"
    say((f"{format_moment(lie.at)}  ", "dim"), f'{how}: "{next(told, versions[0]).text}."')
    for holder in sorted({*lie.holders, player} - {lie.by})[:_MOST_PATHS]:
        routes = world.path(lie.by, holder, claim=claim)
        false = (
            r
            for r in routes
            if not lie.slot or (r.hops[-1].heard or r.hops[-1].slots)[lie.slot] == lie.value
        )
        if route := next(false, None):
            way = [lie.by, *(hop.holder for hop in route.hops)]
            say(f"  It went from {' to '.join(names[id] for id in dict.fromkeys(way))}.")
