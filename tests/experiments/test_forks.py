import json
import re

import pytest

from benchmarks.town import town
from kgsim import InputError
from tests.conftest import WORLDS, unique_name
from tests.telling import steal, tell

STAGE = """
rules: {talk_chance: 0.8, mutation_chance: 0.3}
npcs: {you: {player: true, schedule: inn}, ben: {archetype: clerk}}
places: {inn: {adjacent: mill}}
documents: {note: {place: inn, text: A note}}
"""


def play(world):
    """Every kind of action, and then into the middle of a chain."""
    do = world.do
    steal(world, "ada", unseen=["thief"], saw={"ada": {"item": "wine"}})
    tell(world, "ada", "cole", thief="eli")
    world.step()
    do.witness("dora", "theft"), do.converse("dora", "fay"), do.move("wren", "inn"), do.listen()
    do.talk("ada"), do.ask("ada", "theft"), do.examine(), do.show("ada", "note")
    do.bribe("eli"), do.threaten("eli"), do.help("fay"), do.adjust("fay", "you", greed=70)
    (
        do.owe("you", "cole", magnitude=2),
        do.settle("help/13", broken=True),
        do.tier("rook", "dormant"),
    )
    do.alarm("mill", lasts="2h", lockdown=True), do.alarm("mill", off=True)
    do.betray("ada"), do.betray("cole", secretly=True)
    world.step(3)
    assert [step.done for step in world.npc("ada").chain.steps] == [True, False]


def test_an_unchanged_fork_keeps_its_parents_digest_from_now_or_from_the_past(village):
    parent = village(STAGE)
    play(parent)
    then, digests = parent.status().time, [parent.digest()]
    now = parent.fork(unique_name())
    for _ in range(3):
        parent.step()
        digests.append(parent.digest())
    for fork in (now, parent.fork(unique_name(), at=then + 60)):
        for digest in digests:
            assert fork.digest() == digest
            fork.step()
        assert fork.verify().passed
    assert parent.digest() == digests[-1]
    assert parent.diff(now).parts_at is None


def test_a_fork_overwrites_nothing(village):
    world, other = village(), village()
    with pytest.raises(InputError, match="never overwrites"):
        world.fork(other.name.upper())


def test_diff_finds_the_first_tick_and_what_came_of_it(village):
    one = village("rules: {act_chance: 1}\nhouseholds: {kin: [ben, wren]}")
    one.do.event(
        "crime",
        id="c",
        place="mill",
        slots={"perpetrator": "rook", "victim": "wren"},
        witnesses="ada",
    )
    one.step(2)
    other = one.fork(unique_name())
    tell(other, "ada", "ben", "c")
    one.step(3), other.step(2)
    found = one.diff(other)
    assert (found.parts_at_tick, found.at) == (2, other.status().time)
    assert [(d.npc, d.about) for d in found.first] == [
        (None, "action"),
        ("ben", "told"),
        ("ben", "grudge"),
    ]
    assert ("ben", "c", None) in [(d.npc, d.about, d.one) for d in found.beliefs]
    assert [(d.npc, d.about, d.other) for d in found.feelings] == [("ben", "grudges", "Rook")]
    assert [(d.about, d.other) for d in found.deeds] == [
        ("Ben accused Rook of wronging Wren", "once")
    ]
    assert one.diff(other, at="day 1 09:00").parts_at is None


def test_diff_says_who_spoke_to_whom(village, cli):
    one = village("npcs: {you: {name: You, player: true, schedule: inn}}")
    steal(one, "ada")
    other = one.fork(unique_name())
    tell(other, "ada", "ben"), tell(other, "ada", "ben")
    said = next(entry for entry in other.do.ask("ada", "theft").log if entry.kind == "said")
    rows = [row.other for row in one.diff(other).first]
    assert 'Ada told Ben at The Plough: "Rook stole flour"' in rows
    assert 'Ada told Ben at The Plough: "Rook stole flour" (Ben gave it no weight)' in rows
    assert f'Ada said to You: "{said.text}"' in rows
    assert "Ben: told" not in cli("diff", one.name, other.name)


def test_a_replay_on_edited_content_keeps_what_can_be_kept(db, village, write):
    old = village()
    steal(old, "ada")
    old.step(2)
    tell(old, "ada", "ben"), tell(old, "ada", "cole", item="wine")
    edit = {
        "extends": str(WORLDS / "village.yaml"),
        "npcs": {"ben": {"schedule": {"00:00": "inn", "09:00": "hut"}}},
    }
    found = old.replay(write(edit), unique_name())
    assert [(s.at, " is at " in s.reason) for s in found.skipped] == [(36000, True)]
    assert (found.diff.parts_at_tick, found.diff.first[0].other) == (1, "Ben was at The Hut")
    assert db.open(found.world).why("cole", "theft").event == old.why("cole", "theft").event


def test_a_change_in_one_of_two_towns_leaves_the_other_as_it_was(db, write):

    west = town(20, 60, systems=("harm",)) | {"rules": {"talk_chance": 0.8}}
    east = json.loads(re.sub(r"(npc|place|theft)-", r"east-\1-", json.dumps(west)))
    both = (
        west
        | {key: west[key] | east[key] for key in ("places", "npcs")}
        | {"events": west["events"] + east["events"]}
    )
    one = db.init(write(both), name=unique_name())
    one.step(12, log=False)
    other = one.fork(unique_name())
    other.do.event("theft", place="place-0", slots={"thief": "npc-1"}, witnesses=["npc-2", "npc-3"])
    other.do.tier("npc-4", "dormant")
    logs = [report.log for report in db.step([one, other], 30)]
    eastern = [[e for e in log if (e.npc or e.claim).startswith("east-")] for log in logs]
    assert eastern[0] == eastern[1]
    assert len(eastern[0]) > 50
    assert logs[0] != logs[1]


def test_a_new_name_alone_is_no_difference(village):
    one, other = (village(f"npcs: {{rook: {{name: {name}}}}}") for name in ("Rook", "Rook Ash"))
    for world in (one, other):
        steal(world, "ada"), tell(world, "ada", "ben"), world.step(2)
    found = one.diff(other)
    assert (found.parts_at, found.beliefs, found.feelings, found.deeds) == (None, [], [], [])
    tell(other, "ada", "cole")
    assert [one.other for one in one.diff(other).beliefs] == ["Rook stole flour"]
