"""A stranger goes by their looks, for anyone who has not learned their name."""

import json

import pytest

from kgsim import ContentError
from kgsim.core.ids import looks_of
from tests.conftest import unique_name
from tests.telling import said

TOWN = """
npcs:
  you: {name: Kit, player: true, schedule: inn}
  sable: {name: Sable Thorne, stranger: true, looks: a tall woman in red, schedule: inn}
  ben: {trusts: {sable: 20}}
"""
WOMAN = looks_of("sable")


def rob(world):
    slots = {"perpetrator": "sable", "victim": "ada", "offence": "a theft"}
    world.do.event("crime", place="inn", id="purse", slots=slots)


def test_a_view_neither_names_her_nor_has_her_id(village):
    world = village(over=TOWN)
    cursor = world.status().cursor
    rob(world)
    world.do.talk("a tall woman in red")
    world.do.move("sable", "mill")
    view = world.view(after=cursor)
    assert "sable" not in json.dumps(view, default=vars).lower()
    assert view.happened[0].text.startswith("A tall woman in red committed a theft")


def test_only_someone_who_knows_her_can_give_her_name(village):
    world = village(over=TOWN)
    rob(world)
    assert [world.why(npc, "purse").belief.culprits for npc in ("ada", "ben")] == [
        [WOMAN],
        ["sable"],
    ]
    assert [grudge.against for grudge in world.npc("ada").grudges] == [WOMAN]
    world.do.tell("ben", "ada", "name.sable")
    assert [grudge.against for grudge in world.npc("ada").grudges] == ["sable"]


@pytest.mark.parametrize(
    ("npc", "words"),
    [(WOMAN, "My name is Sable Thorne."), ("ben", "A tall woman in red is called Sable Thorne.")],
)
def test_a_player_learns_her_name_by_asking(village, npc, words):
    world = village(over=TOWN)
    assert WOMAN in world.scene().people
    assert [e.text for e in world.do.ask(npc, WOMAN).log if e.kind == "said"] == [words]
    assert "sable" in world.scene().people
    assert WOMAN not in world.scene().people


def test_she_gives_her_name_once_there_is_a_tie_and_not_before(village):
    world = village("rules: {meetings_to_tie: 2}", over=TOWN)
    for number, knows in enumerate((False, True)):
        world.do.event("theft", place="inn", id=f"t{number}", witnesses="sable")
        world.do.converse("sable", "cole", private=True)
        assert (world.why("cole", "name.sable").belief is not None) == knows


def test_her_body_does_not_name_her(village):
    world = village(over=TOWN)
    world.do.move("sable", "hut")
    world.do.event("death", place="hut", id="fall", slots={"victim": "sable"}, witnesses=[])
    world.do.move("you", "hut")
    assert world.scene().bodies == [WOMAN]
    assert world.why("you", "fall").belief.slots["victim"] == WOMAN


def test_one_can_be_added_with_those_who_know_her_and_be_known_to_a_newcomer(village):
    world = village(over=TOWN)
    monk = {"stranger": True, "looks": "a monk", "schedule": "inn", "trusts": {"sable": 10}}
    world.do.add({"npcs": {"odo": monk}})
    assert looks_of("odo") in world.scene().people
    assert "sable" in {figure.id for figure in world.view("odo").people}


def test_a_patch_makes_someone_a_stranger_and_back(db):
    def town(**keys):
        people = {"you": {"player": True, "schedule": "inn"}, "odo": {"schedule": "inn", **keys}}
        return {"places": {"inn": {}}, "npcs": people}

    world = db.init(town(), name=unique_name())
    for keys in ({"stranger": True, "looks": "a monk"}, {}, {"stranger": True, "looks": "a friar"}):
        world.do.patch(town(**keys))
        assert [figure.name for figure in world.view().people] == [keys.get("looks", "odo")]
    assert all(check.passed for check in world.verify().checks)


def test_she_needs_looks(village):
    with pytest.raises(ContentError, match="needs 'looks'"):
        village("npcs: {ada: {stranger: true}}")


def test_what_is_blamed_on_her_looks_is_hers_to_be_wanted_and_pardoned_for(village):
    world = village(over=TOWN)
    rob(world)
    assert {"ada", "ben"} <= {*world.wanted("sable")[0].believers}
    world.do.pardon("sable", "purse")
    assert world.wanted("sable") == world.wanted(WOMAN) == []
    assert world.npc("ada").grudges == []


def test_she_speaks_of_herself_as_me(village):
    world = village(over=TOWN)
    slots = {"perpetrator": "rook", "victim": "sable", "offence": "a theft"}
    world.do.event("crime", place="inn", id="purse", slots=slots, witnesses="sable")
    (heard,) = (e for e in world.do.tell("sable", "ada", "purse").log if e.kind == "told")
    assert "a tall woman" in heard.text and "against me" in heard.bark


CASE = """
events:
  - {id: purse, at: day 1 09:00, kind: crime, place: inn, witnesses: [you, ada, ben, sable],
     slots: {perpetrator: sable, victim: ada, offence: a theft}}
cases: {robbery: {claim: purse, %s then: {remove: $accused}}}
"""


def is_gone(world):
    return any("Removed Sable Thorne" in entry.text for entry in world.log(kinds=["action"]))


def test_votes_for_her_name_and_for_her_looks_count_together(village):
    world = village(CASE % "vote: {by: [ada, ben]},", over=TOWN)
    world.step(2)
    world.do.vote("robbery")
    (case,) = world.cases()
    assert (case.verdict, case.accused, is_gone(world)) == ("proved", "sable", True)


@pytest.mark.parametrize("place", ["inn", "mill"])
@pytest.mark.parametrize("by", [None, "ada"])
def test_a_case_against_her_looks_ends_as_one_against_her(village, place, by):
    world = village(CASE % "", over=TOWN)
    world.step(2)
    world.do.move("sable", place)
    assert world.do.accuse(WOMAN, "purse", by=by).verdict == "proved"
    assert is_gone(world)


def test_an_effect_reaches_her_by_her_looks_and_gives_no_name_away(village):
    heard = "{believes: {ada: {claim: purse, slots: {perpetrator: $thief}}}}"
    told = "{speaker: ada, listener: rook, claim: purse, slots: {perpetrator: $thief}}"
    then = f"[{{move: {{who: rook, place: inn}}}}, {{tell: {told}}}, {{remove: $thief}}]"
    line = f"lines: {{arrest: {{speaker: ada, text: Seize her., requires: {heard}, then: {then}}}}}"
    world = village(CASE % "" + line, over=TOWN)
    world.step(2)
    world.do.talk("ada", line="arrest")
    assert is_gone(world) and world.why("rook", "purse").belief.culprits == [WOMAN]


def robbed(village, more="", **keys):
    world = village(CASE % "" + more, over=TOWN, **keys)
    world.step(2)
    return world


def test_an_effects_event_can_name_her_by_her_looks(village):
    fine = "{kind: crime, place: inn, id: again, slots: {perpetrator: $accused, victim: ben}}"
    world = village(CASE.replace("{remove: $accused}", f"{{event: {fine}}}") % "", over=TOWN)
    world.step(2)
    assert world.do.accuse(WOMAN, "purse").warnings == []
    assert world.rumor("again").truth["perpetrator"] == "sable"


@pytest.mark.parametrize(
    "requires",
    [
        "{believes: {ada: {claim: purse, slots: {perpetrator: sable}}}}",
        "{accurate: {ada: purse}}",
        "{believes: {ada: {claim: purse, slots: {perpetrator: $x}}}, at: {$x: inn}}",
        "{believes: {ada: {claim: purse, slots: {perpetrator: $x}}}, knows: {$x: purse}}",
    ],
)
def test_in_a_condition_her_looks_are_her(village, requires):
    world = robbed(village, f"lines: {{so: {{speaker: ada, text: So., requires: {requires}}}}}")
    assert said(world.do.talk("ada")) == ["So."]


def test_whoever_saw_her_is_not_mistaken(village, cli):
    world = robbed(village)
    assert [version.false for version in world.spread("purse").versions] == [False, False]
    assert world.blame("purse").falsehoods == []
    shown = cli("why", "ada", "purse", "-w", world.name)
    assert "Ada knew the perpetrator only as a tall woman in red." in shown
    assert "mistook" not in shown and "Wrong" not in shown
    assert "did not know the name" in cli("rumor", "purse", "-w", world.name)


def test_a_line_calls_her_what_its_speaker_does(village):
    more = """variables: {sought: nobody}
lines: {seek: {speaker: [ada, ben], text: "Find {sought}. I mean {sable}."}}
reactions: {note: {to: purse, who: ada, slots: {perpetrator: $x}, then: {set: {sought: $x}}}}
"""
    world = robbed(village, more)
    assert [said(world.do.talk(npc, line="seek")) for npc in ("ada", "ben")] == [
        ["Find a tall woman in red. I mean a tall woman in red."],
        ["Find a tall woman in red. I mean Sable Thorne."],
    ]


def test_she_takes_a_charge_against_her_looks_as_one_against_her(village):
    world = village(over=TOWN)
    rob(world)
    report = world.do.accuse(WOMAN, "purse")
    (answer,) = [entry for entry in report.log if entry.kind == "said" and entry.told_by == "sable"]
    assert answer.text == said(world.do.tell("ben", "sable", "purse"))[0]
    assert "you" in [grudge.against for grudge in world.npc("sable").grudges]


def test_she_does_not_come_to_believe_a_lie_about_her_looks(village):
    world = village(over=TOWN)
    slots = {"perpetrator": "cole", "victim": "ada", "offence": "a theft"}
    world.do.event("crime", place="inn", id="purse", slots=slots, witnesses=["you"])
    world.do.tell("you", "sable", "purse", slots={"perpetrator": WOMAN})
    assert world.why("sable", "purse").belief.slots["perpetrator"] == "unknown"


def test_she_is_still_wanted_once_a_patch_has_made_her_known(db):
    def town(**keys):
        people = {id: {"schedule": "inn"} for id in ("ada", "ben", "sable")}
        return {"places": {"inn": {}}, "npcs": people | {"sable": people["sable"] | keys}}

    rob(world := db.init(town(stranger=True, looks="a pedlar"), name=unique_name()))
    world.do.patch(town())
    assert world.wanted("sable")[0].believers == ["ada", "ben"]


CONFESSION = """
events:
  - {id: purse, at: day 1 02:00, kind: crime, place: mill, witnesses: [sable],
     slots: {perpetrator: sable, victim: ada, offence: a theft}}
documents: {note: {place: inn, grants: {purse: {slots: {perpetrator: unknown}}}}}
lines: {own-up: {speaker: sable, cue: confronted, text: I did it., grants: purse}}
cases: {robbery: purse}
"""


@pytest.mark.parametrize("schemes", ["[]", "[lie]"])
def test_her_confession_is_proof_to_someone_who_lacks_her_name(village, schemes):
    world = village(CONFESSION + f"npcs: {{sable: {{schemes: {schemes}}}}}", over=TOWN)
    world.do.examine("note"), world.do.ask("sable", "purse"), world.do.confront("sable", "purse")
    (note,) = [note for note in world.view().notes if note.of_open_case]
    assert "confessed" in note.text and "Sable" not in note.text
    assert world.do.accuse(WOMAN, "purse").verdict == "proved"


def test_a_variable_with_her_looks_passes_for_her(village):
    more = "variables: {jailed: nobody}\nendings: {end: {text: Done., when: {jailed: sable}}}"
    world = robbed(village, more)
    assert world.do.set("jailed", WOMAN).log[0].text == "Set jailed to a tall woman in red"
    assert world.endings()[0].holds


@pytest.mark.parametrize(
    "requires",
    [
        "{resents: {ada: sable}}",
        "{regards: {ada: {sable: {trust: under 0}}}}",
        "{thinks: {ada: {sable: purse}}}",
    ],
)
def test_what_is_felt_or_thought_of_her_looks_is_of_her(village, requires):
    world = robbed(village, f"endings: {{end: {{text: Done., when: {requires}}}}}")
    assert world.endings()[0].holds
    assert world.thinks(["ada", "sable"], "purse").knows


def test_a_pardon_does_not_give_her_name_away(village):
    world = robbed(village)
    world.do.pardon("sable", "purse")
    notes = [note.text for note in world.view().notes]
    assert "pardoned" in notes[-1] and "Sable" not in notes[-1]


def test_whoever_has_known_her_from_the_start_knew_her_before_it(village):
    world = village(CASE.replace("09:00", "02:00") % "", over=TOWN)
    seen = [world.why(npc, "purse").belief.slots["perpetrator"] for npc in ("ada", "ben")]
    assert seen == [WOMAN, "sable"]
    assert "name.sable" in [belief.claim for belief in world.beliefs("ben")]


ELSEWHERE = """
npcs: {cole: {schedule: inn}}
events:
  - {id: purse, at: day 1 09:00, kind: crime, place: mill, witnesses: [you],
     slots: {perpetrator: rook, victim: wren, offence: a theft}}
"""


@pytest.mark.parametrize("npc", ["ada", "ben"])
@pytest.mark.parametrize("timed", ["", "claim_kinds: {crime: {slots: {hour: time}}}"])
def test_whoever_was_with_her_clears_her_with_or_without_her_name(village, npc, timed):
    world = village(ELSEWHERE + timed, over=TOWN)
    world.step(2)
    words = " ".join(said(world.do.tell("you", npc, "purse", slots={"perpetrator": WOMAN})))
    assert world.why(npc, "purse").belief.slots["perpetrator"] == "unknown"
    assert "the Plough" in words and ("Sable" in words) == (npc == "ben")


@pytest.mark.parametrize(("npc", "blamed"), [("ada", WOMAN), ("ben", "unknown")])
def test_an_alibi_by_name_clears_her_looks_for_whoever_has_the_name(village, npc, blamed):
    alibi = "whereabouts: {away: {person: sable, place: hut, starts: day 1 08:00, lasts: 3h}}"
    world = village(
        ELSEWHERE + alibi + "\n",
        over=TOWN.replace("schedule: inn}\n  ben", "schedule: hut}\n  ben"),
    )
    world.step(2)
    world.do.tell("you", npc, "purse", slots={"perpetrator": WOMAN})
    world.do.witness(npc, "away")
    assert world.why(npc, "purse").belief.slots["perpetrator"] == blamed


def test_a_player_called_you_blames_her_in_the_second_person(village):
    world = robbed(village, "npcs: {you: {name: You}}")
    assert world.why("you", "purse").judgements[0].text.startswith("You blame ")
