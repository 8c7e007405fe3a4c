from collections import Counter

import pytest

from tests.telling import is_near, parlours, tellings

ITEM = {"item": ["flour", "silver", "wine"]}
FLOUR = {"item": "flour"}


@pytest.mark.parametrize(
    ("teller", "rules", "chance"),
    [
        ({}, {"verbatim_half_life": "never"}, 0.2),
        ({}, {"verbatim_half_life": "1h"}, 0.3),
        ({}, {"verbatim_half_life": "1s"}, 0.4),
        ({"accuracy": 4}, {"verbatim_half_life": "1s"}, 0.1),
    ],
)
def test_a_story_mutates_more_as_its_words_fade(over_seeds, teller, rules, chance):
    _, log = over_seeds(parlours(50, ITEM, FLOUR, teller, **rules), seeds=20, ticks=1)
    assert is_near(sum(entry.changed == "item" for entry in tellings(log)), 1000, chance)


def test_one_slot_changes_and_the_speaker_keeps_its_version(over_seeds):
    slots = ITEM | {"place": "place", "day": {"values": ["monday", "friday"], "fixed": True}}
    truth = FLOUR | {"place": "room-0", "day": "monday"}
    worlds, log = over_seeds(parlours(20, slots, truth, mutation_chance=1), seeds=15, ticks=1)
    for entry in tellings(log):
        assert [slot for slot in truth if entry.slots[slot] != truth[slot]] == [entry.changed]
    changed = Counter(entry.changed for entry in tellings(log))
    assert set(changed) == {"item", "place"}
    assert is_near(changed["item"], 300, 0.5)
    assert len({entry.slots["place"] for entry in tellings(log)}) == 20
    rumor = worlds[0].rumor("news-0")
    assert all(h.slots == truth for h in rumor.holders if h.npc.startswith("teller"))
    assert [variant.parent for variant in rumor.variants] == [None] + ["news-0"] * 20


def test_a_faithful_telling_makes_no_variant(over_seeds):
    (world,), log = over_seeds(parlours(5, ITEM, FLOUR, mutation_chance=0), seeds=1, ticks=1)
    assert len(tellings(log)) == 5
    assert len(world.rumor("news-0").variants) == 1


def test_distortions_follow_their_weights(over_seeds):
    slots = {"item": {"distortions": {"flour": 9, "silver": 3, "wine": 1, "salt": 0}}}
    _, log = over_seeds(parlours(30, slots, FLOUR, mutation_chance=1), seeds=15, ticks=1)
    items = Counter(entry.slots["item"] for entry in tellings(log))
    assert set(items) == {"silver", "wine"}
    assert is_near(items["silver"], 450, 0.75)


def test_a_name_is_someone_the_speaker_knows_and_likelier_someone_it_distrusts(over_seeds):
    others = {"thief": {}, "foe": {}, "friend": {}, "stranger": {}, "saint": {"protected": True}}
    teller = {"trusts": {"foe": -49, "friend": 51, "saint": -100, "thief": -100}}
    content = parlours(30, {"who": "npc"}, {"who": "thief"}, teller, others, mutation_chance=1)
    _, log = over_seeds(content, seeds=15, ticks=1)
    named = Counter(entry.slots["who"] for entry in tellings(log))
    assert set(named) == {"foe", "friend"}
    assert is_near(named["foe"], 450, 0.75)


def test_an_opinion_of_a_stranger_puts_no_name_into_a_story(over_seeds):
    content = parlours(10, {"who": "npc"}, {}, others={"thief": {}}, mutation_chance=1)
    content["events"].append(
        content["events"][0] | {"id": "loss", "kind": "crime", "slots": {"perpetrator": "thief"}}
    )
    (world, *_), log = over_seeds(content, seeds=3, ticks=1)
    assert world.npc("teller-0", toward="thief").axes["trust"] < 0
    names = [entry.slots["who"] for entry in tellings(log) if entry.claim == "news-0"]
    assert (len(names) > 10, set(names)) == (True, {"unknown"})


def test_a_speaker_who_knows_nobody_garbles_another_slot(over_seeds):
    content = parlours(10, ITEM | {"who": "npc"}, FLOUR, mutation_chance=1)
    _, log = over_seeds(content, seeds=3, ticks=1)
    assert {entry.changed for entry in tellings(log)} == {"item"}


def test_a_name_garbled_into_an_unknown_slot_is_only_suspected(over_seeds):
    content = parlours(
        1, {"who": "npc"}, {}, {"trusts": {"foe": -9}}, {"foe": {}}, mutation_chance=1
    )
    (world,), _ = over_seeds(content, seeds=1, ticks=1)
    (heard,) = world.beliefs("listener-0")
    assert (heard.slots, heard.suspected) == ({"who": "foe"}, ["who"])
