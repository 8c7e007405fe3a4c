"""The questions that give a whole past at once agree with those that are asked of one time."""

import pytest

from kgsim import InputError
from tests.conftest import unique_name
from tests.telling import steal, tell

TIMES = ("day 1 08:00", "day 1 17:00", "day 2 06:00")


@pytest.fixture(scope="module")
def whiterun(db):
    world = db.init("whiterun", name=unique_name(), seed=9)
    world.step(until="day 1 12:00", log=False)
    world.do.remove("nazeem")
    world.step(until="day 2 06:00", log=False)
    return world


@pytest.mark.parametrize("at", TIMES)
def test_a_spread_has_the_figures_and_the_holders_of_any_earlier_time(whiterun, at):
    time = whiterun.status(at=at).time
    for summary in whiterun.rumors(at=at):
        spread, rumor = whiterun.spread(summary.claim), whiterun.rumor(summary.claim, at=at)
        reach = [own for own in spread.reach if own.at <= time][-1]
        figures = summary.holders, rumor.people, summary.versions, summary.mistaken
        assert (reach.heard, reach.people, reach.versions, reach.mistaken) == figures
        taken = (own for own in spread.accounts if own.adopted and own.at <= time)
        held = {own.holder: spread.versions[spread.branches[own.branch].version] for own in taken}
        assert {id: own.slots for id, own in held.items()} == {
            own.npc: own.slots for own in rumor.holders
        }


def test_movements_say_where_everyone_was(whiterun):
    movements = whiterun.movements()
    for at in TIMES:
        time = whiterun.status(at=at).time
        for person in (own for own in whiterun.people(at=at) if own.alive):
            stop = [own for own in movements[person.id] if own.at <= time][-1]
            assert (stop.place, stop.asleep) == (person.place, person.asleep)
    assert movements["nazeem"][-1].place is None


def test_the_timeline_has_what_the_log_has_and_each_mark_can_be_explained(whiterun):
    marks = whiterun.timeline()
    logged = whiterun.log(kinds=["event", "contradiction", "breakpoint", "grudge"])
    assert sorted((m.at, m.text) for m in marks) == sorted((e.at, e.text) for e in logged)
    assert {mark.kind for mark in marks} >= {"event", "accusation", "grudge"}
    for mark in marks:
        if mark.kind == "contradiction":
            assert mark.id in [own.id for own in whiterun.contradictions(mark.npc)]
        else:
            assert whiterun.cause(mark.id).text == mark.text
    assert whiterun.timeline(since=marks[3].at) == [m for m in marks if m.at >= marks[3].at]


def test_a_grudge_is_traced_to_the_telling_behind_it(whiterun):
    for mark in (own for own in whiterun.timeline() if own.kind == "grudge"):
        cause = whiterun.cause(mark.id)
        assert (cause.claim, cause.chain[-1].holder) == (mark.claim, mark.npc)
    with pytest.raises(InputError, match="grudge/nobody"):
        whiterun.cause("grudge/nobody")


def test_ties_are_as_they_were_at_the_time(village):
    world = village("npcs: {ada: {trusts: {ben: 40}}}\ngroups: {pair: [ada, ben]}")
    world.step()
    world.do.adjust("ada", "ben", trust=-20)
    world.do.adjust("cole", "ada", trust=10)

    def ties(of, at=None):
        return [(tie.npc, tie.other, tie.trust) for tie in world.ties(of, at=at)]

    assert ties("Ada") == ties(None) == [("ada", "ben", -20), ("cole", "ada", 10)]
    assert ties("ada", "day 1 08:00") == [("ada", "ben", 40)]
    assert ties("pair") == [("ada", "ben", -20)]
    with pytest.raises(InputError, match="Did you mean 'pair'"):
        ties("piar")


def test_a_killing_comes_before_a_livelier_rumor(village):
    world = village("""
        claim_kinds:
          killing: {text: "{victim} was killed", kills: victim, slots: {victim: npc}}
    """)
    steal(world, "ada", id="quiet")
    steal(world, "ada", "ben", "cole")
    tell(world, "ada", "dora")
    world.do.event(
        "killing", id="murder", place="mill", slots={"victim": "wren"}, witnesses=["ada"]
    )
    assert [own.claim for own in world.overview().claims] == ["murder", "theft", "quiet"]


def test_a_place_keeps_its_spot_on_the_map_and_a_patch_moves_it(db):
    def content(x):
        places = {"inn": {"map": {"x": x, "y": 0}, "adjacent": "mill"}, "mill": {}}
        return {"places": places, "npcs": {"ada": {"schedule": "inn"}}}

    world = db.init(content(0), name=unique_name())
    spots = [(own.id, own.x, own.y, own.adjacent) for own in world.overview().places]
    assert spots == [("inn", 0, 0, ["mill"]), ("mill", None, None, ["inn"])]
    assert world.patch(content(-5)).changed == ["places.inn"]
    assert world.overview().places[0].x == -5
    assert world.verify().passed
