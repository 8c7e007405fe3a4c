"""Make and advance worlds, with their effects carried out."""

from functools import partial

from kgsim.fetching.tally import Tally
from kgsim.graph.store import Transaction
from kgsim.graph.stored import StoredWorld
from kgsim.tick import driver
from kgsim.tick.effects import DueEffect


def carry_out(world: StoredWorld, transaction: Transaction, effects: list[DueEffect]) -> Tally:
    from kgsim.actions.performing import set_off  # slow to import, and most worlds do without

    with world.store.reading_in(transaction):
        return set_off(world, transaction, effects)


advance = partial(driver.advance, carry_out=carry_out)
