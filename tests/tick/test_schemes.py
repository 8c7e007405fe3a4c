"""Someone with something to hide acts on the danger that they believe themselves to be in."""

import random
from itertools import groupby

import pytest

from kgsim import ContentError, InputError
from tests.conftest import draws, unique_name
from tests.telling import belief, is_near, knowers, said, tell, told

TOWN = """
rules:
  scheme_delay: 0
  scheme_seen: 0
  scheme_danger: {lie: 0, bribe: 0, threaten: 0, destroy: 0, frame: 0, kill: 0, flee: 0}
places:
  inn: {adjacent: lane}
  lane: {name: The Lane, adjacent: [mill, hut, wood]}
  wood: {name: The Wood, tags: refuge}
npcs:
  you: {name: Kit, player: true, schedule: inn}
  rook: {home: hut}
  wren: {home: mill}
  ada: {home: inn}
claim_kinds:
  arson:
    text: "{who} burned {what} at {place}"
    culprit: who
    harm: 50
    sensitivity: secret
    slots: {who: npc, what: [the barn, the rick], place: place}
events:
  - {id: fire, when: {lit: true}, kind: arson, place: hut, slots: {who: rook, what: the barn}}
variables: {lit: false}
"""


def town(village, schemes, more="", **keys):
    return village(
        more, over=TOWN.replace("{home: hut}", f"{{home: hut, schemes: {schemes}}}"), **keys
    )


def burn(world, *seen_by, unseen_by=()):
    """Those who are seen to see it go home afterwards."""
    for id in seen_by:
        world.do.move(id, "hut")
    slots = {"who": "rook", "what": "the barn"}
    witnesses = ["rook", *seen_by, *unseen_by]
    world.do.event("arson", id="blaze", place="hut", slots=slots, witnesses=witnesses)
    for id in seen_by:
        world.do.move(id, "mill" if id == "wren" else "inn")


def schemes(world):
    return [entry.text.partition(", at a")[0] for entry in world.log(kinds=["scheme"])]


def done(world):
    return [
        text.removeprefix("Rook has managed to ") for text in schemes(world) if "managed" in text
    ]


def place_of(world, npc="rook"):
    return world.npc(npc).place


def test_by_default_they_do_nothing(village):
    world = village(over=TOWN)
    burn(world, "wren")
    world.step(4)
    assert schemes(world) == [] and place_of(world) == "hut"


def test_they_walk_to_a_witness_who_then_keeps_quiet(village):
    world = town(village, "[bribe]")
    burn(world, "wren")
    walk = [(world.step(1), place_of(world))[1] for _ in range(3)]
    assert walk == ["lane", "mill", "mill"] and done(world) == ["bribe Wren"]
    world.do.move("you", "mill")
    world.do.adjust("wren", "you", trust=25)
    assert told(world.do.ask("wren", "rook")) == set()
    world.do.adjust("wren", "you", trust=80)
    assert schemes(world)[-1] == "Wren will no longer keep quiet for Rook"
    assert "blaze" in told(world.do.ask("wren", "blaze"))


def test_cause_goes_back_to_the_belief_that_frightened_them(village):
    world = town(village, "{threaten: leaning}")
    burn(world, "wren")
    world.step(3)
    cause = world.cause("leaning")
    assert cause.claim == "blaze" and cause.chain[-1].holder == "rook"


def test_a_witness_whom_they_did_not_see_is_left_alone(village):
    world = town(village, "[bribe, threaten, kill, flee]")
    burn(world, unseen_by=["wren"])
    world.step(5)
    assert "wren" in knowers(world, "blaze") and schemes(world) == []


def test_they_take_the_mildest_and_go_further_only_as_the_danger_grows(village):
    world = town(village, "[kill, bribe, threaten]")
    burn(world, "wren")
    world.step(8)
    assert done(world) == ["bribe Wren"]
    for topic, deed in (("rook", "threaten Wren"), ("wren", "kill Wren")):
        world.do.move("you", place_of(world))
        world.do.ask("rook", topic)
        world.do.move("you", "inn")
        world.step(6)
        assert done(world)[-1] == deed
    assert not world.npc("wren").alive


def test_they_spare_the_protected(village):
    world = town(village, "[kill]", "npcs: {wren: {protected: true}}")
    burn(world, "wren")
    world.step(4)
    assert schemes(world) == [] and world.npc("wren").alive


def test_they_wait_until_they_seem_to_be_alone_and_can_be_wrong(village):
    world = town(village, "{kill: murder}", "npcs: {fay: {visible: false, schedule: mill}}")
    burn(world, "wren")
    world.do.move("you", "mill")
    world.step(5)
    assert place_of(world) == "mill" and done(world) == []
    world.do.move("you", "inn")
    world.step(1)
    assert belief(world, "fay", "murder").slots["perpetrator"] == "rook"
    world.step(3)
    assert done(world) == ["kill Wren"] and not any("Fay" in text for text in schemes(world))


def test_they_give_up_on_a_moment_that_never_comes(village):
    world = town(village, "[threaten]")
    burn(world, "ada")
    world.step(3)
    world.do.ask("rook", "rook")  # it raises the danger, which is no reason to begin again at once
    world.step(21)
    assert schemes(world)[1:] == ["Rook has found no chance to threaten Ada"]
    assert place_of(world) == "hut"
    world.step(24)
    world.do.move("you", "hut")
    world.do.ask("rook", "mill")
    assert schemes(world)[2:] == ["Rook means to threaten Ada"]


def test_they_wake_a_witness_among_sleepers(village):
    bed = "{schedule: {'00:00': {sleep: mill}}}"
    world = town(village, "[threaten]", f"npcs: {{wren: {bed}, fay: {bed}}}")
    world.do.arrive({"wren": {"awake": "hut"}})
    burn(world, "wren")
    world.do.arrive({"wren": {"sleep": "mill"}})
    world.step(5)
    assert done(world) == ["threaten Wren"] and world.npc("fay").asleep


CLUES = """
documents:
  torch: {name: the torch, place: hut, grants: fire}
  diary: {name: the diary, place: mill, grants: fire}
"""


def light(world):
    world.do.set("lit", True)
    world.step(1)


def test_they_destroy_the_clue_that_they_know_of_and_not_the_other(village):
    world = town(village, "[destroy]", CLUES)
    light(world)
    world.step(6)
    assert done(world) == ["destroy the torch"]


def test_they_look_for_a_clue_where_it_no_longer_is(village):
    world = town(village, "[destroy]", CLUES)
    world.do.move("you", "hut")
    light(world)
    world.do.move("rook", "inn")
    world.do.take("torch", spot="a bag")
    world.do.move("you", "wood")
    assert schemes(world) == ["Rook means to destroy the torch"]
    world.step(4)
    assert done(world) == [] and belief(world, "rook", "where.torch").text == "The torch is gone"


def test_they_keep_it_to_themselves_that_a_clue_has_been_taken(village):
    world = town(village, "[destroy]", CLUES + "rules: {scheme_delay: 3d}")
    world.do.move("you", "hut")
    light(world)
    world.do.take("torch", id="grab")
    world.do.move("ada", "hut")
    world.do.adjust("rook", "ada", trust=90)
    assert "rook" in knowers(world, "grab")
    assert told(world.do.converse("rook", "ada"), by="rook") == set()


def test_they_plant_a_false_clue_at_the_home_of_whom_it_points_to(village):
    world = town(
        village,
        "[frame]",
        """
        npcs: {wren: {schedule: wood}}
        documents: {rag: {name: a rag, carried_by: rook, grants: {fire: {slots: {who: wren}}}}}
        """,
    )
    light(world)
    world.do.move("you", "hut")
    world.do.ask("rook", "rook")
    world.step(4)
    assert done(world) == ["put the blame on Wren"]
    world.do.move("you", "mill")
    world.do.examine("rag")
    assert belief(world, "you", "fire").slots["who"] == "wren"


def test_with_no_false_clue_they_name_whom_they_trust_least_to_the_law(village):
    world = town(
        village,
        "[frame]",
        "reports_to: ada\nnpcs: {rook: {trusts: {ben: 40, cole: -40}}, cole: {schedule: wood}}",
    )
    burn(world, unseen_by=["wren"])
    tell_rook_of_it(world)
    world.step(4)
    assert done(world) == ["put the blame on Cole"]
    assert belief(world, "ada", "blaze").slots["who"] == "cole"


def tell_rook_of_it(world, teller="wren"):
    world.do.move(teller, "hut")
    tell(world, teller, "rook", "blaze", who="unknown", what="unknown")
    world.do.move(teller, "mill")


def test_a_lie_admits_only_what_has_come_out_and_they_keep_to_it(village):
    world = town(village, "[lie]")
    burn(world, unseen_by=["wren"])
    assert schemes(world) == []
    tell_rook_of_it(world)
    world.do.move("you", "hut")
    world.do.adjust("rook", "you", trust=80)
    world.do.ask("rook", "blaze")
    held = belief(world, "you", "blaze").slots
    assert held == {"who": "unknown", "what": "unknown", "place": "hut"}
    world.step(3)
    world.do.ask("rook", "blaze")
    assert len(done(world)) == 1 and belief(world, "you", "blaze").slots == held


def test_they_run_to_a_refuge_and_stay_there(village):
    world = town(village, "[flee]")
    burn(world, "ada")
    world.step(30)
    assert done(world) == ["run away to The Wood"] and place_of(world) == "wood"


def test_whoever_has_confessed_stops_and_does_not_go_back_to_their_day(village):
    world = town(
        village,
        "[bribe]",
        """
        npcs: {rook: {schedule: {"08:00": hut, "11:00": inn}}}
        lines: {own-up: {speaker: rook, text: It was me., grants: fire}}
        """,
    )
    world.do.move("you", "hut")
    light(world)
    assert said(world.do.talk("rook")) == ["It was me."]
    world.step(6)
    assert schemes(world)[-1] == "Rook has nothing left to hide" and place_of(world) == "hut"


def test_the_cause_of_a_scheme_does_not_have_its_doer_believe_what_frightened_them(village):
    world = town(village, "[bribe]")
    burn(world, unseen_by=["wren"])
    world.do.move("wren", "hut")
    world.do.tell("wren", "rook", "blaze")
    world.step(4)
    (bribe,) = (mark.id for mark in world.timeline() if mark.id.startswith("bribe/"))
    story = " ".join(world.cause(bribe).story)
    assert 'Rook heard Wren say: "Rook burned the barn' in story and "believed" not in story
    assert "chose to buy silence from Wren" in story


JURY = "cases: {arson: {claim: fire, vote: {by: [wren]}}}\n"


@pytest.mark.parametrize("more", ["", "npcs: {rook: {stranger: true, looks: a sooty man}}"])
def test_whoever_a_jury_has_named_stops_but_not_in_a_fork_from_before(village, more):
    world = town(village, "[bribe]", JURY + more)
    world.do.move("wren", "hut")
    light(world)
    before = world.status().cursor
    world.do.vote("arson")
    assert schemes(world)[-1] == "Rook has nothing left to hide"
    world = world.fork(unique_name(), at=before)
    world.step(6)
    assert schemes(world)[-1] == "Rook has managed to bribe Wren"


def test_a_jury_that_names_a_disguise_stops_nobody(village):
    world = town(village, "[flee]", JURY + "personas: {hood: the hooded man}")
    world.do.alter("rook", {"appears_as": "hood"})
    world.do.move("wren", "hut")
    light(world)
    world.do.vote("arson")
    assert world.cases()[0].accused == "hood"
    assert "Rook has nothing left to hide" not in schemes(world)


def test_with_movement_by_the_game_each_step_is_a_wish_with_its_reason(village):
    world = town(village, "[bribe]", "npcs: {rook: {movement: game}}")
    burn(world, "wren")
    (wish,) = (entry for entry in world.step(1).log if entry.kind == "wish")
    assert (wish.npc, wish.place, wish.reason, wish.claim) == ("rook", "lane", "bribe", "blaze")
    assert place_of(world) == "hut"


def test_someone_next_door_sees_a_scheme_at_the_given_rate(over_seeds):
    each = range(40)
    content = {
        "tick": "1h",
        "rules": {"talk_chance": 0, "scheme_delay": 0, "scheme_danger": {"bribe": 0}},
        "places": {f"room-{n}": {"adjacent": f"yard-{n}"} for n in each}
        | {f"yard-{n}": {} for n in each},
        "npcs": {f"thief-{n}": {"schedule": f"room-{n}", "schemes": ["bribe"]} for n in each}
        | {f"seer-{n}": {"schedule": f"room-{n}"} for n in each}
        | {f"idler-{n}": {"schedule": f"yard-{n}"} for n in each},
        "claim_kinds": {
            "theft": {"text": "{who} stole", "culprit": "who", "harm": 9, "slots": {"who": "npc"}}
        },
        "events": [
            {"id": f"theft-{n}", "at": "day 1 01:00", "kind": "theft", "place": f"room-{n}"}
            | {"slots": {"who": f"thief-{n}"}}
            for n in each
        ],
    }  # fmt: skip
    _, log = over_seeds(content, 4, 2)
    seers = [e.npc[:4] for e in log if e.kind == "witnessed" and e.claim.startswith("bribe/")]
    assert is_near(seers.count("idle"), seers.count("seer"), 0.25)


def test_blackmail_works_on_the_culprit_and_makes_the_player_a_danger(village):
    world = town(village, "[threaten]")
    burn(world, unseen_by=["you"])
    world.do.move("you", "hut")
    assert not world.thinks(["rook", "you"], "blaze").knows
    world.do.blackmail("rook", "blaze")
    assert world.thinks(["rook", "you"], "blaze").knows
    assert [one.kind for one in world.npc("rook").obligations] == ["threat"]
    assert schemes(world) == ["Rook means to threaten Kit"]


def test_blackmail_has_no_hold_on_someone_who_is_wrongly_blamed(village):
    world = town(village, "[threaten]")
    burn(world, "ada")
    tell(world, "ada", "you", "blaze", who="ben")
    world.do.blackmail("ben", "blaze")
    ben = world.npc("ben", toward="you")
    assert ben.obligations == [] and ben.axes["fear"] == 0 and ben.axes["trust"] < 0


def test_only_the_innocent_denounce_a_blackmailer(village):
    temper = "{outlook: {greed: 55, trust: -10}}"
    more = f"npcs: {{rook: {temper}, ben: {temper}}}\nrules: {{act_chance: 1}}"
    for victim, speaks_out in (("rook", False), ("ben", True)):
        world = town(village, "[]", more)
        burn(world, "ada")
        tell(world, "ada", "you", "blaze", **{"who": "ben"} if speaks_out else {})
        world.do.arrive({"rook": "inn"})
        world.do.blackmail(victim, "blaze")
        deeds = [event for event in world.step(4).events if event.startswith(("betray", "accuse"))]
        assert any(victim in deed for deed in deeds) is speaks_out


def test_a_scheme_cannot_take_the_id_of_an_event(village):
    with pytest.raises(ContentError, match="Another event or fact has the id 'fire'"):
        town(village, "{bribe: fire}")


def test_nobody_is_blackmailed_with_what_the_player_does_not_hold(village):
    world = town(village, "[threaten]")
    burn(world)
    world.do.move("you", "hut")
    with pytest.raises(InputError, match="blaze"):
        world.do.blackmail("rook", "blaze")


def test_an_unknown_scheme_is_refused(village):
    with pytest.raises(ContentError, match=r"(?s)brbe.*bribe"):
        town(village, "[brbe]")


@pytest.mark.parametrize("seed", range(draws(3, 30)))
def test_no_scheme_turns_on_what_its_schemer_does_not_believe(village, seed):
    """Two worlds differ in who watched unseen, who has been asked, and where unknown clues lie."""
    logs, holders = [], []
    for hidden in (random.Random(seed + 100), random.Random(seed + 200)):
        plainly = random.Random(seed)
        verbs = plainly.sample(["lie", "threaten", "destroy", "frame", "kill", "flee"], 4)
        place = hidden.choice(["inn", "wood"])
        diary = f"documents: {{diary: {{place: {place}, spot: a nook, grants: fire}}}}"
        world = town(village, ["bribe", *verbs], diary, seed=seed)
        burn(world, "wren", unseen_by=hidden.sample(["ben", "cole", "dora", "eli"], 2))
        for _ in range(3):
            world.do.ask(hidden.choice(["ben", "cole", "dora"]), hidden.choice(["rook", "hut"]))
            world.step(2)
            world.do.move("you", place_of(world))
            world.do.ask("rook", plainly.choice(["rook", "wren", "hut"]))
            world.do.move("you", "inn")
        logs.append(schemes(world))
        holders.append([[one.claim for one in world.beliefs(id)] for id in ("ben", "cole", "dora")])
    assert logs[0] == logs[1] != [] and holders[0] != holders[1]


def test_cause_says_whose_scheme_has_not_happened(village):
    world = town(village, "{threaten: leaning}")
    with pytest.raises(InputError, match="It waits for Rook to threaten") as e:
        world.cause("leaning")
    assert e.value.code == "not_yet"


def test_they_do_not_hang_about_all_day_but_try_again_later(village):
    world = town(village, "[threaten]")
    burn(world, "ada")
    stays = [place for place, _ in groupby((world.step(), place_of(world))[1] for _ in range(17))]
    assert stays == ["lane", "inn", "hut", "lane", "inn"]


def test_a_lie_about_where_a_clue_is_lures_them_there(village):
    diary = "documents: {diary: {name: the diary, place: inn, spot: a nook, grants: fire}}"
    world = town(village, "[destroy]", diary)
    light(world)
    world.do.take("diary", spot="a bag"), world.do.move("you", "hut")
    tell(world, "you", "rook", "where.diary", place="wood", carrier="unknown")
    world.do.move("you", "wood")
    cursor = world.view().cursor
    world.step(2)
    assert [one.text for one in world.view(after=cursor).happened] == ["Rook comes in"]


def test_a_stranger_is_as_frightened_by_talk_of_their_looks(village):
    def played(more):
        world = town(village, "[flee]", more)
        burn(world, unseen_by=["wren"])
        world.do.move("wren", "hut")
        world.do.tell("wren", "rook", "blaze")
        world.step(4)
        return [entry.text for entry in world.log(kinds=["scheme"])]

    assert played("npcs: {rook: {stranger: true, looks: a sooty man}}") == played("") != []


def test_a_cover_story_that_was_taken_back_is_not_made_up_again(village):
    world = town(village, "[lie]")
    burn(world, unseen_by=["wren"])
    world.do.move("wren", "hut"), world.do.tell("wren", "rook", "blaze")
    world.do.move("wren", "mill"), world.do.move("you", "hut"), world.do.ask("rook", "blaze")
    world.do.retract("rook", "you", "blaze")
    world.do.ask("rook", "blaze"), world.do.ask("rook", "rook"), world.step(2)
    assert sum("managed to lie" in text for text in schemes(world)) == 1
