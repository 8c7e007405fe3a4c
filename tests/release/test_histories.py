"""The shipped stories play out as they did."""

import pytest

from tests.release.history import SEEDS, checksum, first_parting, golden, histories


@pytest.mark.parametrize("story", SEEDS)
def test_a_shipped_story_plays_out_as_it_did(db, story):
    parting = first_parting(histories(db, story), golden(story))
    assert parting is None, parting


def test_a_failure_shows_where_a_run_first_parts():
    then = {"08:00": [checksum("a")], "09:00": [checksum("b"), checksum("c")]}
    assert first_parting({"08:00": ["a"], "09:00": ["b", "c"]}, then) is None
    assert first_parting({"08:00": ["a"], "09:00": ["b", "x"], "10:00": ["y"]}, then) == (
        "It parts at 09:00, with 2 facts where it had 2. New:\nx"
    )
    assert "1 facts where it had 2" in first_parting({"08:00": ["a"], "09:00": ["b"]}, then)
    assert "'the end' where it had '09:00'" in first_parting({"08:00": ["a"]}, then)
