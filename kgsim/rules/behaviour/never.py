"""Hold an intent to the never-rules. It goes ahead, is downgraded, or breaks one."""

from typing import NamedTuple

from kgsim.core.clock import MINUTE
from kgsim.rules.behaviour.deciding import Intent
from kgsim.rules.behaviour.situation import Situation

Rule = tuple[str, str]
"""`do`, `enter` or `reveal`, with its verb, tag or claim."""


class Verdict(NamedTuple):
    intent: Intent
    """With at most one way left."""
    breaks: tuple[Rule, ...] = ()
    held_back_by: Rule | None = None


def key(rule: Rule) -> str:
    return "/".join(rule)


def threshold(situation: Situation) -> int:
    personal = situation.nature.archetype.threshold
    return situation.rules.break_threshold if personal is None else personal


def is_over_threshold(situation: Situation) -> bool:
    return situation.senses.pressure >= threshold(situation)


def check(situation: Situation, intent: Intent) -> Verdict:
    """A blocked way is redirected to the next, which is checked in its turn."""
    never, places = situation.nature.archetype.never, situation.config.places
    verb = "investigate" if intent.verb == "watch" else intent.verb
    of_verb = [("do", verb)] if verb and verb in never.do else []
    if of_verb and not _gives_way(situation, of_verb[0]):
        return Verdict(_stalled(situation, intent), held_back_by=of_verb[0])
    blocker = None
    for way in intent.ways:
        of_way = [("enter", tag) for tag in never.enter if tag in places[way].tags]
        if firm := [rule for rule in of_way if not _gives_way(situation, rule)]:
            blocker = blocker or firm[0]
        else:
            return Verdict(intent._replace(ways=(way,)), (*of_verb, *of_way), blocker)
    if blocker:
        return Verdict(_stalled(situation, intent), held_back_by=blocker)
    return Verdict(intent, tuple(of_verb))


def slip(situation: Situation) -> Rule | None:
    """A secret that comes out. No other path lets it: gossip, answers and lines all keep it."""
    if situation.inner.is_rattled or not situation.senses.company:
        return None
    kept = (("reveal", claim) for claim in situation.senses.secrets)
    unsaid = (rule for rule in kept if key(rule) not in situation.inner.broken)
    return next((rule for rule in unsaid if _gives_way(situation, rule)), None)


def _gives_way(situation: Situation, rule: Rule) -> bool:
    if not is_over_threshold(situation):
        return False
    each_minute = min(situation.rules.break_chance * (1 - situation.axes["conformity"]), 1)
    chance = 1 - (1 - each_minute) ** (situation.seconds / MINUTE)
    return key(rule) in situation.inner.broken or situation.luck("break", *rule) < chance


def _stalled(situation: Situation, intent: Intent) -> Intent:
    return Intent("wait" if situation.axes["patience"] >= 0 else "pace", intent.source)
