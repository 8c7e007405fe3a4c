"""Where two worlds part, and how they differ."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from kgsim.core.errors import InputError
from kgsim.core.wording import renamed, subject
from kgsim.fetching import lookup
from kgsim.fetching.lookup import When
from kgsim.fetching.scripts import wording_of
from kgsim.graph.past import as_they_were
from kgsim.graph.stored import StoredWorld
from kgsim.questions.itineraries import itineraries
from kgsim.questions.log import Filter, log
from kgsim.questions.people import people
from kgsim.records import Diff, Difference, LogEntry
from kgsim.records.phrases import LEARNED, OUTCOMES, learning
from kgsim.speech.claims import statement
from kgsim.speech.wording import capital

_WINDOWS = 8
_QUOTED = {"shout": "shouted", "monologue": "thought"}
Key = tuple[str | None, str]


def diff(one: StoredWorld, other: StoredWorld, at: When) -> Diff:
    """The two are compared up to the earlier of their clocks."""
    since = max(one.start, other.start)
    time = min(lookup.moment(world, at) for world in (one, other))
    if time < since:
        raise InputError(f"'{one.name}' and '{other.name}' have no time in common.")
    return as_they_were([one, other], time, partial(_diff, since, time))


def _diff(since: int, time: int, one: StoredWorld, other: StoredWorld) -> Diff:
    partings = (_first_in_log(one, other, since, time), _first_move(one, other, since, time))
    parts_at = min((found[0] for found in partings if found), default=None)
    events = _logs(one, other, time, Filter(kinds=["event"]))
    names = _renames(one, other)
    beliefs = _differences(_beliefs(one, time), _beliefs(other, time), names)
    return Diff(
        one=one.name,
        other=other.name,
        at=time,
        parts_at=parts_at,
        parts_at_tick=None if parts_at is None else one.tick_holding(parts_at),
        first=[d for found in partings if found and found[0] == parts_at for d in found[1]],
        beliefs=[*_told_apart(beliefs, *events)],
        feelings=_differences(dict(_feelings(one, time)), dict(_feelings(other, time)), names),
        deeds=_differences(_deeds(events[0]), _deeds(events[1]), {}),
    )


def _renames(one: StoredWorld, other: StoredWorld) -> dict[str, str]:
    """From the other's names to the first's, since a new name is no new history."""
    pairs = {name: one.names.get(id, name) for id, name in other.names.items()}
    changed = [name for name in pairs if pairs[name] != name]
    # A name that stays is listed if it has one of those in it. A sentence may begin with either.
    kept = {old: new for old, new in pairs.items() if any(name in old for name in changed)}
    return {capital(old): capital(new) for old, new in kept.items()} | kept


def _logs(one: StoredWorld, other: StoredWorld, at: int, only: Filter) -> list[list[LogEntry]]:
    names = _renames(one, other)
    theirs = [replace(e, text=renamed(e.text, names)) for e in log(other, None, at, only)]
    return [log(one, None, at, only), theirs]


def _differences(
    one: Mapping[Key, str], other: Mapping[Key, str], names: Mapping[str, str]
) -> list[Difference]:
    other = {key: renamed(text, names) for key, text in other.items()}
    keys = sorted(one.keys() | other.keys(), key=lambda key: (key[0] or "", key[1]))
    return [
        Difference(*key, one.get(key), other.get(key))
        for key in keys
        if one.get(key) != other.get(key)
    ]


def _told_apart(
    beliefs: list[Difference], one: list[LogEntry], other: list[LogEntry]
) -> Iterator[Difference]:
    """An id that nobody chose, such as theft/3, may have gone to two different events."""
    first = {event.claim: event.slots for event in one if "/" in (event.claim or "")}
    reused = {event.claim for event in other if first.get(event.claim, event.slots) != event.slots}
    for found in beliefs:
        if found.about in reused and found.one and found.other:
            yield from (replace(found, other=None), replace(found, one=None))
        else:
            yield found


def _first_in_log(
    one: StoredWorld, other: StoredWorld, since: int, until: int
) -> tuple[int, list[Difference]] | None:
    span = (until - since) // _WINDOWS + 1
    for begins in range(since, until + 1, span):
        only, ends = Filter(since=begins), min(begins + span - 1, until)
        logs = _logs(one, other, ends, only)
        left, right = _only_in(*logs), _only_in(*reversed(logs))
        if left or right:
            at = min(entry.at for entry in (*left, *right))
            found = [Difference(e.npc, e.kind, _told(e, one), None) for e in left if e.at == at]
            return at, found + [
                Difference(e.npc, e.kind, None, _told(e, other)) for e in right if e.at == at
            ]
    return None


def _only_in(one: list[LogEntry], other: list[LogEntry]) -> list[LogEntry]:
    entries = {_gist(entry): entry for entry in one}
    return [entries[gist] for gist in Counter(map(_gist, one)) - Counter(map(_gist, other))]


def _gist(entry: LogEntry) -> tuple[object, ...]:
    return (
        entry.at,
        entry.kind,
        entry.npc,
        entry.text,
        entry.told_by,
        entry.told_by and entry.outcome,
    )


def _told(entry: LogEntry, world: StoredWorld) -> str:
    who, teller = (world.names.get(id or "", "someone") for id in (entry.npc, entry.told_by))
    if entry.kind in ("said", "volunteered"):
        return f'{teller} said to {who}: "{entry.text}"'
    if entry.kind in _QUOTED:
        return f'{who} {_QUOTED[entry.kind]}: "{entry.text}"'
    if entry.kind not in ("told", "overheard", *LEARNED):
        return entry.text
    outcome = entry.told_by and OUTCOMES.get(entry.outcome or "")
    taken = f" ({who} {outcome})" if outcome else ""
    return f'{learning(entry, who, world.names)}: "{entry.text}"{taken}'


def _first_move(
    one: StoredWorld, other: StoredWorld, since: int, until: int
) -> tuple[int, list[Difference]] | None:
    ways = [itineraries(world, since, until) for world in (one, other)]
    # That someone was not there yet is no move.
    moves = [
        {
            (id, stop)
            for id, way in itinerary_of.items()
            for stop in way.stops
            if stop.place or stop.at > since
        }
        for itinerary_of in ways
    ]
    if not (odd := moves[0] ^ moves[1]):
        return None
    at = min(stop.at for _, stop in odd)
    places: list[dict[Key, str]] = [
        {
            (id, "place"): f"{'asleep ' * stop.asleep}at {world.names[stop.place]}"
            if stop.place
            else "nowhere"
            for id, way in itinerary_of.items()
            for stop in [way.stop(at)]
        }
        for world, itinerary_of in zip((one, other), ways, strict=True)
    ]
    names = other.names | one.names
    return at, [
        replace(found, one=found.one and was + found.one, other=found.other and was + found.other)
        for found in _differences(places[0], places[1], _renames(one, other))
        for was in [subject(names[found.npc or ""], "was") + " "]
    ]


def _beliefs(world: StoredWorld, at: int) -> dict[Key, str]:
    return {
        (row["npc"], row["claim"]["id"]): statement(wording_of(world), row["claim"], row["values"])
        for row in world.ask("queries/standing", at=at)
    }


def _feelings(world: StoredWorld, at: int) -> Iterator[tuple[Key, str]]:
    for person in people(world, None, None, at):
        yield (person.id, "state"), f"{person.band}, {person.mood}" if person.alive else "dead"
        axes = ", ".join(f"{axis} {value}" for axis, value in person.axes.items())
        yield (person.id, "stance"), f"{person.breakpoint}: {axes}"
        if person.grudges:
            against = sorted({world.names[grudge.against] for grudge in person.grudges})
            yield (person.id, "grudges"), ", ".join(against)


def _deeds(events: list[LogEntry]) -> dict[Key, str]:
    """By what was done, and not by when, so that the same deed a little later is no difference."""
    counts = Counter((entry.slots.get("actor"), entry.text) for entry in events)
    return {key: "once" if times == 1 else f"{times} times" for key, times in counts.items()}
