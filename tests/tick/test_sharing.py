"""What a speaker chooses to tell."""

import pytest

from tests.telling import knowers, steal, tell, tellings, told

FACTS = """
    rules: {min_items: 9, max_items: 9}
    facts:
      public: {text: a, sensitivity: public}
      private: {text: b, sensitivity: private}
      secret: {text: c, sensitivity: secret}
      gated: {text: d, sensitivity: gated}
    npcs:
      ada:
        trusts: {ben: %d}
        knows: {public: knows_of, private: knows_of, secret: knows_of, gated: knows_of}
"""


@pytest.mark.parametrize(
    ("trust", "shared"),
    [
        (-1, set()),
        (0, {"public"}),
        (29, {"public"}),
        (30, {"public", "private"}),
        (69, {"public", "private"}),
        (70, {"public", "private", "secret"}),
        (100, {"public", "private", "secret"}),
    ],
)
def test_trust_sets_what_is_shared(village, trust, shared):
    assert told(village(FACTS % trust).do.converse("ada", "ben")) == shared


def test_both_people_speak(village):
    world = village()
    steal(world, "ada", id="first")
    steal(world, "ben", id="second")
    report = world.do.converse("ada", "ben")
    assert (told(report, "ada"), told(report, "ben")) == ({"first"}, {"second"})


def test_nobody_volunteers_their_own_crime(village):
    world = village("npcs: {ada: {trusts: {ben: 100}}}")
    steal(world, "ada", thief="ada")
    assert told(world.do.converse("ada", "ben")) == set()


@pytest.mark.parametrize(("trust", "shared"), [(69, set()), (70, {"theft"})])
def test_a_rumor_reaches_the_person_it_names_only_from_a_close_friend(village, trust, shared):
    world = village(f"npcs: {{ada: {{trusts: {{ben: {trust}}}}}}}")
    steal(world, "ada", thief="ben")
    assert told(world.do.converse("ada", "ben")) == shared


def test_a_speaker_goes_by_its_own_version_and_not_by_the_truth(village):
    world = village()
    steal(world, "ada", thief="ben", unseen=["thief"])
    assert told(world.do.converse("ada", "ben")) == {"theft"}


def test_the_newest_comes_first_but_trivia_cannot_bury_a_murder(village):
    world = village("rules: {max_items: 1}")
    world.do.event("death", id="murder", place="hut", slots={"victim": "rook"}, witnesses=["ada"])
    for id in ("older", "newer"):
        world.step()
        steal(world, "ada", id=id)
    order = [told(world.do.converse("ada", "ben"), "ada") for _ in range(4)]
    assert order == [{"murder"}, {"newer"}, {"older"}, set()]


def test_news_lasts_a_day_past_its_salience_and_telling_does_not_renew_it(village):
    world = village()
    steal(world, "ada")
    world.do.event("death", id="murder", place="hut", slots={"victim": "rook"}, witnesses=["ada"])

    def offered(listener):
        return set().union(*(told(world.do.converse("ada", listener), "ada") for _ in range(2)))

    world.step(duration="1d")
    assert offered("ben") == {"theft", "murder"}
    world.step()
    assert offered("cole") == {"murder"}
    world.step(duration="2d")
    assert offered("dora") == set()


def test_an_item_is_discussed_once_unless_the_version_changes(village):
    world = village()
    steal(world, "ada")
    tell(world, "ada", "ben", item="wine")
    assert told(world.do.converse("ben", "cole")) == {"theft"}
    assert told(world.do.converse("ben", "cole")) == set()
    world.do.witness("ben", "theft")
    assert told(world.do.converse("ben", "cole"), "ben") == {"theft"}


@pytest.mark.parametrize(("confidence", "shared"), [(0.049, set()), (0.05, {"theft"})])
def test_a_speaker_keeps_a_faint_belief_to_itself(village, confidence, shared):
    world = village(f"rules: {{witness_confidence: {confidence}}}")
    steal(world, "ada")
    assert told(world.do.converse("ada", "ben")) == shared


@pytest.mark.parametrize(
    ("knew", "shared"), [(["ben", "cole"], {"theft"}), (["ben", "cole", "dora"], set())]
)
def test_three_tellings_to_people_who_knew_make_an_item_stale(village, knew, shared):
    world = village()
    steal(world, "ada", *knew)
    for listener in ("ben", "cole", "dora"):
        world.do.converse("ada", listener)
    assert told(world.do.converse("ada", "eli")) == shared


def test_a_closed_room_goes_quiet(village):
    world = village("rules: {talk_chance: 1, news_lasts: never, mutation_chance: 0.2}")
    steal(world, "ada")
    assert world.step(duration="3d").tellings >= 5
    assert len(knowers(world)) == 6
    assert tellings(world.step(duration="3d").log) == []
