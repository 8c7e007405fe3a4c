"""The end of a game: what happened, and the path of each lie."""

from dataclasses import replace

from more_itertools import unique_everseen

from kgsim import Blame, Falsehood, World
from kgsim.core.clock import format_moment
from kgsim.core.ids import handling_kind, is_standing_description
from kgsim.core.wording import is_you

from ..terminal import heading, say
from ..views.words import people
from .narration import capital, plainly

_MOST_EVENTS, _MOST_PATHS = 40, 6


def truth(world: World, player: str) -> None:
    heading("The truth")
    authored = {
        rumor.claim: rumor
        for rumor in world.rumors()
        if "/" not in rumor.claim or rumor.kind.startswith(handling_kind(""))
    }
    events = [entry for entry in world.log(kinds="event") if entry.claim in authored]
    for event in list(unique_everseen(events, key=lambda entry: entry.text))[:_MOST_EVENTS]:
        say((f"{format_moment(event.at)}  ", "dim"), f"{plainly(event.text)}.")
    cases = [case.claim for case in world.cases() if case.claim in authored]
    heard = (
        b.claim for b in world.beliefs(player) if b.told_by or not is_standing_description(b.claim)
    )
    lies = _lies(world, [*cases, *heard])
    heading("The lies" if lies else "Nobody lied about anything that you heard of.")
    for blame, lie in lies:
        _tell_of(world, player, blame, lie)


def _lies(world: World, claims: list[str]) -> list[tuple[Blame, Falsehood]]:
    """The same lie told again, or the same clue read again, counts once."""
    found: dict[tuple[str | None, ...], tuple[Blame, Falsehood]] = {}
    for blame in map(world.blame, dict.fromkeys(claims)):
        for lie in sorted(blame.falsehoods, key=lambda falsehood: falsehood.at):
            if lie.how in ("lie", "document", "misperception") or not lie.slot:
                key = (
                    blame.claim,
                    lie.document or (lie.by if lie.slot or lie.how == "lie" else None),
                    lie.slot,
                    lie.value,
                )
                _, first = found.get(key, (blame, lie))
                found[key] = blame, replace(first, holders=sorted({*first.holders, *lie.holders}))
    return sorted(found.values(), key=lambda pair: pair[1].at)


def _tell_of(world: World, player: str, blame: Blame, lie: Falsehood) -> None:
    names = {id: "you" if is_you(name) else name for id, name in world.names.items()}
    versions = world.rumor(blame.claim).variants
    told = (v for v in versions if v.at == lie.at and v.slots.get(lie.slot or "") == lie.value)
    how = (
        f"{names[lie.by]} came upon a false clue" if lie.document else f"{names[lie.by]} made it up"
    )
    how = how if lie.how in ("lie", "document") else f"{names[lie.by]} had it wrong"
    words = plainly(next(told, versions[0]).text)
    say((f"{format_moment(lie.at)}  ", "dim"), f'{capital(how)}: "{words}."')
    ways = []
    for holder in sorted({*lie.holders, player, lie.to or player} - {lie.by})[:_MOST_PATHS]:
        for route in world.path(lie.by, holder, claim=blame.claim):
            last = route.hops[-1]
            if not lie.slot or (last.heard or last.slots)[lie.slot] == lie.value:
                way = dict.fromkeys([lie.by, *(hop.holder for hop in route.hops)])
                ways.append(" to ".join(names[id] for id in way))
                break
    for way_there in ways:
        if not any(longer.startswith(f"{way_there} to ") for longer in ways):
            say(f"  It went from {way_there}.")
    if lie.slot:
        say(f"  In truth: {plainly(blame.text)}.")
    # Whoever plays may have seen through what their character still holds.
    others = [holder for holder in lie.holders if holder != player]
    say((f"  Still taken in: {people(others, names)}.", "dim"))
