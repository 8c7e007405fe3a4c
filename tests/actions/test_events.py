import pytest

from kgsim import InputError
from tests.telling import belief, knowers, steal, tell, tellings

WHERE = "MATCH (n:NPC {world: $world})-[:AT]->(p) RETURN n.id AS id, p.id AS place"


def place_of(world, npc):
    return {row["id"]: row["place"] for row in world.query(WHERE)}[npc]


def test_whoever_is_there_and_awake_sees_it_first_hand(village):
    world = village("""
        npcs: {fay: {schedule: {"00:00": {sleep: inn}}}}
        events:
          - {id: theft, at: day 1 10:00, kind: theft, place: inn, slots: {thief: rook, item: wine}}
    """)
    assert world.step().events == []
    assert world.step().events == ["theft"]
    assert knowers(world) == {"ada", "ben", "cole", "dora", "eli"}
    seen = belief(world, "ada")
    assert (seen.grade, seen.confidence, seen.source, seen.since) == (
        "direct",
        0.95,
        "witnessed",
        36000,
    )
    assert seen.text == "Rook stole wine"
    edges = world.query("MATCH (:NPC {world: $world})-[:WITNESSED]->(e) RETURN e.id AS id")
    assert edges == [{"id": "theft"}] * 5


def test_an_event_between_ticks_finds_people_where_they_were_at_that_minute(village):
    world = village("""
        npcs:
          wren: {schedule: {"06:00": mill, "08:20": hut}}
          rook: {schedule: {"06:00": hut, "08:20": mill}}
        events:
          - {id: early, at: day 1 08:10, kind: theft, place: mill}
          - {id: late, at: day 1 08:30, kind: theft, place: mill}
    """)
    world.step()
    assert (knowers(world, "early"), knowers(world, "late")) == ({"wren"}, {"rook"})


def test_backstory_has_happened_by_the_start(village):
    world = village("""
        npcs: {wren: {schedule: {"06:00": mill, "20:00": hut}}}
        events: {id: theft, at: day -2 21:00, kind: theft, place: hut}
    """)
    assert knowers(world) == {"rook", "wren"}
    assert place_of(world, "wren") == "mill"
    assert belief(world, "wren").confidence < 0.95


def test_the_same_event_again_changes_nothing_and_other_details_are_refused(village):
    world = village()
    steal(world, "ada")
    world.step()
    before = world.digest()
    assert steal(world, "Ada").log == []
    with pytest.raises(InputError, match="events never change"):
        steal(world, "ada", item="wine")
    assert world.digest() == before


def test_a_planned_id_is_taken(village):
    world = village("events: {id: theft, at: day 2, kind: theft, place: inn}")
    with pytest.raises(InputError, match="plans an event 'theft' for day 2 00:00"):
        steal(world, "ada")
    with pytest.raises(InputError, match="has not happened yet"):
        world.rumor("theft")


def test_partial_and_mistaken_witnesses_hold_variants_of_one_claim(village):
    world = village()
    saw = {"ben": {"item": "wine"}, "cole": {"thief": "eli"}}
    steal(world, "ada", "ben", "cole", "eli", thief="eli", unseen=["thief"], saw=saw)
    rumor = world.rumor("theft")
    assert {h.npc: (h.slots["thief"], h.slots["item"]) for h in rumor.holders} == {
        "ada": ("unknown", "flour"),
        "ben": ("unknown", "wine"),
        "cole": ("eli", "flour"),
        "eli": ("eli", "flour"),
    }
    assert rumor.truth == {"thief": "eli", "item": "flour"}
    assert len(world.rumors()) == 1


def test_seeing_what_one_has_heard_of_upgrades_it(village):
    world = village()
    steal(world, "ada")
    tell(world, "ada", "ben")
    world.step()
    world.do.witness("ben", "theft")
    seen = belief(world, "ben")
    assert (seen.grade, seen.confidence, seen.told_by, seen.since) == ("direct", 0.95, None, 28800)


def test_the_dead_stop_moving_and_talking_but_what_they_said_stands(village):
    world = village("""
        rules: {talk_chance: 1}
        npcs: {ada: {schedule: {"06:00": inn, "12:00": mill}}}
    """)
    steal(world, "ada")
    tell(world, "ada", "ben")
    world.do.event("death", id="murder", place="inn", slots={"victim": "ada"})
    log = world.step(12).log
    assert tellings(log)
    assert all("ada" not in (entry.npc, entry.told_by) for entry in log)
    assert "ada" not in knowers(world, "murder")
    assert place_of(world, "ada") == "inn"
    assert world.why("ben", "theft").chain[0].holder == "ada"
    with pytest.raises(InputError, match="Ada is dead"):
        world.do.converse("ada", "ben")


def test_someone_killed_earlier_in_a_tick_misses_what_follows(village):
    world = village("""
        events:
          - {id: before, at: day 1 08:10, kind: theft, place: mill}
          - {id: murder, at: day 1 08:20, kind: death, place: mill, slots: {victim: wren}}
          - {id: after, at: day 1 08:30, kind: theft, place: mill}
    """)
    world.step()
    assert [found.claim for found in world.beliefs("wren")] == ["before"]


def test_schedules_wrap_past_midnight_and_single_days_override_them(village):
    world = village("""
        npcs:
          ada:
            schedule:
              "09:00": mill
              "18:00": inn
              day 2 12:00: hut
              day 3 10:00: hut
              day 3 11:00: routine
    """)
    expected = {
        "day 1 08:00": "inn",
        "day 1 09:00": "mill",
        "day 2 11:00": "mill",
        "day 2 23:00": "hut",
        "day 3 00:00": "inn",
        "day 3 10:00": "hut",
        "day 3 11:00": "mill",
    }
    for time, place in expected.items():
        world.step(until=time)
        assert place_of(world, "ada") == place, time


def test_a_moved_npc_goes_back_to_its_schedule_and_a_moved_player_stays(village):
    world = village("""
        npcs:
          ada: {schedule: {"06:00": inn, "10:00": mill}}
          ben: {player: true, schedule: {"06:00": inn, "10:00": mill}}
    """)
    world.do.move("ada", "hut")
    world.do.move("ben", "The Hut")
    world.step()
    assert place_of(world, "ada") == "hut"
    world.step()
    assert (place_of(world, "ada"), place_of(world, "ben")) == ("mill", "hut")
