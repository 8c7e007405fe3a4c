"""Give each pool and role its people, so that nobody gets two places that conflict."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from kgsim.authoring.document import Fault, Path
from kgsim.seeding.weighted_draws import Impossible

_MOST_RETREATS = 20_000
_MOST_REASONS = 4


@dataclass(eq=False)
class Call:
    """A need for some people, with the order in which the seed would like them."""

    id: str
    path: Path
    count: int
    order: Iterator[str]
    claims: frozenset[str]
    """What the people are taken for. Nobody can answer two calls that share a claim."""
    rivals: frozenset[str] = frozenset()
    _seen: list[str] = field(default_factory=list)

    def choice(self, rank: int) -> str | None:
        while len(self._seen) <= rank and (person := next(self.order, None)) is not None:
            self._seen.append(person)
        return self._seen[rank] if rank < len(self._seen) else None

    def clashes(self, other: "Call") -> bool:
        return other.id in self.rivals or not self.claims.isdisjoint(other.claims)


class Seating:
    def __init__(self) -> None:
        self.seats: list[tuple[Call, str]] = []
        self._held: dict[str, list[int]] = defaultdict(list)

    def obstacle(self, call: Call, person: str) -> int | None:
        """The earliest seat that keeps this person from answering."""
        return next((n for n in self._held[person] if call.clashes(self.seats[n][0])), None)

    def take(self, call: Call, person: str) -> None:
        self._held[person].append(len(self.seats))
        self.seats.append((call, person))

    def undo_from(self, seat: int) -> None:
        while len(self.seats) > seat:
            self._held[self.seats.pop()[1]].pop()

    def fill(self, calls: list[Call]) -> None:
        """Earlier calls get their first choices, unless that leaves a later one with nobody.

        A dead end goes straight back to the latest seat that is to blame for it, so the draws
        that have nothing to do with it stay as they are.
        """
        wanted = [call for call in calls for _ in range(call.count)]
        ranks: list[int] = []
        blame: dict[int, set[int]] = {}
        first_dead_end, resume, retreats = None, None, 0
        while (seat := len(self.seats)) < len(wanted):
            call = wanted[seat]
            if resume is None:
                follows = seat > 0 and wanted[seat - 1] is call
                resume, blame[seat] = (ranks[-1] + 1, {seat - 1}) if follows else (0, set())
            rank = self._take_next(call, resume, blame[seat])
            if rank is not None:
                ranks.append(rank)
                resume = None
                continue
            first_dead_end = first_dead_end or self._dead_end(call)
            retreats += 1
            if not blame[seat] or retreats > _MOST_RETREATS:
                raise Impossible(first_dead_end)
            back = max(blame[seat])
            blame[back] |= blame[seat] - {back}
            resume = ranks[back] + 1
            del ranks[back:]
            self.undo_from(back)

    def _take_next(self, call: Call, rank: int, blame: set[int]) -> int | None:
        while (person := call.choice(rank)) is not None:
            if (obstacle := self.obstacle(call, person)) is None:
                self.take(call, person)
                return rank
            blame.add(obstacle)
            rank += 1
        return None

    def _dead_end(self, call: Call) -> Fault:
        taken = [
            f"'{person}' is taken by '{other.id}'"
            for other, person in self.seats
            if other is not call and person in call._seen and call.clashes(other)
        ]
        reasons = ", ".join(taken[:_MOST_REASONS]) or f"it has too few candidates for {call.count}"
        fix = (
            "Add candidates, or free one. Each person has one role, unless they attend as a guest."
        )
        return Fault(call.path, f"'{call.id}' cannot be filled: {reasons}.", fix)
