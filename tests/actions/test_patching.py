"""A patch brings a live world up to edited files, and leaves its past alone."""

import shutil

import pytest
import yaml

from kgsim import ContentError
from kgsim.authoring.reading.sources import SHIPPED
from tests.conftest import WORLDS, unique_name
from tests.telling import belief, knowers, said, steal, trust
from tests.worlds.test_saves import FORMAT_1

TOWN = """
    rules: {disclosure_chance: 0}
    places: {inn: {adjacent: mill}}
    npcs:
      you: {player: true, schedule: inn}
      ada: {trusts: {ben: 10, cole: 10, dora: 10}}
      gus: {schedule: inn}
    factions: {watch: [cole, wren]}
    facts: {debt: {text: The mill is in dept, known_by: {ada: direct}}}
    lines: {hello: {speaker: ada, text: Helo}, bye: {speaker: ben, text: Bye}}
    reactions: {gasp: {to: theft, who: dora}}
    events:
      - {id: early, at: day 1 09:00, kind: theft, place: inn, slots: {thief: rook}}
      - {id: late, at: day 1 14:00, kind: theft, place: inn}
      - {id: last, at: day 1 15:00, kind: theft, place: inn}
"""


def town(**edits):
    """With some sections merged over it. None takes an entry out."""
    content = yaml.safe_load(TOWN) | {"extends": str(WORLDS / "village.yaml")}
    content["events"] = {event["id"]: event for event in content["events"]}
    for section, own in edits.items():
        merged = content.get(section, {}) | own if isinstance(own, dict) else None
        content[section] = (
            own if merged is None else {k: v for k, v in merged.items() if v is not None}
        )
    return content | {"events": [own | {"id": id} for id, own in content["events"].items()]}


@pytest.fixture
def world(db):
    made = db.init(town(), name=unique_name())
    made.step(3)
    yield made
    assert [check for check in made.verify().checks if not check.passed] == []


def answers(world, at):
    questions = (world.people, world.factions, world.rumors, world.log, world.status)
    return (
        [ask(at=at) for ask in questions],
        world.rumor("early", at=at),
        world.beliefs("ada", at=at),
    )


def test_the_same_content_and_a_dry_run_change_nothing(world, cli, write):
    digest = world.digest()
    assert "nothing to patch" in cli("patch", write(town()), "-w", world.name)
    edited = town(npcs={"hal": {}, "gus": None}, lines={"hello": {"text": "Hello"}})
    found = cli("patch", write(edited), "--dry-run", "-w", world.name, "--json")
    lists = [found[key] for key in ("added", "changed", "removed", "left_out")]
    assert lists == [["npcs.hal"], ["lines.hello"], ["npcs.gus"], {}]
    assert world.digest() == digest


def test_a_patch_holds_from_now_on_and_the_past_is_as_it_was(db, world):
    past, forked = (
        answers(world, "day 1 10:00"),
        world.fork(unique_name(), at="day 1 10:00").digest(),
    )
    edited = town(
        rules={"confidence_half_life": "1h", "talk_chance": 1},
        places={"forge": {"adjacent": "inn"}, "hut": {"adjacent": "inn"}},
        npcs={
            "hal": {"schedule": "forge", "faction": "watch", "knows": {"debt": "direct"}},
            "ben": {"schedule": "hut", "archetype": "clerk", "trusts": {"hal": 30}, "hears": False},
            "gus": None,
        },
        factions={"watch": ["cole", "wren", "eli"]},
        events={
            "late": {"at": "day 1 12:00", "kind": "theft", "place": "forge"},
            "last": None,
            "extra": {"when": "late", "kind": "theft", "place": "hut"},
        },
    )
    assert db.open(world.name).patch(edited).left_out == {}
    report = world.step(6)
    assert (report.events, knowers(world, "late"), knowers(world, "extra") >= {"ben"}) == (
        ["late", "extra"], {"hal"}, True,
    )  # fmt: skip
    assert belief(world, "hal", "debt").confidence == pytest.approx(0.95 / 64, abs=1e-4)
    assert (world.npc("ben").archetype, trust(world, "ben", "hal")) == ("clerk", 30)
    assert world.factions()[0].members == ["cole", "eli", "hal", "wren"]
    assert not world.npc("gus").present
    assert [entry for entry in report.log if entry.kind == "told" and entry.npc == "ben"] == []
    assert answers(world, "day 1 10:00") == past
    assert world.fork(unique_name(), at="day 1 10:00").digest() == forked
    assert world.patch(edited).log == []


def test_wording_is_corrected_and_lines_and_reactions_change(world):
    world.patch(
        town(
            facts={"debt": {"text": "The mill is in debt", "known_by": {"ada": "direct"}}},
            claim_kinds={"theft": {"text": "{thief} pinched {item}"}},
            lines={"hello": {"speaker": "ada", "text": "Hello"}, "bye": None},
            reactions={"gasp": None, "sigh": {"to": "debt"}},
        )
    )
    assert [held.text for held in world.beliefs("ada", at="day 1 10:00")] == [
        "The mill is in debt",
        "Rook pinched something",
    ]
    assert (said(world.do.talk("ada")), world.lines("ben")) == (["Hello"], [])
    logs = steal(world, "dora").log + world.do.tell("ada", "eli", "debt").log
    assert [entry.npc for entry in logs if entry.kind == "reaction"] == ["eli"]
    world.patch(town())
    assert said(world.do.talk("ben")) == ["Bye"]


def test_what_play_has_changed_is_kept(world):
    world.do.adjust("ada", "ben", trust=77)
    world.do.alter("ada", {"name": "Lady Ada", "sees": False})
    world.do.add({"npcs": {"hal": {"schedule": "inn", "archetype": "security"}}})
    ada = {"name": "Adaline", "trusts": {"ben": 50, "cole": 50}, "memory": 2}
    assert world.patch(town(npcs={"ada": ada})).left_out == {
        "npcs.ada.trusts.ben": "Play has changed it."
    }
    assert [trust(world, "ada", other) for other in ("ben", "cole", "dora")] == [77, 50, 0]
    assert (world.names["ada"], steal(world, "ada").bystanders) == ("Lady Ada", [])
    assert world.npc("hal").archetype == "security"


def test_an_edit_that_would_rewrite_history_is_listed_and_left_out_each_time(world):
    edited = town(
        tick="30m",
        events={
            "early": {"at": "day 1 13:00", "kind": "theft", "place": "mill"},
            "missed": {"at": "day 1 10:00", "kind": "theft", "place": "inn"},
        },
        facts={"debt": None},
        factions={"watch": ["cole"]},
        claim_kinds={"theft": {"slots": {"fence": "npc"}}},
        npcs={"hal": {}},
    )
    paths = [
        "claim_kinds.theft",
        "events.early",
        "events.missed",
        "factions.watch.members",
        "facts.debt",
        "tick",
    ]
    first, second = world.patch(edited), world.patch(edited)
    assert (list(first.left_out), list(second.left_out)) == (paths, paths)
    assert (first.added, second.added) == (["npcs.hal"], [])
    assert world.step(4).events == ["late", "last"]


def test_someone_comes_back_with_the_files_and_a_bad_patch_changes_nothing(world):
    world.patch(town(npcs={"gus": None}))
    world.patch(town())
    assert (world.npc("gus").place, belief(world, "gus", "early").source) == ("inn", "witnessed")
    world.do.add({"npcs": {"hal": {}}})
    digest = world.digest()
    for npcs, complaint in (
        ({"hal": {}}, "Play has added"),
        ({"ivy": {"schedule": "moon"}}, "moon"),
    ):
        with pytest.raises(ContentError, match=complaint):
            world.patch(town(npcs=npcs, rules={"talk_chance": 1}))
    assert world.digest() == digest


def test_the_seeds_draws_stand_though_a_pool_has_grown(db):
    def content(*candidates):
        return {
            "places": {"inn": {}},
            "npcs": {id: {"schedule": "inn"} for id in ("ada", "ben", *candidates)},
            "pools": {"thief": {"candidates": ["ada", "ben", *candidates]}},
            "events": [
                {
                    "id": "deed",
                    "at": "day 1 01:00",
                    "kind": "crime",
                    "place": "inn",
                    "slots": {"perpetrator": "thief"},
                }
            ],
        }

    world, grown = (
        db.init(content(), name=unique_name()),
        content(*(f"extra-{n}" for n in range(30))),
    )
    drawn = world.configuration()["pool_draws"]["thief"]["selected"]
    assert (
        db.init(grown, name=unique_name()).configuration()["pool_draws"]["thief"]["selected"]
        != drawn
    )
    assert len(world.patch(grown).added) == 30
    world.step(2)
    assert world.rumor("deed").truth["perpetrator"] == drawn


@pytest.mark.parametrize("name", ["whiterun", "sova", "mall"])
def test_a_shipped_world_needs_no_patch_and_one_of_wording_leaves_its_future(db, tmp_path, name):
    patched, other = (db.init(name, name=unique_name(), seed=4) for _ in range(2))
    db.step([patched, other], 6)
    report = patched.patch(name)
    assert (report.log, report.left_out) == ([], {})
    folder = shutil.copytree(SHIPPED / "worlds" / name, tmp_path / name)
    (folder / "more.yaml").write_text("facts: {more: There is more}")
    assert patched.patch(folder).added == ["facts.more"]
    one, two = db.step([patched, other], 12)
    assert one.log == two.log


def test_a_world_of_format_1_is_patched(db):
    world = db.import_(FORMAT_1, name=unique_name())
    before = world.status().time
    world.step()
    past = world.people(at=before)
    edited = {
        "extends": str(WORLDS / "village.yaml"),
        "npcs": {"hal": {}, "you": {"player": True, "schedule": "inn"}},
        "rules": {"gist_half_life": "1h"},
    }
    report = world.patch(edited)
    assert report.added == ["npcs.hal", "rules.gist_half_life"]
    assert report.removed == ["documents.note"]
    world.step(4)
    assert world.people(at=before) == past and world.verify().passed
    assert world.fork(unique_name(), at=before - 7200).step(2).ticks == 2
