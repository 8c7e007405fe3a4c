"""How a claim has spread, and what it has turned into."""

from collections import defaultdict

from rich.tree import Tree

from kgsim import Holder, Rumor, RumorSummary, Variant
from kgsim.core.clock import HOUR, MINUTE, format_moment
from kgsim.records.phrases import authorship

from ..terminal import (
    Piece,
    below,
    console,
    count,
    heading,
    plain,
    say,
    say_how_many_more,
    show,
    show_table,
)
from .words import Names, later_source, moment, origin, people, percent, value

_MOST_HOLDERS = 60
_MOST_SPREADERS = 5
_BAR = 30


def listing(found: list[RumorSummary]) -> None:
    if not found:
        return say("Nothing has happened yet. Try `kgsim step --for 1d`, or `kgsim do event`.")
    rows: list[list[Piece]] = [
        [(r.claim, "cyan"), f"{r.holders:,}", f"{r.versions:,}", f"{r.mistaken:,}", _truth(r)]
        for r in found
    ]
    return show_table(["Claim", "Heard", "Versions", "Mistaken", "The truth"], rows)


def _truth(summary: RumorSummary) -> Piece:
    return plain(("Untrue: " * summary.untrue, "red"), summary.text)


def rumor(found: Rumor, until: int, names: Names) -> None:
    say((found.text, "bold"), (f" ({format_moment(_began(found))})", "dim"))
    if found.untrue:
        say(("This is untrue.", "red"))
    spread(found, until)
    reach(found, names)
    heading("Versions")
    versions(found, names)
    if found.spreaders:
        heading("Who spread it most")
        rows = (
            [names[s.npc], f"{s.tellings:,}", f"{s.informed:,}", f"{s.reach:,}"]
            for s in found.spreaders[:_MOST_SPREADERS]
        )
        show_table(["Who", "Tellings", "First to tell", "Reached in the end"], rows, wrap=(0,))
    if found.holders:
        heading("Who has heard")
        holders(found, names)


def reach(found: Rumor, names: Names) -> None:
    rest = f" Not yet: {people(found.unheard, names)}." if found.unheard else ""
    say(f"{len(found.holders):,} of {count(found.people, 'person', 'people')} have heard.{rest}")


def _began(found: Rumor) -> int:
    return found.at + -found.at % MINUTE  # a fact dates from a second before the start


def spread(found: Rumor, until: int) -> None:
    # News runs fastest at first, so the gaps between rows double.
    times = [_began(found) + gap * HOUR for gap in (0, *(3 * 2**power for power in range(20)))]
    full, empty = "#." if console().options.ascii_only else "█░"
    lines: list[list[Piece]] = []
    for time in (*(time for time in times if time < until), until):
        heard = sum(holder.since <= time for holder in found.holders)
        share = heard / max(found.people_at(time), 1)
        filled = round(_BAR * share)
        bar = plain((full * filled, "cyan"), (empty * (_BAR - filled), "dim"))
        lines.append([moment(time), bar, f"{heard} ({percent(share)})"])
    show_table(["", "", ""], lines)


def versions(found: Rumor, names: Names) -> None:
    """Each change hangs under the one that it was made to, even where two read alike."""
    holders: dict[str, list[str]] = defaultdict(list)
    for holder in found.holders:
        holders[holder.variant].append(holder.npc)
    root, *changes = found.variants
    living = set(holders)
    for variant in reversed(changes):
        if variant.id in living:
            living.add(variant.parent or root.id)
    title = ("Untrue: ", "red") if found.untrue else ("The truth: ", "green")
    branches = {root.id: Tree(plain(title, root.text, _held_by(holders[root.id], names)))}
    for variant in (variant for variant in changes if variant.id in living):
        label = plain(*_change(variant, found, names), _held_by(holders[variant.id], names))
        branches[variant.id] = branches[variant.parent or root.id].add(label)
    show(branches[root.id])
    note = f"{count(found.versions, 'version is', 'versions are')} held."
    if gone := len(found.variants) - len(branches):
        note += f" Not shown: {count(gone, 'change')} that nobody holds now."
    say((note, "dim"))


def _change(variant: Variant, found: Rumor, names: Names) -> list[Piece]:
    slot = variant.changed or ""
    style = "green" if variant.slots[slot] == found.truth[slot] else "yellow"
    return [
        (f"{slot}: {value(variant.slots, slot, names)}", style),
        (f" ({authorship(variant, names)}, {format_moment(variant.at)})", "dim"),
    ]


def _held_by(holders: list[str], names: Names) -> Piece:
    return below(f"held by {people(holders, names)}") if holders else ""


def holders(found: Rumor, names: Names) -> None:
    rows: list[list[Piece]] = [
        [
            names[holder.npc],
            moment(holder.since),
            origin(
                holder.first_source or holder.source, holder.first_told_by, names, holder.did_it
            ),
            percent(holder.confidence),
            holder.stage,
            str(holder.hops),
            _version(holder, found, names),
        ]
        for holder in found.holders[:_MOST_HOLDERS]
    ]
    headers = ["Who", "First heard", "From", "Sure", "Stage", "Hops", "Now holds"]
    show_table(headers, rows, wrap=(0, 2, -1))
    say_how_many_more(len(found.holders), _MOST_HOLDERS)


def _version(holder: Holder, found: Rumor, names: Names) -> Piece:
    differences = ", ".join(
        f"{slot} unknown"
        if said == "unknown"
        else value(holder.slots, slot, names) + "?" * (slot in holder.suspected)
        for slot, said in holder.slots.items()
        if said != found.truth[slot] or slot in holder.suspected
    )
    unchanged = "as it began" if found.untrue else "the truth"
    pieces: list[Piece] = [(differences, "yellow") if differences else unchanged]
    if later := later_source(holder):
        source, told_by, at = later
        how = origin(source, told_by, names, holder.did_it)
        pieces.append(below((f"({how}, {format_moment(at)})", "dim")))
    elif holder.hops and not holder.told_by:
        pieces.append(below(("(one detail by hearsay)", "dim")))
    return plain(*pieces)
