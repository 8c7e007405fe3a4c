"""How temperament and stress move, for every built-in archetype."""

from hypothesis import given
from hypothesis import strategies as st

from kgsim.authoring.loading import load
from kgsim.definition.behaviour import BehaviourConfig
from kgsim.rules.behaviour.feeling import at_rest, feel
from kgsim.rules.behaviour.senses import Senses, Threat

MALL = load("mall")
RULES = MALL.rules.stress
NATURES = st.sampled_from([own for _, own in sorted(BehaviourConfig.of(MALL).natures.items())])
CALM, THREATENED = Senses(0, "atrium"), Senses(0, "atrium", threats=[Threat(1.0, "thief")])


@given(NATURES, st.integers(1, 7200))
def test_someone_at_rest_stays_so_while_nothing_happens(nature, seconds):
    rest = at_rest(nature, RULES)
    assert feel(rest, nature, CALM, RULES, seconds) == rest


@given(NATURES, st.integers(60, 3600))
def test_a_threat_raises_stress_and_calm_brings_it_back(nature, seconds):
    rest = at_rest(nature, RULES)
    shaken = feel(rest, nature, THREATENED, RULES, seconds)
    assert shaken.axes["fear"] > rest.axes["fear"]
    assert rest.stress <= shaken.stress <= 10_000
    assert feel(shaken, nature, CALM, RULES, 6 * 3600).stress == rest.stress


@given(NATURES)
def test_the_length_of_a_tick_hardly_matters(nature):
    in_one = in_ten = at_rest(nature, RULES)
    in_one = feel(in_one, nature, THREATENED, RULES, 600)
    for _ in range(10):
        in_ten = feel(in_ten, nature, THREATENED, RULES, 60)
    assert abs(in_one.stress - in_ten.stress) <= 5
