"""Why someone has not heard. Failed draws are not stored, so the tick's own are made again."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from math import inf

from kgsim.core import draws
from kgsim.core.clock import format_duration, format_moment
from kgsim.core.columns import QueriesKnowers, QueriesSilences
from kgsim.core.rows import Row
from kgsim.core.wording import subject
from kgsim.fetching import directions, lookup
from kgsim.fetching.absences import absent
from kgsim.fetching.definition import definition_of
from kgsim.fetching.lookup import When
from kgsim.fetching.recognitions import History
from kgsim.graph.past import as_they_were, earlier_rules
from kgsim.graph.stored import StoredWorld
from kgsim.questions import beliefs
from kgsim.questions.itineraries import Itinerary, itineraries
from kgsim.questions.unreported import unreported
from kgsim.records import Miss, WhyNot
from kgsim.rules.abilities import barrier
from kgsim.rules.behaviour.feeling import at_rest

# From the nearest miss to the furthest.
_REASONS = {
    "not_reported": "a witness did not report it",
    "crowded_out": "other news came first",
    "stale": "it was no longer news",
    "faded": "the one who knew had grown unsure",
    "hushed": "the one who knew had been hushed",
    "withheld": "the one who knew kept it back",
    "low_trust": "the one who knew did not trust them enough",
    "unknown": "the one who knew did not bring it up",
    "avoided": "a grudge kept them apart",
    "unable": "one of them could not speak or hear",
    "did_not_talk": "they were with someone who knew, but did not talk",
    "stressed": "one of them was too stressed to talk",
}


def why_not(world: StoredWorld, npc: str, claim: str, at: When) -> WhyNot:
    time, npc = lookup.moment(world, at), lookup.person(world, npc)
    found = lookup.claim(world, claim)
    claim, name = found["claim"]["id"], world.names[npc]

    def answer(reason: str, text: str, nearest: Miss | None = None) -> WhyNot:
        return WhyNot(npc, claim, reason, text, nearest, {})

    if time < found["at"]:
        return answer("not_yet", f"It did not happen until {format_moment(found['at'])}.")
    if belief := beliefs.why(world, npc, claim, time).belief:
        heard = f"{name} heard of it on {format_moment(belief.since)}"
        if belief.stage == "forgotten":
            return answer(
                "forgotten",
                f"{heard}. {subject(name, 'has')} forgotten it, as nothing brought it to mind.",
            )
        return answer("knows", f"{heard}. {subject(name, 'has')} not forgotten it.")
    if npc in absent(world, time):
        return answer("absent", f"{subject(name, 'was')} not in the world at that time.")
    (row,) = world.ask("queries/knowers", claim=claim, at=time)
    if not row["knowers"]:
        return answer("nobody_knows", "Nobody has seen it or heard of it.")
    if row["sensitivity"] == "gated":
        return answer(
            "gated", "It is gated, so gossip never carries it. It takes a line or a document."
        )
    inquiry = _Inquiry(world, npc, claim, max(found["at"], world.start), time, row)
    if misses := [*unreported(world, npc, claim, time), *inquiry.misses_in_their_time()]:
        nearest = min(misses, key=lambda miss: ([*_REASONS].index(miss.reason), -miss.at))
        counts = Counter(miss.reason for miss in misses)
        tally = {reason: counts[reason] for reason in _REASONS if counts[reason]}
        return WhyNot(npc, claim, nearest.reason, nearest.text, nearest, tally, _in_words(tally))
    if inquiry.has_contacts:
        return answer("never_met", f"{name} had no recorded contact with anyone who knew by then.")
    text = f"{subject(name, 'was')} never awake at a tick in one place with anyone who knew."
    return answer("never_met", text, inquiry.nearest_pass())


def _in_words(tally: dict[str, int]) -> str:
    def times(number: int) -> str:
        return {1: "once", 2: "twice"}.get(number, f"{number:,} times")

    each = (f"{times(number).capitalize()}, {_REASONS[why]}." for why, number in tally.items())
    total = f"The chance was missed {times(sum(tally.values()))}. " * (len(tally) > 1)
    return total + " ".join(each)


@dataclass(frozen=True)
class _Inquiry:
    world: StoredWorld
    npc: str
    claim: str
    since: int
    until: int
    row: QueriesKnowers

    @cached_property
    def ways(self) -> dict[str, Itinerary]:
        return itineraries(self.world, self.since, self.until, lag=1)

    @cached_property
    def knows_from(self) -> dict[str, int]:
        return {k["npc"]: k["since"] + (not k["is_early"]) for k in self.row["knowers"]}

    @cached_property
    def ticks(self) -> dict[int, int]:
        """Each tick's number, by its time."""
        world = self.world
        first = max(world.tick_holding(self.since), 1)
        last = (self.until - world.start) // world.tick_length
        return {world.time_of(tick): tick for tick in range(first, last + 1)}

    @cached_property
    def rests(self) -> dict[str, Row]:
        known = definition_of(self.world)
        rules, natures = known.society.rules.stress, known.behaviour.natures
        return {id: at_rest(nature, rules).outward() for id, nature in natures.items()}

    @property
    def has_contacts(self) -> bool:
        return "contacts" in self.world.features

    def misses_in_their_time(self) -> Iterator[Miss]:
        """Each span between two patches is gone through under its own rules and content."""
        patches = {at for at, _ in earlier_rules(self.world, self.since - 1) if at <= self.until}
        since = self.since
        for until in sorted(patches):
            span = partial(self._misses_within, since, until)
            yield from as_they_were([self.world], until - 1, span)
            since = until + 1
        yield from self._misses_within(since, self.until, self.world)

    def _misses_within(self, since: int, until: int, world: StoredWorld) -> list[Miss]:
        span = replace(self, world=world, since=since, until=until)
        return list(span.misses()) if since <= until else []

    def misses(self) -> Iterator[Miss]:
        names, talks = self.world.names, list(self._staged_talks())
        rooms = {} if self.has_contacts else {room["now"]: room for room in self._rooms()}
        for talk, tense in self._recorded_talks() if self.has_contacts else ():
            if tense:
                teller = talk["teller"]
                text = f"{names[teller]}, who knew, met {names[self.npc]}, but {names[tense[0]]} "
                text += "was too stressed to talk."
                yield Miss("stressed", text, teller, talk["at"], talk["place"])
            else:
                talks.append(talk)
        given: Row = {"npc": self.npc, "rooms": list(rooms.values())}
        for row in self.world.ask("queries/pairings", **given) if rooms else ():
            at, room = row["at"], rooms[row["at"]]
            knowers, place, partner = room["knowers"], room["place"], row["partner"] or ""
            if partner in knowers and row["talked"]:
                talks.append(self._talk(partner, at, place, f"t{self.ticks[at]}", 0))
                continue
            fit = [id for id in knowers if id in row["fit"] or self.ways[id].is_player]
            other = partner if partner in knowers else (fit or knowers)[0]
            both = f"{names[other]}, who knew, and {names[self.npc]} were both at {names[place]}"
            if not fit or (self.npc in room["people"] and self.npc not in row["fit"]):
                stressed = names[self.npc if fit else other]
                yield Miss(
                    "stressed",
                    f"{both}, but {stressed} was too stressed to talk.",
                    other,
                    at,
                    place,
                )
            else:
                text = f"{both}, but the two did not talk.{self._reticence}"
                yield Miss("did_not_talk", text, other, at, place)
        yield from self._silences(talks)

    @property
    def _reticence(self) -> str:
        """Or it would seem that a talk was all that it lacked."""
        sensitivity = self.row["sensitivity"]
        least = self.world.rules[f"{sensitivity}_trust"]
        return f" Even then, a {sensitivity} claim takes trust {least}." * (least > 0)

    def _silences(self, talks: list[Row]) -> Iterator[Miss]:
        names, possible, history = self.world.names, [], History(self.world)
        for talk in talks:
            teller, at = talk["teller"], talk["at"]
            everyone = history.everyone((at, talk["action"]), (talk["now"], talk["action"] or inf))
            if found := barrier(everyone, teller, self.npc):
                text = (
                    f"{names[teller]}, who knew, met {names[self.npc]}, but {found.worded(names)}."
                )
                yield Miss("unable", text, teller, at, talk["place"])
            else:
                seen, seems = (
                    everyone.regarded_as(self.npc, teller),
                    everyone.regarded_as(teller, self.npc),
                )
                possible.append(talk | {"seen": seen, "seems": seems})
        given = {"npc": self.npc, "claim": self.claim, "rules": self.world.rules, "talks": possible}
        for row in self.world.ask("queries/silences", **given) if possible else ():
            reason, text = self._silence(row)
            yield Miss(reason, text, row["teller"], row["at"], row["place"])

    def nearest_pass(self) -> Miss | None:
        """When a knower came closest in time to being in the same place."""
        names, stays = self.world.names, list(self._spans(self.npc, self.since))
        passes = (
            (max(begins - until, since - ends, 0), -begins, knower, place)
            for knower, known in self.knows_from.items()
            for place, begins, ends in self._spans(knower, known)
            for here, since, until in stays
            if here == place
        )
        if not (nearest := min(passes, default=None)):
            return None
        gap, begins, knower, place = nearest
        when = f"{format_duration(gap)} apart" if gap else "but never awake together at a tick"
        text = (
            f"{names[knower]}, who knew, and {names[self.npc]} were both at {names[place]}, {when}."
        )
        return Miss("never_met", text, knower, -begins, place)

    def _spans(self, npc: str, since: int) -> Iterator[tuple[str, int, int]]:
        way = self.ways[npc]
        last = min(self.until, way.died_at if way.died_at is not None else self.until)
        for stop, ends in zip(way.stops, [*(s.at for s in way.stops[1:]), last], strict=True):
            begins = max(stop.at, since)
            lives = [(begins, ends)]
            for died, revived in way.dead_spans:
                if lives[-1][0] < revived and died <= ends:
                    lives[-1:] = [(lives[-1][0], died), (revived, ends)]
            for first, final in lives:
                if stop.place and first <= final and way.is_present(first):
                    yield stop.place, first, final

    def _rooms(self) -> Iterator[Row]:
        """Each tick at which the person was with a knower, and all who were there."""
        itinerary, rests = self.ways[self.npc], self.rests
        visitors: dict[str, list[str]] = {stop.place: [] for stop in itinerary.stops if stop.place}
        for id, way in self.ways.items():
            for visited in {stop.place for stop in way.stops if stop.place in visitors}:
                visitors[visited or ""].append(id)
        for at, tick in self.ticks.items():
            place = itinerary.awake_at(at)
            here = [
                id for id in visitors.get(place or "", ()) if self.ways[id].awake_at(at) == place
            ]
            if knowers := [id for id in here if self.knows_from.get(id, at + 1) <= at]:
                yield {
                    "now": at,
                    "place": place,
                    "knowers": knowers,
                    "people": [id for id in here if not self.ways[id].is_player],
                    "at_rest": {id: rests[id] for id in here if id in rests},
                    "silence": self.world.silence,
                    "salts": self._salts(f"t{tick}", "seat", "talk"),
                }

    def _recorded_talks(self) -> Iterator[tuple[Row, list[str]]]:
        """Each with those who were too stressed to hold it."""
        span = {"since": self.since, "until": self.until}
        for row in self.world.ask("queries/contacts", npc=self.npc, at_rest=self.rests, **span):
            at, teller = row["at"], row["partner"]
            ways = self.ways[teller], self.ways[self.npc]
            is_held = all(way.is_present(at) and not way.stop(at).asleep for way in ways)
            if is_held and self.knows_from.get(teller, at + 1) <= at:
                here, there = (way.stop(at).place for way in ways)
                stamp = f"t{self.world.tick_holding(at)}"
                yield (
                    self._talk(teller, at, here if here == there else None, stamp, 0),
                    row["stressed"],
                )

    def _staged_talks(self) -> Iterator[Row]:
        learned = {k["npc"]: (k["since"], k["action"]) for k in self.row["knowers"]}
        for talk in (t for t in self.row["talks"] if self.since <= t["at"] <= self.until):
            given, at = json.loads(talk["arguments"]), talk["at"]
            pair = {given["one"], given["other"]}
            for other in pair - {self.npc} if self.npc in pair else ():
                if other in learned and learned[other] < (at, talk["number"]):
                    place = self.ways[self.npc].stop(at + 1).place
                    yield self._talk(other, at, place, f"a{talk['number']}", talk["number"])

    def _talk(self, teller: str, at: int, place: str | None, stamp: str, action: int) -> Row:
        talk = {"teller": teller, "at": at, "place": place, "action": action}
        talk["hushes"] = [
            hush
            for hush in directions.hushes_then(self.world, (at, action))
            if hush["claim"] == self.claim
        ]
        return talk | {"now": at if action else at - 1, "salts": self._salts(stamp, "items")}

    def _salts(self, stamp: str, *purposes: str) -> Row:
        return {purpose: draws.salts(self.world.seed, purpose, stamp) for purpose in purposes}

    def _silence(self, row: QueriesSilences) -> tuple[str, str]:
        rules, sensitivity = self.world.rules, self.row["sensitivity"]
        teller, name = self.world.names[row["teller"]], self.world.names[self.npc]
        if row["is_shunned"]:
            return "avoided", f"{teller}, who knew, would have talked to {name}, but for a grudge."
        short_of = f"had trust {row['trust']} in them, and"
        withheld = {
            "sensitive": (
                "low_trust",
                f"{short_of} a {sensitivity} claim takes {rules[f'{sensitivity}_trust']}",
            ),
            "names_them": (
                "low_trust",
                f"{short_of} a story that names them takes {rules['named_trust']}",
            ),
            "own_crime": ("withheld", "was the culprit, and kept quiet"),
            "afraid": ("withheld", "was too afraid of the culprit"),
            "hushed": ("hushed", "had been hushed"),
            "never_reveals": ("withheld", "never reveals it"),
        }
        why_withheld, words = withheld.get(row["withheld"] or "", ("withheld", "kept it back"))
        instead = row["told_instead"]
        causes = (
            (why_withheld == "low_trust", why_withheld, words),
            (row["is_covered"], "withheld", "has a cover story for it"),
            (row["withheld"], why_withheld, words),
            (row["stage"] == "forgotten", "faded", "had forgotten it"),
            (not row["is_sure"], "faded", "was too unsure to pass it on"),
            (row["has_expired"] or row["stage"] == "dormant", "stale", "no longer thought it news"),
            (row["is_told_out"], "stale", "had stopped telling it, as old news"),
            (len(instead) >= row["room_for"], "crowded_out", f"only got to {', '.join(instead)}"),
        )  # fmt: skip
        unknown = "unknown", "did not tell it, and the stored history does not show why"
        reason, clause = next(((why, words) for holds, why, words in causes if holds), unknown)
        return reason, f"{teller} talked to {name}, but {clause}."
