"""Whether an expectation holds, in each of a batch of worlds."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from kgsim.authoring.models.expectations import ABOUT_BELIEF, Expectation
from kgsim.authoring.snapshot import as_typed, snapshot
from kgsim.core.clock import format_moment
from kgsim.core.rows import Row
from kgsim.experiments.sweeps import Run
from kgsim.questions.counts import is_counted, is_false

Who = Callable[[Run], list[str]]
_RECORDS = {
    "doubts": "NOTICED",
    "turns": "TOOK",
    "resents": "RESENTS",
    "begins": "BEGAN",
    "does": "PURSUED",
}


@dataclass
class Finding:
    """`met` has each person of whom it is so, with a row that shows it."""

    holds: bool
    people: list[str] = field(default_factory=list)
    met: dict[str, Row] = field(default_factory=dict)
    reason: str | None = None
    """For a condition, which explains itself."""


def findings(expected: Expectation, runs: list[Run], at: int) -> list[Finding]:
    if expected.that:
        failures = (run.failures[snapshot(expected)] for run in runs)
        return [Finding(not own, reason=" ".join(own) or "It was so.") for own in failures]
    if expected.verb == "happens":
        scopes = [run.world.scope for run in runs]
        rows = runs[0].world.store.ask("queries/happened", scopes=scopes, event=expected.what)
        events = {row["scope"]: {"": row} for row in rows if row["at"] <= at}
        return [Finding(scope in events, met=events.get(scope, {})) for scope in scopes]
    is_belief = expected.verb in ABOUT_BELIEF
    who = partial(Run.people, ids=expected.who)
    by_scope = holdings(runs, who, expected.what, at) if is_belief else outcomes(runs, who, at)
    deaths = _deaths(runs, at) if is_belief else {}
    found = []
    for run in runs:
        scope, met = run.world.scope, dict[str, Row]()
        # Whoever is named must count, or a story could pass by their death.
        sure = {row["npc"] for row in by_scope[scope]} | set(map(run.person, expected.who or ()))
        people = [id for id in who(run) if is_counted(id in sure, deaths.get((scope, id)))]
        if expected.accurate:
            people = [row["npc"] for row in by_scope[scope]]
        for row in by_scope[scope]:
            if (_believes if is_belief else _has_come_about)(expected, run, row):
                met.setdefault(row["npc"], row)
        found.append(Finding(_is_enough(expected, len(met), len(people)), people, met))
    return found


def holdings(runs: list[Run], who: Who, claim: str, at: int) -> dict[int, list[Row]]:
    rows = _ask("queries/holdings", runs, who, claim=claim, at=at, rules=runs[0].world.rules)
    return _by_scope([row["state"] | row for row in rows])


def outcomes(runs: list[Run], who: Who, at: int) -> dict[int, list[Row]]:
    return _by_scope(_ask("queries/outcomes", runs, who, at=at))


def sentence(expected: Expectation, names: dict[str, str]) -> str:
    if expected.text:
        return expected.text
    if expected.that:
        by = "" if expected.by is None else f" on {format_moment(expected.by)}"
        return f"{as_typed(expected.that)} holds{by}"
    verb, what = expected.verb.replace("_", " "), names.get(expected.what, expected.what)
    *others, last = [names.get(id, id) for id in expected.who or ()] or [""]
    who = listed = " and ".join(filter(None, [", ".join(others), last]))
    if others or expected.share is not None:
        verb = "do" if verb == "does" else verb.removesuffix("s")
    if expected.share is not None:
        who = f"{expected.share:.0%} of {who or 'the NPCs'}"
    who = who or ("Every NPC" if expected.verb in ABOUT_BELIEF else "Someone")
    if expected.accurate:
        among = f" among {listed}" * bool(listed)
        part = "All" if expected.share is None else f"{expected.share:.0%} of those"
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


def _deaths(runs: list[Run], at: int) -> dict[tuple[int, str], int | None]:
    scopes = [run.world.scope for run in runs]
    rows = runs[0].world.store.ask("queries/deaths", scopes=scopes, at=at)
    return {(row["scope"], row["id"]): row["died_at"] for row in rows}


def _ask(statement: str, runs: list[Run], who: Who, **given: object) -> list[Row]:
    asks = [{"scope": run.world.scope, "people": who(run)} for run in runs]
    return runs[0].world.store.ask(statement, asks=asks, **given)


def _by_scope(rows: list[Row]) -> dict[int, list[Row]]:
    found = defaultdict(list)
    for row in rows:
        found[row["scope"]].append(row)
    return found


def _believes(expected: Expectation, run: Run, row: Row) -> bool:
    if expected.verb == "never_hears":
        return True
    if expected.accurate:
        return not is_false(row["values"], row["truth"], row["untrue"])
    held = dict(zip(row["slots"], row["values"], strict=True))
    has_version = all(held.get(slot) == run.person(value) for slot, value in expected.slots.items())
    is_suspicion = row["grade"] == "suspects" or not set(row["suspected"]).isdisjoint(
        expected.slots or held
    )
    is_as_sure = expected.verb == "knows" or (
        row["confidence"] > 0 and is_suspicion == (expected.verb == "suspects")
    )
    return row["stage"] != "forgotten" and has_version and is_as_sure


def _has_come_about(expected: Expectation, run: Run, row: Row) -> bool:
    what = run.person(expected.what) if expected.verb == "resents" else expected.what
    is_aimed = expected.toward is None or row["toward"] == run.person(expected.toward)
    return row["type"] == _RECORDS[expected.verb] and what in row["what"] and is_aimed


def _is_enough(expected: Expectation, met: int, people: int) -> bool:
    if expected.verb == "never_hears":
        return met == 0
    share = expected.share if expected.share is not None else float(expected.verb in ABOUT_BELIEF)
    return met >= 1 and met / people >= share
