import pytest

import kgsim
from kgsim import InputError
from tests.conftest import WORLDS, draws, unique_name
from tests.telling import knowers, steal, tell

STAGE = """
rules: {act_chance: 0, disclosure_chance: 0}
places: {inn: {adjacent: mill}}
npcs: {you: {player: true, schedule: hut}}
offices: {mayor: {name: the Mayor, holder: wren, succession: [rook, ben, ada], schedule: mill}}
factions: {watch: [cole, wren]}
"""


@pytest.fixture
def stage(village):
    return lambda text="": village(text, over=STAGE)


def kill(world, victim, *witnesses):
    return world.do.event(
        "death", id=victim, place="mill", slots={"victim": victim}, witnesses=witnesses
    )


def places(world, npc, *hours):
    return [world.npc(npc, at=hour * 3600).place for hour in hours]


def test_a_reaction_waits_for_the_news_lasts_its_time_and_comes_once(stage):
    world = stage("""
        reactions:
          hide: {to: theft, who: [ada, ben], schedule: {"10:00": mill, "12:00": routine},
                 lasts: 27h, shifts: {eli: {fear: 20}}}
    """)
    steal(world, "ada", "cole")
    world.step(3)
    assert [world.npc(npc).place for npc in ("ada", "ben", "cole")] == ["mill", "inn", "inn"]
    tell(world, "cole", "ben")
    world.do.witness("ben", "theft")
    world.step(23)
    assert world.npc("ada").place == "mill"
    world.step()
    assert [world.npc(npc).place for npc in ("ada", "ben")] == ["inn", "mill"]
    assert places(world, "ada", 9, 10, 12, 34, 35) == ["inn", "mill", "inn", "mill", "inn"]
    assert world.npc("ben", toward="eli").axes["fear"] == 20
    assert [entry.npc for entry in world.log() if entry.kind == "reaction"] == ["ada", "ben"]


def test_a_reaction_goes_by_ones_own_version(stage):
    world = stage("reactions: {shun: {to: theft, slots: {thief: eli}, shifts: {eli: -5}}}")
    report = steal(world, "ada", "ben", id="loss", saw={"ben": {"thief": "eli"}})
    assert [entry.npc for entry in report.log if entry.kind == "reaction"] == ["ben"]


def test_an_office_passes_down_the_line_as_each_heir_hears(stage):
    world = stage()
    kill(world, "wren", "ada", "ben")
    kill(world, "rook", "cole")
    assert [p.id for p in world.people() if p.offices] == ["wren"]
    tell(world, "cole", "ada", "rook")
    (event,) = world.do.tell("cole", "ben", "rook").events
    assert [p.id for p in world.people() if p.offices and p.alive] == ["ben"]
    assert knowers(world, event) == {"ada", "ben", "cole", "dora", "eli", "fay"}
    assert [link.holder for link in world.cause(event).chain] == ["cole", "ben"]
    world.step()
    assert world.npc("ben").place == "mill"


CONDITIONS = {
    "among: {who: watch, share: any, that: {believes: {$them: first}}}": lambda world: tell(
        world, "ada", "cole", "first"
    ),
    "present: [ada, rook]": lambda world: world.do.move("rook", "inn"),
    "player_near: true": lambda world: world.do.move("you", "mill"),
    "regards: {ada: {ben: {trust: under -10}}}": lambda world: world.do.adjust(
        "ada", "ben", trust=-11
    ),
    "breakpoint: {ada: [hostile, allied]}": lambda world: world.do.adjust("ada", "you", trust=60),
    "alert: {watch: at least 15}": lambda world: kill(world, "wren", "cole"),
    "office: {mayor: rook}": lambda world: kill(world, "wren", "rook"),
}


@pytest.mark.parametrize("condition", CONDITIONS)
def test_an_event_waits_for_its_condition_and_happens_once(stage, condition):
    world = stage(f"""
        events:
          - {{id: first, at: day 1 08:00, kind: theft, place: inn, witnesses: ada}}
          - {{id: second, when: {{{condition}}}, kind: theft, place: inn}}
    """)
    assert world.step(2).events == []
    with pytest.raises(InputError, match="has not happened yet"):
        world.rumor("second")
    CONDITIONS[condition](world)
    assert [world.step(n).events for n in (1, 5)] == [["second"], []]


def test_events_follow_each_other_and_repeat(stage):
    world = stage("""
        events:
          - {id: bell, at: day 1 09:00, every: 90m, times: 4, kind: theft, place: inn}
          - {id: echo, when: {after: bell, delay: 3h}, kind: theft, place: inn}
    """)
    log = [(e.claim, e.at // 3600) for e in world.step(12).log if e.kind == "event"]
    assert log == [
        ("bell", 9),
        ("bell/take-2", 11),
        ("bell/take-3", 12),
        ("echo", 12),
        ("bell/take-4", 14),
    ]


@pytest.mark.parametrize(("mode", "alone"), [("passive", ["row"]), ("active", [])])
def test_an_active_triangle_waits_for_a_player(stage, mode, alone):
    world = stage(f"""
        triangles:
          love:
            mode: {mode}
            members: {{a: ada, b: ben, c: cole}}
            states:
              sour:
                events: {{id: row, at: day 1 09:00, kind: theft, place: inn, slots: {{thief: a}}}}
    """)
    assert world.step(4).events == alone
    world.do.move("you", "inn")
    assert alone + world.step().events == ["row"]


def test_an_event_goes_from_a_seed_with_any_that_it_waits_for(stage):
    world = stage("""
        npcs: {ghost: {from_district: afar}}
        modules: {unused: {events: {id: never, at: day 1 09:00, kind: theft, place: inn}}}
        events:
          - {id: one, when: never, kind: theft, place: inn}
          - {id: two, when: {after: one}, kind: theft, place: inn}
          - {id: three, when: {present: ghost}, kind: theft, place: inn}
    """)
    assert world.step(3).events == []


@pytest.mark.parametrize(
    ("text", "message", "column"),
    [
        ("npcs: {ada: {faction: wach}}", "There is no faction 'wach'", 23),
        ("npcs: {ada: {outlook: {fear: 101}}}", "101 is too high", 30),
        ("obligations: {kind: debt, debtor: ada, creditor: ben, magnitude: 6}", "too high", 66),
        (
            "events: {id: e, kind: theft, place: inn, when: {office: {king: ada}}}",
            "no office 'king'",
            58,
        ),
        ("events: {id: e, kind: theft, place: inn, when: e}", "wait for each other", 48),
        ("events: {id: e, kind: theft, place: inn}", "'at' is missing", 1),
        ("offices: {mayor: {succession: [ada, bn]}}", "There is no person 'bn'", 37),
        ("reactions: {r: {to: thef}}", "no fact, event or claim kind 'thef'", 21),
        ("rules: {goals: {flea: {priority: 1}}}", "Did you mean 'flee'", 17),
        ("rules: {goals: {flee: {when: {fear: 70}}}}", "'70' is not a limit", 37),
        ("rules: {goals: {flee: {when: {fear: over 100}}}}", "can never hold", 37),
    ],
)
def test_bad_content_is_located(write, text, message, column):
    base = write(f"extends: {WORLDS / 'village.yaml'}\n{STAGE}")
    (error,) = kgsim.check(write(f"extends: {base}\n{text}")).errors
    assert message in error.message
    assert (error.line, error.column) == (2, column)


def test_thirty_days_of_whiterun_neither_die_out_nor_run_away(db):
    worlds = [db.init("whiterun", name=unique_name(), seed=seed) for seed in range(draws(1, 2))]
    first, week, month = (db.step(worlds, until=f"day {day}", log=False) for day in (2, 8, 31))
    for world, *spans in zip(worlds, first, week, month, strict=True):
        early, later, last = (sum(e.startswith("accuse/") for e in span.events) for span in spans)
        assert early >= 1
        assert 1 <= later <= 15
        assert last <= 3
        assert world.npc("hrongar").offices == ["jarl"]
        assert "feud" in spans[1].events
    assert worlds[0].verify().passed
