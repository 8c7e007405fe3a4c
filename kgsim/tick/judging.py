"""What new beliefs do to people: opinions, grudges, concerns, reactions and breakpoints."""

from collections import defaultdict
from collections.abc import Iterable
from math import ceil, log2
from typing import Any

from kgsim.core.clock import NEVER
from kgsim.core.rows import Row
from kgsim.core.shares import WHOLE, to_whole
from kgsim.tick.learning import Learning, in_worlds
from kgsim.tick.state import TickState


class Judging(Learning):
    def acquaint(self, courses: list[TickState]) -> None:
        courses = [course for course in courses if course.exchanges]
        pairs = in_worlds(
            [
                {"npc": npc, "other": other}
                for npc, other in sorted({*c.exchanges, *(pair[::-1] for pair in c.exchanges)})
            ]
            if c.world.rules["meetings_to_tie"] < NEVER
            else []
            for c in courses
        )
        for course in courses:
            course.exchanges = set()
        if pairs:
            self.stir("tick/acquaint", courses, pairs=pairs)

    def judge(self, courses: list[TickState]) -> None:
        courses = [course for course in courses if course.swayed]
        phases = {phase for course in courses for phase in course.sways}
        beliefs = in_worlds(_by_claim(course.swayed) for course in courses)
        concerned = in_worlds(_by_claim(course.concerned) for course in courses)
        for course in courses:
            course.swayed, course.concerned, course.sways = set(), set(), set()
        personal: dict[int, set[tuple[str, str]]] = defaultdict(set)
        if "judge" in phases:
            for row in self.stir("tick/judge", courses, beliefs=beliefs):
                personal[row["scope"]].add((row["claim"], row["holder"]))
        if "resent" in phases:
            self.stir("tick/resent", courses, beliefs=beliefs)
        # Any wrong matters to someone who thinks that a player did it, or who did it themselves.
        forced = in_worlds(_by_claim(personal[c.world.scope], forced=True) for c in courses)
        if concerned or forced:
            worlds = [
                course.parameters("tick/heed") | {"menace_lasts": self._menace_lasts(course)}
                for course in courses
            ]
            self.stir("tick/heed", courses, worlds=worlds, beliefs=concerned + forced)
        if "react" in phases:
            from kgsim.tick.reacting import react  # slow to import

            react(self, courses, self.run("tick/reached", courses, beliefs=beliefs))
        for course in courses:
            course.next_act = course.now

    def _menace_lasts(self, course: TickState) -> int:
        """No less than the strongest takes to fade from being a threat."""
        if "temperaments" not in course.world.features:
            return 0
        from kgsim.reads.definition import definition_of  # slow to import

        rules = definition_of(course.world, self.transaction).society.rules.stress
        least = to_whole(rules.threat_until) - 1
        halvings = log2(WHOLE / max(least, 0.25))
        return NEVER if least < 0 else min(ceil(rules.threat_half_life * halvings), NEVER)

    def stir(self, statement: str, courses: list[TickState], /, **given: Any) -> list[Row]:
        """Run a statement whose rows may hold a `stir`, and an `entry` for the log."""
        by_scope = {course.world.scope: course for course in courses}
        rows = self.run(statement, courses, report=self.report, **given)
        for row in sorted(rows, key=lambda row: (row.get("stir") or {}).get("cause", "")):
            course = by_scope[row["scope"]]
            if stir := row.get("stir"):
                course.stir(stir)
            if self.report and row.get("entry"):
                course.tally.entries.append(row["entry"])
        return rows


def _by_claim(pairs: Iterable[tuple[str, str]], forced: bool = False) -> list[Row]:
    holders = defaultdict(list)
    for claim, holder in sorted(pairs):
        holders[claim].append(holder)
    return [{"claim": claim, "holders": ids, "forced": forced} for claim, ids in holders.items()]
