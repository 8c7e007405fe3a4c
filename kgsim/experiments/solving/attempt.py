"""One playthrough, in which the player keeps doing whatever is nearest to the proof."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import NamedTuple

from kgsim.actions.performing import perform
from kgsim.authoring.models.commands import Command, Leverage, Move
from kgsim.authoring.snapshot import snapshot
from kgsim.core.clock import DAY, HOUR
from kgsim.core.errors import InputError
from kgsim.experiments.solving.instructions import in_words
from kgsim.experiments.solving.looking import Look
from kgsim.experiments.solving.options import Option, Options
from kgsim.experiments.solving.puzzle import Puzzle
from kgsim.graph.stored import StoredWorld
from kgsim.lint.needs import Thing
from kgsim.lint.reachability import clue_of
from kgsim.view.moves import offers
from kgsim.view.viewpoint import Viewpoint, seen_by

_LEFT_OUT_AT_RANDOM = 0.3
_STAY = 3 * HOUR


@dataclass(frozen=True)
class Step:
    at: int
    command: Command
    aim: Thing
    npc: str | None
    words: str


class Gain(NamedTuple):
    """Something came about after so many `steps`: by the last of them, or else with time."""

    steps: int
    is_by_step: bool


def as_offered(command: Command, view: Viewpoint) -> str | None:
    """In words, if it is. A player may also name someone whom they have met, with no note."""
    given = command.model_dump(exclude_none=True, exclude_defaults=True, exclude={"topic", "who"})
    given = {name: str(value) for name, value in given.items()}
    fits = (verb == command.verb and given.items() <= offer.items() for verb, offer in offers(view))
    return in_words(command, view) if any(fits) else None


class Attempt:
    """The first `manner` is careful, the second is not, and the rest try their luck."""

    def __init__(self, puzzle: Puzzle, world: StoredWorld, manner: int) -> None:
        self.puzzle, self.world, self._manner = puzzle, world, manner
        self.tick, self.next_tick = 0, 0
        self.steps: list[Step] = []
        self.gains: dict[Thing, Gain] = {}
        self.look: Look | None = None
        self.is_solved = self.is_over = self.has_held_back = False
        self._acquainted: set[str] = set()
        self._tries = Counter[tuple[object, ...]]()
        self._leaned_on = Counter[str | None]()

    @property
    def now(self) -> int:
        return self.world.time_of(self.tick)

    def act(self, look: Look) -> bool:
        """Tell whether it has done anything. If not, it waits until `next_tick`."""
        self._take_in(look)
        if self.is_over:
            return False
        choices = sorted(self._choices(look), key=lambda choice: choice[0])
        # As in `kgsim play`, going anywhere takes a tick.
        may_go = self.tick > 0 and not (self.steps and self.steps[-1].at == self.now)
        for _, aim, option in choices:
            if option.place == look.here and option.command:
                return self._do(option.command, aim, option.npc, self._key(option))
            if option.place != look.here and may_go:
                going = Move(who=self.puzzle.player, place=option.place or "")
                return self._do(going, aim, None, (option.place, self.tick))
            if option.place == look.here and option.is_urgent:
                break
        is_busy = any(
            first.command or first.is_urgent or first.place != look.here
            for *_, first in choices[:1]
        )
        self._wait(is_busy)
        return False

    def _take_in(self, look: Look) -> None:
        self.look, puzzle = look, self.puzzle
        gain = Gain(len(self.steps), bool(self.steps) and self.steps[-1].at == self.now)
        self.gains |= dict.fromkeys(look.met - self.gains.keys(), gain)
        self._acquainted |= look.company
        self.is_solved = (
            look.closed.get(puzzle.case, {}).get("holder") == puzzle.player
            and puzzle.goal in look.met
        )
        self.is_over = (
            puzzle.case in look.closed or look.people[puzzle.player]["died_at"] is not None
        )

    def _choices(self, look: Look) -> Iterator[tuple[tuple[float, ...], Thing, Option]]:
        options, spoilers = Options(look, self._acquainted), self._spoilers(look)
        for thing, distance in look.wanted.items():
            luck = Random(f"{self.puzzle.seed} {self._manner} {thing}").random()
            if self._manner > 1 and distance and luck < _LEFT_OUT_AT_RANDOM:
                continue
            for number, option in enumerate(options.toward(thing)):
                is_barred = option.place != look.here and self._tries[option.place, self.tick]
                if is_barred or self._tries[self._key(option)] >= option.tries:
                    continue
                if option.command and clue_of(thing) in spoilers:
                    self.has_held_back = True
                    continue
                nearness = luck if self._manner > 1 else distance
                # With nothing to do, the player waits at each likely place in turn.
                turn = Random(f"{self.now // _STAY} {option.place}").random()
                rank = (
                    (option.place != look.here, nearness, number) if option.command else (2, turn)
                )
                yield (not option.is_urgent, *rank), thing, option

    def _spoilers(self, look: Look) -> set[Thing]:
        wanted = look.wanted if self._manner == 0 else ()
        return {
            spoiler
            for thing in wanted
            for spoiler in self.puzzle.spoilers(thing)
            if spoiler != clue_of(thing)
        }

    def _key(self, option: Option) -> tuple[object, ...]:
        """What has failed is worth another try the next day, or once anything has changed."""
        command = option.command
        change = (
            None
            if isinstance(command, Leverage)
            else (len(self.gains), self._leaned_on[option.npc])
        )
        return command and (command.verb, snapshot(command)), self.now // DAY, change

    def _do(self, command: Command, aim: Thing, npc: str | None, key: tuple[object, ...]) -> bool:
        self._tries[key] += 1
        if not (words := seen_by(self.world, self.puzzle.player, partial(as_offered, command))):
            return True  # the next choice is tried
        try:
            perform(self.world, command)
        except InputError:  # as when it sets off a loop of effects
            return True
        self._leaned_on[npc] += isinstance(command, Leverage)
        self.steps.append(Step(self.now, command, aim, npc, words))
        return True

    def _wait(self, is_busy: bool) -> None:
        world, moments = self.world, self.puzzle.moments
        last = (self.puzzle.until - world.start) // world.tick_length
        later = moments[bisect_right(moments, self.now) :][:1] or [self.puzzle.until]
        self.next_tick = min(self.tick + 1 if is_busy else world.tick_holding(later[0]), last)
        self.is_over = self.next_tick <= self.tick
