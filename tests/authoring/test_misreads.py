"""Values that YAML or a number parser would quietly turn into something else."""

import pytest

import kgsim
from kgsim.authoring.loading import load


def only_error(write, text):
    (error,) = kgsim.check(write(text)).errors
    return f"{error.message} {error.fix}"


@pytest.mark.parametrize(("typed", "points"), [("100%", 100), ("50 %", 50), ("-20%", -20)])
def test_a_percentage_on_a_scale_to_100_is_that_many_points(write, typed, points):
    content = load(write(f"npcs: {{ada: , ben: {{trusts: {{ada: {typed}}}}}}}"))
    assert content.npcs["ben"].trusts["ada"].trust == points


def test_percentages_work_as_weights(write):
    slot = "{values: [a, b], distortions: {a: 70%, b: 30%}}"
    content = load(write(f"npcs: {{ada: }}\nclaim_kinds: {{k: {{text: t, slots: {{s: {slot}}}}}}}"))
    assert content.claim_kinds["k"].slots["s"].distortions == {"a": 70, "b": 30}


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("max_items: 100%", "'100%' is a share"),
        ("stale_after: 200%", "'200%' is a share"),
        ("max_items: 1.000", "Write 1000 or 1"),
        ("news_lasts: 5.000s", "Write 5000 or 5"),
        ("talk_chance: 150%", "150% is too high"),
        ("talk_chance: 60", "For a percentage, write 60%"),
        ("public_trust: 12.5%", "'12.5%' is not a whole number"),
    ],
)
def test_a_doubtful_number_is_refused_as_it_was_typed(write, rule, words):
    assert words in only_error(write, f"npcs: {{ada: }}\nrules:\n  {rule}")


def test_null_is_a_name_and_still_nothing_elsewhere(write):
    content = load(
        write("""
            places: {void: Null, inn: {name: NULL}}
            npcs: {nul: {name: Null, about: ~, employer: Null}, ada: {name: null}, ben: Null}
        """)
    )
    assert content.names == {
        "void": "Null",
        "inn": "NULL",
        "nul": "Null",
        "ada": "ada",
        "ben": "ben",
    }
    assert (content.npcs["nul"].about, content.npcs["nul"].employer) == (None, None)


def test_an_id_that_is_yamls_word_for_nothing_is_not_dropped_quietly(write):
    text = "npcs: {null: , ada: {employer: null}}"
    assert 'Write "null" for the id' in only_error(write, text)
    assert load(write(text.replace(": null", ': "null"'))).npcs["ada"].employer == "null"


def test_numbers_as_programs_write_them():
    rules = {"talk_chance": 0.00001, "max_items": "2.0E+03"}  # JSON gives the first as 1e-05
    found = load({"npcs": {"ada": {}}, "rules": rules})
    assert (found.rules.talk_chance, found.rules.max_items) == (0.00001, 2000)


def test_a_name_in_a_block_of_yaml_loses_its_last_line_break(village):
    world = village("npcs:\n  ada:\n    name: |\n      Ada Lovelace\n")
    assert world.npc("Ada Lovelace").name == "Ada Lovelace"
