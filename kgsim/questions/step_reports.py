"""What a step or an action tells its caller."""

from kgsim.fetching.tally import Tally
from kgsim.graph.stored import StoredWorld
from kgsim.questions.entries import entries
from kgsim.records import Move, Report


def report(world: StoredWorld, tick: int, ticks: int, tally: Tally) -> Report:
    rows = sorted(tally.entries, key=lambda entry: entry["at"])
    return Report(
        world=world.name,
        tick=tick,
        time=world.time_of(tick),
        ticks=ticks,
        events=tally.events,
        witnessings=tally.witnessings,
        tellings=tally.tellings,
        log=list(entries(world, rows)),
        overhearings=tally.overhearings,
        contradictions=tally.contradictions,
        warnings=tally.warnings,
        moves=[Move(**move) for move in tally.moves],
    )
