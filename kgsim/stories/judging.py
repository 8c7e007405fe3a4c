"""Whether an expectation holds, in each of a batch of worlds."""

from collections import defaultdict
from dataclasses import dataclass, field

from kgsim.authoring.expectations import ABOUT_BELIEF, Expectation
from kgsim.clock import format_moment
from kgsim.graph.store import Row
from kgsim.stories.sweeps import Run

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


def findings(expected: Expectation, runs: list[Run], at: int) -> list[Finding]:
    if expected.verb == "happens":
        scopes = [run.world.scope for run in runs]
        rows = runs[0].world.store.ask("queries/happened", scopes=scopes, event=expected.what)
        events = {row["scope"]: {"": row} for row in rows if row["at"] <= at}
        return [Finding(scope in events, met=events.get(scope, {})) for scope in scopes]
    is_belief = expected.verb in ABOUT_BELIEF
    by_scope = (
        holdings(runs, expected.who, expected.what, at)
        if is_belief
        else outcomes(runs, expected.who, at)
    )
    found = []
    for run in runs:
        people, met = run.people(expected.who), dict[str, Row]()
        for row in by_scope[run.world.scope]:
            if (_believes if is_belief else _has_come_about)(expected, run, row):
                met.setdefault(row["npc"], row)
        found.append(Finding(_is_enough(expected, len(met), len(people)), people, met))
    return found


def holdings(runs: list[Run], who: list[str] | None, claim: str, at: int) -> dict[int, list[Row]]:
    rows = _ask("queries/holdings", runs, who, claim=claim, at=at, rules=runs[0].world.rules)
    return _by_scope([row["state"] | row for row in rows])


def outcomes(runs: list[Run], who: list[str] | None, at: int) -> dict[int, list[Row]]:
    return _by_scope(_ask("queries/outcomes", runs, who, at=at))


def sentence(expected: Expectation, names: dict[str, str]) -> str:
    if expected.text:
        return expected.text
    verb, what = expected.verb.replace("_", " "), names.get(expected.what, expected.what)
    *others, last = [names.get(id, id) for id in expected.who or ()] or [""]
    who = " and ".join(filter(None, [", ".join(others), last]))
    if others or expected.share is not None:
        verb = "do" if verb == "does" else verb.removesuffix("s")
    if expected.share is not None:
        who = f"{expected.share:.0%} of {who or 'the NPCs'}"
    who = who or ("Every NPC" if expected.verb in ABOUT_BELIEF else "Someone")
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


def _ask(statement: str, runs: list[Run], who: list[str] | None, **given: object) -> list[Row]:
    asks = [{"scope": run.world.scope, "people": run.people(who)} for run in runs]
    return runs[0].world.store.ask(statement, asks=asks, **given)


def _by_scope(rows: list[Row]) -> dict[int, list[Row]]:
    found = defaultdict(list)
    for row in rows:
        found[row["scope"]].append(row)
    return found


def _believes(expected: Expectation, run: Run, row: Row) -> bool:
    if expected.verb == "never_hears":
        return True
    held = dict(zip(row["slots"], row["values"], strict=True))
    has_version = all(held.get(slot) == run.person(value) for slot, value in expected.slots.items())
    is_suspicion = row["grade"] == "suspects" or not set(row["suspected"]).isdisjoint(
        expected.slots or held
    )
    is_as_sure = expected.verb == "knows" or is_suspicion == (expected.verb == "suspects")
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
