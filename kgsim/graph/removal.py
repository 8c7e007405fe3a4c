"""Remove worlds: at once for every reader, and then node by node."""

from functools import partial

from kgsim.graph.store import Store, Transaction
from kgsim.progress import Progress, silent

_BATCH = 5000
_STAGES = ("beliefs", "variants", "claims", "setting", "world")


def drop(store: Store, scopes: list[int], progress: Progress = silent) -> None:
    store.change("worlds/unlist", scopes=scopes)
    sweep(store, progress)


def sweep(store: Store, progress: Progress = silent) -> None:
    """Delete the nodes of unlisted worlds, including those that a crash left behind."""
    for row in store.ask("worlds/owned"):
        from kgsim.graph.owners import has_gone  # slow to import

        if has_gone(row["owner"]):
            store.change("worlds/orphan", **row)
    for row in store.ask("worlds/unlisted"):
        progress("Removing the old world", 0, 0)
        stage = 0
        while stage < len(_STAGES):
            stage = store.write(partial(_erase, row["scope"], stage))


def _erase(scope: int, stage: int, transaction: Transaction) -> int:
    """Delete about a batch of nodes, and give the stage to go on with."""
    left = _BATCH if transaction.run("worlds/receipts", scope=scope) else None
    while left and stage < len(_STAGES):
        erased = transaction.run(f"worlds/erase_{_STAGES[stage]}", scope=scope, batch=left)[0][
            "erased"
        ]
        left, stage = max(left - erased, 0), stage + (not erased)
    return len(_STAGES) if left is None else stage
