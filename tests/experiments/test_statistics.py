import pytest

from kgsim.experiments.statistics import around_mean

# Two-sided 95% values of Student's t, by degrees of freedom.
TABLE = {1: 12.706, 2: 4.303, 3: 3.182, 9: 2.262, 19: 2.093, 99: 1.984, 9999: 1.960}


@pytest.mark.parametrize("freedom", TABLE)
def test_students_interval_matches_the_table(freedom):
    # One value of n among n - 1 zeros has a mean of 1 and a standard error of 1.
    low, high = around_mean([freedom + 1, *[0] * freedom])
    assert (1 - low, high - 1) == pytest.approx((TABLE[freedom],) * 2, abs=0.001)


def test_no_spread_in_a_few_values_is_not_taken_for_certainty():
    assert around_mean([3]) is None
    low, high = around_mean([1, 1], step=1)
    assert low < 0.5 and high > 1
    assert around_mean([0] * 20, step=1) == [-0.1611, 0.1611]
