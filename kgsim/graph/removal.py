"""Remove worlds: at once for every reader, and then node by node."""

from kgsim.graph.store import Store
from kgsim.progress import Progress, silent

_BATCH = 5000
_STAGES = ("beliefs", "variants", "setting", "world")


def drop(store: Store, scope: int, progress: Progress = silent) -> None:
    store.change("worlds/unlist", scope=scope)
    sweep(store, progress)


def sweep(store: Store, progress: Progress = silent) -> None:
    """Delete the nodes of unlisted worlds, including those that a crash left behind."""
    for row in store.ask("worlds/unlisted"):
        progress("Removing the old world", 0, 0)
        for stage in _STAGES:
            while store.change(f"worlds/erase_{stage}", **row, batch=_BATCH)[0]["erased"]:
                pass
