"""From a situation to a state, and to what the state would have the NPC do."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from kgsim.core.wording import subject
from kgsim.rules.behaviour.inner import Inner
from kgsim.rules.behaviour.situation import Situation
from kgsim.rules.behaviour.states import INTERRUPTS, ROUTINE, TRANSITIONS, Row

_URGENT = ("investigate", "chase", "attack", "flee")
_THREAT = re.compile(r"\{threat\} (\w+)")


class Intent(NamedTuple):
    verb: str | None
    source: str = "state"
    """`interrupt`, `chain`, `goal` or `state`."""
    ways: tuple[str, ...] = ()
    """Places that it would go to, the best first."""
    target: str | None = None


def decide(situation: Situation, names: Mapping[str, str]) -> tuple[Inner, Intent]:
    inner, senses = situation.inner, situation.senses
    if senses.asleep or senses.place is None:
        return _entered(situation, Row(bool, ROUTINE, ""), names), Intent(None)
    rows = (*INTERRUPTS, *TRANSITIONS[inner.state])
    if row := next((row for row in rows if row.applies(situation)), None):
        inner = _entered(situation, row, names)
    if inner.state == "investigate" and inner.until is None and inner.focus == senses.place:
        search = situation.profile.search * (1 + situation.axes["patience"] / 2)
        inner = inner._replace(until=senses.now + round(search))
    source = "interrupt" if inner.state in _URGENT else "state"
    return inner, _intent(situation, inner)._replace(source=source)


def _entered(situation: Situation, row: Row, names: Mapping[str, str]) -> Inner:
    inner, senses, threat = situation.inner, situation.senses, situation.threat
    person = (threat.person if threat else None) or inner.tracked
    name = names[person] if person else "a commotion"
    reason = _THREAT.sub(lambda found: subject(name, found[1]), row.reason)
    inner = inner._replace(state=row.to, until=None, reason=reason if row.to else None)
    now, profile = senses.now, situation.profile
    if row.to not in _URGENT:
        spans = {"idle": profile.recovery, "patrol": profile.search if situation.is_engaged else 0}
        span = spans.get(row.to or "", 0)
        until = now + span if span or row.to == "idle" else None
        return inner._replace(focus=None, tracked=None, until=until)
    alarm = senses.alarm if row in INTERRUPTS else None
    if threat or row.to in ("chase", "attack"):
        focus = senses.place
    elif row in INTERRUPTS:
        focus = alarm["place"] if alarm else inner.focus or senses.place
    else:
        focus = senses.noises[0]
    return inner._replace(
        focus=focus,
        tracked=None if inner.is_rattled else person,
        alarm=alarm["id"] if alarm else inner.alarm,
        until=now + round(profile.flight * (1 + situation.axes["fear"]))
        if row.to == "flee"
        else None,
    )


def _intent(situation: Situation, inner: Inner) -> Intent:
    senses, here = situation.senses, situation.senses.place
    if inner.state == "attack":
        return Intent("attack", target=inner.tracked)
    if inner.state == "chase":
        ways = tuple(place for place in _exits(situation) if place == senses.trail)
        return Intent("chase", ways=ways, target=inner.tracked)
    if inner.state == "patrol":
        route, seeks = situation.profile.route, set(situation.profile.seeks)
        rounds = [place for place in _exits(situation) if place in route or here not in route]
        rounds.sort(
            key=lambda p: (p not in route, seeks.isdisjoint(situation.config.places[p].tags))
        )
        return Intent("patrol", ways=tuple(rounds))
    if inner.state not in _URGENT or not (inner.focus and here):
        return Intent(inner.state)
    far = situation.config.distances([inner.focus])
    steps = {place: far.get(place, 0) - far.get(here, 0) for place in _exits(situation)}
    if inner.state == "flee":
        # Out of the danger and out of earshot of it is far enough.
        can_run = inner.stamina >= situation.run_cost and far.get(here, 2) < 2
        return Intent("flee", ways=tuple(p for p in steps if steps[p] > 0 and can_run))
    if situation.threat and situation.inner.state == "investigate":
        return Intent("watch", target=inner.tracked)
    return Intent("investigate", ways=tuple(p for p in steps if steps[p] < 0), target=inner.tracked)


def _exits(situation: Situation) -> list[str]:
    """In a drawn order."""
    senses = situation.senses
    locked = () if situation.profile.on_alarm == "investigate" else senses.locked
    if senses.place is None or senses.place in locked:
        return []
    ways = (
        place for place in situation.config.places[senses.place].adjacent if place not in locked
    )
    return sorted(ways, key=lambda place: situation.luck("way", place))
