"""Book what one person owes another."""

from kgsim.core.rows import Row
from kgsim.tick.state import Batch


def book(batch: Batch, obligations: list[Row]) -> None:
    batch.note(batch.run("tick/oblige", obligations=obligations))
