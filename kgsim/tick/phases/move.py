"""People go where their schedules say, and events that are due take place."""

from kgsim.tick.authored_events import play_out
from kgsim.tick.state import Batch, TickState


def move_and_happen(batch: Batch) -> None:
    """In the order of the clock, so that an event finds the right people."""
    while True:
        _move(batch.where(lambda world: world.due_move() is not None))
        plans = {world.scope: world.take_due_plans() for world in batch}
        if not any(plans.values()):
            return
        for scope, rest in play_out(batch, plans, _warn).items():
            batch[scope].due.plans[:0] = rest


def _warn(world: TickState, event: str, reason: str) -> None:
    world.tally.warnings.append(f"The event '{event}' did not happen: {reason}.")


def _move(batch: Batch) -> None:
    for row in batch.run(
        "tick/move", lambda w: {"now": w.due_move(), "has_locks": bool(w.due.alarms)}
    ):
        world = batch[row["scope"]]
        world.due.move, world.pending.has_moves = row["next_move"], True
