"""What a listener makes of what it is told."""

import pytest
from pytest import approx

from kgsim import InputError
from tests.telling import belief, steal, tell

HEARD = 0.95 * 0.8 * 0.75


@pytest.mark.parametrize(("trust", "factor"), [(-100, 0.5), (0, 0.75), (60, 0.9), (100, 1)])
def test_hearsay_is_weaker_by_the_listeners_trust(village, trust, factor):
    world = village(f"npcs: {{ben: {{trusts: {{ada: {trust}}}}}}}")
    steal(world, "ada")
    world.do.converse("ada", "ben")
    heard = belief(world, "ben")
    assert (heard.grade, heard.source, heard.told_by) == ("knows_of", "told", "ada")
    assert heard.confidence == approx(0.95 * 0.8 * factor, abs=2e-4)


def test_a_speaker_passes_on_its_faded_confidence(village):
    world = village("rules: {confidence_half_life: 2h}")
    steal(world, "ada")
    world.step(2)
    world.do.converse("ada", "ben")
    assert belief(world, "ben").confidence == approx(HEARD / 2, abs=2e-4)


def test_a_suspicion_is_passed_on_as_a_suspicion(village):
    world = village("""
        facts: {debt: The mill is in debt}
        npcs: {ada: {knows: {debt: suspects}}, cole: {knows: {debt: knows_details}}}
    """)
    world.do.converse("ada", "ben")
    assert belief(world, "ben", "debt").grade == "suspects"
    assert tell(world, "cole", "ben", "debt") == "upgraded"
    assert belief(world, "ben", "debt").grade == "knows_of"


def test_each_new_teller_raises_confidence_up_to_the_cap(village):
    world = village()
    steal(world, "ada", "ben", "cole", "dora")
    confidences = []
    for teller in ("ada", "ada", "ben", "cole", "dora"):
        tell(world, teller, "eli")
        confidences.append(belief(world, "eli").confidence)
    assert confidences == approx([HEARD, HEARD, 1 - (1 - HEARD) ** 2, 0.9, 0.9], abs=2e-4)
    assert belief(world, "eli").told_by == "ada"


def test_ones_own_story_coming_back_adds_nothing(village):
    world = village()
    steal(world, "ada")
    for speaker, listener in (("ada", "ben"), ("ben", "cole"), ("cole", "dora")):
        tell(world, speaker, listener)
    assert tell(world, "dora", "ben") == "repeated"
    assert belief(world, "ben").confidence == approx(HEARD)


def test_what_was_seen_beats_any_amount_of_hearsay(village):
    world = village("rules: {witness_confidence: 0.5}")
    wine = {"item": "wine"}
    steal(world, "ada", "ben", "cole", "dora", saw={"ben": wine, "cole": wine, "dora": wine})
    assert [tell(world, teller, "ada") for teller in ("ben", "cole", "dora")] == ["kept"] * 3
    assert belief(world, "ada").slots["item"] == "flour"
    assert [link.told_by for link in world.why("ada", "theft").other_evidence] == [
        "ben",
        "cole",
        "dora",
    ]


def test_a_tie_keeps_the_old_version_and_better_support_replaces_it(village):
    world = village()
    steal(world, "ada", "ben", "cole", saw={"ben": {"item": "wine"}, "cole": {"item": "wine"}})
    tell(world, "ada", "eli")
    assert tell(world, "ben", "eli") == "kept"
    assert tell(world, "ben", "eli") == "repeated"
    assert tell(world, "cole", "eli") == "switched"
    won = belief(world, "eli")
    assert (won.slots["item"], won.told_by) == ("wine", "cole")
    assert won.confidence == approx(1 - (1 - HEARD) ** 2, abs=2e-4)


def test_a_later_correction_does_not_rewrite_what_was_passed_on(village):
    world = village()
    steal(world, "ada", saw={"ada": {"item": "wine"}})
    tell(world, "ada", "ben")
    tell(world, "ben", "cole")
    assert world.do.witness("ben", "theft").log[-1].outcome == "switched"
    chain = world.why("cole", "theft").chain
    assert [(link.holder, link.slots["item"]) for link in chain] == [
        ("ada", "wine"),
        ("ben", "wine"),
        ("cole", "wine"),
    ]


def test_an_eyewitness_takes_up_a_suspicion_until_three_tellers_make_it_sure(village):
    world = village()
    saw = {"ada": {"thief": "unknown"}, "ben": {"item": "wine"}}
    steal(world, "ada", "ben", "cole", "dora", saw=saw)
    assert tell(world, "ben", "ada") == "filled"
    held = belief(world, "ada")
    assert (held.slots, held.suspected) == ({"thief": "rook", "item": "flour"}, ["thief"])
    assert (held.grade, held.source, held.confidence) == ("direct", "witnessed", 0.95)
    assert world.why("ada", "theft").chain[-1].heard == {"thief": "rook", "item": "wine"}
    for teller, suspected in (("ben", ["thief"]), ("cole", ["thief"]), ("dora", [])):
        tell(world, teller, "ada")
        assert belief(world, "ada").suspected == suspected


def test_a_suspicion_travels_and_direct_evidence_settles_it(village):
    world = village()
    steal(world, "ada", "ben", saw={"ada": {"thief": "unknown"}})
    tell(world, "ben", "ada")
    tell(world, "ada", "cole")
    assert belief(world, "cole").suspected == ["thief"]
    for npc in ("ada", "cole"):
        world.do.witness(npc, "theft")
        assert belief(world, npc).suspected == []


def test_an_eyewitnesss_suspicion_moves_to_the_name_that_more_people_give(village):
    world = village()
    steal(
        world,
        "ada",
        "ben",
        "cole",
        "dora",
        saw={"ada": {"thief": "unknown"}, "ben": {"thief": "wren"}},
    )
    named = []
    for teller in ("ben", "cole", "dora"):
        tell(world, teller, "ada")
        named.append(belief(world, "ada").slots["thief"])
    assert named == ["wren", "wren", "rook"]


def test_a_vaguer_account_does_not_erase_a_name(village):
    world = village("npcs: {eli: {trusts: {ada: 100, ben: -100}}}")
    steal(world, "ada", "ben", saw={"ada": {"thief": "unknown"}})
    tell(world, "ben", "eli")
    assert tell(world, "ada", "eli") == "kept"
    assert belief(world, "eli").slots["thief"] == "rook"


def test_a_lie_is_passed_on_in_good_faith_and_leads_back_to_the_liar(village):
    world = village()
    steal(world, "ada")
    tell(world, "ada", "ben", thief="wren")
    world.do.converse("ben", "cole")
    why = world.why("cole", "theft")
    assert [(link.holder, link.source, link.changed) for link in why.chain] == [
        ("ada", "lie", "thief"),
        ("ben", "told", None),
        ("cole", "told", None),
    ]
    assert world.rumor(why.event).text == "Ada lied to Ben about theft"
    assert (belief(world, "cole").slots["thief"], belief(world, "ada").slots["thief"]) == (
        "wren",
        "rook",
    )


@pytest.mark.parametrize(
    ("speaker", "listener", "lie", "message"),
    [
        ("ben", "cole", {}, "Ben has not heard of 'theft'"),
        ("ada", "rook", {}, "Ada is at The Plough and Rook is at The Hut"),
        ("ada", "ada", {}, "two different people"),
        ("ada", "fay", {}, "Fay is asleep"),
        ("ada", "ben", {"item": "silvr"}, "Did you mean 'silver'"),
        ("ada", "ben", {"theif": "ben"}, "Did you mean 'thief'"),
    ],
)
def test_an_impossible_telling_changes_nothing(village, speaker, listener, lie, message):
    world = village('npcs: {fay: {schedule: {"00:00": {sleep: inn}}}}')
    steal(world, "ada")
    before = world.digest()
    with pytest.raises(InputError, match=message):
        tell(world, speaker, listener, **lie)
    assert world.digest() == before
