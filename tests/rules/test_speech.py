"""People speak of themselves in the first person, and to their listener in the second."""

import pytest

from kgsim.authoring.loading import built_in
from kgsim.core.wording import GAP, sentence
from kgsim.rules.dialogue.speech import Voice

NAMES = {"ada": "Ada", "ben": "Ben", "cole": "Cole"}
ADA_TO_BEN = Voice("ada", NAMES, built_in().phrases, now=0, listener="ben")


def spoken(template, first_person=None, about=None):
    people = sorted(set(GAP.findall(template)))
    claim = {"kind": "any", "template": template, "first_person": first_person, "slain": None}
    claim |= {"slots": people, "slot_types": ["npc"] * len(people), "topics": about}
    return ADA_TO_BEN.claim(claim, people)


@pytest.mark.parametrize(
    ("template", "words"),
    [
        ("{ada} has won", "I have won"),
        ("{ben} is late", "You are late"),
        ("{ada} never carries cash", "I never carry cash"),
        ("{ada} watches {ben}", "I watch you"),
        ("{ben} was seen with {ada}", "You were seen with me"),
        ("{ada} broke their word to {cole}", "I broke my word to Cole"),
        ("{cole} took {ada}'s hat", "Cole took my hat"),
        ("{ada} and {cole} meet at night", "Cole and I meet at night"),
        ("{cole} says {ben} has left", "Cole says you have left"),
        ("{ada} cut {ada}", "I cut myself"),
        ("{ada} goes out and doesn't pay", "I go out and don't pay"),
        ("There is someone called {ada}", "There is someone called Ada"),
        ("{ada} sells cats and dogs", "Ada sells cats and dogs"),
        ("{ada} hit {cole} with his stick", "Ada hit Cole with his stick"),
        ("Old {ada} is rich", "Old Ada is rich"),
    ],
)
def test_verbs_and_pronouns_agree_or_else_the_names_stay(template, words):
    assert spoken(template) == words


def test_a_fact_is_put_like_any_claim_and_its_own_wording_wins():
    assert spoken("Ben has lost his dog", about=["ben"]) == "You have lost your dog"
    assert spoken("Old Ada is rich", "I am rich", ["ada"]) == "I am rich"
    assert spoken("Old Ben is rich", "I am rich", ["ben"]) == "You are rich"


def test_someone_called_you_reads_well_in_the_log():
    assert sentence("{a} broke their word to {b}", {"a": "You", "b": "Ada"}) == (
        "You broke your word to Ada"
    )
    assert sentence("{a} accused {b}", {"a": "Ada", "b": "You"}) == "Ada accused you"
