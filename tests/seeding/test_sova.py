"""The two shipped districts, and the checks on a seed configuration."""

import os
import subprocess
import sys
from collections import Counter
from copy import deepcopy
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from kgsim import InputError
from kgsim.authoring.loading import read
from kgsim.authoring.validity.id_index import IdIndex
from kgsim.records.seeding import Grant
from kgsim.seeding import checks, lineup
from kgsim.seeding.seeder import Seeder
from tests.conftest import draws
from tests.telling import is_near


@pytest.fixture(scope="module")
def sova():
    return Seeder(read("sova"))


@settings(max_examples=25)
@given(st.integers(0, 2**64 - 1))
@example(0)
@example(2**64 - 1)
def test_sova_is_the_same_district_for_any_seed(sova, seed):
    record = sova.town(seed).configuration
    assert {id.partition(":")[2]: draw.selected for id, draw in record.pool_draws.items()} == {
        "friend_smuggler": "kael-davan",
        "friend_detective": "sera-venn",
        "compromised_inspector": "torek-lintar",
        "bar_regulars": ["resha", "sera-venn"],
        "primary_contraband": "lattice-components",
    }
    tiers = record.entanglement.npc_tiers
    assert Counter(tiers.values()) == {"flat": 5, "mundane": 8, "entangled": 4}
    assert {id for id in tiers if tiers[id] == "flat"} == {"renn", "harek", "sess", "sabel", "tav"}
    assert record.entanglement.known + record.entanglement.strangers == [
        *("sera-venn", "torek-lintar"),
        *("devra", "kael-davan"),
    ]
    passive = {id for id, triangle in record.triangles.items() if triangle.mode == "passive"}
    assert (len(record.triangles), passive) == (5, {"bar-tensions", "informant-question"})
    assert record.contraband["primary"].moral_weight == "ambiguous"
    smuggler, detective = (record.starting_knowledge[id] for id in ("smuggler", "detective"))
    assert {id: known.grade for id, known in smuggler.people.items()} == {
        **dict.fromkeys(["voss", "drin", "renn", "maret-korr", "harek"], "knows_of"),
        **dict.fromkeys(["kael-davan", "devra"], "knows_details"),
        **dict.fromkeys(["lera-sessik", "pell"], "suspects"),
    }
    assert {smuggler.facts[id].grade for id in ("ring.members", "ring.cargo")} == {"knows_details"}
    assert {id: known.grade for id, known in detective.people.items()} == {
        "sera-venn": "knows_details",
        "torek-lintar": "knows_of",
        "lera-sessik": "suspects",
    }
    assert detective.facts["smuggling"] == Grant("suspects", "institutional")
    assert not any(id.startswith("ring.") for id in detective.facts)


@pytest.mark.parametrize("seed", [-1, 2**64, "7", 1.0, True])
def test_other_seeds_are_refused(sova, seed):
    with pytest.raises(InputError, match="whole number from 0"):
        sova.town(seed)


@pytest.mark.slow
def test_shuffled_districts_pass_their_checks():
    content = read("sova-shuffled")
    seeder, index = Seeder(content), IdIndex(content.content)
    for seed in range(draws(40, 1000)):
        record = seeder.town(seed, ("detective", "smuggler")[seed % 2]).configuration
        drawn, entangled = lineup.draw(index, seed), record.entanglement
        assert record.lineup == drawn.lineup
        assert (entangled.npc_tiers, entangled.target) == (drawn.tiers, drawn.aim.target)


@pytest.mark.slow
def test_a_thousand_shuffled_lineups():
    content = read("sova-shuffled").content
    index, drawn, states = IdIndex(content), Counter(), Counter()
    for seed in range(1000):
        record = (district := lineup.draw(index, seed)).lineup
        drawn.update((id, str(draw.selected)) for id, draw in record.pool_draws.items())
        states[record.triangles["hub-power"].state] += 1
        counts = Counter(district.tiers.values())
        for tier, low, high in (("flat", 25, 35), ("mundane", 40, 55), ("entangled", 15, 25)):
            assert low <= 100 * counts[tier] / counts.total() <= high
            target = district.aim.target[tier] * counts.total()
            assert abs(100 * counts[tier] - target) <= 100
        assert record.contraband["primary"] != record.contraband["secondary"]
    for id, pool in content.pools.items():
        for candidate, weight in pool.candidates.items():
            if pool.kind != "group" and not pool.secondary:
                assert is_near(drawn[id, candidate], 1000, weight / sum(pool.candidates.values()))
    assert is_near(states["simmering"], 1000, 2 / 3)


def test_output_is_the_same_bytes_in_any_process():
    command = [sys.executable, "-m", "kgsim", "seed", "sova-shuffled", "--seed", "17", "--json"]
    outputs = {
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": hash_seed})
        for hash_seed in ("0", "1", "999")
    }
    assert len(outputs) == 1


def _second_owner(record):
    record.template_assignments["bar"].members.append("voss")


def _swapped_friends(record):
    available = record.character.available
    available["smuggler"] = replace(available["smuggler"], friend="sera-venn")


def _stranger_in_a_triangle(record):
    record.triangles["hub-power"].members["authority"] = "tav"


def _everyone_entangled(record):
    record.entanglement.npc_tiers.update(renn="entangled", tav="entangled")


def _guests_of_each_other(record):
    sites = record.template_assignments
    (guest,) = sites["ring"].roles["contact"]
    sites["hub"].roles["visitor"] = [replace(guest, owned_by="ring")]


def _spoiled_mystery(record):
    record.starting_knowledge["detective"].facts["ring.cargo"] = Grant("suspects", "background")


def _unknown_place(record):
    record.template_assignments["bar"].places.append("cellar")


def _older_content(record):
    object.__setattr__(record.meta, "content_version", "0.9")


DAMAGE = {
    checks.each_npc_has_one_owner: _second_owner,
    checks.friends_are_bonded: _swapped_friends,
    checks.triangles_match_assignments: _stranger_in_a_triangle,
    checks.entanglement_is_in_bounds: _everyone_entangled,
    checks.ownership_has_no_cycle: _guests_of_each_other,
    checks.no_forbidden_knowledge: _spoiled_mystery,
    checks.every_id_exists: _unknown_place,
    checks.content_version_matches: _older_content,
}


@pytest.mark.parametrize("check", checks.CHECKS)
def test_each_check_fails_on_its_own_damage(sova, check):
    subject, _ = sova.configure(0, None)
    damaged = replace(subject, record=deepcopy(subject.record))
    DAMAGE[check](damaged.record)
    assert [failing for failing in checks.CHECKS if list(failing(damaged))] == [check]
