"""An expectation in words, and the trail behind a failure."""

from collections.abc import Sequence

from kgsim.authoring.models.expectations import ABOUT_BELIEF, Expectation
from kgsim.authoring.snapshot import as_typed
from kgsim.core.clock import format_moment
from kgsim.core.errors import InputError
from kgsim.core.wording import subject
from kgsim.experiments.sweeps import Run
from kgsim.questions.beliefs import why
from kgsim.questions.why_not import why_not
from kgsim.records import Why
from kgsim.rules.conditions.evaluation import Answer


def sentence(expected: Expectation, names: dict[str, str]) -> str:
    if expected.text:
        return expected.text
    if expected.that:
        by = "" if expected.by is None else f" on {format_moment(expected.by)}"
        return f"{as_typed(expected.that)} holds{by}".replace("share: 0.0,", "share: any,")
    verb, what = expected.verb.replace("_", " "), names.get(expected.what, expected.what)
    *others, last = [names.get(id, id) for id in expected.who or ()] or [""]
    who = listed = " and ".join(filter(None, [", ".join(others), last]))
    part = f"{expected.share:.0%}" if expected.share else "Some"
    if others or expected.share is not None:
        verb = "do" if verb == "does" else verb.removesuffix("s")
    if expected.share is not None:
        who = f"{part} of {who or 'the NPCs'}"
    who = who or ("Every NPC" if expected.verb in ABOUT_BELIEF else "Someone")
    if expected.accurate:
        among = f" among {listed}" * bool(listed)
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


def explained(
    expected: Expectation, run: Run, answer: Answer, at: int
) -> tuple[str, Why | None, str | None]:
    """Why it did not go as wanted, with the trail of a belief and the person at fault."""
    world, claim = run.world, expected.what
    is_unwanted = answer.holds or expected.never_hears
    people: Sequence[str] = (
        answer.met if is_unwanted else [id for id in answer.people if id not in answer.met]
    )
    if expected.that or not people:
        return answer.reason or "It was so.", None, None
    npc = people[0]
    if expected.verb not in ABOUT_BELIEF:
        reason = answer.reason or f"It was so for {world.names[npc]}."
        return reason, None, npc if is_unwanted or expected.who else None
    if is_unwanted:  # the first whom it reached
        asks = [{"scope": world.scope, "people": people}]
        first, *_ = world.store.ask(
            "queries/holdings", asks=asks, claim=claim, at=at, rules=world.rules
        )
        npc, since = first["state"]["npc"], format_moment(first["state"]["since"])
        return f"It reached {world.names[npc]} on {since}.", why(world, npc, claim, at), npc
    try:
        trail, absence = why(world, npc, claim, at), why_not(world, npc, claim, at)
    except InputError:
        return f"'{claim}' never happened.", None, npc
    if trail.belief and absence.reason == "knows":
        held = f'{subject(world.names[npc], "has")} it as "{trail.belief.text}".'
        return f"{answer.reason} {held}", trail, npc
    nearest = absence.nearest if absence.misses else None
    near = f" The nearest miss was on {format_moment(nearest.at)}." if nearest else ""
    return f"{answer.reason} {absence.text}{near}", None, npc
