"""How the senses move temperament, stamina, stress and mood over one tick."""

from collections.abc import Mapping

from kgsim.authoring.models.stress import Stress
from kgsim.authoring.models.temperaments import TEMPERS
from kgsim.core.clock import MINUTE
from kgsim.core.shares import WHOLE, to_whole
from kgsim.definition.behaviour import Nature
from kgsim.rules.behaviour.inner import BANDS, Inner
from kgsim.rules.behaviour.senses import Senses

# Stress chases a moving target, so a tick is cut into slices that do not depend on its length.
_SLICE, _MOST_SLICES = 30, 120


def at_rest(nature: Nature, rules: Stress) -> Inner:
    stress = _target(nature.baseline, False, rules)
    band = _band("cool", stress, rules)
    tempers = tuple(to_whole(nature.baseline[axis]) for axis in TEMPERS)
    return Inner(tempers, round(stress * 100), band, _mood(nature, nature.baseline, band, rules))


def feel(inner: Inner, nature: Nature, senses: Senses, rules: Stress, seconds: int) -> Inner:
    pulls = _pulls(nature, senses, rules)
    axes, stress, band = inner.axes, inner.stress / 100, inner.band
    slices = min(-(-seconds // _SLICE), _MOST_SLICES)
    minutes = seconds / slices / MINUTE
    target, was_in_alarm = None, False
    for left in reversed(range(slices)):
        moment = senses.now - (left + 0.5) * seconds / slices
        in_alarm = bool(senses.alarm_spans) and any(a <= moment < b for a, b in senses.alarm_spans)
        pulls = {axis: pull for axis, pull in pulls.items() if axes[axis] != pull[0]}
        for axis, (goal, rate) in pulls.items():
            axes[axis] = _toward(axes[axis], goal, rate * minutes)
        if target is None or pulls or in_alarm != was_in_alarm:
            target, was_in_alarm = _target(axes, in_alarm, rules), in_alarm
        rate = rules.fall * (rules.rise_factor if target > stress else 1)
        before, stress = stress, _toward(stress, target, rate * minutes)
        band = _band(band, stress, rules)
        if stress == before and not pulls and not senses.alarm_spans:
            break
    rests = 2 if senses.asleep or (senses.duty == "rest" and not inner.state) else 1
    regained = to_whole(rules.stamina_return * rests * seconds / MINUTE)
    felt = inner._replace(
        tempers=tuple(to_whole(axes[axis]) for axis in TEMPERS),
        stress=round(stress * 100),
        band=band,
        mood=_mood(nature, axes, band, rules),
        stamina=min(inner.stamina + regained, WHOLE),
    )
    return felt._replace(tracked=None) if felt.is_rattled else felt


def nuance(band: str, rules: Stress) -> float:
    return 1 if band == "cool" else float(getattr(rules, f"{band}_nuance"))


def _pulls(nature: Nature, senses: Senses, rules: Stress) -> dict[str, tuple[float, float]]:
    """For each axis, where it is heading and how fast."""
    goals, archetype = dict(nature.baseline), nature.archetype
    goals["energy"] += senses.energy + archetype.night_energy * senses.is_night
    goals["fear"] += rules.unease * any(tag in archetype.uneasy_in for tag in senses.tags)
    pulls = {axis: (min(max(goal, -1), 1), rules.drift) for axis, goal in goals.items()}
    if senses.threats and (threat := senses.threats[0].level) > rules.threat_from:
        rate = rules.fear_rise * threat
        pulls |= {"fear": (1, rate), "hostility": (1, rate / 2)}
    if senses.crowding > rules.crowded_from:
        pulls |= {"patience": (-1, rules.crowd_wear), "social": (-1, rules.crowd_wear / 2)}
    return pulls


def _toward(value: float, goal: float, step: float) -> float:
    return min(value + step, goal) if value < goal else max(value - step, goal)


def _target(axes: Mapping[str, float], in_alarm: bool, rules: Stress) -> float:
    # Not sum(), which rounds differently from Python 3.12 on.
    weighed = (
        rules.fear_weight * max(axes["fear"], 0)
        + rules.hostility_weight * max(axes["hostility"], 0)
        + rules.impatience_weight * (1 - axes["patience"])
        + rules.alarm_weight * in_alarm
    )
    most = rules.fear_weight + rules.hostility_weight + rules.impatience_weight + rules.alarm_weight
    return weighed * 100 / max(most + rules.impatience_weight, 1)


def _band(band: str, stress: float, rules: Stress) -> str:
    held = BANDS.index(band)
    for number, edge in ((3, rules.critical), (2, rules.hot), (1, rules.warm)):
        if stress >= edge - rules.hysteresis * (number <= held):
            return BANDS[number]
    return BANDS[0]


def _mood(nature: Nature, axes: Mapping[str, float], band: str, rules: Stress) -> str:
    if axes["hostility"] >= rules.marked and axes["hostility"] >= axes["fear"]:
        return "angry"
    if axes["social"] <= -rules.marked:
        return "guarded"
    return "nervous" if axes["fear"] >= rules.marked or band != "cool" else nature.mood
