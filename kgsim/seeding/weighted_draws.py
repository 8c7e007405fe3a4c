"""Drawing lots. Each draw is keyed by the seed and its own name, and uses integers only."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from hashlib import sha256
from itertools import accumulate, count

from kgsim.authoring.document import Fault

_CHANCE_STEPS = 10_000


class Impossible(Exception):
    """This seed gives no world."""

    def __init__(self, *faults: Fault) -> None:
        self.faults = faults


def number(below: int, *key: object) -> int:
    return int.from_bytes(sha256("\0".join(map(str, key)).encode()).digest()) % below


def happens(chance: float, *key: object) -> bool:
    return number(_CHANCE_STEPS, *key) < round(chance * _CHANCE_STEPS)


class WeightedChoice:
    def __init__(self, weights: Mapping[str, int]) -> None:
        self.weights = {id: weights[id] for id in sorted(weights) if weights[id]}
        self.ids = list(self.weights)
        self._ends = list(accumulate(self.weights.values()))

    def pick(self, *key: object) -> str:
        return next(self.order(*key))

    def order(self, *key: object) -> Iterator[str]:
        """Everything in the choice, drawn one by one by weight, and only as far as it is read."""
        choice, drawn, spent = self, set[str](), 0
        for attempt in count():
            if not choice.ids:
                return
            id = choice.ids[bisect_right(choice._ends, number(choice._ends[-1], *key, attempt))]
            if id not in drawn:
                drawn.add(id)
                spent += choice.weights[id]
                yield id
            # Drawing again after a repeat is cheap until most draws would be repeats.
            if spent * 2 > choice._ends[-1]:
                choice = WeightedChoice({k: w for k, w in choice.weights.items() if k not in drawn})
                spent = 0
