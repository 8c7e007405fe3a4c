"""An answer about the past is given under the rules and the content of its time."""

import gzip
import io

from tests.conftest import unique_name

TOWN = {
    "start": "day 1 08:00",
    "tick": "1h",
    "rules": {"talk_chance": 0},
    "places": {"inn": {"adjacent": "mill"}, "mill": {}},
    "npcs": {
        "you": {"player": True, "schedule": "inn"},
        "ada": {"schedule": "inn", "about": "A miller"},
        "ben": {"schedule": "inn"},
    },
}
NINE = "day 1 09:00"


def test_a_tie_stays_in_the_past_when_it_grows_closer(db):
    world = db.init(TOWN, name=unique_name())
    world.do.adjust("ada", "you", trust=-40)
    world.step(2)
    world.do.adjust("ada", "you", trust=40)
    assert [(tie.trust, tie.basis) for tie in world.ties(at=NINE)] == [(-40, "opinion")]


def test_a_patch_does_not_reach_back(db):
    bare = TOWN | {"facts": {"sale": "The mill is sold"}}
    full = bare | {"documents": {"map": {"name": "the map", "place": "inn", "grants": "sale"}}}
    world = db.init(full, name=unique_name())
    world.do.examine("map"), world.patch(bare), world.step(2)
    before = world.beliefs("you", at=NINE, as_known=True)
    world.patch(full | {"npcs": TOWN["npcs"] | {"ada": {"schedule": "inn", "about": "A spy"}}})
    assert world.beliefs("you", at=NINE, as_known=True) == before
    assert (world.npc("ada", at=NINE).about, world.npc("ada").about) == ("A miller", "A spy")


def test_why_not_judges_each_meeting_by_the_rules_of_its_time(db):
    world = db.init(TOWN, name=unique_name())
    world.do.event("death", id="murder", place="mill", slots={"victim": "you"}, witnesses=["ada"])
    world.step(6)
    before = world.why_not("ben", "murder")
    world.patch(TOWN | {"rules": {"talk_chance": 1}})
    assert world.why_not("ben", "murder") == before
    assert before.reason == "did_not_talk"


def test_the_feed_has_every_move_of_a_tick_whenever_it_is_first_read(db):
    clerk = {"archetype": "clerk", "schedule": {"08:00": "mill", "09:00": "inn"}}
    murder = {"id": "murder", "at": NINE, "kind": "death", "place": "inn"}
    murder["slots"] = {"victim": "ben", "perpetrator": "you"}
    world = db.init(
        TOWN | {"npcs": TOWN["npcs"] | {"ada": clerk}, "events": [murder]}, name=unique_name()
    )
    cursor = world.status().cursor
    world.step(log=False)
    entries = world.changes(after=cursor, npc="ada").entries
    assert (entries[0].text, entries[-1].text) == (
        "ada went from mill to inn",
        "ada went from inn to mill",
    )


def test_a_patch_stores_what_it_changed_and_no_more(db):
    def size():
        world.export(slot := io.BytesIO())
        return len(gzip.decompress(slot.getvalue()))

    town = TOWN | {"npcs": {f"npc-{n}": {"about": "Someone " * 50} for n in range(50)}}
    world, sizes = db.init(town, name=unique_name()), []
    for version in range(12):
        world.patch(town | {"facts": {"news": f"Version {version}"}})
        sizes += [size()] if version in (1, 2, 10, 11) else []
    assert sizes[3] - sizes[2] < 1.1 * (sizes[1] - sizes[0]) < 5000
