"""A word means the same in a story as in a line, and any condition can count people."""

from random import Random

import pytest

import kgsim
from kgsim.authoring.story_loading import read_story
from kgsim.core.progress import silent
from kgsim.experiments import sweeps
from tests.conftest import WORLDS

THEFT = {"kind": "theft", "place": "inn", "slots": {"thief": "rook"}}
TOWN = {
    "extends": str(WORLDS / "village.yaml"),
    "rules": {"talk_chance": 0.5, "mutation_chance": 0.5, "act_chance": 1},
    "npcs": {"you": {"player": True, "schedule": "inn"}},
    "groups": {"regulars": ["ben", "cole", "dora"], "pair": ["ben", "fay"]},
    "facts": {
        "affair": {"text": "The duke has a lover", "known_by": {"ada": "direct"}},
        "denial": {"text": "The duke has no lover", "excludes": "affair"},
    },
    "events": [
        {"id": "theft", "at": "day 1 09:00", "witnesses": ["ada", "eli"], "unseen": "thief"} | THEFT
    ],
}
LIE = {"speaker": "ada", "listener": "fay", "claim": "theft", "slots": {"thief": "cole"}}
DEATH = {"kind": "death", "place": "hut", "slots": {"victim": "dora"}, "witnesses": []}
ACTIONS = [
    {"at": "day 1 08:00", "tell": {"speaker": "ada", "listener": "ben", "claim": "affair"}},
    {"at": "day 1 08:00", "witness": {"npc": "ben", "claim": "denial"}, "event": DEATH},
    {"at": "day 1 09:00", "betray": "ben", "tell": LIE},
]
WORDS = {
    **dict.fromkeys(("knows", "believes", "suspects", "accurate"), ("theft", "affair")),
    "never_hears": ("theft", "affair"),
    "resents": ("you", "rook"),
    "turns": ("hostile", "allied"),
    "begins": ("vendetta",),
    "does": ("betray", "accuse"),
}


def drawn(random):
    """An expectation, and the condition that the manual says it is."""
    key = random.choice([*WORDS])
    what, who = random.choice(WORDS[key]), random.choice(["ben", "fay", "pair", "regulars", None])
    share = None if key == "never_hears" else random.choice([None, None, "any", "50%"])
    expected, test, more = {key: what, "who": who, "share": share}, what, {}
    if key in ("believes", "suspects") and what == "theft" and random.random() < 0.5:
        expected["slots"] = {"thief": random.choice(["cole", "unknown"])}
        test = {"claim": what, "slots": expected["slots"]}
    if key in ("turns", "begins", "does"):
        more = {"toward": random.choice([None, "you", "ada"])}
    if key == "never_hears":
        heard = {"ever": {"knows": {"$them": what}}}
        return expected, {"not": {"among": {"who": who, "share": "any", "that": heard}}}
    is_a_belief = "theft" in WORDS[key]
    if who and not share and (is_a_belief or who in ("ben", "fay")):
        return expected | more, {key: {who: test}} | more
    among = {"who": who, "share": share or ("all" if who or is_a_belief else "any")}
    among |= {"that": {key: {"$them": test}} | more}
    among |= {"where": {"knows": {"$them": what}}} if key == "accurate" else {}
    return expected | more, {"among": among}


def test_an_expectation_and_the_same_condition_in_a_line_agree(db, write):
    random = Random(1)
    expectations, conditions = zip(*(drawn(random) for _ in range(150)), strict=True)
    lines = {f"n{n:03}": {"text": "Hi", "requires": c} for n, c in enumerate(conditions)}
    world = write(TOWN | {"lines": {id: {"speaker": "ada"} | line for id, line in lines.items()}})
    story = {"world": world.name, "until": "day 1 15:00", "actions": ACTIONS}
    loaded, skipped, seen = read_story(write(story | {"expect": expectations})), [], set()
    with sweeps.played(db._store, loaded, range(3), skipped, silent) as runs:
        for run in runs:
            found = sorted(db.open(run.world.name).lines("ada"), key=lambda line: line.line)
            for number, (expected, line) in enumerate(zip(expectations, found, strict=True)):
                failed = [b.text for b in line.blocked_by if b.reason not in ("absent", "resting")]
                assert run.answers[number].holds == (not failed), (expected, failed)
                seen.add((next(iter(expected)), not failed))
    assert (skipped, seen) == ([], {(key, holds) for key in WORDS for holds in (True, False)})


def test_each_word_has_one_meaning(db, write):
    expected = {
        "{who: ben, knows: affair}": False,  # he has rejected it
        "{who: ben, never_hears: affair}": False,
        "{that: {ever: {knows: {ben: affair}}}}": True,
        "{that: {knows: {fay: theft}}}": True,
        "{that: {believes: {fay: theft}}}": False,  # she only guesses at the thief
        "{that: {knows: {pair: denial}}}": False,
        "{who: pair, knows: denial, share: any}": True,
        "{who: [ada, fay], accurate: theft}": False,
        "{who: [ada, rook], accurate: theft}": True,
        "{that: {ever: {resents: {ben: you}}}}": True,
        "{that: {ever: {resents: {ben: ada}}}}": False,
        "{that: {among: {who: regulars, that: {alive: $them}}}}": True,
        "{that: {among: {who: [ben, dora], that: {alive: $them}}}}": False,
    }
    quiet = write(TOWN | {"rules": {"talk_chance": 0}})
    story = write(f"""
        world: {quiet.name}
        until: day 1 09:00
        actions: {ACTIONS}
        expect: [{", ".join(expected)}]
    """)
    found = db.test(story, seeds=1).expectations
    assert dict(zip(expected, (verdict.passed for verdict in found), strict=True)) == expected
    assert found[5].reason == "It is so for 1 of 2. Fay does not know 'denial'."


@pytest.mark.parametrize(("named", "blamed"), [("wren", "wren"), ("rook", "nobody")])
def test_an_event_can_wait_until_enough_people_blame_the_same_person(village, named, blamed):
    world = village("""
        variables: {blamed: nobody, leader: nobody}
        groups: {regulars: [ben, cole, dora]}
        rules: {talk_chance: 0, act_chance: 0}
        events:
          - {id: theft, at: day 1 08:00, kind: theft, place: mill, slots: {thief: rook},
             witnesses: ada}
          - id: mob
            kind: crime
            place: inn
            when:
              among:
                - who: regulars
                  share: 60%
                  that: {knows: {$them: {claim: theft, slots: {thief: $culprit}}}}
                - {who: [ben, wren], as: $first, share: any, that: {at: {$first: inn}}}
            then: [{set: {name: blamed, value: $culprit}}, {set: {name: leader, value: $first}}]
    """)
    world.do.tell("ada", "ben", "theft", slots={"thief": "wren"})
    world.do.tell("ada", "cole", "theft", slots={"thief": named})
    world.step()
    leader = "nobody" if blamed == "nobody" else "ben"
    assert world.variables() == {"blamed": blamed, "leader": leader}


def test_check_sees_through_a_quantifier_and_an_ever(write):
    hidden = {"text": "There is gold", "sensitivity": "gated", "known_by": {"wren": "direct"}}

    def warnings(who):
        when = {"among": {"who": who, "that": {"ever": {"knows": {"$them": "gold"}}}}}
        town = TOWN | {"facts": {"gold": hidden}, "events": [{"id": "rush", "when": when} | THEFT]}
        return [w for w in kgsim.check(write(town)).warnings if "'rush'" in w.message]

    assert (len(warnings("wren")), len(warnings("regulars"))) == (0, 1)
