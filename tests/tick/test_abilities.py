"""Senses, speech, disguise and memory hold on every path."""

import pytest

import kgsim
from kgsim import InputError
from tests.telling import belief, knowers, said, steal, told, trust

PLAYER = "npcs: {you: {player: true, schedule: inn}}"
BLOW = """
    claim_kinds:
      blow: {text: "{by} hit {victim}", slots: {by: npc, victim: npc}, culprit: by, victim: victim,
             harm: 30, violent: true}
"""


def hit(world, by="ben", victim="cole"):
    return world.do.event("blow", id="blow", place="inn", slots={"by": by, "victim": victim})


def is_unable(action, *arguments):
    with pytest.raises(InputError) as caught:
        action(*arguments)
    return caught.value.code == "unable"


def test_the_blind_witness_only_what_is_loud_and_not_who_did_it(village):
    world = village("npcs: {ada: {sees: false}, eli: {sees: false, hears: false}}", over=BLOW)
    quiet = world.do.event("theft", place="inn", slots={"thief": "ben"})
    assert quiet.bystanders == ["cole", "dora", "fay"]
    assert steal(world, "ada").warnings == ["Ada could not see or hear it."]
    assert hit(world).bystanders == ["ada", "cole", "dora", "fay"]
    assert belief(world, "ada", "blow").slots == {"by": "unknown", "victim": "cole"}
    assert belief(world, "dora", "blow").slots == {"by": "ben", "victim": "cole"}
    assert trust(world, "ada", "ben") == 0 > trust(world, "dora", "ben")


def test_senses_hold_for_authored_events_and_backstory(village):
    world = village("""
        npcs: {ada: {sees: false}, ben: {appears_as: rook}}
        events:
          - {id: before, at: day 1 07:00, kind: theft, place: inn, slots: {thief: ben}}
          - {id: after, at: day 1 09:00, kind: theft, place: inn, slots: {thief: ben}}
    """)
    world.step()
    for claim in ("before", "after"):
        seen = {holder.npc: holder.slots["thief"] for holder in world.rumor(claim).holders}
        assert seen == {"ben": "ben"} | dict.fromkeys(["cole", "dora", "eli", "fay"], "rook")


def test_the_blind_read_nothing_and_sight_nobody(village):
    world = village("""
        npcs: {you: {player: true, schedule: mill, watched: true}, ada: {sees: false}}
        facts: {debt: The mill is in debt}
        documents: {note: {place: inn, grants: debt}}
    """)
    arrival = world.do.move("you", "inn")
    seeing = {entry.npc for entry in arrival.log if (entry.claim or "").startswith("sighting/")}
    assert seeing == {"ben", "cole", "dora", "eli", "fay"}
    world.do.examine("note")
    assert is_unable(world.do.show, "ada", "note")
    world.do.alter("you", {"sees": False})
    assert is_unable(world.do.examine, "note")


def test_the_deaf_are_told_nothing_but_can_tell_and_why_not_says_so(village):
    world = village("rules: {talk_chance: 1, overhear_chance: 1}\nnpcs: {ada: {hears: false}}")
    steal(world, "ben"), steal(world, "ada", id="other")
    assert is_unable(world.do.tell, "ben", "ada", "theft")
    world.do.announce("ben", "theft")
    world.step(8)
    assert knowers(world) == {"ben", "cole", "dora", "eli", "fay"}
    assert len(knowers(world, "other")) > 1
    assert "Ada cannot hear" in world.why_not("ada", "theft").text


@pytest.mark.parametrize("hears", [True, False])
def test_only_those_who_hear_run_from_an_alarm(village, hears):
    world = village(f"places: {{inn: {{adjacent: mill}}}}\nnpcs: {{ada: {{hears: {hears}}}}}")
    world.do.alarm("inn", lasts="3h")
    assert ("ada" in {move.npc for move in world.step().moves}) == hears


def test_an_animal_holds_a_belief_and_nobody_gets_it(village):
    world = village(
        """
        rules: {act_chance: 1, talk_chance: 1, overhear_chance: 1, mutation_chance: 1}
        npcs: {ada: {speaks: false, trusts: {ben: 90, you: 90}}}
        factions: {pack: [ada, wren]}
        lines: {woof: {speaker: ada, text: Hello, cue: [talk, unprompted]}}
        """,
        over=PLAYER,
    )
    slots = {"perpetrator": "cole", "victim": "ben", "offence": "a theft"}
    world.do.event("crime", place="inn", slots=slots, witnesses="ada", id="wrong")
    assert is_unable(world.do.ask, "ada", "wrong") and is_unable(world.do.announce, "ada", "wrong")
    report = world.step(8)
    assert (knowers(world, "wrong"), report.events, report.tellings) == ({"ada"}, [], 0)
    assert [entry for entry in report.log if entry.told_by == "ada"] == []
    assert len(world.rumor("wrong").variants) == 1
    assert [blocker.reason for blocker in world.lines("ada")[0].blocked_by] == ["unable"]
    assert (world.factions(toward="cole")[0].standing, world.npc("ada").goals) == (0, [])
    world.do.alter("ada", {"speaks": True})
    assert world.factions(toward="cole")[0].standing < 0
    assert any(id.startswith("accuse/ada") for id in world.step(3).events)


def test_the_invisible_are_not_seen_or_addressed_and_their_deeds_have_no_doer(village):
    world = village(
        "npcs: {you: {player: true, schedule: mill, watched: true, visible: false}}", over=BLOW
    )
    assert {entry.npc for entry in world.do.move("you", "inn").log} == {None, "you"}
    hit(world, by="you")
    assert belief(world, "cole", "blow").slots["by"] == "unknown"
    assert belief(world, "you", "blow").slots["by"] == "you"
    steal(world, "ada")
    assert is_unable(world.do.talk, "ada")
    assert [entry for entry in world.step(4).log if entry.kind == "volunteered"] == []
    world.do.alter("you", {"visible": True})
    assert [entry for entry in world.step(4).log if entry.kind == "volunteered"] != []


def test_blame_follows_a_disguise_and_why_shows_the_truth(db, village):
    world = village(BLOW)
    db.open(world.name).do.alter("ben", {"appears_as": "Dora"})
    hit(world)
    why = world.why("cole", "blow")
    assert (why.belief.slots["by"], why.truth["by"]) == ("dora", "ben")
    assert [grudge.against for grudge in world.npc("cole").grudges] == ["dora"]
    assert belief(world, "dora", "blow").slots["by"] == "unknown"
    assert [falsehood.value for falsehood in world.blame("blow").falsehoods] == ["dora"]
    world.do.alter("ben", {"appears_as": "ben"})
    steal(world, "ada", thief="ben")
    assert belief(world, "ada").slots["thief"] == "ben"


@pytest.mark.parametrize(("disguise", "chases"), [("", True), (", appears_as: unknown", False)])
def test_a_guard_does_not_know_a_wrongdoer_in_disguise(village, disguise, chases):
    world = village(f"npcs: {{ada: {{archetype: security}}, rook: {{name: Rook{disguise}}}}}")
    slots = {"perpetrator": "rook", "victim": "wren", "offence": "a theft"}
    world.do.event("crime", place="hut", slots=slots, witnesses=[], id="wrong")
    world.do.brief("ada", "wrong")
    world.do.move("rook", "inn")
    assert any("Rook" in e.text for e in world.step().log if e.kind == "state") == chases


def test_a_persons_key_beats_their_groups_which_beats_their_archetypes(village):
    world = village("""
        archetypes: {dog: {speaks: false, memory: 0.5}}
        groups: {talkers: {members: [ben, cole], speaks: true}}
        npcs: {ada: {archetype: dog}, ben: {archetype: dog}, cole: {archetype: dog, speaks: false}}
    """)
    steal(world, "ada", "ben", "cole")
    speakers = [id for id in ("ada", "ben", "cole") if told(world.do.converse(id, "dora"), by=id)]
    assert speakers == ["ben"]


def test_memory_scales_half_lives_for_people_groups_and_kinds(village):
    world = village("""
        npcs: {ada: {memory: 0.25}, cole: {memory: perfect}}
        groups: {drunks: {members: [ben], memory: 50%}}
        facts: {vague: {text: Something, memory: 0.5, known_by: {ada: direct, dora: direct}}}
    """)
    steal(world, "ada", "ben", "cole", "dora")
    world.step(duration="14d")
    halvings = {"ada": 4, "ben": 2, "cole": 0, "dora": 1}
    for npc, times in halvings.items():
        assert belief(world, npc).confidence == pytest.approx(0.95 / 2**times, abs=1e-4)
    for npc, times in {"ada": 8, "dora": 2}.items():
        assert belief(world, npc, "vague").confidence == pytest.approx(0.95 / 2**times, abs=1e-4)
    world.step(duration="14d")
    stages = {npc: belief(world, npc).stage for npc in halvings}
    assert stages == {"ada": "forgotten", "ben": "dormant", "cole": "heard", "dora": "dormant"}
    with pytest.raises(InputError, match="has forgotten"):
        world.do.tell("ada", "eli", "theft")
    world.do.tell("cole", "eli", "theft"), world.do.tell("dora", "fay", "theft")
    assert belief(world, "eli").confidence == pytest.approx(
        4 * belief(world, "fay").confidence, 0.01
    )


def test_an_altered_memory_holds_for_what_is_learned_meanwhile(village):
    world = village()
    steal(world, "ada", id="sober")
    world.do.alter("ada", {"memory": 0.01})
    steal(world, "ada", id="drunk")
    world.do.alter("ada", {"memory": 1})
    world.step(duration="2d")
    assert [held.claim for held in world.beliefs("ada", as_known=True)] == ["sober"]


@pytest.mark.parametrize(("salience", "is_gossip"), [("3650d", True), ("1d", False)])
def test_a_lasting_deed_can_always_be_asked_about(village, salience, is_gossip):
    world = village(
        f"tick: 1d\nrules: {{disclosure_chance: 0}}\n"
        f"claim_kinds: {{theft: {{lasting: true, salience: {salience}}}}}",
        over=PLAYER,
    )
    steal(world, "ada")
    world.step(90)
    assert bool(told(world.do.converse("ada", "ben"))) == is_gossip
    assert "Rook stole flour" in said(world.do.ask("ada", "theft"))[0]


def test_a_new_name_and_schedule_hold_from_now_on_in_every_handle(db, cli, village):
    world = village()
    assert world.names["ada"] == "Ada"
    cli("do", "alter", "ada", "name=Lady Ada", "schedule=The Mill", "-w", world.name)
    (move,) = world.step().moves
    assert (move.npc, move.origin, move.place) == ("ada", "inn", "mill")
    assert world.npc("lady ada", at="day 1 08:00").place == "inn"
    assert "Lady Ada stole" in steal(world, "ben", thief="ada").log[1].text


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({}, "at least one"),
        ({"seees": False}, "sees"),
        ({"sees": "maybe"}, "sees"),
        ({"memory": 0}, "0.01 to 100"),
        ({"appears_as": "nobody"}, "no person"),
        ({"name": "Anne", "schedule": "moon"}, "no place"),
    ],
)
def test_a_bad_alteration_changes_nothing(village, changes, complaint):
    world = village()
    digest = world.digest()
    with pytest.raises(InputError, match=complaint):
        world.do.alter("ada", changes)
    assert (world.digest(), world.names["ada"]) == (digest, "Ada")


def test_bad_abilities_are_located():
    found = kgsim.check("npcs:\n  ada: {appears_as: bne}\n  ben: {memory: goldfish}")
    assert [(problem.file, problem.line) for problem in found.errors] == [
        ("<text>", 2),
        ("<text>", 3),
    ]
