"""The demo's account of a story."""

from kgsim import Recap, Rumor, Status, Why
from kgsim.clock import format_moment
from kgsim.playing import Moment

from ..terminal import Piece, command, heading, plain, say, show, table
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
    show(table(["", ""], ([moment(m.at), m.text] for m in aftermath)))
    heading("Recap")
    society.recap(recap, names)
    heading(f"Try next, in the world '{status.world}'")
    teller = why.chain[-1].told_by or why.npc
    halfway = format_moment(
        sorted(holder.since for holder in rumor.holders)[len(rumor.holders) // 2]
    )
    for words in (
        ["why", teller, rumor.claim],
        ["beliefs", why.npc],
        ["rumor", rumor.claim, "--at", halfway],
        *(["cause", m.claim or ""] for m in [m for m in aftermath if m.kind == "deed"][-1:]),
        ["npc", teller],
        ["step", "--for", "12h", "--log"],
        ["do", "--help"],
    ):
        say("  ", command(*words))


def case(status: Status, moments: list[Moment], why: Why, names: Names) -> None:
    lived = [m for m in moments if m.kind != "reaction" and why.npc in (m.witnesses or [why.npc])]
    _story(status, lived, names)
    heading("Both chains")
    minds.why(why, names, others=False)
    heading(f"Try next, in the world '{status.world}'")
    teller = why.chain[-1].told_by or why.npc
    for words in (
        ["contradictions"],
        ["beliefs", why.npc, "--as-known"],
        ["lines", teller],
        ["do", "examine"],
        ["do", "--help"],
    ):
        say("  ", command(*words))


def _story(status: Status, moments: list[Moment], names: Names) -> None:
    say((status.title, "bold"), f": {status.people} people, seed {status.seed}")
    say()
    show(table(["", ""], ([moment(m.at), _narration(m, names)] for m in moments)))


def _narration(found: Moment, names: Names) -> Piece:
    if found.kind == "said":
        return plain(f"{names[found.speaker or '']}: ", (f'"{found.text}"', "bold"))
    if found.kind == "monologue":
        return plain("You think: ", (found.text, "bold italic"))
    if found.witnesses is None:
        return found.text
    return plain((f"{found.text}.", "bold"), f" Seen by {people(found.witnesses, names)}.")
