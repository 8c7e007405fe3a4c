import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.conftest import unique_name
from tests.telling import is_near, knowers, parlours, said, tell

STAGE = """
tick: 1m
rules: {disclosure_chance: 0, stress: {break_chance: 1}}
places:
  inn: {adjacent: [mill, hut]}
  mill: {tags: forbidden}
facts: {hoard: {text: There is a hoard, known_by: {ada: direct}}}
npcs: {you: {player: true, schedule: inn}}
"""
VERBS = [
    "flee",
    "accuse",
    "warn",
    "betray",
    "conceal",
    "bargain",
    "patrol",
    "investigate",
    "chase",
    "attack",
]


@pytest.fixture
def stage(village):
    return lambda text="", seed=0: village(text, seed, over=STAGE)


def breaches(log):
    return [e.text for e in log if e.kind == "event" and e.claim.startswith("breach/")]


def test_a_forbidden_way_is_redirected_and_with_no_other_the_npc_waits(stage):
    for seed in range(4):
        world = stage("npcs: {ada: {never: {enter: forbidden}}}", seed)
        world.do.alarm("inn")
        world.step()
        assert world.npc("ada").place == "hut"
    world = stage("places: {hut: {tags: forbidden}}\nnpcs: {ada: {never: {enter: forbidden}}}")
    world.do.alarm("inn")
    world.step()
    ada = world.npc("ada")
    assert (ada.place, ada.intent.verb) == ("inn", "wait")
    assert ada.intent.reason == "they would flee, but they never enter a place that is forbidden"


def test_rising_pressure_breaks_a_rule_once_and_the_breach_is_a_rumor(stage):
    world = stage("""
        places: {inn: {pressure: {"day 1 08:00": 0, "day 1 08:10": 100}}}
        npcs: {ada: {never: {reveal: hoard}, threshold: 60}}
    """)
    assert (breaches(world.step(5).log), knowers(world, "hoard")) == ([], {"ada"})
    assert said(world.do.ask("ada", "hoard")) == ["I can't help you there."]
    (breach,) = world.step().events
    assert knowers(world, "hoard") == knowers(world, breach) > {"ada", "ben", "you"}
    assert (
        world.cause(breach).reasons[0].text
        == "Ada gives way: pressure 60, against a threshold of 60"
    )
    assert breaches(world.step(10).log) == []


def test_open_contradictions_alone_push_someone_over(stage):
    pairs = "".join(
        f"\n  yes-{n}: {{text: Yes {n}, excludes: no-{n}, known_by: {{ada: knows_of}}}}"
        f"\n  no-{n}: {{text: No {n}, known_by: {{ben: knows_of}}}}"
        for n in range(4)
    )
    world = stage(f"npcs: {{ada: {{never: {{reveal: hoard}}, threshold: 30}}}}\nfacts:{pairs}")
    seen = []
    for n in range(4):
        tell(world, "ben", "ada", f"no-{n}")
        seen.append((world.npc("ada").pressure, len(breaches(world.step().log))))
    assert seen == [(10, 0), (20, 0), (30, 1), (30, 0)]


def test_conformity_sets_how_soon_a_rule_gives_way(db, write):
    teller = {"never": {"reveal": "news-0"}, "threshold": 0, "temperament": {"conformity": -0.5}}
    content = parlours(200, {}, {}, teller=teller) | {"tick": "1m"}
    assert is_near(len(db.init(write(content), name=unique_name()).step().events), 200, 0.3)


@settings(max_examples=6)
@given(
    seed=st.integers(0, 10**6),
    verbs=st.lists(st.sampled_from(VERBS), min_size=3, unique=True),
    archetype=st.sampled_from(["security", "shopper", "janitor"]),
    pressure=st.integers(0, 80),
    margin=st.sampled_from([1, 10]),
)
def test_no_rule_is_broken_below_its_threshold(stage, seed, verbs, archetype, pressure, margin):
    never = f"{{do: [{', '.join(verbs)}], enter: forbidden, reveal: hoard}}"
    world = stage(
        f"""
        rules:
          talk_chance: 1
          act_chance: 1
          disclosure_chance: 1
          chains:
            vendetta: {{steps: {{flee: 1m, warn: 2m, accuse: 3m, betray: 4m, conceal: 5m}}}}
        places: {{inn: {{pressure: {pressure}}}}}
        lines: {{blab: {{cue: unprompted, text: Psst, grants: hoard}}}}
        npcs:
          ada:
            archetype: {archetype}
            never: {never}
            threshold: {pressure + 20 + margin}
            trusts: {{you: {{trust: 60, greed: 65}}}}
          ben: {{archetype: clerk}}
        """,
        seed,
    )
    world.do.betray("ada")
    world.step(8, log=False)
    world.do.event("death", place="inn", slots={"victim": "rook", "perpetrator": "ben"})
    world.do.alarm("inn", lasts="4m")
    world.step(12, log=False)
    done = world.query("""
        MATCH (ada:NPC {world: $world, id: 'ada'})
        RETURN [(ada)-[:PURSUED]->(goal) | goal.verb] + [(ada)-[:FELT]->(f) | f.intent] AS verbs,
               [(ada)-[:WENT]->(place) | place.id] AS places
    """)[0]
    assert done["verbs"]
    assert set(done["verbs"]).isdisjoint(verbs)
    assert "mill" not in done["places"]
    assert (knowers(world, "hoard"), breaches(world.log())) == ({"ada"}, [])


def test_over_the_threshold_a_chain_breaks_a_rule_and_under_it_skips_the_step(stage):
    seen = []
    for threshold in (0, 1):
        world = stage(f"""
            rules: {{act_chance: 0, chains: {{vendetta: {{steps: {{accuse: 1m, betray: 2m}}}}}}}}
            npcs: {{ada: {{never: {{do: accuse}}, threshold: {threshold}}}}}
        """)
        world.do.betray("ada")
        seen.append([event.partition("/")[0] for event in world.step(4).events])
    assert seen == [["accuse", "breach", "betray"], ["betray"]]
