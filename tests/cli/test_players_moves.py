"""Lies, rumors, blackmail, replies, following, disguises and endings, through `kgsim play`."""

import io

import pytest

from tests.conftest import unique_name
from tests.telling import belief, knowers, said

TOWN = """
start: day 1 08:00
rules: {talk_chance: 0, disclosure_chance: 0, act_chance: 0}
places: {inn: {name: the inn, adjacent: mill}, mill: the mill, den: {hidden: true}}
npcs:
  you: {name: You, player: true, schedule: inn}
  ada: {name: Ada, schedule: inn}
  ben: {name: Ben Hale, schedule: {"06:00": inn, "09:00": mill, "10:00": den}}
  cole: {name: Cole, schedule: inn}
personas: {hood: {name: the hooded man, kept_by: you}, ghost: the ghost}
variables: {coins: 1}
claim_kinds:
  theft:
    text: "{thief} stole {item} {place.at} at {hour}"
    culprit: thief
    harm: 30
    sensitivity: secret
    slots: {thief: npc, item: text, place: place, hour: time}
events:
  - {id: theft, at: day 1 02:00, kind: theft, place: mill, witnesses: [you, cole],
     slots: {thief: cole, item: flour}}
"""


@pytest.fixture
def play(cli, db, write, monkeypatch):
    """Gives what was shown, on one line, and the world."""

    def play(typed, more="", lang="en"):
        name, source = unique_name(), write(f"extends: {write(TOWN)}\n{more}")
        monkeypatch.setattr("sys.stdin", io.StringIO(typed.replace("; ", "\n")))
        shown = cli("play", source, "--world", name, "--lang", lang)
        world = db.open(name)
        assert [check for check in world.verify().checks if not check.passed] == []
        return " ".join(shown.split()), world

    return play


@pytest.mark.parametrize(
    ("lang", "typed", "changed"),
    [
        ("en", "lie to ada about 1 that it was Ben", {"thief": "ben"}),
        ("en", "lie to everyone about flour that it was me", {"thief": "you"}),
        ("en", "lie to ada about 1 that it was at the inn", {"place": "inn"}),
        ("en", "lie to ada about 1 that it was at 3am", {"hour": "03:00"}),
        ("en", "lie to ada about 1 that it was red wine instead of flour", {"item": "red wine"}),
        ("de", "belüge ada über 1 dass es Ben war", {"thief": "ben"}),
        ("fr", "mentir à ada sur 1 que c'était Ben", {"thief": "ben"}),
    ],
)
def test_a_lie_changes_the_detail_that_the_player_chooses(play, lang, typed, changed):
    _, world = play(typed, lang=lang)
    assert belief(world, "ada").slots == belief(world, "you").slots | changed
    assert [(lie.how, lie.by) for lie in world.blame("theft").falsehoods] == [("lie", "you")]


def test_words_that_name_no_detail_tell_nothing(play):
    shown, world = play("lie to ada about 1; lie to ada about 1 that it was Zed; rumor; rumor {x}")
    assert shown.count("Say what you would change") == shown.count("Put it in plain words") == 2
    assert world.status().actions == 0


def test_a_rumor_spreads_and_is_traced_to_the_player(play):
    typed = "rumor to ada that Ben waters the ale; wait 2h; give up"
    shown, world = play(typed, "rules: {talk_chance: 1}")
    assert {"ada", "cole"} <= knowers(world, "rumor/1")
    assert 'You said, without believing it: "Ben waters the ale."' in shown
    assert "waters the ale" in said(world.do.ask("cole", "ben"))[0]
    shown, world = play("spread that Ben is a thief; ask ben about ben")
    assert knowers(world, "rumor/1") == {"you", "ada", "ben", "cole"}
    assert "thief" not in shown.partition("> ask")[2]


def test_blackmail_frightens_only_the_one_whose_secret_it_is(play):
    _, world = play("blackmail ada with 1; blackmail cole")
    assert world.npc("cole").axes["fear"] > world.npc("ada").axes["fear"] == 0


def test_people_say_where_they_last_saw_someone(play):
    more = "facts: {tall: {text: Ben Hale is tall, about: ben, known_by: {ada: direct}}}"
    more += "\nnpcs: {ada: {trusts: {you: 30}}}"
    shown, _ = play("wait 90m; ask ada where ben is; ask cole where Ben was", more)
    to_a_friend, to_a_stranger = shown.split("> ask")[1:]
    assert "Ben Hale was at the inn this morning, at about nine" in to_a_friend
    assert "tall" not in shown and "inn" not in to_a_stranger


def test_someone_is_followed_but_not_into_a_hidden_place(play):
    shown, world = play("follow ben; follow ben; follow ada; go inn; follow ada")
    assert "You follow Ben Hale. The mill, day 1 09:00" in shown
    assert "You lose sight of them." in shown and "You have not just seen them leave." in shown
    assert "Ada is going nowhere." in shown and "den" not in world.view().places


def test_the_player_picks_among_the_replies_that_are_open(play):
    lines = """lines:
      offer:
        speaker: ada
        text: A shilling?
        replies:
          - {text: I am rich., line: rich}
          - {text: Take it., line: paid}
          - {text: Never., line: huff}
      rich: {cue: reply, text: Oh!, requires: {coins: over 5}}
      paid: {cue: reply, text: Ta., then: {add_to: {coins: -1}}}
      huff: {cue: reply, text: Hm.}
    """
    shown, world = play("1; talk cole; talk ada; talk ada; 3; 1; 2", lines)
    assert shown.count("1. Take it. 2. Never.") == 3 and "rich" not in shown
    assert 'You: "Take it." Ada: "Ta."' in shown and "Hm." not in shown
    assert shown.count("Nobody is waiting for your reply.") == 2
    assert world.variables()["coins"] == 0


def test_a_disguise_goes_on_and_off_and_look_says_so(play):
    shown, _ = play("unmask; wear ghost; i; wear hooded man; look; unmask; look")
    assert shown.count("You have no such disguise.") == 2
    assert shown.count("You are disguised as the hooded man.") == 2
    assert "You can pass for the hooded man." in shown
    _, world = play("unmask; wear ghost", "npcs: {you: {appears_as: ghost}}")
    assert (world.view().appears_as, world.status().actions) == ("ghost", 2)


def test_the_game_ends_on_the_first_ending_that_holds_even_for_one_tick(play):
    endings = """endings:
      rich: {text: Rich., when: {coins: over 5}}
      seen: {text: "You keep {coins} coin.", when: {since: "08:30", before: "09:00"}}
      also: {text: Also., when: {since: "08:30"}}
    """
    shown, world = play("wait 3h; talk ada", endings)
    assert "You keep 1 coin. Type `truth`" in shown and "The game is over." in shown
    assert "Also" not in shown and world.status().time == 8.5 * 3600


def test_someone_leaves_as_one_effect_and_can_still_be_accused_and_voted_on(play):
    flight = """
cases: {flour: {claim: theft, proof: {coins: 9}, vote: {by: [ada], at: day 1 10:00}}}
lines: {bye: {speaker: cole, text: I must go., then: {remove: cole}}}
    """
    shown, world = play("talk cole; accuse cole; wait 5h", flight)
    assert "Cole leaves." in shown and "You have no proof of it" in shown
    assert "The vote has gone against Cole." in shown
    assert world.cases()[0].verdict == "unproved"


STRANGER = """npcs: {cole: {stranger: true, looks: a man with a burnt hand}}
cases: {flour: {claim: theft}}"""


def test_a_stranger_is_asked_about_lied_about_and_accused_by_his_looks(play):
    shown, world = play("ask ada about burnt; ask ada where burnt is; accuse burnt", STRANGER)
    asked = [entry.text for entry in world.log(kinds=["action"]) if " ask " in entry.text]
    assert asked == ["Had You ask Ada about a man with a burnt hand"] * 2
    assert world.cases()[0].verdict == "proved" and "Cole" not in shown
    more = "npcs: {ben: {stranger: true, looks: a monk}}"
    _, world = play("lie to ada about 1 that it was the monk", more)
    assert belief(world, "ada").text.startswith("A monk stole")


def test_a_persona_that_the_player_has_not_heard_of_cannot_be_accused(play):
    assert play("accuse ghost", STRANGER)[0].endswith("Say whom you accuse.")


def test_asking_where_nobody_is_asks_nothing(play):
    shown, world = play("ask ada where zork is")
    assert "You can ask about a person" in shown and world.status().actions == 0


def test_the_case_can_be_asked_about_before_there_is_a_note_of_it(play):
    more = """events: [{id: fire, at: day 1 02:00, kind: theft, place: mill, witnesses: [ada],
           slots: {thief: cole, item: coal}}]
lines: {hint: {speaker: ada, text: Smell the smoke., grants: fire}}
cases: {smoke: {claim: fire}}"""
    assert "Smell the smoke." in play("ask ada about the case", more)[0]
    shown, _ = play("ask ben about the case", more)
    assert "coal" not in shown and "fire" not in shown


def test_a_stranger_still_answers_to_his_looks_once_he_has_given_his_name(play):
    _, world = play("ask burnt about himself; help burnt", STRANGER)
    assert world.log(kinds=["action"])[-1].text == "Had You help Cole"
