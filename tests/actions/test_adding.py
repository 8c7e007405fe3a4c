"""People, places and stories come into a live world, and people leave it."""

import gzip
import io
import json
import re
from base64 import b64decode

import pytest

from kgsim import ContentError, InputError
from tests.conftest import WORLDS, unique_name
from tests.telling import belief, knowers, said, steal, told, trust
from tests.worlds.test_saves import FORMAT_1

TOWN = """
    npcs: {you: {player: true, schedule: inn}, ada: {attributes: {job: miller}}}
    attributes: {job: "{person} is a {value}"}
    rules: {disclosure_chance: 0}
    facts: {debt: The mill is in debt, oath: We stand together}
    factions: {watch: {members: [cole, wren], knows: {oath: direct}, trust: 55}}
"""
GUS = """
    npcs:
      gus:
        name: Gus
        schedule: {"00:00": inn, "12:00": forge}
        faction: watch
        trusts: {ada: 80}
        knows: {debt: direct, ada: knows_of}
    places: {forge: {name: The Forge, adjacent: inn}}
    lines: {hello: {speaker: gus, text: Need a nail?}}
"""


def answers(world, at):
    questions = (world.people, world.factions, world.rumors, world.log, world.recap, world.status)
    return [ask(at=at) for ask in questions], world.rumor("theft", at=at)


def refusal(action, *arguments):
    with pytest.raises(InputError) as caught:
        action(*arguments)
    return caught.value.code


def test_a_newcomer_lives_in_the_world_for_every_handle(db, village, write):
    world = village(TOWN)
    world.step(2)
    report = db.open(world.name).do.add(write(GUS))
    assert [(move.npc, move.origin, move.place) for move in report.moves] == [("gus", None, "inn")]
    held = {own.claim: own.since for own in world.beliefs("Gus")}
    assert held == dict.fromkeys(["debt", "oath", "npc.ada", "ada.job"], world.status().time)
    ties = [trust(world, *pair) for pair in (("gus", "ada"), ("gus", "cole"), ("wren", "gus"))]
    assert (ties, world.factions()[0].members) == ([80, 55, 55], ["cole", "gus", "wren"])
    assert said(world.do.talk("gus")) == ["Need a nail?"]
    assert "gus" in world.do.event("theft", place="inn", id="theft").bystanders
    assert [(move.npc, move.place) for move in world.step(2).moves] == [("gus", "forge")]


def test_the_past_is_as_it_was_after_people_have_come_and_gone(village, tmp_path):
    world = village("rules: {talk_chance: 1}", over=TOWN)
    world.do.event("crime", place="inn", slots={"victim": "cole"}, witnesses=["cole"])
    steal(world, "ada")
    world.step(3)
    past = [answers(world, f"day 1 {hour}:00") for hour in ("08", 10)]
    world.do.add(GUS + "    factions: {smiths: [gus, ben]}")
    world.do.remove("ada")
    world.step(3)
    assert [answers(world, f"day 1 {hour}:00") for hour in ("08", 10)] == past
    assert world.why_not("gus", "theft", at="day 1 10:00").reason == "absent"
    fork = world.fork(unique_name(), at="day 1 10:00")
    fork.step(4)
    assert world.diff(fork, at="day 1 10:00").parts_at is None
    assert world.diff(fork).parts_at == 11 * 3600
    for at, has_come in (("day 1 10:00", False), (None, True)):
        world.report(page := tmp_path / "page.html", at=at)
        packed = re.search(r'id="answers">(.*?)<', page.read_text("utf-8"))[1]
        assert (b"Gus" in gzip.decompress(b64decode(packed))) == has_come


def test_someone_who_meets_nobody_changes_nobodys_future(village):
    worlds = [village("rules: {talk_chance: 0.7, mutation_chance: 0.5}") for _ in range(2)]
    for world in worlds:
        steal(world, "ada")
    worlds[0].do.add({"npcs": {"hermit": {"archetype": "clerk"}}})
    logs = [world.step(24).log for world in worlds]
    assert logs[0] == logs[1] != []


def test_added_kinds_events_facts_documents_and_ties_work(village):
    world = village(TOWN)
    world.do.add("""
        claim_kinds: {fire: {text: "{who} lit a fire", slots: {who: npc}, culprit: who, harm: 20}}
        facts: {dry: {text: The hay is dry, known_by: {ben: direct}}}
        documents: {rota: {place: inn, grants: [dry, debt]}}
        ties: [{between: [ada, ben], trust: 70}]
        events:
          - {id: spark, at: day 1 08:00, kind: fire, place: inn, slots: {who: rook}}
          - {id: blaze, at: day 1 09:30, kind: fire, place: mill, slots: {who: rook}}
          - {id: smoke, when: {after: blaze}, kind: fire, place: hut}
    """)
    assert (trust(world, "ada", "ben"), trust(world, "ada", "rook") < 0) == (70, True)
    assert world.step(3).events == ["blaze", "smoke"]
    world.do.examine()
    assert knowers(world, "dry") == {"ben", "you"}
    assert world.do.event("fire", place="mill").bystanders == ["wren"]


def test_a_new_reaction_answers_an_old_claim_when_it_next_reaches_someone(village):
    world = village()
    steal(world, "ada")
    assert len(world.do.add({"reactions": {"gasp": {"to": "theft"}}}).log) == 1
    assert [e.npc for e in world.do.tell("ada", "ben", "theft").log if e.kind == "reaction"] == [
        "ben"
    ]


def test_an_added_guard_acts_as_one_and_so_does_a_handle_that_read_the_world_afresh(db, village):
    logs = []
    for is_afresh in (False, True):
        world = village()
        world.do.add("""
            npcs: {gus: {archetype: security, schedule: yard}}
            places: {yard: {adjacent: inn}}
        """)
        world = db.open(world.name) if is_afresh else world
        world.do.alarm("inn", lasts="2h")
        report = world.step(3)
        assert ("gus", "inn") in [(move.npc, move.place) for move in report.moves]
        logs.append(report.log)
    assert logs[0] == logs[1]


@pytest.mark.parametrize(
    ("fragment", "line", "complaint"),
    [
        ("npcs:\n  ada: {}", 2, "already has"),
        ("places:\n  watch: {}", 2, "already has"),
        ("events:\n- {id: debt, at: day 2, kind: theft, place: inn}", 2, "already has"),
        ("npcs:\n  gus:\n    trusts: {adda: 5}", 3, "Did you mean 'ada'"),
        ("npcs:\n  gus:\n    schedule: moon", 3, "no place 'moon'"),
        ("npcs: {gus: {}}\nrules: {talk_chance: 1}", 2, "cannot be added"),
        ("events:\n- {id: old, at: day 1 07:00, kind: theft, place: inn}", 2, "has passed"),
        ("groups:\n  deaf: {members: [ada], hears: false}", 2, "do alter"),
        ("documents:\n  bill: {place: inn, text: 'To {watch}.'}", 2, "Write a name"),
        ("lines:\n  hi: {speaker: ada, text: Hi., requires: {alive: watch}}", 2, "of its members"),
        ("npcs: {}\n", 1, "nothing to add"),
    ],
)
def test_a_bad_fragment_gets_a_located_error_and_changes_nothing(
    village, fragment, line, complaint
):
    world = village(TOWN)
    digest = world.digest()
    with pytest.raises(ContentError) as caught:
        world.do.add(fragment)
    (problem,) = caught.value.problems
    assert complaint in f"{problem.message} {problem.fix}" and problem.line == line
    assert world.digest() == digest


def test_the_removed_take_no_part_but_what_they_said_stands_and_they_can_return(village):
    world = village(TOWN)
    steal(world, "cole")
    world.do.tell("cole", "ben", "theft")
    assert [(m.npc, m.place) for m in world.do.remove("cole").moves] == [("cole", None)]
    assert [link.holder for link in world.why("ben", "theft").chain] == ["cole", "ben"]
    assert "cole" not in [person.id for person in world.people()] + world.factions()[0].members
    assert (world.npc("cole").present, world.status().people) == (False, 8)
    assert refusal(world.do.move, "cole", "inn") == refusal(world.do.remove, "cole") == "removed"
    assert refusal(lambda: steal(world, thief="cole", id="third")) == "removed"
    world.do.brief("watch", "debt")
    assert steal(world, "watch", id="other").bystanders == ["wren"] == [*knowers(world, "debt")]
    assert "cole" not in world.rumor("other").unheard
    world.step(5)
    world.do.restore("cole")
    assert told(world.do.tell("cole", "dora", "theft")) == {"theft"}


def test_a_new_player_character_starts_with_no_reputation(village):
    world = village(TOWN)
    world.do.event("crime", place="inn", slots={"perpetrator": "you", "victim": "ada"})
    assert world.npc("ada").axes["trust"] < 0
    world.do.remove("you")
    world.do.add({"npcs": {"heir": {"player": True, "schedule": "inn"}}})
    assert (world.npc("ada").toward, world.npc("ada").axes["trust"]) == ("heir", 0)
    assert world.do.help("ada").npc == "ada"
    assert world.npc("ada", toward="you").axes["trust"] < 0


def test_additions_are_in_saves_replays_and_stories_though_their_file_is_gone(db, cli, write):
    source, slot = WORLDS / "village.yaml", io.BytesIO()
    world, file = (
        db.init(source, name=unique_name()),
        write("npcs: {gus: {schedule: inn, knows: {ada: direct}}}"),
    )
    assert "gus knew" in cli("do", "add", file, "-w", world.name)
    file.unlink()
    steal(world, "gus"), world.do.remove("ada"), world.step(2), world.export(slot), slot.seek(0)
    replayed = db.open(world.replay(source, unique_name()).world)
    assert replayed.digest() == db.import_(slot, name=unique_name()).digest() == world.digest()
    story = f"""
        world: {json.dumps(str(source))}
        until: day 1 10:00
        actions:
          - at: day 1 09:00
            add: {{fragment: {{npcs: {{gus: {{schedule: inn}}}}}}}}
            event: {{kind: theft, place: inn, id: theft, witnesses: gus}}
        expect: [{{who: gus, knows: theft}}]
    """
    assert db.test(write(story), seeds=1).passed


def test_a_world_of_format_1_grows_and_still_forks_from_before(db):
    world = db.import_(FORMAT_1, name=unique_name())
    opened, place = world.status(), world.people()[0].place
    world.step()
    world.do.add({"npcs": {"heir": {"player": True, "schedule": place}}, "places": {"new": {}}})
    world.step(3)
    assert world.verify().passed and belief(world, "heir", f"poi.{place}")
    old = world.fork(unique_name(), at=opened.time - 7200)
    old.step(2)
    assert (old.status().people, old.status().places) == (opened.people, opened.places)
    assert old.verify().passed


def test_a_newcomer_to_a_faction_gets_the_same_from_an_addition_as_from_a_patch(db):
    def town(**newcomers):
        return {
            "extends": str(WORLDS / "village.yaml"),
            "npcs": {"you": {"player": True, "schedule": "inn"}, "ada": {"trusts": {"watch": 12}}}
            | newcomers,
            "factions": {"watch": ["cole", "wren"]},
            "groups": {"armed": {"members": ["watch", "rook"], "knows": {"drill": "direct"}}},
            "facts": {
                "drill": "Drill is at dawn",
                "word": {"text": "Owl", "known_by": {"watch": "direct"}},
            },
            "ties": [{"between": ["watch", "ben"], "trust": 61}],
            "lines": {"halt": {"speaker": "watch", "text": "Halt!"}},
            "events": [
                {
                    "id": "raid",
                    "at": "day 1 10:00",
                    "kind": "theft",
                    "place": "hut",
                    "witnesses": "armed",
                }
            ],
        }

    gus, found = {"schedule": "inn", "faction": "watch"}, []
    for bring in (lambda w: w.do.add({"npcs": {"gus": gus}}), lambda w: w.patch(town(gus=gus))):
        world = db.init(town(), name=unique_name())
        world.do.add({"lines": {"pass": {"speaker": "watch", "text": "Pass.", "about": "ada"}}})
        bring(world), world.step(2)
        world = db.open(world.name)
        lines = [line.line for line in world.lines("gus")]
        found.append((world.ties("gus"), [b.claim for b in world.beliefs("gus")], lines))
    assert found[0] == found[1]
    ties, claims, lines = found[0]
    assert {(t.npc, t.trust) for t in ties} >= {("ada", 12), ("ben", 61)}
    assert ({*claims} >= {"drill", "word", "raid"}, lines) == (True, ["halt", "pass"])
