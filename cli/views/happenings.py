"""Log entries, and what a step or an action brought about."""

from dataclasses import replace

from more_itertools import split_when

from kgsim import Changes, EventReport, Leverage, LogEntry, Patch, Report
from kgsim.core.clock import format_moment
from kgsim.records.phrases import OUTCOMES, learning

from ..terminal import Piece, command, count, plain, say, show_table
from .words import Names, axes, moment, people

_MOST_EVENTS = 8
_STYLES = {"move": "dim", "read": "bold", "contradiction": "red", "monologue": "bold italic"}
_STYLES["verdict"] = "bold"
_STYLES |= dict.fromkeys(
    ("grudge", "breakpoint", "chain", "scheme", "reaction", "state", "stress", "wish", "reasoned"),
    "magenta",
)


def stepped(report: Report, names: Names) -> None:
    if report.log:
        entries(report.log, names)
    say(f"{report.world} is at ", (format_moment(report.time), "bold"), f" (tick {report.tick:,}).")
    events = count(len(report.events), "event")
    if 0 < len(report.events) <= _MOST_EVENTS:
        events += f" ({', '.join(report.events)})"
    say(f"In {count(report.ticks, 'tick')}: {events} and {count(report.tellings, 'telling')}.")
    if report.contradictions:
        say(
            f"{count(report.contradictions, 'contradiction')} opened. See ",
            command("contradictions"),
        )


def acted(report: Report, names: Names) -> None:
    if isinstance(report, Patch):
        return patched(report)
    if not report.log:
        return say("That is so already, so nothing changed.")
    entries(report.log, names)
    if isinstance(report, EventReport):
        say(f"Bystanders: {', '.join(names[id] for id in report.bystanders) or 'none'}.")
    if isinstance(report, Leverage):
        cost = f" It costs {report.cost:g}." if report.cost else ""
        leak = " Word of it gets out." if report.side_effect else ""
        say(f"{names[report.npc]} is {report.breakpoint}: {axes(report.axes)}.{cost}{leak}")
    return None


def patched(report: Patch) -> None:
    lists = {"Added": report.added, "Changed": report.changed, "Removed": report.removed}
    for how, paths in lists.items():
        if paths:
            say((f"{how}: ", "bold"), ", ".join(paths))
    for path, reason in report.left_out.items():
        say(("Left out: ", "yellow"), f"{path}. {reason}")
    if not any(lists.values()):
        say("There is nothing to patch.")
    elif not report.log:
        say("This was a dry run, so nothing has changed.")


def latest(found: list[LogEntry], shown: int, names: Names) -> None:
    if not found:
        return say("Nothing of the kind has happened yet.")
    if len(found) > shown:
        say((f"The latest {count(shown, 'entry', 'entries')}. --limit shows more.", "dim"))
    return entries(found[max(len(found) - shown, 0) :], names)


def changed(found: Changes, names: Names) -> None:
    if found.entries:
        entries(found.entries, names)
    else:
        say("Nothing has changed.")
    say("For what comes next, give --after ", (found.cursor, "bold"))


def entries(found: list[LogEntry], names: Names) -> None:
    groups = split_when(found, lambda one, other: not _is_an_echo(one, other))
    show_table(["", ""], ([moment(same[0].at), plain(*_told(same, names))] for same in groups))


def _is_an_echo(one: LogEntry, other: LogEntry) -> bool:
    """Whether two people were told one thing at once, and took it alike."""
    return other.kind == "told" and replace(one, npc=other.npc, bark=None) == other


def _told(same: list[LogEntry], names: Names) -> list[Piece]:
    entry = same[0]
    if entry.kind == "action":
        return [(entry.text, "cyan")]
    if not entry.npc:
        return [(entry.text, "bold"), (f" [{entry.claim}]", "dim")]
    npc, teller = people((one.npc or "" for one in same), names), names.get(entry.told_by or "")
    if entry.kind in ("said", "volunteered"):
        return [f"{teller}{', unprompted' * (entry.kind != 'said')}: ", (f'"{entry.text}"', "bold")]
    if entry.kind == "shout":
        return [f"{npc}: ", (f'"{entry.text}"', "bold")]
    if entry.kind in _STYLES:
        return [f"{npc} thought: " * (entry.kind == "monologue"), (entry.text, _STYLES[entry.kind])]
    pieces: list[Piece] = [f"{learning(entry, npc, names)}: ", (entry.text, "italic")]
    if entry.changed:
        pieces.append((f" ({entry.changed} garbled)", "yellow"))
    if entry.outcome in OUTCOMES and (teller or entry.outcome != "kept"):
        pieces.append((f" ({npc} {OUTCOMES[entry.outcome]})", "dim"))
    return pieces
