"""What one person believes, and why."""

from collections.abc import Iterator

from rich.text import Text

from kgsim import Belief, Link, Why
from kgsim.clock import format_moment

from ..terminal import Piece, heading, plain, say, show, table
from .words import Names, moment, origin, percent, value

_ACTS = {
    "witnessed": "saw it",
    "background": "knew it from the start",
    "institutional": "was briefed on it before the start",
    "lie": "made it up",
}
_OUTCOMES = {
    "learned": "first heard of it",
    "confirmed": "this backed it up",
    "upgraded": "this made it surer",
    "switched": "believed for a time",
    "filled": "took one detail from it",
    "kept": "not believed",
    "repeated": "nothing new",
    "revived": "brought it back to mind",
    "lied": "a lie",
}


def beliefs(name: str, found: list[Belief], names: Names) -> None:
    if not found:
        return say(f"Nothing has reached {name} yet.")
    rows: list[list[Piece]] = []
    for belief in found:
        source = origin(belief.source, belief.told_by, names)
        details = [
            f"{percent(belief.confidence)} sure",
            f"told by {source}" if belief.told_by else source,
            f"since {format_moment(belief.since)}",
            belief.grade,
            belief.stage,
            *(f"only suspects the {slot}" for slot in belief.suspected),
        ]
        rows.append([(belief.claim, "cyan"), plain(belief.text, "\n", (", ".join(details), "dim"))])
    return show(table(["", ""], rows))


def why(found: Why, names: Names, others: bool = True) -> None:
    name, belief = names[found.npc], found.belief
    if not belief:
        return say(f"{name} has not heard of {found.claim}.")
    verb = "once believed" if belief.stage == "forgotten" else "believes"
    say(f"{name} {verb}: " if name != "You" else "You believe: ", (belief.text, "bold"))
    standing = f"{percent(belief.confidence)} sure, {belief.grade}, {belief.stage}"
    say((f"Known since {format_moment(belief.since)}; {standing}.", "dim"))
    for slot in belief.suspected:
        say((f"The {slot} is only a suspicion.", "dim"))
    say()
    show(table(["", ""], _chain(found, names)))
    wrong = [
        slot for slot in found.truth if belief.slots[slot] not in (found.truth[slot], "unknown")
    ]
    if wrong:
        say()
    for slot in wrong:
        truth = value(found.truth, slot, names)
        say(("Wrong: ", "red"), f"the {slot} was {truth}, not {value(belief.slots, slot, names)}.")
    if others and found.other_evidence:
        heading(f"What else reached {name}")
        rows: list[list[Piece]] = [
            [
                moment(link.at),
                plain(_act(link, names), (f" ({_OUTCOMES[link.outcome]})", "dim"), "\n", link.text),
            ]
            for link in found.other_evidence
        ]
        show(table(["", ""], rows))
    return None


def _chain(found: Why, names: Names) -> Iterator[list[Piece]]:
    before = found.truth
    for hop, link in enumerate(found.chain):
        said = link.heard or link.slots
        story = plain(_act(link, names))
        if not link.heard and (hop == 0 or said != before):
            story.append(plain("\n", (f'"{link.text}"', "italic")))
        for slot in said:
            if said[slot] != before[slot] and (hop or link.source != "lie" or slot == link.changed):
                story.append(_change(link, slot, before, names))
        if link.heard:
            kept = f"\n{names[link.holder]} took just one detail from this, and now held:\n"
            story.append(plain((kept, "yellow"), (f'"{link.text}"', "italic")))
        before = link.slots
        yield [moment(link.at), story]


def _change(link: Link, slot: str, before: dict[str, str], names: Names) -> Text:
    old, new = value(before, slot, names), value(link.heard or link.slots, slot, names)
    if link.source == "lie":
        return plain((f"\nThe lie makes the {slot} {new}.", "yellow"))
    if link.source == "told":
        return plain((f"\nThe {slot} changed here: {old} became {new}.", "yellow"))
    seen = f"did not see the {slot}" if new == "unknown" else f"mistook the {slot} for {new}"
    return plain((f"\n{names[link.holder]} {seen}.", "yellow"))


def _act(link: Link, names: Names) -> str:
    holder = names[link.holder]
    where = f" at {names[link.place]}" if link.place else ""
    if link.told_by:
        return f"{names[link.told_by]} told {holder}{where}."
    return f"{holder} {_ACTS[link.source]}{where}."
