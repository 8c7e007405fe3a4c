"""Draw the truth of a murder: who, why, how, where and when, and where everyone really was."""

from collections.abc import Iterable, Iterator
from itertools import cycle
from typing import NamedTuple, TypeVar

from kgsim.authoring.document import Fault
from kgsim.authoring.models.abilities import Abilities
from kgsim.authoring.models.content import Content
from kgsim.authoring.models.mysteries import PUZZLES, Mystery
from kgsim.authoring.models.schedule import stay_at
from kgsim.core.clock import DAY, HOUR, MINUTE, format_moment, format_time_of_day
from kgsim.records.seeding import Murder, Suspect
from kgsim.seeding.mystery.words import Words
from kgsim.seeding.weighted_draws import Impossible, number

_T = TypeVar("_T")
MARGIN = 30 * MINUTE
"""Whoever was at the scene within this of the hour had the opportunity."""
WATCH_PUT_BACK = 2 * HOUR
_EARLIEST, _LATEST = 10 * HOUR, 3 * HOUR
_SUSPECTS, _WITNESSES, _AWAKE, _EMPTY_PLACES = 4, 3, 2, 4
_CASTS_TO_TRY = 30
_LACKS = ("means", "motive opportunity", "opportunity", "motive", "means opportunity")


class _Cast(NamedTuple):
    victim: str
    suspects: list[str]
    witnesses: list[str]


class _Chance(NamedTuple):
    """An hour at which it could have been done."""

    at: int
    awake: dict[str, str]
    empty: list[str]


def shuffled(items: Iterable[_T], *key: object) -> list[_T]:
    return sorted(items, key=lambda item: number(2**64, "mystery", *key, item))


def open_places(content: Content) -> list[str]:
    return sorted(id for id, place in content.places.items() if not (place.hidden or place.access))


def draw_murder(content: Content, mystery: Mystery, words: Words, seed: int) -> Murder:
    if not any(npc.player for npc in content.npcs.values()):
        message, fix = "There is no player to solve it.", "Give someone player: true."
        raise Impossible(Fault(["mystery"], message, fix, in_key=True))
    # The kinds take turns, as the sorts of clue do, so that seeds in a row differ.
    kinds = [kind for kind in PUZZLES if kind in (mystery.puzzles or PUZZLES)]
    puzzle = kinds[seed % len(kinds)]
    town = _Town(content, mystery)
    cast, chance = town.setting(WATCH_PUT_BACK * (puzzle == "wrong_hour"), seed)
    killer, rival, visitor, other = cast.suspects
    lacks = {
        killer: "",
        rival: "opportunity",
        visitor: ("means", "motive")[seed // 2 % 2],
        other: _LACKS[seed % len(_LACKS)],
    }
    # Nobody should have to sit with the body all day.
    places = sorted(shuffled(chance.empty, "places", seed), key=town.is_in_use)
    methods, motives, secrets = (
        cycle(shuffled({*given} or words.built_in(key), key, seed))
        for key, given in (
            ("weapon", mystery.methods), ("motive", mystery.motives), ("secret", mystery.secrets),
        )
    )  # fmt: skip
    suspects = {
        who: Suspect(lacks[who].split(), next(motives), next(secrets), place)
        for who, place in zip(cast.suspects, places, strict=False)
    }
    return Murder(
        *(puzzle, cast.victim, killer, next(methods), places[0], chance.at),
        dict(sorted(suspects.items())),
        {who: chance.awake.get(who) for who in cast.witnesses},
    )


class _Town:
    def __init__(self, content: Content, mystery: Mystery) -> None:
        self._content, self._mystery, self._open = content, mystery, open_places(content)
        self._stays = {id: content.stays(id) for id, npc in content.npcs.items() if not npc.player}
        self._people = {id for id in self._stays if id != mystery.judge and self._answers(id)}

    def setting(self, lead: int, seed: int) -> tuple[_Cast, _Chance]:
        """The routines must leave room from `lead` before the hour."""
        start = self._content.start
        first = max(start - _EARLIEST, MARGIN) + lead
        if not (hours := range(first + -first % MARGIN, start - _LATEST + 1, MARGIN)):
            message = f"There is no time for a murder before {format_moment(start)}."
            raise Impossible(Fault(["start"], message, "Start later, as with start: day 2 08:00."))
        most_awake = 0
        for attempt in range(_CASTS_TO_TRY):
            cast = self._cast(seed, attempt)
            for at in shuffled(hours, "hour", seed):
                chance = self._chance(cast, at, lead)
                most_awake = max(most_awake, len(chance.awake))
                if len(chance.awake) >= _AWAKE and len(chance.empty) >= _EMPTY_PLACES:
                    return cast, chance
        when = f"from {format_time_of_day(hours[0])} to {format_time_of_day(hours[-1])}"
        span = "three hours" if lead else "an hour"
        if most_awake < _AWAKE:
            message = f"No fair case fits: {when}, no {_AWAKE} witnesses are awake for {span}."
            fix = "Keep some up late who are not suspects, such as a porter."
        else:
            message = f"No fair case fits: {when}, fewer than {_EMPTY_PLACES} places are empty."
            fix = "Add places that are nobody's home, and in nobody's routine at night."
        raise Impossible(Fault(["mystery"], message, fix, in_key=True))

    def is_in_use(self, place: str) -> bool:
        return any(stay.place == place for stays in self._stays.values() for stay in stays)

    def _answers(self, who: str) -> bool:
        """Whether a player can find them awake in the first day, and question them."""
        content = self._content
        day = range(content.start, content.start + DAY, MARGIN)
        stays = (stay_at(self._stays[who], at) for at in day)
        is_about = any(stay and not stay.asleep and stay.place in self._open for stay in stays)
        groups = (g for id, g in content.all_groups.items() if who in content.people([id]))
        layers: list[Abilities] = [content.npcs[who], *groups]
        is_able = all(
            False not in (one.speaks, one.hears, one.sees, one.visible) and not one.appears_as
            for one in layers
        )
        is_doomed = any(
            event.slots.get(content.claim_kinds[event.kind].kills or "") == who
            for event in content.events
        )
        return is_about and is_able and not is_doomed and content.npcs[who].tier != "dormant"

    def _named(self, key: str) -> Iterator[str]:
        for who in self._content.people(getattr(self._mystery, key)):
            is_a_mere_victim = key == "victims" and who in self._stays.keys() - {
                self._mystery.judge
            }
            if not (who in self._people or is_a_mere_victim):
                message = f"'{who}' cannot be among the {key}."
                fix = "Name NPCs other than the judge, whom a player can find awake and question."
                raise Impossible(Fault(["mystery", key, who], message, fix))
            yield who

    def _cast(self, *key: object) -> _Cast:
        pool = {*self._named("suspects")} or self._people
        victims = {*self._named("victims")} or pool
        victim = next(iter(shuffled(victims, "victim", *key)), "")
        suspects = shuffled(pool - {victim}, "suspects", *key)[:_SUSPECTS]
        witnesses = sorted(self._people - {victim, *suspects})
        if len(suspects) < _SUSPECTS:
            message = f"It takes {_SUSPECTS} suspects beside the victim, and has {len(suspects)}."
            fix = f"Add {_SUSPECTS - len(suspects)} more, each with a schedule."
            raise Impossible(Fault(["mystery", "suspects"], message, fix, in_key=True))
        if len(witnesses) < _WITNESSES:
            message = (
                f"It takes {_WITNESSES} witnesses beside the suspects, and has {len(witnesses)}."
            )
            fix = f"Add {_WITNESSES - len(witnesses)} more under 'npcs', each with a schedule."
            raise Impossible(Fault(["mystery"], message, fix, in_key=True))
        return _Cast(victim, suspects, witnesses)

    def _chance(self, cast: _Cast, at: int, lead: int) -> _Chance:
        moments = range(at - lead - MARGIN, at + MARGIN, 10 * MINUTE)
        were = {
            who: [stay_at(stays, moment) for moment in moments]
            for who, stays in self._stays.items()
        }
        awake = {
            who: stay.place
            for who in cast.witnesses
            if all(stay and not stay.asleep for stay in were[who])
            if (stay := stay_at(self._stays[who], at))
        }
        taken = {stay.place for stays in were.values() for stay in stays if stay}
        taken.update(self._content.homes.values())
        return _Chance(at, awake, [place for place in self._open if place not in taken])
