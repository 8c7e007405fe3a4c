import pytest

from tests.conftest import unique_name
from tests.telling import belief, knowers, parlours, tell, tellings, told

STAGE = """
rules: {act_chance: 0, alibis: false}
households: {family: [ben, wren]}
"""


@pytest.fixture
def stage(village):
    return lambda text="": village(text, over=STAGE)


def murder(world, *witnesses, **details):
    slots = {"victim": "wren", "perpetrator": "rook"}
    world.do.event("death", id="murder", place="mill", slots=slots, witnesses=witnesses, **details)


def grudges(world, npc, at=None):
    return [(grudge.against, grudge.severity) for grudge in world.npc(npc, at=at).grudges]


def regard(world, npc, other):
    person = world.npc(npc, toward=other)
    points = sum(own.points for own in person.reputations if own.subject == other)
    return person.axes["trust"], person.axes["fear"], points


def test_a_garbled_rumor_blames_the_innocent_until_it_is_corrected(stage):
    world = stage("""
        rules: {mutation_chance: 1}
        claim_kinds:
          death:
            slots: {perpetrator: {distortions: [cole]}, place: {fixed: true}, cause: {fixed: true}}
        npcs:
          ada: {trusts: {cole: 0}}
          ben: {trusts: {ada: 100, cole: 60}}
        facts: {gold: {text: There is gold, known_by: {cole: knows_of}}}
    """)
    murder(world, "ada")
    assert tellings(world.do.converse("ada", "ben").log)[0].changed == "perpetrator"
    assert (grudges(world, "ben"), regard(world, "ben", "cole")) == (
        [("cole", 0.76)],
        (30, 30, -30),
    )
    assert told(world.do.converse("ben", "cole")) == set()
    assert (grudges(world, "ada"), regard(world, "ada", "rook")) == ([], (-38, 38, -38))
    assert regard(world, "dora", "cole") == regard(world, "dora", "rook") == (0, 0, 0)
    world.step()
    world.do.witness("ben", "murder")
    assert (grudges(world, "ben"), regard(world, "ben", "cole")) == ([("rook", 0.95)], (60, 0, 0))
    assert grudges(world, "ben", at="day 1 08:00") == [("cole", 0.76)]
    assert "gold" in told(world.do.converse("ben", "cole"))


def test_the_shunned_are_never_talked_to_in_the_tick(stage):
    world = stage("""
        rules: {talk_chance: 1, grudge_half_life: 1d}
        npcs: {rook: {trusts: {ben: 50}, knows: {gold: direct}}, ben: {schedule: hut}}
        facts: {gold: {text: There is gold, salience: 2d}}
    """)
    murder(world, "ben")
    world.step(duration="22h")
    assert knowers(world, "gold") == {"rook"}
    world.step(duration="2h")
    assert (knowers(world, "gold"), grudges(world, "ben")) == ({"rook", "ben"}, [("rook", 0.475)])


def test_a_suspicion_forms_no_grudge_until_enough_tellers_agree(stage):
    world = stage()
    murder(world, "ada", "cole", "dora", unseen=["perpetrator"])
    for teller in ("ada", "cole"):
        tell(world, teller, "ben", "murder", perpetrator="eli")
    assert belief(world, "ben", "murder").suspected == ["perpetrator"]
    assert (grudges(world, "ben"), regard(world, "ben", "eli")) == ([], (0, 0, 0))
    tell(world, "dora", "ben", "murder", perpetrator="eli")
    assert [against for against, _ in grudges(world, "ben")] == ["eli"]


def test_severity_grows_with_closeness_and_evidence_and_the_victim_feels_it_fully(stage):
    world = stage("npcs: {ada: {trusts: {wren: 50}}, cole: {trusts: {wren: -50}}}")
    slots = {"victim": "wren", "perpetrator": "rook", "offence": "fraud"}
    world.do.event(
        "crime", id="fraud", place="mill", slots=slots, witnesses=["ada", "cole", "wren"]
    )
    tell(world, "ada", "ben", "fraud")
    found = {npc: grudges(world, npc) for npc in ("wren", "ada", "ben", "cole")}
    assert found == {
        "wren": [("rook", 0.95)],
        "ada": [("rook", 0.665)],
        "ben": [("rook", 0.57)],
        "cole": [],
    }
    world.step(duration="28d", log=False)
    assert grudges(world, "wren") == [("rook", 0.475)]


def test_a_claim_counts_once_and_a_good_deed_counts_for(stage):
    world = stage("claim_kinds: {theft: {harm: -20}}")
    world.do.event(
        "theft", id="theft", place="inn", slots={"thief": "rook"}, witnesses=["ada", "cole"]
    )
    tell(world, "ada", "ben")
    tell(world, "ada", "ben")
    assert regard(world, "ben", "rook") == (11, 0, 11)
    tell(world, "cole", "ben")
    world.do.witness("ben", "theft")
    assert regard(world, "ben", "rook") == (19, 0, 19)


def test_a_correction_gives_back_only_what_was_taken(stage):
    world = stage("npcs: {ada: {trusts: {cole: {trust: -90, fear: 95}}}}")
    murder(world, "dora", saw={"dora": {"perpetrator": "cole"}})
    tell(world, "dora", "ada", "murder")
    assert regard(world, "ada", "cole")[:2] == (-100, 100)
    world.do.witness("ada", "murder")
    assert regard(world, "ada", "cole") == (-90, 95, 0)


def test_ties_have_a_basis_and_fall_back_on_the_outlook(stage):
    world = stage("""
        factions: {watch: [ada, dora]}
        npcs:
          ada: {employer: cole, outlook: {trust: -10, greed: 80}, trusts: {eli: {fear: 5}}}
          fay: {faction: watch}
          ben: {trusts: {wren: -20}}
    """)

    def tie(npc, other):
        found = world.npc(npc, toward=other)
        return found.basis, found.closeness, found.axes["trust"], found.axes["greed"]

    assert tie("ben", "wren") == ("kin", 1, -20, 30)
    assert (tie("ada", "cole"), tie("cole", "ada")) == (
        ("employer", 0.5, 20, 80),
        ("employer", 0.5, 20, 30),
    )
    assert tie("fay", "ada") == ("faction", 0.4, 40, 30)
    assert (tie("ada", "eli"), tie("ada", "rook")) == (
        ("acquaintance", 0, -10, 80),
        (None, 0, -10, 80),
    )


def test_a_large_faction_and_a_full_inn_stay_sparse(db, write):
    content = parlours(1, {}, {}, events=40)
    crowd = {f"npc-{n}": {"schedule": "room-0", "faction": "host"} for n in range(120)}
    content |= {"npcs": content["npcs"] | crowd, "factions": {"host": {}}}
    world = db.init(write(content), name=unique_name())
    assert world.step(16, log=False).tellings > 500
    count = "MATCH (:NPC {world: $world})-[t:TRUSTS]->() RETURN t.basis AS basis, count(t) AS n"
    ties = {row["basis"]: row["n"] for row in world.query(count)}
    assert ties["faction"] == 6 * 120
    assert ties.get("meetings", 0) < 5


def test_strangers_who_keep_exchanging_news_come_to_have_a_tie(db, write):
    world = db.init(write(parlours(1, {}, {}, events=9, max_items=1)), name=unique_name())
    world.step(3)
    assert world.npc("listener-0", toward="teller-0").basis is None
    world.step(4)
    for pair in (("listener-0", "teller-0"), ("teller-0", "listener-0")):
        found = world.npc(pair[0], toward=pair[1])
        assert (found.basis, found.axes["trust"]) == ("meetings", 10)


def test_a_faction_is_alerted_and_judges_only_as_its_members_learn(stage):
    world = stage("factions: {watch: {members: [ada, cole, dora, wren], trust: 0}, guild: [eli]}")

    def watch(at=None):
        guild, found = world.factions(toward="rook", at=at)
        assert (guild.alert, guild.pressures) == (0, [])
        return found.alert, found.standing, [(p.by, p.amount, p.known_to) for p in found.pressures]

    murder(world, "eli")
    assert watch() == (0, 0, [])
    world.step()
    world.do.witness("ada", "murder")
    assert watch() == (10, -12.7, [("rook", 40, ["ada"])])
    world.do.witness("cole", "murder")
    assert watch() == (19, -25.3, [("rook", 40, ["ada", "cole"])])
    world.step(duration="3d")
    assert (watch(), watch("day 1 08:00")) == ((10, -25.3, []), (0, 0, []))
