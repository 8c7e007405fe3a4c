"""A game hands news out, hushes it up and stirs it again."""

import pytest

from kgsim import InputError
from tests.telling import belief, knowers, said, steal, told

WATCH = """
    npcs:
      ben: {schedule: {"00:00": {sleep: inn}}}
      rook: {tier: dormant}
    factions: {watch: [ada, ben, rook]}
    facts: {order: The gate shuts at dusk}
"""
PLAYER = "npcs: {you: {player: true, schedule: inn}}\nrules: {disclosure_chance: 0}"


def refusal(action, *arguments, **named):
    with pytest.raises(InputError) as caught:
        action(*arguments, **named)
    return caught.value.code


def test_one_briefing_reaches_a_whole_faction_asleep_or_dormant(village):
    world = village(WATCH)
    world.do.brief("watch", "order")
    assert knowers(world, "order") == {"ada", "ben", "rook"}
    (held,) = world.beliefs("rook", as_known=True)
    assert (held.source, held.grade) == ("institutional", "knows_details")
    assert "myself" not in held.text
    assert world.why("ben", "order").event == "order"


def test_a_briefing_passes_over_a_dead_member_and_refuses_one_who_is_named(village):
    world = village(WATCH)
    world.do.event("death", place="inn", slots={"victim": "ada"}, witnesses=[])
    assert refusal(world.do.brief, ["ada", "cole"], "order") == "dead"
    assert refusal(world.do.brief, [], "order") == "refused"
    world.do.brief(["watch", "Cole"], "order", grade="suspects")
    assert {h.npc: h.grade for h in world.rumor("order").holders} == dict.fromkeys(
        ["ben", "cole", "rook"], "suspects"
    )


def test_an_announcement_reaches_all_who_are_there_and_awake_whatever_the_trust(village):
    world = village(WATCH + "\n    rules: {public_trust: 90}")
    steal(world, "ada")
    world.do.announce("ada", "theft")
    assert knowers(world) == {"ada", "cole", "dora", "eli", "fay"}
    assert belief(world, "fay").told_by == "ada"


def test_an_announcement_to_a_chosen_audience_reaches_only_those_of_it_who_are_there(village):
    world = village("groups: {elders: [cole, wren]}")
    steal(world, "ada")
    assert refusal(world.do.announce, "ada", "theft", to="wren") == "not_together"
    assert refusal(world.do.announce, "ben", "theft") == "not_known"
    world.do.announce("ada", "theft", to=["elders", "dora"])
    assert knowers(world) == {"ada", "cole", "dora"}
    world.do.move("ada", "hut"), world.do.move("rook", "mill")
    assert world.do.announce("ada", "theft").warnings == ["Nobody was there to hear it."]


@pytest.mark.parametrize("private", [False, True])
def test_nobody_overhears_a_private_talk(village, private):
    world = village("rules: {overhear_chance: 1}", over=PLAYER)
    steal(world, "ada")
    report = world.do.converse("ada", "ben", private=private)
    assert (report.tellings, report.overhearings) == (1, 0 if private else 2)


def test_a_hush_holds_for_its_span_and_why_not_says_so(village):
    world = village(PLAYER)
    steal(world, "ada", "cole")
    world.do.hush("theft", who="ada", lasts="2h")
    assert told(world.do.converse("ada", "ben")) == set()
    assert told(world.do.ask("ada", "theft")) == set()
    assert told(world.do.converse("cole", "dora")) == {"theft"}
    world.step(2)
    assert world.why_not("ben", "theft").reason == "hushed"
    assert "theft" in told(world.do.converse("ada", "ben"))


def test_a_hush_on_everyone_binds_later_hearers_until_it_is_lifted_in_any_handle(db, village):
    world = village("rules: {talk_chance: 1}")
    steal(world, "ada")
    db.open(world.name).do.hush("theft")
    world.do.tell("ada", "ben", "theft")
    assert world.step(6).tellings == 0
    assert world.why_not("cole", "theft").reason == "hushed"
    db.open(world.name).do.hush("theft", who="ben", off=True)
    assert {entry.told_by for entry in world.step(3).log if entry.kind == "told"} == {"ben"}


def test_a_hushed_victim_accuses_without_telling_the_story(village):
    rules = "rules: {act_chance: 1}"
    slots = {"perpetrator": "cole", "victim": "ada", "offence": "theft"}
    reached = []
    for is_hushed in (False, True):
        world = village(rules)
        world.do.event("crime", place="inn", slots=slots, witnesses="ada", id="wrong")
        if is_hushed:
            world.do.hush("wrong")
        assert any(id.startswith("accuse/ada") for id in world.step(2).events)
        reached.append(len(knowers(world, "wrong")))
    assert reached == [6, 1]


def test_a_promoted_story_is_told_again_but_only_by_those_chosen(village):
    world = village()
    steal(world, "ada", "cole")
    world.step(duration="8d")
    before = world.status().time
    assert told(world.do.converse("ada", "ben")) == set()
    world.step()
    world.do.promote("theft", who="ada")
    assert belief(world, "ada", at=before).stage == "dormant" != belief(world, "ada").stage
    assert told(world.do.converse("cole", "dora")) == set()
    assert told(world.do.converse("ada", "ben")) == {"theft"}


def test_a_promoted_story_spreads_in_the_ticks_of_a_world_that_had_gone_quiet(village):
    world = village("rules: {talk_chance: 1}")
    steal(world, "wren")
    world.step(duration="9d")
    world.do.move("wren", "inn")
    world.do.promote("theft")
    world.step(8)
    assert len(knowers(world)) > 2


def test_what_nobody_holds_or_gossip_cannot_carry_is_not_promoted(village):
    world = village("""
        facts: {a: One, b: {text: Two, sensitivity: gated, known_by: {ada: direct}}}
        factions: {empty: []}
    """)
    digest = world.digest()
    assert refusal(lambda: world.do.promote("b", who="empty")) == "not_known"
    assert refusal(world.do.promote, "a") == "not_known"
    assert refusal(world.do.promote, "b") == "refused"
    assert world.digest() == digest


def test_a_hook_fires_only_for_bystanders_and_the_report_lists_them(village):
    world = village("reactions: {hook: {to: theft, source: witnessed, text: 'HOOK {who}'}}")

    def hooks(report):
        return [entry.npc for entry in report.log if entry.kind == "reaction"]

    alone, seen = steal(world, "rook", id="alone"), steal(world, "rook", "ada", "cole")
    assert (alone.bystanders, hooks(alone)) == ([], [])
    assert seen.bystanders == hooks(seen) == ["ada", "cole"]
    assert hooks(world.do.tell("ada", "ben", "theft")) == []
    assert hooks(world.do.witness("ben", "theft")) == ["ben"]


def test_the_commands(cli, village):
    world = village(PLAYER, over=WATCH)
    assert "Rook got word" in cli("do", "brief", "watch", "cole", "order", "-w", world.name)
    cli("do", "hush", "order", "--who", "ada", "--lasts", "1h", "-w", world.name)
    assert told(world.do.ask("ada", "order")) == set()
    assert "The gate shuts" in said(world.do.ask("cole", "order"))[0]


@pytest.mark.parametrize(
    ("hushed", "firm", "charges"),
    [
        ("wren", True, {"Ada accused Rook of a theft against them"}),
        ("ada", False, {"Ada accused Rook"}),
        ("ada", True, set()),
    ],
)
def test_only_their_own_hush_holds_an_accuser_back(village, hushed, firm, charges):
    world = village("npcs: {ada: {trusts: {rook: -60}}}\nrules: {act_chance: 1}")
    crime = {"perpetrator": "rook", "victim": "ada", "offence": "a theft"}
    world.do.move("rook", "inn")
    world.do.event("crime", id="purse", place="inn", slots=crime, witnesses=["ada"])
    world.do.hush("purse", who=[hushed], firm=firm)
    events = (entry.text for entry in world.step(12).log if entry.kind == "event")
    assert {text for text in events if text.startswith("Ada accused")} == charges
