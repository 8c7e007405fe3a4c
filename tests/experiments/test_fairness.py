"""What `solve` says of a case's fairness, and its walkthroughs in `play`."""

import io
import re
from pathlib import Path

import pytest

import kgsim
from kgsim import InputError
from kgsim.experiments.solving.fairness import Finding, shortcuts
from tests.conftest import unique_name
from tests.detective.fires import CONFESSION, FERRIED, PLANTED, TICKETS, fire
from tests.experiments.test_solving import mystery

SUSPECTS = ["ada", "ben", "cole"]


def judged(db, content, until="day 1 11:00"):
    """Seed 0, and who has which role in it."""
    roles = kgsim.seed(content)["template_assignments"]["plot"]["roles"]
    found = db.solve(content, seeds=1, until=until).seeds[0]
    return found, {role: people[0]["npc"] for role, people in roles.items()}


def test_a_pure_guess_is_solved_but_not_fair(cli, write):
    source = write(fire("documents: {scarf: {name: a scarf, place: mill, text: It is Ada's.}}"))
    found = cli("solve", source, "--seeds", 2, "--until", "day 1 09:00", "--json", status=1)
    assert (found["share"], found["fair_share"]) == (1, 0)
    assert [(one["fair"], one["suspects"]) for one in found["seeds"]] == [("guess", SUSPECTS)] * 2
    assert "Ada, Ben and Cole" in found["seeds"][0]["reasoning"][-1]


def test_a_confession_from_confronting_each_in_turn_is_no_deduction(db):
    found, _ = judged(db, fire(CONFESSION), "day 1 15:00")
    assert (found.fair, found.suspects) == ("guess", SUSPECTS)
    assert "A confession does not count" in " ".join(found.reasoning)


def test_alibis_see_through_a_planted_clue(db):
    found, roles = judged(db, fire(TICKETS, FERRIED, PLANTED))
    assert (found.fair, found.firm, found.suspects) == ("deduced", True, [roles["culprit"]])
    second = roles["second"].title()
    assert f"According to Dora and the tickets, {second} was at the ferry" in str(found.reasoning)
    assert "sets aside a can" in found.reasoning[-1]


def test_one_source_is_not_firm_even_if_it_is_said_back_or_a_confession_bears_it_out(db):
    said_back = (
        "lines: {yes-so: {speaker: dora, cue: shown, text: So., grants: [second-was, third-was]}}"
    )
    found, _ = judged(db, fire(TICKETS, said_back), "day 1 15:00")
    assert (found.fair, found.firm) == ("deduced", False)
    found, _ = judged(db, fire(TICKETS, CONFESSION), "day 1 15:00")
    assert (found.fair, found.firm) == ("deduced", False)
    assert "bears it out by confessing" in found.reasoning[-1]


def test_a_false_clue_that_nothing_belies_is_not_fair(db):
    found, roles = judged(db, fire(PLANTED), "day 1 09:00")
    assert (found.fair, found.suspects) == ("guess", sorted([roles["culprit"], roles["second"]]))
    assert "the evidence misleads" in str(found.reasoning)


def test_a_name_that_is_only_in_the_wording_is_left_to_the_writer(cli, write):
    source = write(fire("documents: {can: {place: mill, text: 'It is marked {plot.culprit}.'}}"))
    found = cli("solve", source, "--seeds", 1, "--until", "day 1 09:00", "--json")
    assert (found["fair_share"], found["seeds"][0]["fair"]) == (0, "in_prose")
    assert found["seeds"][0]["texts"] == ["can"]


def test_a_witness_who_must_be_won_over_is_heard(db):
    content = fire(TICKETS, FERRIED)
    content["lines"]["ferried"]["requires"] = {"trust": "at least 20"}
    assert judged(db, content, "day 1 18:00")[0].firm


def test_means_motive_and_an_hour_that_is_put_right(db):
    content = fire("""
        facts:
          spite: {text: The tenant hated the miller, about: plot.culprit}
          greed: {text: "{plot.second} was the miller's heir", about: plot.second}
          oil: {text: "{plot.culprit} bought lamp oil", about: plot.culprit}
        whereabouts: {lurked: {person: plot.culprit, place: mill, starts: day 1 02:30, lasts: 1h}}
        documents:
          diary: {place: mill, grants: [spite, greed, oil, lurked]}
          clock: {place: mill, grants: {fire: {slots: {culprit: unknown, hour: "01:00"}}}}
          report: &true {place: ferry, grants: {fire: {slots: {culprit: unknown}}}}
          logbook: *true
        cases: {who: {claim: fire, shows: {spite: motive, greed: motive, oil: means}}}
    """)
    content["claim_kinds"]["arson"] |= {"text": "{culprit} set fire to the mill at {hour}"}
    content["claim_kinds"]["arson"]["slots"]["hour"] = "text"
    content["events"][0]["slots"]["hour"] = "03:00"
    found, roles = judged(db, content, "day 1 10:00")
    assert (found.fair, found.suspects) == ("deduced", [roles["culprit"]])
    said = " ".join(found.reasoning)
    assert "had the means" in said and "day 1 03:00" in said and "sets aside clock" in said
    del content["facts"]["oil"]["about"]
    with pytest.raises(InputError, match="'oil' is about nobody"):
        db.solve(content)


def test_the_suspects_are_the_cases_and_must_hold_the_culprit(db):
    content = fire()
    content["cases"]["who"]["suspects"] = ["plot.culprit", "dora"]
    found, roles = judged(db, content, "day 1 08:00")
    assert found.suspects == [roles["culprit"], "dora"]
    content["cases"]["who"]["suspects"] = ["plot.second", "dora"]
    with pytest.raises(InputError, match="is no suspect"):
        db.solve(content)


ALIBI = {"about": "fire", "text": "So.", "lie": True, "grants": "second-was"}


@pytest.mark.parametrize(
    ("line", "winners"),
    [
        (ALIBI | {"grants": {"second-was": {"slots": {"place": "inn"}}}}, ["lies"]),
        ({"about": "fire", "text": "I will not say."}, ["refuses", "answers_unlike"]),
        (ALIBI | {"speaker": "dora", "text": "So, {plot.culprit}."}, ["most_talked_of"]),
    ],
)
def test_it_warns_of_each_shortcut_that_beats_chance(db, line, winners):
    content = fire()
    content["npcs"]["dora"]["schedule"] = "inn"
    content["lines"] = {
        "odd": {"speaker": "plot.culprit"} | line,
        "usual": ALIBI
        | {"speaker": ["plot.second", "plot.third", *["plot.culprit"] * ("speaker" in line)]},
    }
    found = db.solve(content, seeds=4, until="day 1 08:00")
    assert {one.name: one.hit_rate for one in found.shortcuts if one.beats_chance} == (
        dict.fromkeys(winners, 1)
    )
    assert sum("beats chance" in warning for warning in found.warnings) == len(winners)


def test_a_little_luck_does_not_beat_chance():
    def beats(hits):
        names = ("lies", "refuses", "most_talked_of", "answers_unlike")
        findings = [Finding("guess", chance=0.25, hits=dict.fromkeys(names, hit)) for hit in hits]
        return shortcuts(findings)[0].beats_chance

    assert not (beats([1, 1]) or beats([0.25] * 200) or beats([1] * 7 + [0] * 13))
    assert beats([1] * 11 + [0] * 9)


def piped(cli, monkeypatch, source, story):
    typed = Path(story).with_suffix(".txt").read_text("utf-8")
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    return typed, cli("play", source, "--world", unique_name())


def test_a_walkthrough_has_its_waits_and_can_be_piped_into_play(cli, write, monkeypatch, tmp_path):
    content = mystery(["night", "shown", "hidden"])
    content["npcs"]["thief"]["name"] = "Joan of Arc"
    content["documents"]["chest"]["name"] = "the key to the chest"
    content["lines"]["confession"]["about"] = "clue-3"
    source = write(content)
    options = "--seeds", 1, "--until", "day 1 17:00", "--out", tmp_path, "--json"
    found = cli("solve", source, *options, status=1)
    typed, said = piped(cli, monkeypatch, source, found["files"][0])
    assert typed.splitlines()[1:] == found["seeds"][0]["words"]
    assert "Wait until day 1 13:" in typed and "with note" in typed
    assert not re.search("theft|clue-|line-|'", typed)
    assert "You have proved that it was Joan of Arc." in said


def test_the_manor_is_deduced_without_its_killers_moves_and_played_through(
    cli, monkeypatch, tmp_path
):
    found = cli("solve", "manor", "--seeds", 1, "--out", tmp_path, "--json")
    assert (found["fair_share"], found["seeds"][0]["firm"]) == (1, True)
    assert not re.search("knife|glove|Elsie", str(found["seeds"][0]["reasoning"]))
    assert "You have proved" in piped(cli, monkeypatch, "manor", found["files"][0])[1]


HAGGLING = """
lines:
  offer:
    speaker: dora
    text: What is it worth?
    replies: [{text: Nothing., line: sulks}, {text: A shilling., line: ferried}]
  sulks: {speaker: dora, cue: reply, text: Good day.}
  ferried: {speaker: dora, cue: reply, text: I rowed two over., grants: [second-was, third-was]}
cases: {who: {claim: fire, proof: {said: ferried}}}
"""


def test_a_clue_behind_a_reply_is_found_and_played_through(cli, write, monkeypatch, tmp_path):
    source, options = write(fire(HAGGLING)), ("--until", "day 1 14:00", "--out", tmp_path)
    found = cli("solve", source, "--seeds", 1, *options, "--json")
    assert (found["share"], found["seeds"][0]["fair"]) == (1, "deduced")
    typed, said = piped(cli, monkeypatch, source, found["files"][0])
    assert "Reply 2." in typed and "You have proved" in said


def test_an_alibi_whose_time_is_put_right_clears_nobody(db):
    content = fire("""
        whereabouts:
          slow: {person: plot.culprit, place: ferry, starts: day 1 02:30, lasts: 1h, untrue: true,
                 sensitivity: gated, known_by: {dora: direct}}
        documents: {clock: {place: ferry, text: It is an hour slow.}}
        lines:
          all: {speaker: dora, text: All., rests: never, grants: [slow, second-was, third-was]}
          oh:
            speaker: dora
            cue: shown
            about: clock
            text: Slow?
            then: {retract: {speaker: dora, listener: you, claim: slow, slots: {when: "03:45"}}}
    """)
    found, roles = judged(db, content, "day 1 16:00")
    assert (found.fair, found.suspects) == ("deduced", [roles["culprit"]])
    assert "sets aside" not in str(found.reasoning)


def test_the_manors_own_story_passes(cli):
    assert "5 expectations passed" in cli("test", "manor", "--seeds", 4)
