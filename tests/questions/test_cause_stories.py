"""A cause is told as a story, which says who is innocent only if they are."""

import pytest

from tests.telling import tell

RULES = "rules: {act_chance: 1}\nnpcs: {ben: {trusts: {ada: 80}}}\n"


def grudge_of(world, npc):
    world.step()
    return world.cause(next(m.id for m in world.timeline() if (m.kind, m.npc) == ("grudge", npc)))


def wrong(world, culprit="rook"):
    slots = {"perpetrator": culprit, "victim": "ben", "offence": "a theft"}
    world.do.event("crime", id="wrong", place="inn", slots=slots, witnesses=["ada"])


def test_it_names_the_lie_and_clears_whoever_is_blamed(village):
    world = village(RULES)
    wrong(world)
    tell(world, "ada", "ben", "wrong", perpetrator="cole")
    assert grudge_of(world, "ben").story == [
        "It began on day 1 08:00: Rook committed a theft against Ben at The Plough.",
        "Ben heard of it from Ada, and believed: "
        '"Cole committed a theft against Ben at The Plough."',
        "Ada had lied, and said Cole in place of Rook.",
        "But Cole is innocent. It was Rook.",
    ]


@pytest.mark.parametrize("looks", ["", "personas: {hood: a hood}"])
def test_it_clears_neither_the_culprit_nor_their_persona(village, looks):
    world = village(RULES + looks)
    if looks:
        world.do.alter("cole", {"appears_as": "hood"})
    wrong(world, "cole")
    tell(world, "ada", "ben", "wrong")
    story = " ".join(grudge_of(world, "ben").story)
    assert "Ben heard of it from Ada" in story
    assert "innocent" not in story
