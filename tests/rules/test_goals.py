"""What an NPC wants, from a mind that is written out by hand."""

from kgsim.authoring.loading import load
from kgsim.rules.abilities import Everyone
from kgsim.rules.society import goals
from kgsim.rules.society.mind import Mind

RULES = load("mall").rules
GRUDGE = {"against": "rook", "claim": "theft", "node": None, "severity": 9000, "sore": True}
VIOLENCE = {"kind": "violence", "subject": "ada", "by": "rook", "amount": 1, "at": 0}


def mind(fear=0, **row):
    axes = {"trust": 0, "fear": fear, "greed": 30, "loyalty": 50, "net": 0}
    stances = [{"toward": "rook", "axes": axes, "met": ["wavering"], "place": "inn"}]
    usual = {"id": "ada", "place": "inn", "dead": False, "stances": stances}
    empty = {key: [] for key in ("grudges", "concerns", "pursued", "chains")}
    return Mind(usual | empty | row, RULES, [], 0, Everyone())


def wanted(own, has_way_out=True):
    return [(aim.verb, aim.target) for aim in goals.goals(own, has_way_out)]


def test_a_sore_grudge_gives_one_accusation():
    assert wanted(mind(grudges=[GRUDGE])) == [("accuse", "rook")]
    assert wanted(mind(grudges=[GRUDGE | {"sore": False}])) == []
    assert wanted(mind(grudges=[GRUDGE], pursued=[["accuse", "rook", "theft"]])) == []
    assert wanted(mind(grudges=[GRUDGE], dead=True)) == []


def test_flight_comes_first_and_takes_fear_and_a_way_out():
    seen = {"grudges": [GRUDGE], "concerns": [VIOLENCE | {"claim": "brawl", "node": None}]}
    assert wanted(mind(fear=90, **seen)) == [("flee", "rook"), ("accuse", "rook")]
    assert wanted(mind(fear=90, **seen), has_way_out=False) == [("accuse", "rook")]
    assert wanted(mind(fear=0, **seen)) == [("accuse", "rook")]
