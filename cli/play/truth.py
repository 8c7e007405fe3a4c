"""The end of a game: what happened, and the path of each lie."""

from dataclasses import replace

from more_itertools import map_reduce, unique_everseen

from kgsim import Blame, Falsehood, World
from kgsim.api.narrating import named, narrated
from kgsim.core.ids import handling_kind, is_standing_description
from kgsim.speech.wording import Named, Verbatim

from ..terminal import heading, say
from .language import Language

_MOST_EVENTS, _MOST_PATHS = 40, 6


def truth(world: World, player: str, language: Language) -> None:
    heading(language.say("truth"))
    authored = {
        rumor.claim: rumor
        for rumor in world.rumors()
        if "/" not in rumor.claim or rumor.kind.startswith(handling_kind(""))
    }
    events = [entry for entry in world.log(kinds="event") if entry.claim in authored]
    for event in list(unique_everseen(events, key=lambda entry: entry.text))[:_MOST_EVENTS]:
        text = language.say("sentence", claim=narrated(world, player, event.claim or ""))
        say((f"{language.moment(event.at)}  ", "dim"), text)
    cases = [case.claim for case in world.cases() if case.claim in authored]
    heard = (
        b.claim for b in world.beliefs(player) if b.told_by or not is_standing_description(b.claim)
    )
    lies = _lies(world, [*cases, *heard])
    heading(language.say("lies" if lies else "no_lies"))
    for blame, lie in lies:
        _tell_of(world, player, language, blame, lie)


def _lies(world: World, claims: list[str]) -> list[tuple[Blame, Falsehood]]:
    """The same lie told again, or the same clue read again, counts once."""
    found: dict[tuple[str | None, ...], tuple[Blame, Falsehood]] = {}
    personas = world.roster().personas
    for blame in map(world.blame, dict.fromkeys(claims)):
        for lie in sorted(blame.falsehoods, key=lambda falsehood: falsehood.at):
            if lie.how == "misperception" and lie.value in personas:
                continue  # a disguise is just what they saw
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


def _tell_of(world: World, player: str, language: Language, blame: Blame, lie: Falsehood) -> None:
    versions = (rumor := world.rumor(blame.claim)).variants
    told = (v for v in versions if v.at == lie.at and v.slots.get(lie.slot or "") == lie.value)
    how = "false_clue" if lie.document else "made_up"
    how = how if lie.how in ("lie", "document") else "had_it_wrong"
    liar = lie.by if how == "made_up" else None
    # A version is reached one slot at a time, and those on the way still have true details.
    truth = versions[0].slots.items()
    said = max(told, key=lambda version: len(version.slots.items() - truth), default=versions[0])
    words, thing = (
        narrated(world, player, blame.claim, said.slots, liar),
        named(world, lie.document),
    )
    text = language.say(how, who=Named(lie.by), claim=words, thing=thing)
    say((f"{language.moment(lie.at)}  ", "dim"), text)
    ways = []
    for holder in sorted({*lie.holders, player, lie.to or player} - {lie.by})[:_MOST_PATHS]:
        for route in world.path(lie.by, holder, claim=blame.claim):
            last = route.hops[-1]
            if not lie.slot or (last.heard or last.slots)[lie.slot] == lie.value:
                ways.append([*dict.fromkeys([lie.by, *(hop.holder for hop in route.hops)])])
                break
    longest = (way for way in ways if not any(more[: len(way)] == way != more for more in ways))
    for (first, *between), ends in map_reduce(
        longest, lambda w: (*w[:-1],), lambda w: w[-1]
    ).items():
        stops = (
            [language.wording.part("play.recipient", who=Named(id)) for id in ids]
            for ids in (*([id] for id in between), ends)
        )
        hops = "".join(language.say("hop", people=language.listed(names)) for names in stops)
        say("  " + language.say("route", first=Named(first), hops=Verbatim(hops)))
    if lie.slot:
        say("  " + language.say("in_truth", claim=narrated(world, player, blame.claim)))
    # Whoever plays may have seen through what their character still holds.
    convinced = {holder.npc for holder in rumor.holders if holder.confidence} - {player}
    convinced -= {said.slots.get("person")}  # who knows where they really were
    others = [world.names[holder] for holder in lie.holders if holder in convinced]
    key = "taken_in" if others else "none_taken_in"
    say((f"  {language.say(key, people=language.listed(others))}", "dim"))
