import pytest
from hypothesis import given
from hypothesis import strategies as st

from kgsim import InputError
from kgsim.core import clock


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [("20s", 20), ("30 min", 1800), ("2 Days", 172800), ("1h30m", 5400), ("1.5h", 5400), ("0", 0)],
)
def test_durations(typed, seconds):
    assert clock.parse_duration(typed) == seconds


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        ("day 1", 0),
        ("day 2 14:30", 138600),
        ("Day 1, 8am", 28800),
        ("day 1 12am", 0),
        ("day 1 12:15 p.m.", 44100),
        ("day 1 24:00", 86400),
        ("day 0 23:00", -3600),
    ],
)
def test_moments(typed, seconds):
    assert clock.parse_moment(typed) == seconds


@pytest.mark.parametrize("typed", ["30", "", "-1h", "1 fortnight", "0.5s", "1h 30", "9999999999d"])
def test_bad_durations(typed):
    with pytest.raises(InputError):
        clock.parse_duration(typed)


@pytest.mark.parametrize("typed", ["08:00", "day 1 8", "day 1 24:01", "day 1 8:60", "day 1 13pm"])
def test_bad_moments(typed):
    with pytest.raises(InputError):
        clock.parse_moment(typed)


@given(st.integers(0, 10**10))
def test_what_is_shown_can_be_typed_back(seconds):
    assert clock.parse_moment(clock.format_moment(seconds)) == seconds
    assert clock.parse_moment(clock.format_moment(-seconds)) == -seconds
    assert clock.parse_duration(clock.format_duration(seconds)) == seconds
