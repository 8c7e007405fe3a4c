"""The stored format, and the one place in which older ones are brought up to it.

A change to the graph raises FORMAT, and adds `cypher/migrations/to_N.cypher`, which takes one
world, by `$scope`, from format N - 1 to N. An imported save goes the same way as a stored world.
"""

from functools import partial

from kgsim.core.errors import KgsimError
from kgsim.graph.store import Store, Transaction

FORMAT = 3
_LAST_HELD_IN = {("Action", "key"): 2, ("Action", "request"): 2, ("Action", "result"): 2}


def former_texts(label: str, format: int) -> tuple[str, ...]:
    """Properties that a node had in this format, and that its migration takes away."""
    return tuple(
        name for (of, name), last in _LAST_HELD_IN.items() if of == label and format <= last
    )


def must_be_readable(found: int, what: str) -> None:
    if found > FORMAT:
        raise KgsimError(
            f"{what} has format {found}, and this kgsim reads up to format {FORMAT}.",
            "Upgrade kgsim.",
            code="newer_format",
        )


def upgrade(store: Store, scope: int) -> None:
    from kgsim.graph import schema  # slow to import

    schema.install(store)  # a later format may have new indexes
    store.write(partial(migrate, scope))


def migrate(scope: int, transaction: Transaction) -> None:
    (row,) = transaction.run("worlds/upgrade", scope=scope, format=FORMAT)
    for version in range(row["was"] + 1, FORMAT + 1):
        transaction.run(f"migrations/to_{version}", scope=scope)
