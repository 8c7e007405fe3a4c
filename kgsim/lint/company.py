"""Who is ever awake in one place with whom, going by their schedules or by recorded contacts."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from math import gcd

from kgsim.authoring.models.contacts import Contacts
from kgsim.authoring.models.content import Content
from kgsim.authoring.models.schedule import Stay, stay_at
from kgsim.core.clock import DAY

Hours = dict[str, int]
"""For each place, one bit for each time of day at which a tick can end."""
_FINEST = 60


class Company:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._stays = {id: content.stays(id) for id in content.npcs}
        self._step = max(gcd(content.tick, DAY), _FINEST)
        self._hours = {id: self._awake(self._stays[id]) for id in content.npcs}
        self._regulars: dict[str, list[str]] = defaultdict(list)
        for id, hours in self._hours.items():
            for place in hours:
                self._regulars[place].append(id)

    def is_anywhere(self, person: str) -> bool:
        return bool(self._stays[person])

    def meets_anyone(self, person: str) -> bool:
        return any(bits & self._shared[place] for place, bits in self._hours[person].items())

    def meet(self, one: str, other: str) -> bool:
        theirs = self._hours[other]
        return any(bits & theirs.get(place, 0) for place, bits in self._hours[one].items())

    def met_by(self, person: str) -> Iterator[str]:
        for place, bits in self._hours[person].items():
            for other in self._regulars[place]:
                if other != person and bits & self._hours[other][place]:
                    yield other

    def awake_at(self, place: str, moment: int) -> Iterator[str]:
        for id in self._regulars.get(place, []):
            stay = stay_at(self._stays[id], moment)
            if stay and stay.place == place and not stay.asleep:
                yield id

    def is_asleep(self, person: str, moment: int) -> bool:
        stay = stay_at(self._stays[person], moment)
        return bool(stay and stay.asleep)

    @cached_property
    def _shared(self) -> Hours:
        """The times at which two or more are there."""
        shared = {}
        for place, people in self._regulars.items():
            once = twice = 0
            for bits in (self._hours[id][place] for id in people):
                once, twice = once | bits, twice | (once & bits)
            shared[place] = twice
        return shared

    def _awake(self, stays: list[Stay]) -> Hours:
        """A single day counts as if it were every day, so as never to warn in vain."""
        step, offset = self._step, self._content.start % self._step
        per_day, hours = -(-DAY // step), Hours()
        for stay in (stay for stay in stays if not stay.asleep):
            begins = stay.starts % DAY - offset
            first, end = -(-begins // step), -(-(begins + stay.lasts) // step)
            bits = (1 << end) - (1 << first)
            wrapped = (bits | bits >> per_day) & ((1 << per_day) - 1)
            hours[stay.place] = hours.get(stay.place, 0) | wrapped
        return hours


class RecordedCompany(Company):
    """Schedules still say who sees an event, and contacts say who meets."""

    def __init__(self, content: Content, contacts: Contacts) -> None:
        super().__init__(content)
        self._partners: dict[str, set[str]] = {id: set() for id in content.npcs}
        for at, one, other in contacts.all:
            if at >= content.start and one in content.npcs and other in content.npcs:
                self._partners[one].add(other)
                self._partners[other].add(one)

    def meets_anyone(self, person: str) -> bool:
        return bool(self._partners[person])

    def meet(self, one: str, other: str) -> bool:
        return other in self._partners[one]

    def met_by(self, person: str) -> Iterator[str]:
        return iter(self._partners[person])
