"""Evidence that moves, confrontations, accusations and verdicts."""

import pytest

from kgsim import InputError
from tests.conftest import unique_name
from tests.telling import belief, knowers, said, tell

MYSTERY = """
npcs:
  you: {player: true, name: Hero, schedule: inn}
  rook: {schedule: inn, home: hut}
variables: {jailed: nobody, tries: none}
events:
  - {id: theft, at: day 1 07:00, kind: theft, place: inn, witnesses: [rook, ada],
     slots: {thief: rook, item: flour}}
documents:
  shelf: {place: inn, fixed: true, grants: {theft: {slots: {thief: unknown}}}}
  glove: {name: a glove, place: rook, text: It is floury., grants: theft}
cases:
  who:
    claim: theft
    judge: wren
    then: {set: {name: jailed, value: $accused}}
    otherwise: {set: {name: tries, value: some}}
"""


def fetch_the_glove(world):
    world.do.move("you", "hut")
    world.do.take("glove")
    world.do.move("you", "inn")
    world.do.examine("glove")


def test_a_verdict_needs_the_right_name_and_proof(village):
    world = village(MYSTERY)
    with pytest.raises(InputError, match="not heard of"):
        world.do.accuse("rook", "theft")
    world.do.examine()
    report = world.do.accuse("ben", "theft")
    assert (report.case, report.verdict) == ("who", "wrong")
    assert said(report) == ["That is not true. I did no such thing.", *["Well!"] * 3]
    assert belief(world, "wren").slots["thief"] == "ben"
    assert world.npc("cole", toward="ben").reputations[0].points < 0
    tell(world, "ada", "you")
    assert world.do.accuse("rook", "theft").verdict == "unproved"
    assert (world.variables(), world.cases()[0].closed) == (
        {"jailed": "nobody", "tries": "some"},
        False,
    )
    fetch_the_glove(world)
    world.do.listen(), world.do.listen()  # so that the action's number has two digits
    assert world.do.accuse("rook", "theft").verdict == "proved"
    assert (world.variables()["jailed"], world.cases()[0].closed) == ("rook", True)
    assert belief(world, "wren").slots["thief"] == "rook"
    assert world.log(kinds="verdict")[-1].text == "Hero proved that it was Rook"


def test_a_judge_can_convict_the_wrong_person(village):
    world = village("cases: {who: {decides: {since: day 1 10:00}}}", over=MYSTERY)
    world.do.move("ada", "mill")
    tell(world, "ada", "wren", thief="ben")
    world.step()
    assert not world.cases()[0].closed
    world.step(3)
    (case,) = world.cases()
    assert (case.closed, case.verdict, case.by, case.at) == (True, "wrong", "wren", 10 * 3600)
    assert world.variables()["jailed"] == "ben"


def test_the_confronted_deny_it_hold_to_a_story_or_break(village):
    lines = """
        npcs: {rook: {cover_story: {theft: {slots: {thief: eli}, only_if_asked: true}}}}
        lines:
          pale: {speaker: rook, cue: shown, about: glove, text: That is not mine.}
          breaks:
            speaker: rook
            cue: confronted
            requires: {shown: glove, fear: 30}
            text: I was hungry.
            grants: theft
            rests: never
    """
    world = village(lines, over=MYSTERY)
    world.do.examine("shelf")
    assert said(world.do.confront("ben", "theft")) == ["That is the first I have heard of it."]
    assert said(world.do.show("rook", "shelf")) == ["I see. I can tell you nothing about that."]
    fetch_the_glove(world)
    assert said(world.do.confront("rook", "theft")) == [
        "That is not true. I did no such thing.", "Eli stole flour.",
    ]  # fmt: skip
    assert said(world.do.show("rook", "glove")) == ["That is not mine."]
    world.do.show("rook", "glove")
    assert world.npc("rook").axes["fear"] == 30
    assert said(world.do.confront("rook", "theft")) == ["I was hungry."]
    assert said(world.do.confront("rook", "theft")) == [
        "I have told you all that I can about that."
    ]


def test_a_document_is_taken_planted_given_and_destroyed_before_witnesses(village):
    world = village(MYSTERY)
    for verb in (world.do.take, world.do.destroy):
        with pytest.raises(InputError, match="cannot be moved"):
            verb("shelf")
    with pytest.raises(InputError, match="is not where"):
        world.do.take("glove")
    fetch_the_glove(world)
    assert world.scene().carried == {"glove": "a glove"}
    digest = world.digest()
    world.step()
    world.do.plant("glove", on="ben", id="frame")
    assert knowers(world, "frame") == {"you", "ada", "cole", "dora", "eli", "fay", "rook"}
    assert world.rumor("frame").text == "Hero planted a glove on Ben"
    world.do.give("glove", "cole", by="ben")
    assert belief(world, "cole").source == "document"
    world.do.event("death", place="inn", slots={"victim": "cole"})
    assert "glove" in world.scene().documents
    world.do.destroy("glove")
    with pytest.raises(InputError, match="no longer there"):
        world.do.show("ada", "glove")
    assert [entry.text for entry in world.log(kinds="read")] == ["It is floury."]
    assert world.fork(unique_name(), at="day 1 08:00").digest() == digest


def test_nobody_goes_on_accusing_someone_who_has_been_taken_away(village):
    world = village("rules: {act_chance: 1}")
    slots = {"perpetrator": "rook", "victim": "ada"}
    world.do.event("crime", place="inn", slots=slots)
    assert [goal.verb for goal in world.npc("ada").goals] == ["accuse"]
    world.do.remove("rook")
    assert world.step(3).events == []


def test_all_who_hear_an_accusation_hear_the_alibi_that_answers_it(village):
    world = village("npcs: {fay: {schedule: {'06:00': mill, '08:00': inn}}}", over=MYSTERY)
    world.do.examine("shelf")
    world.do.accuse("wren", "theft")
    assert belief(world, "ben").slots["thief"] == "unknown"


def test_an_accusation_costs_the_same_while_the_judge_is_asleep(village):
    night = """
        npcs: {wren: {schedule: {"00:00": {sleep: mill}}}}
        cases: {who: {otherwise: [{accuse: {who: $accused, claim: theft, by: wren}}]}}
    """
    world = village(night, over=MYSTERY)
    world.do.examine("shelf")
    assert world.do.accuse("ben", "theft").warnings == []
    (case,) = world.cases()
    assert (case.closed, case.by, world.variables()["jailed"]) == (True, "wren", "ben")


def test_whoever_blames_the_player_says_so_unless_afraid_or_hushed(village):
    world = village("""
        npcs: {you: {player: true, name: Hero, schedule: inn}}
        phrases: {reproach: You did., no_answer: Hm.}
    """)
    slots, seers = {"perpetrator": "you", "victim": "wren"}, ["ada", "ben", "cole", "eli"]
    world.do.event("crime", id="wrong", place="inn", slots=slots, witnesses=seers)
    world.do.adjust("ben", "you", fear=60), world.do.hush("wrong", who="cole")
    assert said(world.do.ask("ada", "wrong")) == said(world.do.ask("eli", "wren")) == ["You did."]
    assert [said(world.do.ask(npc, "wrong")) for npc in ("ben", "cole", "dora")] == [["Hm."]] * 3


def test_news_of_an_accusation_in_a_secret_case_gives_the_charge_and_no_detail(village):
    world = village("claim_kinds: {theft: {sensitivity: gated}}", over=MYSTERY)
    world.do.examine("shelf")
    (deed,) = (id for id in world.do.accuse("ben", "theft").events if id.startswith("accuse/"))
    assert world.rumor(deed).text == "Hero accused Ben, saying that Ben stole something"
