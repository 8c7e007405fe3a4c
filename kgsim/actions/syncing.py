"""The one call of a game's loop: bring the clock and the map up to the game's."""

from collections.abc import Mapping
from dataclasses import replace

from kgsim.actions.performing import perform
from kgsim.authoring.models.commands import Arrive
from kgsim.authoring.reading.validation import validated
from kgsim.core.progress import Progress
from kgsim.graph.stored import StoredWorld
from kgsim.queries.step_reports import report
from kgsim.reads import lookup
from kgsim.reads.tally import Tally
from kgsim.records import Report
from kgsim.tick.driver import advance, step_request


def sync(world: StoredWorld, time: int, places: Mapping[str, str], progress: Progress) -> Report:
    tick = world.tick_holding(world.now())
    # Before any tick, so that a refusal changes nothing.
    arrivals = validated(Arrive, places=dict(places))
    lookup.positions(world, arrivals.places)
    due = (time - world.start) // world.tick_length
    stepped = report(world, tick, 0, Tally())
    if due > tick:
        request = replace(step_request(world, due - tick, None, None), last_tick=due)
        advance(world.store, [request], True, progress)
        stepped = report(world, request.tick, request.ticks_run, request.tally)
    return _joined(stepped, perform(world, arrivals)) if places else stepped


def _joined(first: Report, second: Report) -> Report:
    sums = vars(first).keys() - {"world", "tick", "time"}
    return replace(second, **{name: vars(first)[name] + vars(second)[name] for name in sums})
