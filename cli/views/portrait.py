"""One person, as the director sees them."""

from kgsim import Belief, NextBreakpoint, Person

from ..terminal import Piece, below, heading, paragraphs, plain, say, show_table
from . import society
from .words import Names, axes, origin, percent

_MOST_REPUTATIONS = 8


def person(found: Person, names: Names) -> None:
    titles = ", ".join([*found.offices, *found.roles, *found.factions])
    say((found.name, "bold"), f" ({titles})" * bool(titles), f", {society.where(found, names)}")
    if found.about:
        paragraphs(found.about, "dim")
    if found.alive and not found.player:
        _bearing(found, names)
    if not found.player:
        _stance(found, names)
    if found.chain:
        heading("Chain")
        say(society.chain(found.chain, names))
    _section(
        "Goals",
        [
            [
                f"{goal.priority:.2f}",
                plain(f"{goal.verb} {names[goal.target]}", _why(goal.because, names)),
            ]
            for goal in found.goals
        ],
    )
    _section(
        "Grudges",
        [
            [
                f"{grudge.severity:.2f}",
                plain(
                    f"against {names[grudge.against]}, for a wrong to {names[grudge.victim]}",
                    ("; avoids them" * grudge.sore, "red"),
                    _why(grudge.because, names),
                ),
            ]
            for grudge in found.grudges
        ],
    )
    if found.obligations:
        heading("Obligations")
        society.ledger(found.obligations, names)
    strongest = sorted(found.reputations, key=lambda regard: -abs(regard.points))
    _section(
        "What they think of others",
        [
            [f"{regard.points:+}", f"{names[regard.subject]}, for {regard.context}"]
            for regard in strongest[:_MOST_REPUTATIONS]
        ],
    )
    _section(
        f"Rumors about {names.get(found.toward or '')}",
        [[percent(rumor.confidence), _quoted(rumor, names)] for rumor in found.rumors],
    )


def _bearing(found: Person, names: Names) -> None:
    heading(f"State: {found.state}, {found.band}, {found.mood}")
    intent = found.intent
    target = f" ({names[intent.target]})" if intent.target else ""
    leanings = ", ".join(
        f"{axis} {value:+.2f}" for axis, value in found.temperament.items() if value
    )
    rules = "; ".join(
        f"{sort} {', '.join(listed)}" for sort, listed in found.never.items() if listed
    )
    kind = f"{found.archetype}, {found.profile or 'plain'}; " if found.archetype else ""
    _facts(
        Intent=f"{intent.verb}{target}, because {intent.reason}",
        Stress=f"{found.stress:.0f}; stamina {percent(found.stamina)}; {kind}{found.tier}",
        Leanings=leanings,
        Never=rules and f"{rules}; pressure {found.pressure}, threshold {found.threshold}",
    )


def _facts(**facts: str) -> None:
    show_table(["", ""], ([(label, "dim"), text] for label, text in facts.items() if text))


def _stance(found: Person, names: Names) -> None:
    heading(f"Toward {names.get(found.toward or '', 'a stranger')}: {found.breakpoint}")
    scale = found.modifiers
    limits = ", ".join(f"{axis} is {bound}" for axis, bound in found.condition.items())
    tie = f"{found.basis}, closeness {found.closeness:.2f}" if found.basis else "none"
    _facts(
        Axes=f"{axes(found.axes)}; {found.dominant_axis} dominates",
        Tie=f"{tie}; net obligations {found.net:+}",
        Because=limits or "no other breakpoint matches",
        Next="; ".join(map(_change, found.nearest[:2])),
        Leverage=f"cost x{scale.cost:g}, reputation x{scale.reputation:g}, heat x{scale.heat:g}, "
        f"side effect {percent(scale.side_effect)}",
        Hint=found.hint,
    )


def _change(near: NextBreakpoint) -> str:
    steps = " and ".join(
        f"{abs(by)} {'more' if by > 0 else 'less'} {axis}" for axis, by in near.change.items()
    )
    return f"{near.breakpoint} with {steps}"


def _section(title: str, rows: list[list[Piece]]) -> None:
    if rows:
        heading(title)
        show_table(["", ""], rows)


def _why(belief: Belief | None, names: Names) -> Piece:
    return below(_quoted(belief, names)) if belief else ""


def _quoted(belief: Belief, names: Names) -> Piece:
    source = "from " * bool(belief.told_by) + origin(belief.source, belief.told_by, names)
    return plain((f'"{belief.text}"', "italic"), (f" ({source}) [{belief.claim}]", "dim"))
