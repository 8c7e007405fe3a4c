import pytest

from kgsim import InputError
from tests.telling import knowers, steal

STAGE = """
rules: {disclosure_chance: 0, act_chance: 1, background_within: 2}
places:
  inn: {adjacent: [mill]}
  mill: {adjacent: [hut]}
  hut: {adjacent: [wood]}
  wood: {}
npcs: {you: {player: true, schedule: inn}}
"""


@pytest.fixture
def stage(village):
    return lambda text="": village(text, over=STAGE)


def test_the_background_moves_sees_and_gossips_and_the_dormant_do_nothing(stage):
    world = stage("""
        rules: {talk_chance: 1}
        npcs:
          ada: {tier: background, archetype: clerk, outlook: {greed: 90},
                schedule: {"08:00": inn, "10:00": mill}}
          ben: {tier: dormant}
    """)
    world.do.event("theft", id="theft", place="inn")
    world.do.alarm("inn", lasts="61m")
    events = world.step(6).events
    assert "ada" in knowers(world)
    assert "ben" not in knowers(world)
    assert "wren" in knowers(world)
    ada = world.npc("ada", at="day 1 09:00")
    assert (ada.band, ada.place, world.npc("ada").place, events) == ("cool", "inn", "mill", [])
    with pytest.raises(InputError, match=r"do.tier\('ben', 'active'\)"):
        world.do.converse("you", "ben")


def test_tiers_follow_the_player_and_nothing_is_forgotten(stage):
    world = stage("""
        rules: {tier: auto}
        npcs: {fay: {schedule: {"08:00": wood, "11:00": hut}}}
    """)

    def tiers(at=None):
        return [world.npc(id, at=at).tier for id in ("ada", "wren", "rook", "fay")]

    assert tiers() == ["active", "active", "background", "dormant"]
    steal(world, "ada", "you")
    known = world.beliefs("ada")
    world.step()
    world.do.move("you", "wood")
    assert tiers() == ["dormant", "background", "active", "active"]
    assert world.do.converse("you", "fay").tellings == 1
    world.step()
    world.do.move("you", "inn")
    assert (tiers()[0], world.npc("ada").place) == ("active", "inn")
    assert [b.slots for b in world.beliefs("ada")] == [b.slots for b in known]
    world.step()
    assert (tiers()[3], world.npc("fay").place) == ("background", "hut")
    assert tiers("day 1 09:30") == ["dormant", "background", "active", "active"]


def test_a_chain_waits_while_its_holder_is_not_active(stage):
    world = stage("rules: {act_chance: 0}")
    world.do.betray("ada")
    world.do.tier("ada", "dormant")
    assert world.step(8).events == []
    world.do.tier("ada", "active")
    assert [event.partition("/")[0] for event in world.step(2).events] == ["accuse", "betray"]
