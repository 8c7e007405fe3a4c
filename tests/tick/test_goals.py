import pytest

import kgsim
from tests.conftest import unique_name
from tests.telling import is_near, knowers, tell

HOUR = 3600
STAGE = """
rules: {disclosure_chance: 0, act_chance: 1, leverage_wear: 0}
places: {inn: {adjacent: mill}}
npcs: {you: {name: You, player: true, schedule: inn}}
factions: {watch: {members: [ada, fay], trust: 0}}
facts: {hoard: {text: There is a hoard, sensitivity: secret}, debt: {text: In debt},
        thriving: {text: Thriving}}
"""
NO_CHAINS = "chains: {extortion: {steps: {bargain: never, conceal: never}}}"


@pytest.fixture
def stage(village):
    def make(axes="", ada="", rules=""):
        text = f"rules: {{{rules}}}\nnpcs: {{ada: {{trusts: {{you: {{{axes}}}}}, {ada}}}}}"
        return village(text, over=STAGE)

    return make


def crime(world, by="you", against="wren", witnesses=("ada",), kind="crime", id="wrong"):
    slots = {"perpetrator": by, "victim": against}
    world.do.event(kind, id=id, place="inn", slots=slots, witnesses=witnesses)


def goals(world):
    return [(goal.verb, goal.priority) for goal in world.npc("ada").goals]


def deeds(world, hours=12):
    """What Ada does, and after how many hours."""
    began = world.status().time
    log = world.step(hours).log
    done = (e for e in log if e.kind == "event" and e.slots.get("actor") == "ada")
    return [(e.claim.split("/")[0], (e.at - began) // HOUR) for e in done]


def murder(world):
    crime(world, by="rook", kind="death")


def attack_on_the_watch(world):
    crime(world, by="rook", against="fay")


@pytest.mark.parametrize(
    ("verb", "priority", "axes", "near_misses", "cause"),
    [
        ("flee", 0.95, "fear: 71", [{"fear": 70}], murder),
        ("accuse", 0.9, "trust: -31, loyalty: 61", [{"trust": -30}, {"loyalty": 60}], crime),
        ("warn", 0.75, "trust: 21", [{"trust": 20}], attack_on_the_watch),
        (
            "betray",
            0.7,
            "trust: -31, loyalty: 60, greed: 51",
            [{"trust": -30}, {"greed": 50}],
            crime,
        ),
        (
            "conceal",
            0.6,
            "trust: -21, fear: 49",
            [{"trust": -20}, {"fear": 50}],
            lambda w: w.do.witness("ada", "hoard"),
        ),
        ("bargain", 0.51, "greed: 61", [{"greed": 60}], None),
        (
            "recruit",
            0.45,
            "loyalty: 29, trust: 11, fear: 39",
            [{"loyalty": 30}, {"trust": 10}, {"fear": 40}],
            None,
        ),
    ],
)
def test_each_verb_has_its_limits_and_fires_once(stage, verb, priority, axes, near_misses, cause):
    world = stage(axes, rules=NO_CHAINS + ", grudge_sore: 1")
    exact = world.npc("ada").axes
    if cause:
        assert goals(world) == []
        cause(world)
    for miss in near_misses:
        world.do.adjust("ada", "you", **exact | miss)
        assert verb not in dict(goals(world))
    world.do.adjust("ada", "you", **exact)
    assert goals(world) == [(verb, priority)]
    assert deeds(world) == [(verb, 1)]
    assert goals(world) == []


def test_gates_rank_and_remove_goals(stage):
    world = stage("trust: -31, greed: 90, loyalty: 10", "knows: {hoard: direct}", NO_CHAINS)
    crime(world)
    assert goals(world) == [("conceal", 0.8), ("bargain", 0.8), ("betray", 0.7)]
    world.do.move("you", "hut")
    assert "bargain" not in dict(goals(world))
    crime(world, against="ada", id="worse")
    assert goals(world)[0] == ("accuse", 0.8)
    world.do.adjust("ada", "you", trust=80, loyalty=80)
    assert goals(world) == [("warn", 0.75)]
    world.do.adjust("ada", "you", trust=25, fear=90)
    assert dict(goals(world))["warn"] == 0.65


@pytest.mark.parametrize("cause", ["own crime", "cover story"])
def test_there_is_something_to_conceal_in(stage, cause):
    cover = "cover_story: {debt: thriving}" if cause == "cover story" else ""
    world = stage("trust: -21, fear: 49", cover)
    assert "conceal" not in dict(goals(world))
    crime(world, by="ada" if cause == "own crime" else "cole")
    world.do.witness("ada", "debt")
    assert "conceal" in dict(goals(world))


def test_a_hostile_npc_neither_warns_nor_recruits(stage):
    rules = "breakpoints: {hostile: {when: {trust: at most 25}}}"
    world = stage("trust: 25, loyalty: 25", rules=rules)
    attack_on_the_watch(world)
    assert [goal.verb for goal in world.npc("ada").goals if goal.target == "you"] == []
    world.do.adjust("ada", "you", trust=26)
    assert {"warn", "recruit"} <= set(dict(goals(world)))


def test_fleeing_needs_a_way_out_and_recent_violence_and_ends(stage):
    world = stage("fear: 71")
    world.do.move("ada", "hut")
    murder(world)
    assert goals(world) == []
    world.do.move("ada", "inn")
    world.step()
    assert world.npc("ada").place == "mill"
    world.step(2)
    assert [world.npc("ada", at=f"day 1 {h}:00").place for h in (8, 10, 11)] == [
        "inn",
        "mill",
        "inn",
    ]
    late = stage("fear: 71", rules="act_chance: 0")
    murder(late)
    late.step(6)
    assert goals(late) == []


def test_a_betrayal_spreads_the_rumor_harms_a_name_and_is_booked(stage):
    world = stage("trust: -31, greed: 51")
    crime(world)
    (deed,) = world.step().events
    assert (
        knowers(world, "wrong")
        == knowers(world, deed)
        == {"ada", "ben", "cole", "dora", "eli", "fay", "you"}
    )
    points = {own.context: own.points for own in world.npc("ben").reputations}
    assert points == {"standing": -14, "honesty": -9}
    assert [(o.kind, o.debtor, o.magnitude, o.claim) for o in world.obligations()] == [
        ("betrayal", "ada", 3, deed)
    ]


def test_an_accusation_alerts_and_presses_the_accused_ones_faction(village):
    world = village("households: {kin: [ben, wren]}", over=STAGE)
    crime(world, by="fay", witnesses=["cole"])
    tell(world, "cole", "ben", "wrong")
    (deed,) = world.step(6).events
    (watch,) = world.factions()
    assert (watch.alert, [(p.claim, p.by, p.amount) for p in watch.pressures]) == (
        10,
        [(deed, "ben", 10)],
    )
    why = world.cause(deed)
    assert [reason.kind for reason in why.reasons] == ["goal", "grudge"]
    assert (why.origin, [link.holder for link in why.chain]) == ("wrong", ["cole", "ben"])


def test_people_act_at_the_hourly_rate_whatever_the_tick(db, write):
    for tick, ticks in (("1h", 1), ("10m", 6)):
        greedy = {
            f"npc-{n}": {"schedule": f"room-{n}", "outlook": {"trust": 20, "loyalty": 0}}
            for n in range(200)
        }
        content = {
            "tick": tick,
            "places": {f"room-{n}": {} for n in range(200)},
            "npcs": greedy | {"you": {"player": True}},
        }
        events = db.init(write(content), name=unique_name()).step(ticks, log=False).events
        assert is_near(len(events), 200, 0.25)


def threaten_thrice(world):
    for _ in range(3):
        world.do.threaten("ada")


def betray_the_watch(world):
    (claim,) = world.do.betray("fay").events
    if "ada" not in knowers(world, claim):
        tell(world, "fay", "ada", claim)


CHAINS = {
    "retaliation": (
        "trust: 30, loyalty: 10",
        lambda w: w.do.betray("ada"),
        [("warn", 2), ("accuse", 4)],
    ),
    "plea": ("trust: -20, fear: 60", lambda w: w.do.threaten("ada"), [("bargain", 1)]),
    "extortion": ("", threaten_thrice, [("bargain", 1), ("conceal", 3)]),
    "vendetta": ("", lambda w: w.do.betray("ada"), [("accuse", 2), ("betray", 5)]),
    "abandonment": ("trust: 65", betray_the_watch, [("warn", 1), ("flee", 3)]),
    "sacrifice": (
        "trust: 90",
        lambda w: w.do.event("brawl", place="inn", slots={"victim": "you"}),
        [("warn", 1), ("recruit", 2)],
    ),
}
BRAWL = "claim_kinds: {brawl: {text: Blows, slots: {victim: npc}, victim: victim, violent: true}}"


@pytest.mark.parametrize("kind", CHAINS)
def test_each_chain_runs_once_from_its_trigger_across_a_restart(village, address, kind):
    axes, trigger, steps = CHAINS[kind]
    ada = f"npcs: {{ada: {{trusts: {{you: {{{axes}}}}}}}}}"
    world = village(f"rules: {{act_chance: 0}}\n{BRAWL}\n{ada}", over=STAGE)
    assert world.npc("ada").chain is None
    trigger(world)
    chain = world.npc("ada").chain
    assert (chain.kind, [step.verb for step in chain.steps]) == (kind, [verb for verb, _ in steps])
    assert "ada" in [entry.npc for entry in world.recap().people if entry.chain]
    early = deeds(world, 2)
    with kgsim.connect(address.uri, password=address.password) as again:
        assert early + [(verb, at + 2) for verb, at in deeds(again.open(world.name))] == steps
    assert world.npc("ada").chain is None
    assert world.npc("ada", at=chain.since).chain == chain


def test_one_chain_at_a_time_and_the_next_cause_waits_its_turn(stage):
    world = stage(rules="act_chance: 0, chains: {vendetta: {steps: {accuse: 1h, betray: 2h}}}")
    world.do.betray("ada")
    world.do.betray("ada")
    assert deeds(world) == [("accuse", 1), ("betray", 2), ("accuse", 3), ("betray", 4)]


def test_a_chain_waits_for_a_sleeper_and_ends_with_a_death(stage):
    world = stage(
        ada='schedule: {"08:00": inn, "09:00": {sleep: inn}, "12:00": inn}', rules="act_chance: 0"
    )
    world.do.betray("ada")
    assert deeds(world, 4) == [("accuse", 4)]
    crime(world, by="rook", against="ada", kind="death", witnesses=[])
    assert (deeds(world), world.npc("ada").chain) == ([], None)


def test_what_an_npc_has_not_perceived_changes_nothing_that_it_does(stage):
    worlds = [stage("trust: 25, greed: 65, loyalty: 10", rules="act_chance: 0.2") for _ in range(2)]
    for world in worlds:
        world.do.move("you", "hut")
    worlds[0].do.betray("ada", secretly=True)
    worlds[1].do.listen()
    crime(worlds[0], against="fay", witnesses=["rook"])
    assert deeds(worlds[0], 24) == deeds(worlds[1], 24) != []
