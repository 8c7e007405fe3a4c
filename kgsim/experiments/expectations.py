"""An expectation in words, and the trail behind a failure."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import product
from typing import Any, NamedTuple

from kgsim.authoring.models.conditions import BELIEFS, PLAYER, SIGN, Condition
from kgsim.authoring.models.expectations import ABOUT_BELIEF, ABOUT_CLAIM, Expectation
from kgsim.authoring.models.mentions import mentions
from kgsim.authoring.snapshot import as_typed
from kgsim.core.clock import format_moment
from kgsim.core.errors import InputError
from kgsim.core.wording import subject
from kgsim.experiments.sweeps import Run
from kgsim.questions.beliefs import why
from kgsim.questions.why_not import why_not
from kgsim.records import Why
from kgsim.records.phrases import listed
from kgsim.rules.conditions.evaluation import Answer

_CLAIMS = ("claim", "belief", "knowable")
_MOST_NAMED = 5


def sentence(expected: Expectation, names: dict[str, str]) -> str:
    if expected.text:
        return expected.text
    if expected.that:
        by = "" if expected.by is None else f" on {format_moment(expected.by)}"
        typed = f"{as_typed(expected.that)} holds".replace("share: 0.0,", "share: any,")
        return (_of_beliefs(expected.that, names) or typed) + by
    verb, what = expected.verb.replace("_", " "), names.get(expected.what, expected.what)
    who = named = listed([names.get(id, id) for id in expected.who or ()])
    part = f"{expected.share:.0%}" if expected.share else "Some"
    if len(expected.who or ()) > 1 or expected.share is not None:
        verb = "do" if verb == "does" else verb.removesuffix("s")
    if expected.share is not None:
        who = f"{part} of {who or 'the NPCs'}"
    who = who or ("Every NPC" if expected.verb in ABOUT_BELIEF else "Someone")
    if expected.accurate:
        among = f" among {named}" * bool(named)
        part = "All" if expected.share is None else f"{part} of those"
        who, verb = f"{part} who have heard{among}", "have a true version of"
    slots = ", ".join(
        f"{slot}: {names.get(value, value)}" for slot, value in expected.slots.items()
    )
    parts = [
        f"{what} happens" if expected.verb == "happens" else f"{who} {verb} {what}",
        slots and f"({slots})",
        expected.toward and f"toward {names.get(expected.toward, expected.toward)}",
        expected.by is not None and f"by {format_moment(expected.by)}",
    ]
    return " ".join(part for part in parts if isinstance(part, str) and part)


def _of_beliefs(condition: Condition, names: dict[str, str]) -> str:
    """A condition that only says who holds what, or else nothing."""
    if not {*condition.stated()} <= {*BELIEFS} - {"accurate"}:
        return ""
    parts = []
    for verb, who, test in condition.beliefs():
        if test.quorum or test.source or test.grade or test.any_account:
            return ""
        keys: dict[str, Any] = {"who": [who], verb: test.claim, "slots": test.slots}
        parts.append(sentence(Expectation.model_construct(**keys), names))
    return listed(parts)


class Explanation(NamedTuple):
    """Why an expectation did not go as wanted, with who is at fault and how they heard."""

    reason: str
    npc: str | None = None
    claim: str | None = None
    trail: Why | None = None
    leaked_at: int | None = None


def claim_of(expected: Expectation) -> str | None:
    return expected.what if not expected.that and expected.verb in ABOUT_CLAIM else None


def explained(expected: Expectation, run: Run, answer: Answer, at: int) -> Explanation:
    world, claim = run.world, claim_of(expected)
    is_unwanted = answer.holds or expected.never_hears
    people: Sequence[str] = (
        answer.met if is_unwanted else [id for id in answer.people if id not in answer.met]
    )
    if expected.that and answer.holds:
        return _held(expected.that, run, answer, at)
    if expected.that or not people:
        held = f"It had {'happened' if expected.verb == 'happens' else 'come true'}"
        return Explanation(answer.reason or f"{held} by {format_moment(at)}.", None, claim)
    npc = people[0]
    if expected.verb not in ABOUT_BELIEF:
        reason = answer.reason or f"It was true of {world.names[npc]} by {format_moment(at)}."
        return Explanation(reason, npc if is_unwanted or expected.who else None, claim)
    if is_unwanted:
        return _leak(run, people, expected.what, at)
    try:
        trail, absence = why(world, npc, expected.what, at), why_not(world, npc, expected.what, at)
    except InputError:
        return Explanation(f"'{claim}' never happened.", npc, claim)
    if trail.belief and absence.reason == "knows":
        held = f'{subject(world.names[npc], "has")} it as "{trail.belief.text}".'
        return Explanation(f"{answer.reason} {held}", npc, claim, trail)
    nearest = absence.nearest if absence.misses else None
    near = f" The nearest miss was on {format_moment(nearest.at)}." if nearest else ""
    return Explanation(f"{answer.reason} {absence.text}{near}", npc, claim)


def _leak(run: Run, people: Sequence[str], claim: str, at: int) -> Explanation:
    """The first of these people whom it reached."""
    world = run.world
    asks = [{"scope": world.scope, "people": people}]
    first, *_ = world.store.ask(
        "queries/holdings", asks=asks, claim=claim, at=at, rules=world.rules
    )
    npc, since = first["state"]["npc"], first["state"]["since"]
    reason = f"It reached {world.names[npc]} on {format_moment(since)}."
    return Explanation(reason, npc, claim, why(world, npc, claim, at), since)


def _held(condition: Condition, run: Run, answer: Answer, at: int) -> Explanation:
    """For whom it held and with which names, and what they had heard of a claim that it names."""
    world, named = run.world, [*mentions(condition)]
    people = [*answer.met] or [
        id
        for mention in named
        if mention.sort in ("person", "people")
        and (id := run.person(answer.names.get(mention.id, mention.id))) in world.roster["people"]
    ]
    bound = [
        f"{name} was {world.names.get(id, id)}"
        for name, id in sorted(answer.names.items())
        if name.startswith(SIGN) and name != PLAYER
    ]
    shown = [world.names[id] for id in answer.met[:_MOST_NAMED]]
    shown += [f"{len(answer.met) - _MOST_NAMED:,} more"] * (len(answer.met) > _MOST_NAMED)
    reason = f"It must never hold, but did on {format_moment(at)}"
    reason += f", for {listed(shown)}" * bool(shown) + f", when {listed(bound)}" * bool(bound) + "."
    for claim, npc in product((m.id for m in named if m.sort in _CLAIMS), people[:_MOST_NAMED]):
        with suppress(InputError):
            if belief := (trail := why(world, npc, claim, at)).belief:
                heard = f"{world.names[npc]} had heard of it on {format_moment(belief.since)}"
                reason += f' {heard}, and had it as "{belief.text}".'
                return Explanation(reason, npc, claim, trail, belief.since)
    return Explanation(reason, next(iter(people), None))
