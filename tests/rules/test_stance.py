"""What follows from a breakpoint, over the whole range of a tie."""

from hypothesis import given
from hypothesis import strategies as st

from kgsim.authoring.loading import load
from kgsim.authoring.models.conduct import BREAKPOINTS
from kgsim.rules.society import stance

RULES = load("mall").rules
AXES = st.fixed_dictionaries(
    {"trust": st.integers(-100, 100), "net": st.integers(-9, 9)}
    | dict.fromkeys(("fear", "greed", "loyalty"), st.integers(0, 100))
)


def breakpoint_of(axes):
    """The first row of the table that holds."""
    for id in BREAKPOINTS:
        row = RULES.breakpoints[id]
        if row.when.allow(axes) or (
            row.or_when and row.or_when.stated() and row.or_when.allow(axes)
        ):
            return id
    raise AssertionError("The last row holds for everyone.")


@given(AXES)
def test_each_suggested_change_leads_to_its_breakpoint(axes):
    nearest = stance.nearest(RULES, breakpoint_of(axes), axes)
    assert len(nearest) >= 3
    assert [near.distance for near in nearest] == sorted(near.distance for near in nearest)
    for near in nearest:
        moved = {axis: value + near.change.get(axis, 0) for axis, value in axes.items()}
        assert breakpoint_of(moved) == near.breakpoint


@given(AXES)
def test_leverage_never_costs_more_or_less_than_the_rules_allow(axes):
    scale, limits = stance.modifiers(RULES, breakpoint_of(axes), axes), RULES.modifiers
    assert all(
        limits.least <= own <= limits.most for own in (scale.cost, scale.reputation, scale.heat)
    )


def test_the_dominant_axis_goes_by_size_and_not_by_sign():
    assert stance.dominant_axis({"trust": -80, "fear": 70, "greed": 30, "loyalty": 50}) == "trust"
