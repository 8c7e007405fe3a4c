"""One fault never hides another."""

from itertools import combinations

import pytest

import kgsim
from kgsim import ContentError
from kgsim.authoring.story_loading import read_story

FILES = {
    "people.yaml": """
        npcs:
          ada: {schedule: inn, talkativeness: 2, employer: ben, trusts: {cole: 5}}
          ben: {schedule: inn}
          cole: {schedule: inn}
    """,
    "plot.yaml": """
        facts: {debt: {text: The mill is in debt, known_by: {ada: direct}}}
    """,
    "world.yaml": """
        rules: {talk_chance: 0.5}
        places: {inn: }
        contacts: met.csv
        events: {id: wrong, at: day 2, kind: crime, place: inn}
    """,
    "met.csv": "20,ada,ben\n40,ben,cole",
}
FAULTS = {
    "a bad number": ("talkativeness: 2", "talkativeness: lots"),
    "a tie to oneself": ("employer: ben", "employer: ada"),
    "an unknown person": ("{cole: 5}", "{coal: 5}"),
    "a misspelt key": ("talk_chance", "talk_chanse"),
    "an unknown kind": ("kind: crime", "kind: crmie"),
    "bad YAML": ("in debt,", "in debt, ["),
    "a bad contact": ("40,ben", "soon,ben"),
}


@pytest.fixture
def errors(write):
    def check(files, *faults):
        for name, text in files.items():
            for old, new in faults:
                text = text.replace(old, new)
            folder = write(text, f"town/{name}").parent
        return {(error.file, error.line, error.message) for error in kgsim.check(folder).errors}

    return check


@pytest.mark.parametrize(("one", "other"), list(combinations(FAULTS, 2)))
def test_two_faults_give_both_their_errors_and_no_other(errors, one, other):
    alone = [errors(FILES, FAULTS[fault]) for fault in (one, other)]
    assert list(map(len, alone)) == [1, 1]
    assert errors(FILES, FAULTS[one], FAULTS[other]) == alone[0] | alone[1]


def test_a_town_that_cannot_be_drawn_is_reported_beside_a_typo(errors):
    files = {
        "world.yaml": """
            places: {inn: }
            npcs: {ada: {schedule: inn}}
            pools: {thief: {candidates: ada}, fence: {candidates: ada}}
            events: {id: wrong, at: day 2, kind: crime, place: inn}
        """
    }
    undrawable, both = errors(files), errors(files, ("place: inn", "place: imn"))
    assert [message for *_, message in both - undrawable] == ["There is no place 'imn'."]
    assert set() < undrawable < both


def test_a_story_has_all_its_errors_at_once(write):
    story = "world: whiterun\nuntil: day 2\nseeds: many\nexpect: {knows: jarl-deth}"
    with pytest.raises(ContentError) as refusal:
        read_story(write(story))
    assert [problem.line for problem in refusal.value.problems] == [3, 4]
