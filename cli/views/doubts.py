"""Contradictions, cases and endings."""

from collections.abc import Iterator

import kgsim
from kgsim import Contradiction, Side
from kgsim.core.clock import format_moment
from kgsim.core.wording import subject

from ..terminal import Piece, below, count, heading, plain, say, show_table
from . import chains
from .words import Names, moment, origin

_MOST = 40


def cases(found: list["kgsim.Case"], names: Names) -> None:
    def latest(case: kgsim.Case) -> str:
        if not case.accused:
            return "The jury named nobody." if case.verdict else "Nobody has been accused."
        by = names[case.by] if case.by else "The jury"
        return f"{by} named {names[case.accused]}: {case.verdict}."

    if not found:
        return say("This world has no cases.")
    rows = (
        [case.id, case.claim, "closed" if case.closed else "open", latest(case)] for case in found
    )
    return show_table(["Case", "Claim", "State", "Latest verdict"], rows)


def endings(found: list["kgsim.Ending"]) -> None:
    if not found:
        return say("This world has no endings.")
    rows = ([one.id, "yes" if one.holds else "no", one.text or one.reason or ""] for one in found)
    return show_table(["Ending", "Holds", "Text, or why not"], rows)


def listing(found: list[Contradiction], names: Names) -> None:
    if not found:
        return say("Nobody has noticed a contradiction.")
    show_table(["", ""], ([moment(c.at), plain(*_told(c, names))] for c in found[-_MOST:]))
    still_open = sum(doubt.open for doubt in found)
    shown = f" The latest {_MOST} are shown, and --json lists all." if len(found) > _MOST else ""
    return say(f"{count(len(found), 'contradiction')}, {still_open:,} open.{shown}")


def other_side(found: Contradiction, claim: str, names: Names) -> None:
    """The chain that stands against a belief in this claim."""
    sides = [side for side in found.sides if side.claim != claim] or found.sides
    heading(f"Contradicted on {format_moment(found.at)} ({found.kind}, {_state(found)})")
    for side in sides:
        chains.chain(side.chain, side.chain[0].slots, names)
    for line in consequences(found, names):
        say(line)


def consequences(found: Contradiction, names: Names) -> Iterator[Piece]:
    if found.person_of_interest:
        teller, about = names[found.person_of_interest], names.get(found.subject, found.subject)
        loss = f", and lost {found.trust_lost} trust" if found.trust_lost else ""
        yield (
            f"{subject(about, 'is')} flagged as an anomaly. "
            f"{subject(teller, 'is')} a person of interest{loss}.",
            "yellow",
        )
    if found.monologue:
        yield f'"{found.monologue}"', "italic"


def _told(found: Contradiction, names: Names) -> Iterator[Piece]:
    yield f"{names[found.holder]}: {found.kind}, {_state(found)}", "bold" if found.open else "dim"
    for side in found.sides:
        yield below(side.text)
        yield f" ({_source(side, names)})", "dim"
    for line in consequences(found, names):
        yield below(line)


def _source(side: Side, names: Names) -> str:
    source = origin(side.source, side.told_by, names, side.chain[-1].did_it)
    return f"from {source}" if side.told_by else source


def _state(found: Contradiction) -> str:
    if found.settled_at is None:
        return "open"
    return f"settled by {found.settled_by} on {format_moment(found.settled_at)}"
