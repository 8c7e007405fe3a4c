"""What someone thinks that others believe comes from their own evidence, and from nothing else."""

import random
from itertools import permutations

import pytest

from kgsim import ContentError, InputError
from tests.conftest import draws
from tests.telling import knowers, said, steal, tell, told

PLAYER = "npcs: {you: {name: Kit, player: true, schedule: inn}}"


def thinks(world, people, claim="theft", **keys):
    return world.thinks(people.split(), claim, **keys)


def knows(world, people, claim="theft", **keys):
    return thinks(world, people, claim, **keys).knows


def test_those_who_saw_it_together_know_that_of_each_other_to_any_depth(village):
    world = village()
    steal(world, "ada", "ben")
    found = thinks(world, "ada ben")
    assert (found.knows, found.text) == (True, "Rook stole flour")
    assert found.slots == {"thief": "rook", "item": "flour"}
    assert found.because == "Ada saw Ben see it on day 1 08:00."
    assert knows(world, "ada ben " * 20)
    assert not knows(world, "ada cole") and not knows(world, "cole ada")
    assert not knows(world, "ada ben cole")
    assert thinks(world, "ada cole").because == "Ada has no grounds to think so."


def test_a_telling_is_known_to_both_of_them_and_to_nobody_else(village):
    world = village()
    steal(world, "ada", "dora")
    world.step(1)
    tell(world, "ada", "ben")
    tell(world, "ben", "cole")
    assert thinks(world, "ada ben").because == "Ada told Ben on day 1 09:00."
    assert knows(world, "ben ada ben") and knows(world, "cole ben")
    assert not any(knows(world, chain) for chain in ("ada cole", "dora ben", "ben dora"))
    assert not knows(world, "ada ben", at="day 1 08:30")


def test_it_is_wrong_once_the_other_has_heard_otherwise(village):
    world = village()
    steal(world, "ada", "dora")
    tell(world, "ada", "ben", thief="wren")
    for _ in range(2):
        world.do.witness("ben", "theft")
    assert world.why("ben", "theft").belief.slots["thief"] == "rook"
    assert thinks(world, "ada ben").slots["thief"] == "wren"


def test_what_someone_says_outweighs_what_they_were_told_before(village):
    world = village()
    steal(world, "ada")
    tell(world, "ada", "ben")
    world.step(1)
    tell(world, "ben", "ada", thief="unknown")
    assert thinks(world, "ada ben").text == "Someone stole flour"
    world.step(1)
    tell(world, "ada", "ben")
    found = thinks(world, "ada ben")
    assert found.text == "Rook stole flour"
    assert found.because == (
        "Ben told it on day 1 09:00, and Ada heard. Ada told Ben on day 1 10:00."
    )


def test_an_announcement_is_common_to_all_who_hear_it(village):
    world = village()
    steal(world, "ada")
    world.do.announce("ada", "theft")
    assert thinks(world, "ben cole").because == "Ben heard Ada tell Cole on day 1 08:00."
    assert knows(world, "ben cole dora ada") and not knows(world, "ben wren")


def test_a_watcher_who_could_not_be_seen_gives_no_grounds(village):
    world = village("npcs: {cole: {visible: false}}")
    steal(world, "ada", "ben", "cole", "wren")
    assert knowers(world) >= {"cole", "wren"}
    assert not knows(world, "ada cole") and not knows(world, "ada wren")
    assert knows(world, "cole ada") and knows(world, "wren ada ben")
    assert not knows(world, "cole ada cole") and not knows(world, "wren ada wren")


def test_a_mask_is_whom_they_think_to_know_it(village):
    world = village("personas: {hood: the hooded man}\nnpcs: {cole: {appears_as: hood}}")
    steal(world, "ada", "cole")
    assert knows(world, "ada hood") and not knows(world, "ada cole")


def test_hearing_that_someone_has_made_an_accusation_is_hearing_that_they_know(village):
    world = village(PLAYER)
    steal(world, "you")
    world.do.move("rook", "inn")
    deed = next(e.claim for e in world.do.accuse("rook", "theft").log if e.kind == "witnessed")
    assert not knows(world, "wren you")
    world.do.move("wren", "inn")
    tell(world, "ada", "wren", deed)
    assert knows(world, "wren you")


@pytest.mark.parametrize(
    ("people", "message"),
    [
        ([], "chain of 2 to 100"),
        (["ada"], "chain of 2"),
        ("ab", "chain of 2"),
        (["ada", "bne"], "bne"),
    ],
)
def test_a_chain_that_names_nobody_is_refused(village, people, message):
    world = village()
    steal(world, "ada")
    with pytest.raises(InputError, match=message):
        world.thinks(people, "theft")


def test_it_is_a_condition_that_binds_a_name(village):
    world = village(
        """
        events:
          - {id: theft, at: day 1 09:00, kind: theft, place: inn, witnesses: ada,
             slots: {thief: rook, item: wine}}
          - id: echo
            when: {thinks: {ben: {ada: {ben: {claim: theft, slots: {thief: $who}}}}}}
            kind: theft
            place: hut
            slots: {thief: $who, item: flour}
        """
    )
    world.step(2)
    assert "echo" not in {rumor.claim for rumor in world.rumors()}
    tell(world, "ada", "ben", thief="wren")
    world.step(1)
    assert world.rumor("echo").truth["thief"] == "wren"


def test_a_condition_that_names_a_stranger_to_the_world_is_refused(village):
    with pytest.raises(ContentError, match="bne"):
        village("facts: {f: x}\nlines: {hm: {text: Hm., requires: {thinks: {ada: {bne: f}}}}}")


def test_nobody_volunteers_what_they_saw_the_player_hear(village):
    def volunteered(is_there):
        world = village(PLAYER + "\nrules: {disclosure_chance: 1}")
        steal(world, "ada")
        world.do.move("you", "inn" if is_there else "hut")
        world.do.announce("ada", "theft")
        world.do.move("you", "inn")
        return told(world.step(3))

    assert volunteered(is_there=False) == {"theft"}
    assert volunteered(is_there=True) == set()


def test_a_perspective_marks_what_has_passed_between_the_two(village):
    world = village(PLAYER)
    for id, seer in (("mine", "you"), ("hers", "ada"), ("other", "ben")):
        steal(world, seer, id=id, item={"mine": "flour", "hers": "wine", "other": "silver"}[id])
    tell(world, "you", "ada", "mine")
    tell(world, "ada", "you", "hers")
    tell(world, "ben", "ada", "other")
    marks = {one.text: one.shared for one in world.perspective("ada", to="you").says}
    thefts = [marks[f"Rook stole {item}."] for item in ("flour", "wine", "silver")]
    assert thefts == ["from_listener", "to_listener", None]
    assert "the listener told you this" in world.prompt("ada", to="you")


@pytest.mark.parametrize("seed", range(draws(3, 30)))
def test_what_someone_thinks_turns_on_nothing_outside_their_evidence(village, seed):
    """Ada has the same experience in two worlds, and all that she has no part in differs."""
    others, answers, holders = ["ben", "cole", "dora", "eli"], [], []
    for behind_her_back in (random.Random(seed + 100), random.Random(seed + 200)):
        world, plainly = village("npcs: {fay: {visible: false}}"), random.Random(seed)
        unseen = behind_her_back.sample(["fay", "wren", "rook"], 2)
        steal(world, "ada", plainly.choice(others), *unseen)
        for _ in range(4):
            version = {"thief": plainly.choice(["rook", "wren"]), "item": "flour"}
            other = plainly.choice(others)
            tell(world, "ada", other, **version)
            holding = sorted(knowers(world) & {*others})
            teller = behind_her_back.choice(holding)
            hearer = behind_her_back.choice([id for id in others if id != teller])
            tell(world, teller, hearer, item=behind_her_back.choice(["silver", "wine"]))
            if plainly.random() < 0.5:
                tell(world, other, "ada", **version)
        chains = [*permutations([*others, "fay", "wren"], 1), *permutations([*others, "ada"], 2)]
        answers.append([world.thinks(["ada", *chain], "theft") for chain in chains])
        holders.append([world.why(id, "theft") for id in others])
    assert answers[0] == answers[1] and holders[0] != holders[1]
    assert any(one.knows for one in answers[0])


def test_a_question_is_noticed_and_passed_on_and_the_answer_is_unchanged(village):
    world = village(PLAYER)
    steal(world, "ada")
    assert said(world.do.ask("ada", "rook"))[-1] == "Rook stole flour."
    assert world.why("ada", "asked/you/rook").belief.text == "Kit has been asking about Rook"
    assert knowers(world, "asked/you/rook") == {"ada"}
    world.do.ask("ben", "rook")
    tell(world, "ada", "cole", "asked/you/rook")
    assert knowers(world, "asked/you/rook") == {"ada", "ben", "cole"}
    assert [rumor.claim for rumor in world.rumors()] == ["theft"]


def test_questions_are_gossiped_about_but_not_to_whoever_asked(village):
    world = village(PLAYER + "\nrules: {talk_chance: 1, disclosure_chance: 1}")
    world.do.ask("ada", "mill")
    heard = {entry.npc for entry in world.step(6).log if entry.kind == "told"}
    assert heard and "you" not in heard


def test_asked_holds_for_whoever_was_asked_confronted_or_shown(village):
    world = village(
        PLAYER
        + """
facts: {debt: {text: Ben is in debt, about: ben, known_by: {you: direct}}}
documents: {note: {name: a note, carried_by: you}}
lines:
  mill: {text: The mill again?, requires: {asked: mill}}
  debt: {text: The debt again?, requires: {asked: debt}}
  note: {text: The note again?, requires: {asked: note}}
"""
    )
    world.do.ask("ada", "mill")
    world.do.confront("ben", "debt")
    world.do.examine("note")
    world.do.show("cole", "note")
    tell(world, "ada", "dora", "asked/you/mill")
    replies = [said(world.do.talk(id))[0] for id in ("ada", "ben", "cole", "dora")]
    assert replies[:3] == ["The mill again?", "The debt again?", "The note again?"]
    assert "again" not in replies[3]
