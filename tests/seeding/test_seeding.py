"""Pools, templates, triangles and starting knowledge, on small worlds."""

import textwrap
from collections import Counter
from itertools import permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kgsim import ContentError, InputError
from kgsim.authoring.loading import read
from kgsim.seeding.seeder import Seeder
from kgsim.seeding.ties import ties
from kgsim.seeding.weighted_draws import WeightedChoice
from tests.telling import is_near

BASE = """
places: {inn: , mill: , hut: }
access_tiers: [guild]
attributes:
  job: "{person} is a {value}"
  vice: {text: "{person} {value}", sensitivity: secret}
npcs:
  ada: {name: Ada, home: hut, patterns: friend, access: guild}
  ben: {name: Ben, home: hut}
  cole: {name: Cole, home: hut}
  dora: {name: Dora, home: hut}
"""


@pytest.fixture
def seeder(write):
    write(BASE, "base.yaml")
    return lambda text: Seeder(read(write("extends: base.yaml\n" + textwrap.dedent(text))))


def draws(seeder, seeds=300):
    return [seeder.town(seed).configuration for seed in range(seeds)]


def selected(record, pool):
    return record.pool_draws[pool].selected


def holders(record, site, role):
    return [a.npc for a in record.template_assignments[site].roles.get(role, [])]


def refusal(seeder, text):
    with pytest.raises(ContentError) as error:
        seeder(text).town(0)
    return str(error.value)


def test_a_plain_world_passes_through_unchanged(seeder, write):
    loaded_content = read(write(BASE))
    assert Seeder(loaded_content).town(5).content is loaded_content.content


def test_a_persons_own_weight_beats_their_groups(seeder):
    found = draws(
        seeder("""
        groups: {all: [ada, ben, cole, dora]}
        pools: {spy: {candidates: {all: 1, ada: 6, dora: 0}}}
    """)
    )
    counts = Counter(selected(record, "spy") for record in found)
    assert is_near(counts["ada"], 300, 6 / 8) and is_near(counts["ben"], 300, 1 / 8)
    draw = found[0].pool_draws["spy"]
    assert draw.candidates == ["ada", "ben", "cole"]
    assert draw.candidates[draw.index] == draw.selected


def test_later_draws_from_an_urn_follow_the_remaining_weights():
    orders = [list(WeightedChoice({"a": 6, "b": 3, "c": 1}).order(seed)) for seed in range(2000)]
    after_a = [order[1] for order in orders if order[0] == "a"]
    assert is_near(after_a.count("b"), len(after_a), 3 / 4)
    assert all(sorted(order) == ["a", "b", "c"] for order in orders)


@pytest.mark.parametrize(
    ("need", "reason"),
    [
        ("pattern: friend", "'ben' lacks the pattern 'friend'"),
        ("access: guild", "'ben' lacks the access tier 'guild'"),
        ("bonded_to: hero", "'ben' is not bonded to 'hero'"),
        ("template: works", "'ben' is not in the template 'works'"),
    ],
)
def test_constraints_filter_candidates_and_say_which_was_not_met(seeder, need, reason):
    world = f"""
        characters: {{hero: }}
        npcs: {{ada: {{bonded_to: hero}}}}
        templates: {{works: {{roles: {{boss: ada}}}}}}
        pools: {{spy: {{candidates: [ada, ben], require: {{{need}}}}}}}
    """
    assert {selected(record, "spy") for record in draws(seeder(world), 20)} == {"ada"}
    assert reason in refusal(seeder, world.replace("[ada, ben]", "[ben]"))


def test_pools_never_share_a_person_unless_they_say_so(seeder):
    pools = "pools: {a: [ada, ben], b: {candidates: [ada]}}"
    assert {selected(record, "a") for record in draws(seeder(pools), 20)} == {"ben"}
    sharing = seeder(pools.replace("[ada]", "[ada], shares_with: a"))
    assert {selected(record, "a") for record in draws(sharing, 20)} == {"ada", "ben"}
    assert "'ada' is taken by 'a'" in refusal(seeder, "pools: {a: [ada], b: [ada]}")
    apart = """
        pools:
          a: [ada]
          b: {kind: group, count: 2, candidates: [ada, ben, cole], conflicts_with: a}
    """
    assert {tuple(selected(r, "b")) for r in draws(seeder(apart), 20)} == {("ben", "cole")}


PEOPLE = ["ada", "ben", "cole", "dora"]


@settings(max_examples=60)
@given(st.lists(st.sets(st.sampled_from(PEOPLE), min_size=1), min_size=2, max_size=4))
def test_roles_are_filled_whenever_they_can_be(seeder, lists):
    roles = ", ".join(f"r{n}: {{candidates: {sorted(ids)}}}" for n, ids in enumerate(lists))
    world = f"templates: {{works: {{roles: {{{roles}}}}}}}"
    if any(len(set(choice)) == len(lists) for choice in product(*lists)):
        record = seeder(world).town(1).configuration
        filled = [holders(record, "works", f"r{n}")[0] for n in range(len(lists))]
        assert len(set(filled)) == len(lists) and all(map(set.__contains__, lists, filled))
    else:
        assert "cannot be filled" in refusal(seeder, world)


def test_adding_a_candidate_or_a_pool_changes_no_unrelated_draw(seeder):
    before = draws(seeder("pools: {b: [ada, ben], c: [cole]}"), 50)
    after = draws(
        seeder("npcs: {eve: , fay: }\npools: {a: [eve, fay], b: [ada, ben], c: [cole, dora]}"), 50
    )
    assert [selected(r, "b") for r in before] == [selected(r, "b") for r in after]
    assert {selected(record, "c") for record in after} == {"cole", "dora"}


def test_a_pool_passes_over_someone_whom_another_template_owns(seeder):
    found = draws(
        seeder("""
        npcs: {cole: {template: bar}}
        pools: {spy: [ada, ben, cole]}
        templates: {bar: {roles: {host: ada}}, works: {roles: {hand: spy}}}
    """),
        20,
    )
    assert {selected(record, "spy") for record in found} == {"ben"}
    owned = {id: site.members for id, site in found[0].template_assignments.items()}
    assert owned == {"bar": ["ada", "cole"], "residents": ["dora"], "works": ["ben"]}


def test_variants_and_optional_roles_come_at_their_rates(seeder):
    found = draws(
        seeder("""
        templates:
          works:
            roles: {boss: ada, hand: {optional: true, chance: 0.2}}
            variants:
              small: {weight: 1, without: boss}
              large: {weight: 3, roles: {clerk: {candidates: {ben: 3, cole: 1}}}}
    """),
        400,
    )
    large = [r for r in found if r.template_assignments["works"].variant == "large"]
    assert is_near(len(large), 400, 0.75)
    assert all(bool(holders(r, "works", "boss")) == (r in large) for r in found)
    assert is_near(sum(holders(r, "works", "clerk") == ["ben"] for r in large), len(large), 0.75)
    assert is_near(sum(bool(holders(r, "works", "hand")) for r in found), 400, 0.2)


def test_roles_lay_their_hours_over_a_persons_own(seeder):
    town = seeder("""
        npcs: {ada: {schedule: {"07:00": hut, "23:00": {sleep: home}, "day 2 10:00": hut}}}
        templates:
          works: {roles: {miller: {filled_by: ada, schedule: {"09:00": mill, "19:00": routine}}}}
          bar:
            places: inn
            roles: {regular: {filled_by: works.miller, guest: {reason: ale, phases: evening}}}
    """).town(0)
    assert [(s.starts / 3600, s.place, s.asleep) for s in town.content.stays("ada")] == [
        (7, "hut", False),
        (9, "mill", False),
        (18, "inn", False),
        (22, "hut", False),
        (23, "hut", True),
        (34, "hut", False),
    ]
    (guest,) = town.configuration.template_assignments["bar"].roles["regular"]
    assert (guest.owner, guest.owned_by, guest.reason) == (False, "works", "ale")


def test_a_persons_own_tie_beats_a_triangles_which_beats_a_roles(seeder):
    town = seeder("""
        npcs: {ada: {trusts: {ben: 1}}}
        templates:
          works:
            trust: 4
            roles: {boss: {filled_by: ada, trusts: {hand: 3}}, hand: [ben, cole, dora]}
        triangles:
          feud:
            members: {a: works.boss, b: ben, c: cole}
            states: {hot: {trusts: {a: {b: 2, c: 2}}}}
    """).town(0)
    trust = {pair: tie.trust for pair, tie in ties(town.content).items()}
    assert [trust["ada", other] for other in ("ben", "cole", "dora")] == [1, 2, 3]
    assert trust["dora", "ada"] == 4


def test_a_triangle_is_active_when_a_member_is_entangled(seeder):
    found = draws(
        seeder("""
        pools: {spy: {candidates: [ada, dora], intrigue: true}}
        triangles:
          feud:
            members: {a: ada, b: ben, c: cole}
            states: {cold: , hot: , over: }
            start: {cold: 3, hot: 1}
          calm: {members: {a: spy, b: ben, c: cole}, mode: passive}
    """)
    )
    for record in found:
        is_spy = selected(record, "spy") == "ada"
        assert record.triangles["feud"].mode == ("active" if is_spy else "passive")
        assert record.triangles["calm"].mode == "passive"
        tiers = (
            ["entangled", "mundane", "mundane", "flat"]
            if is_spy
            else ["mundane"] * 3 + ["entangled"]
        )
        assert list(record.entanglement.npc_tiers.values()) == tiers
    states = Counter(record.triangles["feud"].state for record in found)
    assert is_near(states["cold"], 300, 0.75) and "over" not in states


def test_what_needs_someone_absent_is_left_out(seeder):
    world = seeder("""
        npcs: {eve: {name: Eve, from_district: Afar}, ada: {trusts: {eve: 9, rogue: 8, hero: 7}}}
        characters: {hero: , rogue: }
        pools: {spy: [ben, eve], plot: {kind: story, candidates: [heist]}}
        facts: {spying: "{spy} spies, {honest}"}
        modules:
          heist:
            events: {id: heist, at: day 2, kind: crime, place: inn, slots: {perpetrator: spy}}
          feast: {facts: {feast: A feast is coming}}
        events: {id: visit, at: day 2, kind: crime, place: inn, slots: {victim: eve}}
        obligations: {kind: debt, debtor: ada, creditor: rogue}
    """)
    towns = {
        selected((town := world.town(n)).configuration, "spy"): town.content for n in range(20)
    }
    assert {event.id: event.slots for event in towns["ben"].events} == {
        "heist": {"perpetrator": "ben"}
    }
    assert {event.id for event in towns["eve"].events} == {"heist", "visit"}
    assert set(towns["ben"].npcs) == {*PEOPLE, "hero"} and towns["ben"].npcs["hero"].player
    assert (list(towns["ben"].npcs["ada"].trusts), towns["ben"].obligations) == (["hero"], [])
    assert {id: fact.text for id, fact in towns["eve"].facts.items()} == {
        "spying": "Eve spies, {honest}"
    }
    assert len(world.town(0, "Rogue").content.obligations) == 1
    with pytest.raises(InputError, match="Did you mean 'rogue'"):
        world.town(0, "rouge")


def test_starting_knowledge(seeder):
    town = seeder("""
        npcs:
          ada: {bonded_to: hero, attributes: {job: miller, vice: gambles}}
          cole: {attributes: {vice: drinks}}
        facts: {rota: The rota, tax: {text: A tax, known_by: {works: suspects}}, plot: A plot}
        templates:
          works: {knows: {rota: knows_of, plot: knows_of}, roles: {hand: [ada, ben, cole, dora]}}
        characters:
          hero:
            template: works
            friend: ada
            knows: {ben: suspects, cole.vice: suspects}
            briefed: {tax: knows_details}
            never_knows: dora
    """).town(0)
    assert {claim: (g.grade, g.source) for claim, g in town.knowledge["hero"].items()} == {
        "npc.ada": ("knows_details", "background"),
        "ada.job": ("knows_details", "background"),
        "npc.ben": ("suspects", "background"),
        "npc.cole": ("knows_of", "background"),
        "cole.vice": ("suspects", "background"),
        "tax": ("knows_details", "institutional"),
    }
    assert set(town.knowledge["ada"]) == {"ada.job", "ada.vice", "rota", "tax", "plot"}


def test_a_character_meets_enough_of_the_entangled(seeder):
    world = """
        npcs: {eve: }
        characters: {hero: {never_knows: ada}}
        pools: {ring: {kind: group, candidates: [ada, ben, cole, dora, eve], intrigue: true}}
        entanglement: {flat: 0, mundane: 0, entangled: 100, known: 60}
    """
    known = {tuple(record.entanglement.known) for record in draws(seeder(world), 40)}
    assert known == {
        trio
        for trio in permutations(["ben", "cole", "dora", "eve"], 3)
        if list(trio) == sorted(trio)
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("pools: {a: [adda]}", "Did you mean 'ada'?"),
        ("pools: {a: [ada, ada]}", "given twice"),
        ("pools: {a: {candidates: {ada: 0}}}", "nothing to draw"),
        ("pools: {a: {candidates: ada, count: 2}}", "kind npc has no 'count'"),
        ("pools: {a: {kind: story, candidates: heist}}", "no module 'heist'"),
        ("pools: {ada: [ben]}", "already used by npcs"),
        ("pools: {a: [ada], b: [g]}\ngroups: {g: [a]}", "holds a pool or role"),
        ("templates: {t: {roles: {a: b, b: a}}}", "filled by each other"),
        ("templates: {t: {roles: {a: ada}}, u: {roles: {a: ada}}}", "'ada' is taken by 't.a'"),
        (
            "templates: {t: {roles: {a: {guest: {reason: x, phases: dusk, place: inn}}}}}",
            "no phase",
        ),
        ("templates: {t: {roles: {a: {guest: {reason: x, phases: night}}}}}", "where this guest"),
        ("triangles: {t: {members: {a: ada, b: ben}}}", "three members"),
        (
            "triangles: {t: {members: {a: ada, b: ben, c: g}}}\ngroups: {g: [cole]}",
            "several people",
        ),
        ("triangles: {t: {members: {a: ada, b: ben, c: ada}}}", "'ada' is taken by 't.a'"),
        ("entanglement: {flat: 90-95}", "make 100"),
        ("entanglement: {flat: 35-25}", "lower end"),
        ("npcs: {ben: {access: royal}}", "Add it under 'access_tiers'"),
        ("npcs: {ben: {knows: {ada.jab: direct}}}", "no fact, person or attribute 'ada.jab'"),
    ],
)
def test_a_mistake_in_seeding_says_what_it_is(seeder, text, message):
    assert message in refusal(seeder, text)
