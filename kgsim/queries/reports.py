"""What a step or an action tells its caller."""

from kgsim.graph.stored import StoredWorld
from kgsim.queries.reading import log_entry
from kgsim.records import Report
from kgsim.tick.phases import Tally


def report(world: StoredWorld, tick: int, ticks: int, tally: Tally) -> Report:
    entries = sorted(tally.entries, key=lambda entry: entry["at"])
    return Report(
        world=world.name,
        tick=tick,
        time=world.time_of(tick),
        ticks=ticks,
        events=tally.events,
        witnessings=tally.witnessings,
        tellings=tally.tellings,
        log=[log_entry(entry, world.names) for entry in entries],
    )
