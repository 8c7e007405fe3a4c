"""A chain of evidence, told as a story."""

from collections.abc import Iterator, Mapping

from rich.text import Text

from kgsim import Link
from kgsim.core.ids import stands_for, where_claim

from ..terminal import Piece, below, plain, show_table
from .words import Names, moment, value

_ACTS = {
    "witnessed": "saw it",
    "background": "knew it from the start",
    "institutional": "was briefed on it",
    "lie": "made it up",
    "discovered": "found the body",
    "implied": "inferred it",
}
_RESTS = {
    "witnessed": "what they had seen themselves",
    "document": "what they had read",
    "discovered": "what they had found",
    "background": "what they already knew",
    "institutional": "their briefing",
}


def chain(links: list[Link], truth: Mapping[str, str], names: Names) -> None:
    show_table(["", ""], _rows(links, truth, names))


def as_it_was(claim: str | None, links: list[Link], truth: Mapping[str, str]) -> Mapping[str, str]:
    """Whoever saw a thing before it was moved made no mistake."""
    return links[0].slots if links and (claim or "").startswith(where_claim("")) else truth


def _rows(links: list[Link], truth: Mapping[str, str], names: Names) -> Iterator[list[Piece]]:
    before = truth
    for hop, link in enumerate(links):
        said = link.heard or link.slots
        story = plain(act(link, names))
        if not link.heard and (hop == 0 or said != before):
            story.append(below((f'"{link.text}"', "italic")))
        for slot in said if link.source not in ("reasoned", "discovered", "implied") else ():
            if said[slot] != before[slot] and (hop or link.source != "lie" or slot == link.changed):
                story.append(_change(link, slot, before, names))
        if link.heard:
            rest = _RESTS.get(link.rest_from or "", "an earlier account")
            kept = f"{names[link.holder]} added just one detail from this to {rest}:"
            story.append(below((kept, "yellow"), below((f'"{link.text}"', "italic"))))
        before = link.slots
        yield [moment(link.at), story]


def _change(link: Link, slot: str, before: Mapping[str, str], names: Names) -> Text:
    old, new = value(before, slot, names), value(link.heard or link.slots, slot, names)
    if stands_for((link.heard or link.slots)[slot], before[slot]):
        return below((f"{names[link.holder]} knew the {slot} only as {new}.", "yellow"))
    if link.source == "lie":
        return below((f"The lie gives the {slot} as {new}.", "yellow"))
    if link.source == "document":
        return below((f"The document gives the {slot} as {new}.", "yellow"))
    if link.told_by:
        return below((f"The {slot} changed here: {old} became {new}.", "yellow"))
    seen = f"did not see the {slot}" if new == "unknown" else f"mistook the {slot} for {new}"
    return below((f"{names[link.holder]} {seen}.", "yellow"))


def act(link: Link, names: Names) -> str:
    holder = names[link.holder]
    where = f" at {names[link.place]}" if link.place else ""
    if link.conclusion:
        return f"{link.conclusion}."
    if link.source == "overheard":
        return f"{holder} overheard {names[link.told_by or '']}{where}."
    if link.told_by:
        line = f", in the line '{link.line}'" if link.line else ""
        verb = "confessed to" if link.confessed else "told"
        return f"{names[link.told_by]} {verb} {holder}{where}{line}."
    if link.document:
        return f"{holder} read it in '{link.document}'{where}."
    return f"{holder} {'did it' if link.did_it else _ACTS[link.source]}{where}."
