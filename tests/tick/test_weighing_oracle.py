"""Which version wins, checked against a few lines written from the manual, not the Cypher."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.telling import belief, steal, tell

TELLERS = ("ada", "cole", "dora", "eli")
ITEMS = ("flour", "silver", "wine")
HEARSAY_CAP = 0.85


def noisy_or(weights):
    doubt = 1.0
    for weight in weights:
        doubt *= 1 - weight
    return min(1 - doubt, HEARSAY_CAP)


class Listener:
    """Someone who has only hearsay, all within one moment, so that nothing fades."""

    def __init__(self):
        self.item, self.confidence, self.heard = None, 0, {}

    def hear(self, teller, item, weight):
        """Gives the outcome, or None where two versions are too close to call in floating point."""
        if (teller, item) in self.heard:
            return "repeated"
        self.heard[teller, item] = weight
        support = noisy_or(w for (_, said), w in self.heard.items() if said == item)
        if self.item is None:
            self.item, self.confidence = item, weight
            return "learned"
        if item == self.item:
            self.confidence = noisy_or([self.confidence, weight])
            return "confirmed"
        if 0 < abs(support - self.confidence) < 0.001:
            return None
        if support > self.confidence:
            self.item, self.confidence = item, support
            return "switched"
        return "kept"


@settings(max_examples=25)
@given(
    trusts=st.tuples(*[st.integers(-100, 100)] * len(TELLERS)),
    tellings=st.lists(
        st.tuples(st.sampled_from(TELLERS), st.sampled_from(ITEMS)), min_size=3, max_size=8
    ),
)
def test_hearsay_is_weighed_as_the_manual_says(village, trusts, tellings):
    trust = dict(zip(TELLERS, trusts, strict=True))
    world = village(f"""
        rules: {{hearsay_cap: {HEARSAY_CAP}, witness_confidence: 0.95}}
        npcs: {{ben: {{trusts: {trust}}}}}
    """)
    steal(world, *TELLERS)
    ben = Listener()
    for teller, item in tellings:
        weight = 0.95 * 0.8 * (0.5 + 0.5 * (trust[teller] + 100) / 200)
        if not (expected := ben.hear(teller, item, weight)):
            return
        assert tell(world, teller, "ben", item=item) == expected
        held = belief(world, "ben")
        assert held.slots["item"] == ben.item
        assert abs(held.confidence - ben.confidence) < 0.001
