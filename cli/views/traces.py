"""Who got it wrong, who missed it, and which way it went."""

from kgsim import Blame, Consensus, Falsehood, Route, Thought, WhyNot
from kgsim.core.clock import format_moment
from kgsim.core.wording import subject
from kgsim.records.phrases import HOW_IT_CAME

from ..terminal import Piece, below, count, heading, plain, say, show_table
from . import chains
from .words import Names, moment, people

_MOST = 15


def blame(found: Blame, names: Names) -> None:
    say((found.text, "bold"))
    live = [detail for detail in found.falsehoods if detail.holders or detail.effects]
    heading("False details")
    for falsehood in live[:_MOST]:
        _falsehood(falsehood, found, names)
    if not found.falsehoods:
        say("None has come up.")
    elif rest := len(found.falsehoods) - len(live[:_MOST]):
        say(
            (
                f"Not shown: {count(rest, 'false detail')} that few or none hold. See --json.",
                "dim",
            )
        )
    if found.consensus:
        heading("What stands behind each version")
        show_table(["Hold", "Version"], (_camp(camp, names) for camp in found.consensus[:_MOST]))


def _falsehood(found: Falsehood, whole: Blame, names: Names) -> None:
    if found.slot and found.value:
        truth = whole.truth[found.slot]
        said, truth = (names.get(value, value) for value in (found.value, truth))
        what = f"{found.slot}: {said}, and not {truth}"
    else:
        what = "All of it"
    say((what, "yellow"))
    to = f" in telling {names[found.to]}" if found.to else ""
    where = f" at {names[found.place]}" if found.place else ""
    paper = f", '{found.document}'," if found.document else ""
    who = people([found.by, *found.also_by], names)
    rows: list[list[Piece]] = [
        [moment(found.at), f"{who} {HOW_IT_CAME[found.how]}{paper}{to}{where}."]
    ]
    rows += [[moment(effect.at), f"{effect.text}."] for effect in found.effects[:_MOST]]
    rows.append([("now", "dim"), f"Held by {people(found.holders, names)}."])
    show_table(["", "", ""], ([" ", *row] for row in rows))


def _camp(found: Consensus, names: Names) -> list[Piece]:
    sources = f"{count(len(found.sources), 'source')} ({people(found.sources, names, 4)})"
    saw = f"{len(found.witnesses)} saw just this" if found.witnesses else "nobody saw this"
    text = (found.text, "green" if found.true else "yellow")
    return [
        f"{len(found.holders):,}",
        plain(text, " (false)" * (not found.true), below((f"{sources}; {saw}", "dim"))),
    ]


def why_not(found: WhyNot, names: Names) -> None:
    if found.reason in ("knows", "forgotten"):
        return say(found.text)
    say((f"{subject(names[found.npc], 'has')} not heard of {found.claim}.", "bold"))
    if not found.misses:
        say(found.text)
    if found.nearest:
        say(f"The nearest miss, on {format_moment(found.nearest.at)}: {found.nearest.text}")
    if found.misses:
        say((found.tally, "dim"))
    return None


def routes(found: list[Route], names: Names) -> None:
    if not found:
        say("No news has travelled that way.")
    for number, route in enumerate(found[-_MOST:]):
        if number:
            say()
        say((route.claim, "cyan"), ": ", (route.hops[-1].text, "italic"))
        show_table(["", ""], ([moment(hop.at), chains.act(hop, names)] for hop in route.hops))
    if len(found) > _MOST:
        say((f"Not shown: {count(len(found) - _MOST, 'earlier route')}. --json lists all.", "dim"))


def thought(found: Thought, names: Names) -> None:
    first, *middle, last = (names[id] for id in found.people)
    others = "".join(f"{subject(name, 'thinks')} that " for name in middle)
    if found.knows:
        say(f"{subject(first, 'thinks')} that {others}{subject(last, 'believes')}:")
        say((f'"{found.text}"', "bold"))
    else:
        say((f"{subject(first, 'does')} not think that {others}{subject(last, 'knows')}.", "bold"))
    say(found.because)
