"""Differences between worlds, and the results of stories."""

from collections.abc import Iterator

from kgsim import Comparison, Diff, Difference, Skipped, StoryTest, Verdict, WhatIf
from kgsim.core.clock import format_moment
from kgsim.core.dashboard_address import dashboard_address

from ..terminal import (
    Piece,
    command,
    count,
    heading,
    say,
    say_how_many_more,
    show_table,
)
from . import chains
from .words import Names, percent

_MOST = 12


def diff(found: Diff, names: Names) -> None:
    if found.parts_at is None:
        say(f"{found.one} and {found.other} have the same history up to {format_moment(found.at)}.")
    else:
        say(
            f"They part at tick {found.parts_at_tick:,}, on ",
            (format_moment(found.parts_at), "bold"),
            ".",
        )
    now = format_moment(found.at)
    for title, rows in (
        ("At that moment", found.first),
        (f"Beliefs, on {now}", found.beliefs),
        (f"Feelings, on {now}", found.feelings),
        ("Events and actions", found.deeds),
    ):
        if rows:
            heading(title)
            lines = (_difference(row, names) for row in rows[:_MOST])
            skip = int(rows is found.first)  # those are whole sentences
            headers = ["", found.one, found.other][skip:]
            show_table(headers, (line[skip:] for line in lines), wrap=(0, 1, 2)[: len(headers)])
        say_how_many_more(len(rows), _MOST)


def _difference(found: Difference, names: Names) -> list[Piece]:
    name = names.get(found.npc or "", "")
    who = f"{name}: " if name and not found.about.startswith(name) else ""
    return [who + found.about, *(text or ("-", "dim") for text in (found.one, found.other))]


def verdicts(found: list[Verdict]) -> None:
    headers = ["", "Expectation", "Held", "95% interval", "Needs"]
    show_table(headers, map(_verdict, found), wrap=(1,))


def _coverage(unused: dict[str, list[str]]) -> None:
    heading("Within reach, but in no seed")
    rows: list[list[Piece]] = [[name, ", ".join(ids)] for name, ids in unused.items() if ids]
    return show_table(["", ""], rows) if rows else say("All the content came up.")


def test(found: StoryTest) -> None:
    verdicts(found.expectations)
    failed = [verdict for verdict in found.expectations if not verdict.passed]
    for verdict in failed:
        heading(verdict.text)
        seeds = verdict.failing_seeds
        more = f" and {len(seeds) - _MOST:,} more" * (len(seeds) > _MOST)
        say(f"Failing seeds: {', '.join(map(str, seeds[:_MOST]))}{more}.")
        say(f"In seed {seeds[0]}: {verdict.reason}")
        if verdict.chain:
            chains.chain(verdict.chain, verdict.truth, found.names)
    skipped(found.skipped)
    if found.unused is not None:
        _coverage(found.unused)
    say()
    total = count(len(found.expectations), "expectation")
    result = (
        (f"{len(failed)} of {total} failed", "bold red")
        if failed
        else (f"{total} passed", "bold green")
    )
    say(result, f", over {count(found.seeds, 'seed')}.")
    if found.kept:
        say(f"Kept {found.kept} as the current world. Try ", command("rumors"))
        first = failed[0]
        at = first.at if first.leaked_at is None else first.leaked_at
        view = {"world": found.kept, "claim": first.claim, "at": at, "person": first.npc}
        say("While ", command("dashboard"), " runs, this opens at the failure:")
        print(dashboard_address(view))  # on one line, however long
    elif failed:
        say(("Add --keep to explore a failing seed.", "dim"))


def _verdict(found: Verdict) -> list[Piece]:
    needs = {0.0: "never", 1.0: "always"}.get(found.required, percent(found.required))
    mark = ("pass", "green") if found.passed else ("FAIL", "bold red")
    return [
        mark,
        found.text,
        percent(found.share),
        " to ".join(map(percent, found.interval)),
        needs,
    ]


def skipped(found: list[Skipped]) -> None:
    if found:
        heading("Actions that could not be done")
    for action in found[:_MOST]:
        say(
            (f"seed {action.seed}, {format_moment(action.at)}  ", "dim"),
            f"{action.action}: {action.reason}",
        )
    say_how_many_more(len(found), _MOST)


def what_if(found: WhatIf) -> None:
    say(
        (f"What if {' and '.join(found.changes)}?", "bold"),
        f" Following {found.claim}, over {count(found.seeds, 'seed')}.",
    )
    headers = ["", "Without", "With", "Change", "95% interval"]
    rows = [*_comparisons(found.measures, ".1f"), *_comparisons(found.expectations, ".0%")]
    show_table(headers, rows, wrap=(0,))
    say(("* The interval leaves out 0.", "dim"))
    skipped(found.skipped)


def _comparisons(found: list[Comparison], form: str) -> Iterator[list[Piece]]:
    for comparison in found:
        low, high = comparison.interval or (0, 0)
        is_clear = low > 0 or high < 0
        change = (f"{comparison.difference:+{form}}" + " *" * is_clear, "bold" * is_clear)
        yield [
            comparison.measure,
            f"{comparison.without:{form}}",
            f"{comparison.with_change:{form}}",
            change,
            f"{low:+{form}} to {high:+{form}}" if comparison.interval else "needs two seeds",
        ]
