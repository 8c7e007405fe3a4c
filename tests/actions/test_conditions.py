"""One language of conditions, and the effects that content sets off."""

import json

import pytest
from pydantic import ValidationError

import kgsim
from kgsim import ContentError, InputError
from kgsim.authoring.models.conditions import Condition
from tests.conftest import WORLDS, unique_name
from tests.telling import said, steal

STAGE = """
npcs:
  you: {player: true, name: Hero, schedule: inn}
  ada: {trusts: {you: -40, ben: {fear: 50}}, mood: nervous}
  ben: {trusts: {ada: 90}}
variables: {gold: 10, jailed: nobody}
offices: {mayor: {holder: wren}}
claim_kinds: {theft: {harm: 20, victim: owner, slots: {owner: npc}}}
documents:
  key: {carried_by: you}
  note: {place: inn}
"""
HOLDS = {
    "gold: 10": "gold: over 10",
    "trust: at most -30": "trust: 0",
    "breakpoint: hostile": "breakpoint: {ben: hostile}",
    "speaker_knows: {theft: direct}": "speaker_knows: {crime: knows_of}",
    "regards: {ada: {ben: {fear: at least 50}}}": "fear: 1",
    "mood: nervous": "mood: {ben: angry}",
    "state: {ben: idle}": "state: flee",
    "present: ben": "present: wren",
    "at: {wren: mill}": "at: {wren: inn}",
    "alive: wren": "not: {alive: wren}",
    "office: {mayor: wren}": "office: {mayor: ada}",
    "after: flour": "after: flour, delay: 1h",
    "since: '22:00', before: '09:00'": "since: '09:00', before: '22:00'",
    "before: day 2": "since: day 2",
    "resents: {ada: rook}": "resents: {ada: ben}",
    "examined: note": "examined: key",
    "shown: {ben: note}": "shown: note",
    "carries: {you: key}": "carries: {ada: key}",
    "any: [{gold: 1}, {gold: 10}]": "any: [{gold: 1}, {gold: 2}]",
    "all: [{alive: ada}, {not: {gold: 1}}]": "all: [{alive: ada}, {gold: 1}]",
    "believes: {ada: {claim: theft, slots: {thief: rook}, source: witnessed}}": (
        "believes: {ben: {claim: flour, source: witnessed}}"
    ),
    "suspects: {ben: flour}": "believes: {ben: {claim: flour, slots: {thief: rook}}}",
    "knows: {ben: {claim: flour, slots: {thief: $x}}}, at: {$x: hut}": (
        "knows: {ben: {claim: flour, slots: {thief: $x}}}, present: $x"
    ),
    "said: hello": "caught: ada",
}


def test_each_test_holds_or_says_why_not(village):
    conditions = [*HOLDS, *HOLDS.values()]
    lines = "".join(
        f"  n{n:02}: {{text: Hi, requires: {{{own}}}}}\n" for n, own in enumerate(conditions)
    )
    theft = "at: day 1 08:00, kind: theft, place: inn, slots: {thief: rook, owner: ada}"
    events = f"events: [{{id: flour, {theft}, witnesses: ada}}]"
    world = village(f"{events}\nlines:\n  hello: Hello\n{lines}", over=STAGE)
    world.do.examine("note"), world.do.show("ben", "note"), world.do.talk("ada", line="hello")
    world.do.brief("ben", "flour", grade="suspects")
    found = dict(zip(conditions, world.lines("ada")[1:], strict=True))
    assert [own for own, line in found.items() if line.available] == [*HOLDS]
    assert [blocker.text for blocker in found["any: [{gold: 1}, {gold: 2}]"].blocked_by] == [
        "None of the choices holds. 'gold' must be 1, and is 10. 'gold' must be 2, and is 10."
    ]


def test_a_line_greets_whoever_was_seen_at_any_murder_by_the_victims_name(village):
    lines = """
        lines:
          morning: Morning, {listener}.
          horror:
            text: Stay back! I saw what you did to {victim}.
            priority: 1
            requires:
              believes:
                $speaker: {claim: death, slots: {perpetrator: $listener, victim: $victim}}
            then:
              - set: {name: jailed, value: $listener}
              - move: {who: $speaker, place: mill}
              - {when: {at: {ada: mill}}, set: {gold: 0}}
    """
    world = village(lines, over=STAGE)
    world.do.event(
        "death", place="inn", slots={"perpetrator": "you", "victim": "eli"}, witnesses="ada"
    )
    assert said(world.do.talk("ben")) == ["Morning, Hero."]
    report = world.do.talk("ada")
    assert said(report) == ["Stay back! I saw what you did to Eli."]
    assert world.variables() == {"gold": 0, "jailed": "you"}
    assert report.log[-1].text == "Set gold to 0, set off by the line 'horror'"


EFFECTS = """
events:
  - {id: theft, at: day 1 10:00, kind: theft, place: inn, slots: {thief: rook}, witnesses: ada,
     then: {tell: {speaker: ada, listener: ben, claim: theft}}}
  - id: arrest
    when: {believes: {ben: {claim: theft, slots: {thief: $culprit}}}}
    kind: crime
    place: hut
    slots: {perpetrator: ben, victim: $culprit}
    then:
      - move: {who: $culprit, place: mill}
      - tell: {speaker: wren, listener: ada, claim: theft}
reactions:
  pay: {to: theft, who: ben, slots: {thief: $x}, when: {alive: $x}, shifts: {$x: -5},
        then: {set: {name: jailed, value: $x}}}
"""


def test_effects_are_the_same_however_the_steps_fall_and_in_a_replay_or_a_fork(village, write, db):
    whole, split = village(EFFECTS, over=STAGE), village(EFFECTS, over=STAGE)
    report = whole.step(6)
    digests = [split.step().time and split.digest() for _ in range(6)]
    assert whole.digest() == digests[-1]
    assert (whole.variables()["jailed"], whole.rumor("arrest").truth["victim"]) == ("rook", "rook")
    assert report.warnings[0].startswith("Skipped `tell` in the event 'arrest': Wren is at")
    assert whole.fork(unique_name(), at="day 1 10:00").digest() == digests[1]
    source = write(f"extends: {json.dumps(str(WORLDS / 'village.yaml'))}\n{STAGE}")
    source = write(f"extends: {json.dumps(str(source))}\n{EFFECTS}")
    again = db.open(whole.replay(source, unique_name()).world)
    assert again.log(kinds="action") == whole.log(kinds="action")


def test_effects_that_set_each_other_off_stop_with_nothing_done(village):
    echo = """
        reactions:
          echo: {to: theft, who: ada, then: {event: {kind: theft, place: inn}}}
    """
    world = village(echo, over=STAGE)
    before = world.digest()
    with pytest.raises(InputError, match=r"more than 8 times.*the reaction 'echo'") as refusal:
        steal(world, "ada")
    assert (refusal.value.code, world.digest()) == ("effect_loop", before)


def test_backstory_sets_off_its_effects_too(village):
    then = "then: {set: {name: gold, value: 3}}"
    past = f"events: [{{id: old, at: day 1 07:00, kind: theft, place: inn, {then}}}]"
    assert village(past, over=STAGE).variables()["gold"] == 3


def test_nothing_tells_of_an_event_before_it(village):
    world = village(
        """
        events: [{id: theft, at: day 1 09:00, kind: theft, place: inn}]
        lines: {saw: {text: I saw it., grants: theft}}
        documents: {marks: {place: inn, grants: theft}}
        """,
        over=STAGE,
    )
    assert ("marks" in world.scene().documents, world.lines("ada")[0].available) == (False, False)
    world.step()
    assert "marks" in world.scene().documents
    assert said(world.do.talk("ada")) == ["I saw it."]


def test_a_story_can_expect_any_condition(db, write):
    write(f"extends: {json.dumps(str(WORLDS / 'village.yaml'))}\n{STAGE}", "stage.yaml")
    write(f"extends: stage.yaml\ngroups: {{folk: [ben, fay]}}\n{EFFECTS}", "town.yaml")
    story = write("""
        world: town.yaml
        until: day 1 12:00
        expect:
          - that: {jailed: rook, among: {who: folk, share: any, that: {knows: {$them: theft}}}}
          - {that: {jailed: rook}, by: day 1 09:00}
    """)
    passed, failed = db.test(story, seeds=2).expectations
    assert (passed.passed, failed.reason) == (True, "'jailed' must be rook, and is nobody.")


@pytest.mark.parametrize(
    ("requires", "at", "fix"),
    [
        ("{beleives: {ada: x}}", "beleives", "Did you mean 'believes'?"),
        ("{any: [{not: {alive: adda}}]}", "adda", "Did you mean 'ada'?"),
        ("{silver: 10}", "silver", "Add it under 'variables'."),
        ("{alive: $speker}", "$speker", "Did you mean '$speaker'?"),
        ("{knows: {ada: {claim: theft, slots: {theif: ben}}}}", "theif", "Did you mean 'thief'?"),
        ("{any: {alive: ada, at: {ada: inn}}}", "any", "List each"),
        ("{or: [{alive: ada}]}", "or:", "Did you mean 'any'?"),
        ("{dead: ada}", "dead", "not: {alive: ada}"),
        ("{knows: theft}", "theft", "{ada: theft}"),
        ("{after: day 2 02:00}", "day 2", "use 'since'"),
        ("{knows: {ada: {claim: theft, slots: {thief: $listner}}}}", "requires", "'$listener'"),
        ("{ever: {alive: ada}}", "ever", "'ever' takes"),
        ("{among: {who: adda, that: {alive: $them}}}", "adda", "Did you mean 'ada'?"),
        ("{among: {as: x, that: {alive: ada}}}", "x, that", "as in $x"),
        ("{among: {that: {alive: $they}}}", "$they", "Did you mean '$them'?"),
        ("{toward: ada}", "toward", "Add 'turns'"),
        ("{level: 3}", "level", "Add it under 'variables'."),
        ("{all: [{}]}", "{}]", "Give it a test"),
        ("{trust: lots}", "lots", "Write 'at least 60'"),
        ("{}, then: {mvoe: {who: ada}}", "mvoe", "Did you mean 'move'?"),
        ("{}, then: [{move: {who: $x, place: inn}}]", "$x", "Bind it first"),
    ],
)
def test_a_malformed_condition_gets_its_place_and_the_fix(write, requires, at, fix):
    line = f"lines: {{hi: {{text: Hi, requires: {requires}}}}}"
    (problem,) = kgsim.check(
        write(f"extends: {json.dumps(str(WORLDS / 'village.yaml'))}\n{line}")
    ).errors
    assert (problem.line, problem.column) == (2, line.index(at) + 1)
    assert fix in f"{problem.message} {problem.fix}"


def test_a_persons_own_key_is_in_their_view_and_in_conditions_and_follows_a_patch(db):
    def town(mood):
        line = {"speaker": "ada", "text": "Go.", "requires": {"has": {"ada": {"mood": "not calm"}}}}
        npcs = {
            "you": {"player": True, "schedule": "inn"},
            "ada": {"schedule": "inn", "mood": mood},
        }
        return {"places": {"inn": {}}, "npcs": npcs, "lines": {"go": line}}

    world = db.init(town("calm"), name=unique_name())
    assert "must be not calm, and is calm" in str(world.lines("ada")[0].blocked_by)
    world.patch(town("angry"))
    assert (world.view("ada").state, world.lines("ada")[0].available) == ({"mood": "angry"}, True)
    with pytest.raises(ContentError, match=r"Nobody has 'modd'\. Did you mean 'mood'"):
        world.do.add({"lines": {"hm": {"text": "Hm", "requires": {"has": {"ada": {"modd": 1}}}}}})


@pytest.mark.parametrize("test", ["angy", "not clam", "over 3"])
def test_has_refuses_a_value_that_the_key_cannot_take(test):
    with pytest.raises(ValidationError, match="'mood' can never be"):
        Condition.model_validate({"has": {"ada": {"mood": test}}})
