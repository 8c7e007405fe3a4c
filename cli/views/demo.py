"""The demo's account of a story."""

from collections.abc import Iterator

from kgsim import Recap, Rumor, Status, Why
from kgsim.core.clock import format_moment
from kgsim.records.experiments import Moment

from ..terminal import Piece, command, heading, plain, say, show_table
from . import minds, rumors, society
from .words import Names, moment, people


def demo(
    status: Status, moments: list[Moment], rumor: Rumor, why: Why, recap: Recap, names: Names
) -> None:
    aftermath = [m for m in moments if m.kind in ("reaction", "deed")]
    _story(status, [m for m in moments if m not in aftermath], names)
    heading(f"How {rumor.claim} spread")
    rumors.spread(rumor, status.time)
    rumors.reach(rumor, names)
    heading("What it turned into")
    rumors.versions(rumor, names)
    heading(f"How it reached {names[why.npc]}")
    minds.why(why, names, others=False)
    heading("The aftermath")
    show_table(["", ""], ([moment(m.at), m.text] for m in aftermath))
    heading("Recap")
    society.recap(recap, names)
    teller = why.chain[-1].told_by or why.npc
    halfway = format_moment(
        sorted(holder.since for holder in rumor.holders)[len(rumor.holders) // 2]
    )
    _try_next(
        status,
        ["why", teller, rumor.claim],
        ["beliefs", why.npc],
        ["rumor", rumor.claim, "--at", halfway],
        *(["cause", m.claim or ""] for m in [m for m in aftermath if m.kind == "deed"][-1:]),
        ["npc", teller],
        ["step", "--for", "12h", "--log"],
        ["do", "--help"],
    )


def case(status: Status, moments: list[Moment], why: Why, names: Names) -> None:
    lived = [m for m in moments if m.kind != "reaction" and why.npc in (m.witnesses or [why.npc])]
    _story(status, lived, names)
    heading("Both chains")
    minds.why(why, names, others=False)
    tellers = (link.told_by for link in (why.chain[-1], *why.other_evidence))
    teller = next(filter(None, tellers), why.npc)
    _try_next(
        status,
        ["contradictions"],
        ["beliefs", why.npc, "--as-known"],
        ["lines", teller],
        ["do", "examine"],
        ["do", "--help"],
    )


def incident(status: Status, moments: list[Moment], why: Why, names: Names) -> None:
    _story(status, list(_highlights(moments, names)), names)
    heading(f"How {why.claim} reached {names[why.npc]}")
    minds.why(why, names, others=False)
    peak = next((m for m in moments if m.outcome == "critical"), moments[-1])
    _try_next(
        status,
        ["people", "--at", format_moment(peak.at)],
        ["npc", peak.speaker or why.npc, "--at", format_moment(peak.at)],
        ["cause", why.claim],
        ["log", "--limit", "60"],
        ["do", "alarm", "--help"],
    )


def _try_next(status: Status, *commands: list[str]) -> None:
    heading(f"Try next, in the world '{status.world}'")
    for words in commands:
        say("  ", command(*words))


def _highlights(moments: list[Moment], names: Names) -> Iterator[Moment]:
    """Those who first flee in the same minute are told together, and small changes not at all."""
    fled: set[str] = set()
    for found in moments:
        if found.kind == "state" and found.outcome == "flee":
            same = (m for m in moments if (m.at, m.kind, m.outcome) == (found.at, "state", "flee"))
            if crowd := {m.speaker or "" for m in same} - fled:
                fled |= crowd
                yield Moment(
                    found.at, f"{people(crowd, names, 5)} {'flee' if len(crowd) > 1 else 'flees'}"
                )
        elif found.outcome not in ("cool", "warm", "idle"):
            yield found


def _story(status: Status, moments: list[Moment], names: Names) -> None:
    say((status.title, "bold"), f": {status.people} people, seed {status.seed}")
    say()
    show_table(["", ""], ([moment(m.at), _narration(m, names)] for m in moments))


def _narration(found: Moment, names: Names) -> Piece:
    if found.kind in ("said", "shout"):
        return plain(f"{names[found.speaker or '']}: ", (f'"{found.text}"', "bold"))
    if found.kind == "monologue":
        return plain("You think: ", (found.text, "bold italic"))
    if found.witnesses is None:
        return found.text
    return plain((f"{found.text}.", "bold"), f" Seen by {people(found.witnesses, names)}.")
