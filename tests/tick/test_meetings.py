from collections import Counter

import pytest

from tests.telling import belief, is_near, knowers, parlours, steal, tellings


@pytest.mark.parametrize(
    ("tick", "talkativeness", "chance"),
    [("1h", 1, 0.3), ("30m", 1, 1 - 0.7**0.5), ("1h", 2, 1 - 0.7**2)],
)
def test_a_pair_talks_at_the_hourly_rate(over_seeds, tick, talkativeness, chance):
    content = parlours(50, {}, {}, {"talkativeness": talkativeness}, talk_chance=0.3) | {
        "tick": tick
    }
    _, log = over_seeds(content, seeds=20, ticks=1)
    assert is_near(len(tellings(log)), 50 * 20, chance)


def test_a_speaker_tells_one_to_three_items_evenly(over_seeds):

    worlds, _ = over_seeds(parlours(15, {}, {}, events=4), seeds=20, ticks=1)
    per_speaker = [Counter(entry.told_by for entry in tellings(world.log())) for world in worlds]
    sizes = Counter(size for counts in per_speaker for size in counts.values())
    assert set(sizes) == {1, 2, 3}
    assert all(is_near(hits, 300, 1 / 3) for hits in sizes.values())


def test_anyone_in_a_room_may_be_met_and_news_moves_one_hop_a_tick(over_seeds):
    rooms = range(20)
    content = parlours(20, {}, {})
    content["npcs"] |= {
        f"{who}-{n}": {"schedule": f"room-{n}"} for n in rooms for who in ("b", "c")
    }
    _, log = over_seeds(content, seeds=15, ticks=1)
    assert all(entry.told_by.startswith("teller") for entry in tellings(log))
    listeners = Counter(entry.npc.split("-")[0] for entry in tellings(log))
    assert listeners.total() == 300
    assert all(is_near(listeners[who], 300, 1 / 3) for who in ("listener", "b", "c"))


def test_hermits_sleepers_and_the_silent_never_hear_and_a_player_only_overhears(village):
    for seed in range(5):
        world = village(
            """
            rules: {talk_chance: 1, disclosure_chance: 0}
            npcs:
              dora: {talkativeness: 0}
              eli: {player: true}
              fay: {schedule: {"00:00": {sleep: inn}}}
            """,
            seed,
        )
        steal(world, "ada")
        world.step(duration="1d")
        assert knowers(world) == {"ada", "ben", "cole", "eli"}
        assert belief(world, "eli").source == "overheard"


@pytest.mark.parametrize(("killed", "reach"), [("wren", 1), ("rook", 7)])
def test_killing_the_only_witness_first_stops_the_story(village, killed, reach):
    for seed in range(3):
        world = village(
            """
            rules: {talk_chance: 1}
            npcs: {wren: {schedule: {"06:00": mill, "10:00": inn}}}
            """,
            seed,
        )
        steal(world, "wren")
        world.do.event("death", place="mill", slots={"victim": killed})
        world.step(duration="1d")
        assert len(knowers(world)) == reach
