"""Drive whole ticks through transactions."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from time import perf_counter

from kgsim.core import clock
from kgsim.core.errors import InputError, ServerError
from kgsim.core.progress import Progress, silent
from kgsim.graph.store import Store, Transaction
from kgsim.graph.stored import StoredWorld
from kgsim.tick.phases import Phases
from kgsim.tick.state import Tally, TickState

# Where commits fall cannot change the outcome. These bound the work that an interruption undoes.
_SECONDS_PER_COMMIT = 0.5
_MOST_TICKS_PER_COMMIT = 64


@dataclass
class StepRequest:
    """One world's part in a step: how far it has yet to go, and what has happened."""

    world: StoredWorld
    ticks_left: int
    last_tick: int | None = None
    """A tick not to pass, even if another process is stepping too."""
    tick: int = 0
    lull: tuple[int, int] | None = None
    """The last tick that will have no work, unless the count of actions rises past this one."""
    ticks_run: int = 0
    tally: Tally = field(default_factory=Tally)


@dataclass
class CommitSpan:
    """One world's part in a transaction."""

    course: TickState
    ticks: range
    actions: int
    lull: tuple[int, int] | None = None

    @property
    def ends(self) -> int:
        return self.course.world.time_of(self.ticks.stop - 1)

    def next_tick(self) -> int:
        """The next that may have work."""
        return self.course.world.tick_holding(max(self.course.next_work(), self.course.now + 1))

    def move_on(self) -> bool:
        if (tick := self.next_tick()) in self.ticks:
            self.course.now, self.course.stamp = self.course.world.time_of(tick), f"t{tick}"
        return tick in self.ticks


def step_request(
    world: StoredWorld, ticks: int | None, duration: int | None, until: int | None
) -> StepRequest:
    """A span that ends inside a tick runs to the end of that tick."""
    if sum(given is not None for given in (ticks, duration, until)) > 1:
        raise InputError("Give just one of a number of ticks, --for and --until.")
    last_tick = None
    if until is not None:
        now = world.now()
        if until < now:
            raise InputError(
                f"{clock.format_moment(until)} has passed: it is {clock.format_moment(now)}. "
                "To look back, ask a question with --at."
            )
        duration, last_tick = until - now, world.tick_holding(until)
    if duration is not None:
        ticks = -(-duration // world.tick_length) if duration >= 0 else -1
    ticks = 1 if ticks is None else ticks
    if type(ticks) is not int or not 0 <= ticks * world.tick_length <= clock.LATEST:
        raise InputError("A step is a whole number of ticks, from none to a million days' worth.")
    return StepRequest(world, ticks, last_tick)


def advance(
    store: Store,
    requests: Sequence[StepRequest],
    report: bool,
    progress: Progress = silent,
    seconds_per_commit: float = _SECONDS_PER_COMMIT,
) -> None:
    # One order of locking for everyone, so that two batches cannot deadlock.
    going = sorted(requests, key=lambda request: request.world.scope)
    total, stride = sum(request.ticks_left for request in going), 1
    while going:
        progress("Stepping", total - sum(request.ticks_left for request in going), total)
        began = perf_counter()
        try:
            legs = store.write(partial(_run_ticks, going, stride, report), going[0].world.scope)
        except ServerError as error:
            if not (first := going[0]).ticks_run:
                raise
            reached = clock.format_moment(first.world.time_of(first.tick))
            raise type(error)(f"{error} The step had got as far as {reached}.") from error
        for request, leg in zip(going, legs, strict=True):
            request.tick, request.lull = leg.ticks.stop - 1, leg.lull
            request.ticks_run += len(leg.ticks)
            request.ticks_left = request.ticks_left - len(leg.ticks) if leg.ticks else 0
            request.tally.add(leg.course.tally)
        going = [request for request in going if request.ticks_left]
        is_quick = perf_counter() - began < seconds_per_commit
        stride = min(stride * 2, _MOST_TICKS_PER_COMMIT) if is_quick else max(stride // 2, 1)
    progress("Stepping", total, total)


def _run_ticks(
    requests: list[StepRequest], stride: int, report: bool, transaction: Transaction
) -> list[CommitSpan]:
    running = legs = _begin(requests, stride, transaction)
    phases = Phases(transaction, report)
    while running := [leg for leg in running if leg.move_on()]:
        phases.tick([leg.course for leg in running])
        if transaction.is_full:
            _cut_short(running, transaction)
            break
    phases.finish([leg.course for leg in legs])
    far = [leg for leg, j in zip(legs, requests, strict=True) if j.ticks_left > len(leg.ticks)]
    _look_ahead(far, transaction)
    return legs


def _cut_short(legs: list[CommitSpan], transaction: Transaction) -> None:
    """End these legs at the tick that they have reached."""
    for leg in legs:
        leg.ticks = range(leg.ticks.start, leg.course.world.tick_holding(leg.course.now) + 1)
    clocks = [{"scope": leg.course.world.scope, "tick": leg.ticks.stop - 1} for leg in legs]
    transaction.run("tick/cut_short", worlds=clocks)


def _look_ahead(legs: list[CommitSpan], transaction: Transaction) -> None:
    quiet = [leg for leg in legs if leg.next_tick() > leg.ticks.stop + _MOST_TICKS_PER_COMMIT]
    worlds = [{"scope": leg.course.world.scope, "now": leg.ends} for leg in quiet]
    rows = transaction.run("tick/horizon", worlds=worlds) if quiet else []
    moments = {row["scope"]: row["moments"] for row in rows}
    for leg in quiet:
        world = leg.course.world
        ticks = [leg.next_tick(), *map(world.tick_holding, moments[world.scope])]
        leg.lull = min(ticks) - 1, leg.actions


def _begin(requests: list[StepRequest], stride: int, transaction: Transaction) -> list[CommitSpan]:
    worlds = [
        {
            "scope": request.world.scope,
            "ticks": request.ticks_left,
            "stride": stride,
            "lull": request.lull,
            "last_tick": request.last_tick,
        }
        for request in requests
    ]
    begun = transaction.run("tick/begin", worlds=worlds, receipt=transaction.receipt)
    rows = {row["scope"]: row for row in begun}
    legs = []
    for world in (request.world for request in requests):
        if not (row := rows.get(world.scope)):
            raise world.gone()
        course = TickState(
            world,
            world.time_of(row["first"]),
            f"t{row['first']}",
            next_move=row["next_move"],
            next_act=row["next_act"],
            alarms=row["alarms"],
            is_astir=row["is_astir"],
            triggers=row["triggers"],
            plans=[json.loads(plan) for plan in row["plans"]],
            news_until=row["news_until"],
            watch_until=row["watch_until"],
        )
        legs.append(CommitSpan(course, range(row["first"] + 1, row["last"] + 1), row["actions"]))
    return legs
