"""Leave out of a playthrough all that its proof did not rest on. It must then be played again."""

from kgsim.authoring.models.commands import Leverage, Move, Reply, Show
from kgsim.authoring.models.conditions import PLAYER
from kgsim.experiments.solving.attempt import Attempt, Step
from kgsim.lint.needs import Need, Thing, is_met, things_in
from kgsim.lint.reachability import clue_of

_CLUES = ("line", "document")


class Shortening:
    def __init__(self, attempt: Attempt) -> None:
        self._attempt, self._steps, self._gains = attempt, attempt.steps, attempt.gains
        self._kept: set[int] = set()
        self._used: set[Thing] = set()
        self._use(attempt.puzzle.goal)

    def steps(self) -> list[Step]:
        return [self._steps[number] for number in sorted(self._kept)]

    def clues(self) -> list[Thing]:
        return sorted({clue_of(thing) for thing in self._used if clue_of(thing).kind in _CLUES})

    def _use_by(self, thing: Thing, steps: int) -> None:
        """Any version of a claim will do where no more is asked, so one that is in use will."""
        others = (used for used in self._used if used._replace(test="") == thing)
        if thing.kind != "belief" or all(self._gains[other].steps > steps for other in others):
            self._use(thing)

    def _use(self, thing: Thing) -> None:
        if thing in self._used:
            return
        self._used.add(thing)
        steps, is_by_step = self._gains[thing]
        if is_by_step:
            self._keep(steps - 1)
        elif thing.kind == "belief":
            self._keep_going(steps - 1)  # they saw it or were told, for being where they were
        self._use_parts(self._attempt.puzzle.requirements.of(thing), thing)

    def _use_parts(self, need: Thing | Need, of: Thing) -> None:
        """Of several ways to a thing, the one that came last before it is what brought it about."""
        known = {
            thing
            for thing in things_in(need)
            if thing in self._gains and self._gains[thing].steps <= self._gains[of].steps
        }
        if isinstance(need, Thing):
            for earlier in known:
                self._use_by(earlier, self._gains[of].steps)
        elif need.takes_all:
            for part in reversed(need.parts):  # the narrower tests come last
                self._use_parts(part, of)
        elif ways := [
            choice for choice in need.parts if any(things_in(choice)) and is_met(choice, known)
        ]:
            pick = max if of.kind == "belief" else min
            self._use_parts(pick(ways, key=lambda way: self._latest(way, known)), of)

    def _latest(self, need: Thing | Need, known: set[Thing]) -> int:
        return max(
            (self._gains[thing].steps for thing in things_in(need) if thing in known), default=0
        )

    def _keep(self, number: int) -> None:
        if number in self._kept:
            return
        self._kept.add(number)
        step = self._steps[number]
        self._keep_going(number)
        for earlier, prior in enumerate(self._steps[:number]):
            # A line can take several tries, and a tie several nudges.
            is_nudge = prior.npc == step.npc and isinstance(prior.command, Leverage | Show)
            is_leaning = step.aim.kind == "tie" or prior.aim == step.aim
            is_a_try = prior.command == step.command or isinstance(step.command, Reply)
            if (is_nudge and is_leaning) or (is_a_try and prior.aim == step.aim):
                self._keep(earlier)
        named = [getattr(step.command, key, None) for key in ("topic", "claim")]
        for thing, gain in self._gains.items():
            is_named = thing == Thing("belief", thing.id, PLAYER) and thing.id in named
            is_way = thing.kind == "place" and thing.id == getattr(step.command, "place", None)
            if (is_named or is_way) and gain.steps <= number and step.aim.kind != "verdict":
                self._use_by(thing, number)

    def _keep_going(self, number: int) -> None:
        moves = (n for n in range(number, -1, -1) if isinstance(self._steps[n].command, Move))
        if (last := next(moves, None)) is not None:
            self._keep(last)
