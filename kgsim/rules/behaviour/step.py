"""One order of precedence: an interrupt, a step of a chain, the top goal, the state's default."""

from collections.abc import Mapping
from typing import NamedTuple

from kgsim.rules.behaviour import never
from kgsim.rules.behaviour.deciding import Intent, decide
from kgsim.rules.behaviour.inner import Inner
from kgsim.rules.behaviour.situation import Situation

_RUNS = ("flee", "chase")
_KEPT_OFF = {"do": "they never {}", "enter": "they never enter a place that is {}"}


class Outcome(NamedTuple):
    inner: Inner
    intent: Intent
    breaks: tuple[never.Rule, ...]
    """Those that give way for the first time."""
    is_held_back: bool


def step(situation: Situation, aim: Intent | None, names: Mapping[str, str]) -> Outcome:
    """`aim` is what a chain or a goal would have the NPC do."""
    before = situation.inner
    inner, intent = decide(situation, names)
    if aim and intent.source != "interrupt":
        intent = aim
    verdict = never.check(situation, intent)
    is_held_back = verdict.intent.verb != intent.verb
    if is_held_back and verdict.held_back_by:
        sort, what = verdict.held_back_by
        if sort == "do" and intent.source in ("interrupt", "state"):
            inner = _instead(situation, inner)
        reason = _KEPT_OFF[sort].format(what)
        inner = inner._replace(reason=f"they would {intent.verb}, but {reason}")
    elif not inner.state:
        inner = inner._replace(reason=None)
    intent = verdict.intent
    slips = () if intent.source == "interrupt" else tuple(filter(None, [never.slip(situation)]))
    breaks = tuple(r for r in (*verdict.breaks, *slips) if never.key(r) not in before.broken)
    # Once the pressure is off, a rule holds again. A secret stays out.
    is_pressed = never.is_over_threshold(situation)
    broken = [key for key in before.broken if is_pressed or key.startswith("reveal/")]
    is_shown = inner.state is not None or is_held_back
    inner = inner._replace(
        broken=tuple(sorted([*broken, *map(never.key, breaks)])),
        stamina=max(
            inner.stamina - situation.run_cost * (intent.verb in _RUNS and bool(intent.ways)), 0
        ),
        intent=intent.verb if is_shown else None,
        source=intent.source if is_shown else None,
    )
    return Outcome(inner, intent, breaks, is_held_back)


def _instead(situation: Situation, inner: Inner) -> Inner:
    """Someone who may not close in keeps watching. Anyone else stays put for a moment."""
    if inner.state == "patrol":
        return inner._replace(state=None, until=None)
    if (
        inner.state in ("chase", "attack")
        and "investigate" not in situation.nature.archetype.never.do
    ):
        return inner._replace(state="investigate", until=situation.inner.until)
    return inner._replace(state="idle", until=situation.senses.now + 1)
