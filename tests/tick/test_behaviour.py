from itertools import groupby, pairwise

import pytest

import kgsim
from kgsim import InputError
from kgsim.authoring.models.temperaments import STATES
from tests.conftest import WORLDS, unique_name
from tests.telling import is_near, knowers, parlours, said, steal, tell, tellings

STAGE = """
tick: 1m
rules: {act_chance: 0, disclosure_chance: 0}
places:
  inn: {adjacent: [mill]}
  mill: {adjacent: [hut]}
  hut: {adjacent: [wood]}
  wood: {}
claim_kinds:
  blow: {text: "{by} lashed out", slots: {by: npc}, culprit: by, harm: 20, violent: true,
         loud: false}
  crash: {text: Something fell, loud: true}
"""


@pytest.fixture
def stage(village):
    return lambda text="", seed=0: village(text, seed, over=STAGE)


def blow(world, by, *witnesses):
    world.do.event("blow", id="blow", place="inn", slots={"by": by}, witnesses=witnesses)


def watch(world, npc, ticks):
    """The person after each of some ticks, read back afterwards."""
    now = world.status()
    world.step(ticks, log=False)
    return [world.npc(npc, at=now.time + n * now.tick_length) for n in range(1, ticks + 1)]


def runs(people, key):
    return [value for value, _ in groupby(getattr(person, key) for person in people)]


def test_without_a_temperament_people_stay_calm_and_keep_their_schedules(stage):
    world = stage()
    blow(world, "ben", "ada")
    world.do.event("crash", place="inn")
    ada = watch(world, "ada", 3)
    assert {(p.place, p.state, p.band, p.mood) for p in ada} == {("inn", "idle", "cool", "calm")}


def test_a_reason_agrees_with_someone_called_you(stage):
    world = stage("npcs: {ada: {archetype: clerk}, ben: {name: You}}")
    blow(world, "ben", "ada")
    world.step()
    assert world.npc("ada").intent.reason == "You frighten them"


def test_only_those_who_know_of_someone_dangerous_are_frightened(stage):
    world = stage("npcs: {ada: {archetype: clerk}, cole: {archetype: clerk}}")
    blow(world, "ben", "ada")
    world.step()
    ada, cole = world.npc("ada"), world.npc("cole")
    assert (ada.state, ada.place, ada.intent.reason) == ("flee", "mill", "Ben frightens them")
    assert ada.temperament["fear"] == pytest.approx(2 * ada.temperament["hostility"], abs=0.001)
    assert (cole.state, cole.place, cole.temperament["fear"]) == ("idle", "inn", 0)


def test_every_state_is_entered_and_left(stage):
    world = stage("""
        profiles: {guarding: {idle: 1d, patrol: 0m}}
        npcs:
          ada:
            archetype: security
            schedule: {"08:00": {work: inn}, "08:25": {rest: inn}, "08:27": inn}
          ben: {temperament: {energy: -1}}
    """)
    guard = watch(world, "ada", 1)
    blow(world, "ben", "ada")
    guard += watch(world, "ada", 28)
    culprit = [world.npc("ben", at=8 * 3600 + minute * 60) for minute in range(29)]
    steal(world, "ada")
    tell(world, "ada", "cole")
    guard += [world.npc("ada"), *watch(world, "ada", 1)]
    states = runs(guard, "state")
    assert states[:4] == ["work", "investigate", "chase", "attack"]
    assert states[4:] == ["patrol", "idle", "work", "rest", "idle", "converse", "idle"]
    assert runs(culprit, "state")[:3] == ["idle", "flee", "idle"]
    assert {*states, "flee"} == set(STATES)
    (tackle,) = [e.claim for e in world.log() if e.kind == "event" and e.text == "Ada tackled Ben"]
    assert world.cause(tackle).origin == "blow"


FRAYED = """
    places: {inn: {capacity: 6}}
    npcs:
      ada: {temperament: {patience: 0.5}, never: {do: flee}, threshold: 200,
            trusts: {ben: {fear: 100}}}
      ben: {tier: background, schedule: {"08:00": inn, "08:40": wood}}
      dora: {tier: background, schedule: {"08:00": inn, "08:40": wood}}
      eli: {tier: background}
      fay: {tier: background}
      cole: {tier: background, schedule: {"08:00": inn, "08:40": wood}}
"""


def test_stress_climbs_through_every_band_and_back_without_flapping(stage):
    world = stage(FRAYED)
    world.do.alarm("inn", lasts="40m", lockdown=True)
    ada = watch(world, "ada", 90)
    assert runs(ada, "band") == ["cool", "warm", "hot", "critical", "hot", "warm", "cool"]
    left = [after.stress for before, after in pairwise(ada) if before.band != after.band][3:]
    assert all(
        edge - 9 < stress < edge - 5 for stress, edge in zip(left, (85, 50, 25), strict=True)
    )
    steps = [after.stress - before.stress for before, after in pairwise(ada)]
    assert (max(steps), min(steps)) == (pytest.approx(7.5), pytest.approx(-3))
    assert (ada[-1].temperament["patience"], ada[-1].stress) == (0.5, 6.67)
    assert runs(ada, "mood") == ["calm", "nervous", "angry", "nervous", "calm"]


def test_stress_that_hovers_at_an_edge_stays_in_its_band(stage):
    hours = ", ".join(f'"08:{m:02}": {("inn", "mill")[m // 4 % 2]}' for m in range(0, 40, 4))
    world = stage(f"""
        places: {{mill: {{tags: liminal}}}}
        archetypes: {{jumpy: {{temperament: {{patience: -0.7}}, uneasy_in: liminal}}}}
        npcs: {{ada: {{archetype: jumpy, schedule: {{{hours}}}}}}}
    """)
    ada = watch(world, "ada", 39)
    assert sum((one.stress - 25) * (other.stress - 25) < 0 for one, other in pairwise(ada)) >= 6
    assert runs(ada, "band") == ["cool", "warm"]


def test_the_length_of_a_tick_hardly_changes_the_curve(village):
    curves = []
    for minutes in (1, 5):
        world = village(f"{FRAYED}\n    tick: {minutes}m", over=STAGE)
        world.do.alarm("inn", lasts="40m", lockdown=True)
        world.step(duration="90m", log=False)
        curves.append([world.npc("ada", at=8 * 3600 + m * 60).stress for m in range(5, 91, 5)])
    gaps = [abs(one - other) for one, other in zip(*curves, strict=True)]
    assert max(gaps[:7]) < 1
    # The longer tick takes the room to have been empty for all of the five minutes before 08:40.
    assert max(gaps) < 10


def test_the_stressed_neither_tell_nor_hear_and_then_do(stage):
    world = stage("""
        rules: {talk_chance: 1}
        npcs:
          you: {player: true, schedule: hut}
          wren: {schedule: hut}
          rook: {temperament: {patience: -0.5, fear: 0.5}, never: {do: flee}, threshold: 200}
    """)
    world.do.alarm("hut", lasts="10m", lockdown=True)
    world.step(5)
    assert world.npc("rook").band == "hot"
    steal(world, "rook", thief="ada")
    steal(world, "wren", thief="ada", id="other")
    assert tellings(world.step(4).log) == []
    assert said(world.do.ask("rook", "theft")) == ["Not now. I can't."]
    with pytest.raises(InputError, match="too stressed"):
        tell(world, "wren", "rook", "other")
    world.step(30)
    assert said(world.do.ask("rook", "theft")) == ["Ada stole flour."]
    assert "rook" in knowers(world, "other")


def test_profiles_fall_back_under_stress(stage):
    world = stage(FRAYED.replace("{temperament: {patience: 0.5},", "{archetype: clerk,"))
    world.do.alarm("inn", lasts="40m", lockdown=True)
    seen = [(p.profile, p.nuance, p.fights) for p in watch(world, "ada", 25)]
    assert list(dict.fromkeys(seen)) == [
        ("serving", 1, "tactical"),
        ("serving", 0.7, "aggressive"),
        ("shaken", 0.4, "defensive"),
        ("panicking", 0.1, "flees"),
    ]


def test_an_alarm_draws_security_and_scatters_the_rest_until_it_ends(stage):
    world = stage("""
        profiles: {guarding: {patrol: 0m}}
        npcs: {rook: {archetype: security}, ben: {temperament: {conformity: -0.5}}}
    """)
    world.do.alarm("inn", lasts="5m", everywhere=True)
    world.step(2)
    found = {p.id: (p.state, p.place) for p in world.people()}
    assert [found[id] for id in ("rook", "ada", "ben")] == [
        ("investigate", "inn"),
        ("flee", "hut"),
        ("idle", "inn"),
    ]
    world.step(40)
    assert {(p.state, p.band) for p in world.people()} == {("idle", "cool")}
    assert [world.npc(id).place for id in ("rook", "ada")] == ["hut", "inn"]


def test_a_lockdown_holds_people_in_and_out_until_it_is_lifted(stage):
    world = stage("""
        npcs:
          rook: {temperament: {conformity: -1}, schedule: {"08:00": hut, "08:02": inn}}
          ben: {temperament: {conformity: -1}, schedule: {"08:00": inn, "08:02": wood}}
    """)
    world.do.alarm("inn", lasts="1h", lockdown=True)
    world.step(4)
    assert [world.npc(id).place for id in ("ada", "ben", "rook")] == ["inn", "inn", "hut"]
    world.do.alarm("inn", off=True)
    world.step()
    assert [world.npc(id).place for id in ("ben", "rook")] == ["wood", "inn"]
    assert world.npc("rook", at="day 1 08:03").place == "hut"
    with pytest.raises(InputError, match="No alarm"):
        world.do.alarm("inn", off=True)


def test_curiosity_purpose_and_hostility_show_in_choices(stage):
    world = stage("""
        npcs:
          ada: {temperament: {curiosity: 0.5}}
          ben: {temperament: {curiosity: 0.5, purpose: 0.5}}
          cole: {temperament: {curiosity: 0.4}}
          wren: {temperament: {hostility: 0.5, patience: 1}}
    """)
    world.do.event("crash", place="mill")
    world.step()
    states = [world.npc(id).state for id in ("ada", "ben", "cole", "wren")]
    assert (states, world.npc("ada").place) == (
        ["investigate", "idle", "idle", "investigate"],
        "mill",
    )


def test_energy_fear_and_patience_show_in_how_far_and_how_long(stage):
    world = stage("""
        npcs:
          ada: {temperament: {energy: 1, fear: -1}}
          cole: {temperament: {energy: -1, fear: 0.5}}
          dora: {temperament: {patience: 0.1}, never: {do: flee}}
          eli: {temperament: {patience: -0.1}, never: {do: flee}}
    """)
    blow(world, "ben", "ada", "cole", "dora", "eli")
    world.step()
    assert [world.npc(id).stamina for id in ("ada", "cole")] == [0.85, 0.55]
    assert [world.npc(id).intent.verb for id in ("dora", "eli")] == ["wait", "pace"]
    world.step(2)
    assert [world.npc(id).state for id in ("ada", "cole")] == ["idle", "flee"]


def test_the_social_talk_more(db, write):
    content = parlours(300, {}, {}, teller={"temperament": {"social": -0.5}}, talk_chance=0.75)
    world = db.init(write(content), name=unique_name())
    assert is_near(world.step(log=False).tellings, 300, 0.5)
    assert world.npc("teller-0").mood == "guarded"


def test_a_threat_counts_from_one_level_until_a_lower_one(stage):
    world = stage("npcs: {ada: {archetype: security, never: {do: attack}}}")
    for fear, state in ((49, "idle"), (50, "investigate"), (30, "investigate")):
        world.do.adjust("ada", "ben", fear=fear)
        world.do.move("ada", "inn")
        world.step()
        assert (world.npc("ada").state == "investigate") == (state == "investigate")
    assert world.npc("ada").intent.target == "ben"
    world.do.adjust("ada", "ben", fear=29)
    assert "patrol" in runs(watch(world, "ada", 6), "state")


def test_an_interrupt_comes_before_a_chain_and_a_chain_before_a_goal(stage):
    world = stage("""
        rules: {act_chance: 1, chains: {vendetta: {steps: {accuse: 1m, betray: never}}}}
        profiles: {serving: {flight: 2m}}
        npcs:
          you: {player: true, schedule: inn}
          ada: {archetype: clerk, trusts: {you: {trust: 70, loyalty: 10}}}
    """)
    world.do.betray("ada")
    world.do.alarm("inn", lasts="90s")
    assert world.npc("ada").intent.source == "chain"
    deeds = [[e.partition("/")[0] for e in world.step().events if "/ada/" in e] for _ in range(6)]
    assert world.npc("ada", at="day 1 08:01").intent.source == "interrupt"
    assert deeds[:2] == [[], []]
    assert [verb for verbs in deeds for verb in verbs][:1] == ["accuse"]


def test_someone_at_rest_costs_no_write(db, stage, monkeypatch):
    world = stage("npcs: {ada: {archetype: clerk}, ben: {temperament: {fear: 0.9, patience: -1}}}")
    world.do.alarm("inn", lasts="2m")
    world.step(90)
    writers = []
    observer = lambda name, summary: writers.extend([name] * summary.counters.contains_updates)  # noqa: E731
    monkeypatch.setattr(db._store, "observer", observer)
    world.step(20)
    assert set(writers) == {"tick/begin"}


def test_the_mall_is_the_same_however_it_is_stepped(db):
    one, other, third = (db.init("mall", name=unique_name(), seed=seed) for seed in (1, 1, 2))
    for ticks in (15, 1, 1, 2, 9, 32):
        one.step(ticks, log=False)
    db.step([third, other], 60, log=False)
    assert one.digest() == other.digest() != third.digest()
    assert one.verify().passed


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("npcs: {ada: {archetype: clark}}", "no archetype 'clark'"),
        ("archetypes: {cook: {primary: cooking}}", "no profile 'cooking'"),
        ("profiles: {p: {lines: {flea: Help}}}", "Did you mean 'flee'"),
        ("npcs: {ada: {never: {enter: forbiden}}}", "no tag of a place 'forbiden'"),
        ("npcs: {ada: {never: {do: atack}}}", "Did you mean 'attack'"),
        ("npcs: {ada: {temperament: {fear: 1.5}}}", "1.5 is too high"),
        ("npcs: {ada: {tier: sleepy}}", "not allowed here"),
        ("places: {inn: {pressure: {noonish: 5}}}", "noonish"),
        (
            "npcs: {ada: {archetype: shopper, schedule: pit}}\nplaces: {pit: {tags: forbidden}}",
            "never enters",
        ),
    ],
)
def test_bad_content_is_located(write, text, message):
    (error,) = kgsim.check(write(f"extends: {WORLDS / 'village.yaml'}\n{text}")).errors
    assert (message in error.message, error.line) == (True, 2)


def test_a_place_and_the_night_each_move_energy(stage):
    world = stage("""
        tick: 1h
        places: {mill: {energy: 0.3}}
        archetypes: {owl: {night_energy: 0.4}}
        npcs: {wren: {archetype: owl}, rook: {archetype: owl}}
    """)
    found = []
    for moment in ("day 1 14:00", "day 2 03:00"):
        world.step(until=moment, log=False)
        found += [world.npc(npc).temperament["energy"] for npc in ("rook", "wren")]
    assert found == pytest.approx([0, 0.3, 0.4, 0.7])


def test_a_patrol_keeps_to_its_route_and_prefers_what_it_seeks(stage):
    world = stage("""
        places: {hut: {tags: quiet}}
        profiles:
          bound: {idle: 0m, patrol: 1h, route: [inn, mill]}
          drawn: {idle: 0m, patrol: 1h, seeks: quiet}
        archetypes: {sentry: {primary: bound}, stroller: {primary: drawn}}
        npcs: {ada: {archetype: sentry}, ben: {archetype: stroller}}
    """)
    assert set(runs(watch(world, "ada", 12), "place")) == {"inn", "mill"}
    stroll = runs(watch(world, "ben", 12), "place")
    assert set(stroll[::2]) == {"hut"} or set(stroll[1::2]) == {"hut"}


def test_purpose_shortens_the_idle_between_patrols(stage):
    world = stage("""
        profiles: {rounds: {idle: 8m, patrol: 4m}}
        archetypes: {sentry: {primary: rounds}}
        npcs:
          ada: {archetype: sentry, temperament: {purpose: 1}}
          ben: {archetype: sentry, temperament: {purpose: 0}}
    """)
    states = {npc: [p.state for p in watch(world, npc, 24)] for npc in ("ada", "ben")}
    assert {npc: own.count("patrol") for npc, own in states.items()} == {"ada": 12, "ben": 8}


def test_patience_lengthens_a_search_and_a_profile_gives_the_call(stage):
    world = stage("""
        profiles: {watchful: {on_alarm: investigate, search: 4m, lines: {investigate: Stand back!}}}
        archetypes: {sentry: {primary: watchful}}
        npcs:
          ada: {archetype: sentry, temperament: {patience: 1}}
          ben: {archetype: sentry, temperament: {patience: 0}}
        events: {id: bell, at: day 1 08:01, kind: notice, place: inn, alarm: 1m}
        claim_kinds: {notice: {text: A bell rang, loud: false}}
    """)
    world.step(10, log=False)
    minutes = [8 * 3600 + 60 * minute for minute in range(1, 11)]
    states = [[world.npc(npc, at=at).state for at in minutes] for npc in ("ada", "ben")]
    assert [own.count("investigate") for own in states] == [6, 4]
    assert any("Stand back!" in entry.text for entry in world.log())
