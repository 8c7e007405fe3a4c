"""An authored event needs its people alive, awake and at its place."""

import pytest

import kgsim
from kgsim import InputError
from tests.conftest import WORLDS, unique_name
from tests.telling import belief, knowers, steal

SLEEPER = "npcs: {rook: {schedule: {'00:00': {sleep: hut}}}}"
MURDER = "kind: death, place: mill, slots: {victim: wren, perpetrator: rook}"


@pytest.mark.parametrize("time", ["at: day 1 09:00", "at: day 1 08:30", "when: {at: {wren: mill}}"])
def test_a_sleeping_killer_gets_up_and_goes_there_and_then_back(village, time):
    world = village(f"events: [{{id: push, {time}, {MURDER}}}]", over=SLEEPER)
    before = world.digest()
    report = world.step()
    assert [(move.npc, move.place, move.asleep) for move in report.moves] == [
        ("rook", "mill", False)
    ]
    assert (world.npc("rook").place, belief(world, "rook", "push").source) == ("mill", "witnessed")
    during = world.digest()
    world.step()
    assert (world.npc("rook").place, world.npc("rook", at="day 1 09:00").place) == ("hut", "mill")
    forks = (world.fork(unique_name(), at=at) for at in ("day 1 08:00", "day 1 09:00"))
    assert [fork.digest() for fork in forks] == [before, during]


def test_a_killer_and_a_victim_are_fetched_but_a_thief_who_is_awake_is_not(village):
    world = village(
        """
        events:
          - {id: loss, at: day 1 08:20, kind: theft, place: mill, slots: {thief: cole}}
          - {id: push, at: day 1 08:30, kind: death, place: mill,
             slots: {victim: ben, perpetrator: ada}}
        """
    )
    world.step()
    assert [world.npc(id).place for id in ("ada", "ben", "cole")] == ["mill", "mill", "inn"]
    assert (knowers(world, "loss"), knowers(world, "push")) == ({"wren"}, {"ada", "wren"})


def test_a_sleeper_in_the_backstory_knows_what_they_did_and_is_back_in_bed(village):
    world = village(f"events: [{{id: push, at: day 1 02:00, {MURDER}}}]", over=SLEEPER)
    assert (knowers(world, "push"), world.npc("rook").place) == ({"rook"}, "hut")


def test_a_game_that_makes_a_sleeper_do_something_wakes_them(village):
    world = village(SLEEPER)
    steal(world)
    assert world.npc("rook").place == "inn"


@pytest.mark.parametrize("time", ["at: day 1 09:00", "when: {since: '09:00'}"])
@pytest.mark.parametrize(
    ("who", "how"), [("rook", "died"), ("wren", "died"), ("rook", "been removed")]
)
def test_an_event_does_not_happen_once_its_culprit_or_victim_is_gone(village, time, who, how):
    world = village(f"events: [{{id: push, {time}, {MURDER}}}]")
    world.do.event(
        "death", place="inn", slots={"victim": who}
    ) if how == "died" else world.do.remove(who)
    report = world.step(2)
    warning = f"The event 'push' did not happen: {who.title()} had {how}."
    assert report.warnings == [warning] * time.startswith("at")
    assert (report.events, world.status().dead) == ([], how == "died")
    with pytest.raises(InputError) as error:
        world.rumor("push")
    assert "step" not in str(error.value)


def test_an_event_that_waits_happens_once_its_culprit_is_back(village):
    world = village(f"events: [{{id: push, when: {{since: '09:00'}}, {MURDER}}}]")
    world.do.remove("rook"), world.step(2), world.do.restore("rook")
    assert world.step().events == ["push"]


def test_check_warns_of_a_timed_event_that_comes_after_a_death(db):
    deaths = [("day 1 08:10", "rook", "ada"), ("day 1 08:20", "ben", "rook")]
    content = {
        "extends": str(WORLDS / "village.yaml"),
        "events": [
            {"id": f"{victim}-dies", "at": at, "kind": "death", "place": "inn"}
            | {"slots": {"victim": victim, "perpetrator": killer}}
            for at, victim, killer in deaths
        ],
    }
    warnings = [own.message for own in kgsim.check(content).warnings]
    assert "'ben-dies' cannot happen, since 'rook' has died by then." in warnings
    assert db.init(content, name=unique_name()).step().events == ["rook-dies"]
