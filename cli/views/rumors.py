"""How a claim has spread, and what it has turned into."""

from dataclasses import dataclass, field

from rich.tree import Tree

from kgsim import Rumor, RumorSummary, Variant
from kgsim.clock import HOUR, MINUTE, format_moment

from ..terminal import Piece, console, count, heading, plain, say, show, table
from .words import Names, moment, origin, people, percent, value

_MOST_HOLDERS = 60
_MOST_SPREADERS = 5
_BAR = 30


def listing(found: list[RumorSummary]) -> None:
    if not found:
        return say("Nothing has happened yet. Try `kgsim step --for 1d`, or `kgsim do event`.")
    rows: list[list[Piece]] = [
        [(r.claim, "cyan"), f"{r.holders:,}", f"{r.versions:,}", f"{r.mistaken:,}", r.text]
        for r in found
    ]
    return show(table(["Claim", "Heard", "Versions", "Mistaken", "The truth"], rows))


def rumor(found: Rumor, until: int, names: Names) -> None:
    say((found.text, "bold"), (f" ({format_moment(found.at)})", "dim"))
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
        show(table(["Who", "Tellings", "First to tell", "Reached in the end"], rows, wrap=(0,)))
    if found.holders:
        heading("Who has heard")
        holders(found, names)


def reach(found: Rumor, names: Names) -> None:
    total = len(found.holders) + len(found.unheard)
    rest = f" Not yet: {people(found.unheard, names)}." if found.unheard else ""
    say(f"{len(found.holders):,} of {count(total, 'person', 'people')} have heard.{rest}")


def spread(found: Rumor, until: int) -> None:
    total = len(found.holders) + len(found.unheard)
    # News runs fastest at first, so the gaps between rows double.
    first = found.at + -found.at % MINUTE  # a fact dates from a second before the start
    times = [first + gap * HOUR for gap in (0, *(3 * 2**power for power in range(20)))]
    full, empty = "#." if console().options.ascii_only else "█░"
    lines: list[list[Piece]] = []
    for time in (*(time for time in times if time < until), until):
        heard = sum(holder.since <= time for holder in found.holders)
        filled = round(_BAR * heard / total)
        bar = plain((full * filled, "cyan"), (empty * (_BAR - filled), "dim"))
        lines.append([moment(time), bar, f"{heard} ({percent(heard / total)})"])
    show(table(["", "", ""], lines))


@dataclass
class _Branch:
    """Variants with the same slots and the same ancestry, shown as one."""

    first: Variant
    holders: list[str] = field(default_factory=list)
    children: dict[tuple[str, ...], "_Branch"] = field(default_factory=dict)

    def is_held(self) -> bool:
        return bool(self.holders) or any(child.is_held() for child in self.children.values())


def versions(found: Rumor, names: Names) -> None:
    root, *others = found.variants
    branches = {root.id: _Branch(root)}
    for variant in others:
        siblings = branches[variant.parent or root.id].children
        branches[variant.id] = siblings.setdefault(tuple(variant.slots.values()), _Branch(variant))
    for holder in found.holders:
        branches[holder.variant].holders.append(holder.npc)
    tree = Tree(plain(("The truth: ", "green"), root.text, _held_by(branches[root.id], names)))
    _grow(tree, branches[root.id], found, names)
    show(tree)
    if dead_ends := sum(not branches[variant.id].is_held() for variant in others):
        say((f"Not shown: {count(dead_ends, 'version')} that nobody holds.", "dim"))


def _grow(tree: Tree, branch: _Branch, found: Rumor, names: Names) -> None:
    for child in filter(_Branch.is_held, branch.children.values()):
        variant, slot = child.first, child.first.changed or ""
        style = "green" if variant.slots[slot] == found.truth[slot] else "yellow"
        by = f"{names[variant.by]}, " if variant.by else ""
        label = plain(
            (f"{slot}: {value(variant.slots, slot, names)}", style),
            (f" ({by}{format_moment(variant.at)})", "dim"),
            _held_by(child, names),
        )
        _grow(tree.add(label), child, found, names)


def _held_by(branch: _Branch, names: Names) -> str:
    return f"\nheld by {people(branch.holders, names)}" if branch.holders else ""


def holders(found: Rumor, names: Names) -> None:
    rows: list[list[Piece]] = []
    for holder in found.holders[:_MOST_HOLDERS]:
        differences = [
            f"{slot} unknown"
            if said == "unknown"
            else value(holder.slots, slot, names) + "?" * (slot in holder.suspected)
            for slot, said in holder.slots.items()
            if said != found.truth[slot] or slot in holder.suspected
        ]
        rows.append(
            [
                names[holder.npc],
                moment(holder.since),
                origin(holder.source, holder.told_by, names),
                str(holder.hops),
                percent(holder.confidence),
                holder.stage,
                (", ".join(differences), "yellow"),
            ]
        )
    show(table(["Who", "Since", "From", "Hops", "Sure", "Stage", "Differs"], rows, wrap=(0, 2, -1)))
    if len(found.holders) > _MOST_HOLDERS:
        say((f"... and {len(found.holders) - _MOST_HOLDERS:,} more. --json lists all.", "dim"))
