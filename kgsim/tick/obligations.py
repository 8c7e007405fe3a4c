"""Book what one person owes another."""

from kgsim.core.rows import Row
from kgsim.graph.typed import Typed
from kgsim.tick.rows import Checked
from kgsim.tick.state import Batch

OBLIGE = Typed("tick/oblige", Checked)


def book(batch: Batch, obligations: list[Row]) -> None:
    batch.note(batch.run(OBLIGE, obligations=obligations))
