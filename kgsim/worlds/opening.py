"""Open a stored world, in whichever format it is."""

from functools import partial

from kgsim.graph.formats import FORMAT
from kgsim.graph.store import Store
from kgsim.graph.stored import StoredWorld


def open_world(store: Store, name: str, identity: str | None = None) -> StoredWorld:
    world = StoredWorld.open(store, name, identity)
    if world.format == FORMAT:
        return world
    from kgsim.graph import schema  # slow to import
    from kgsim.worlds.migrations import migrate

    schema.install(store)  # a later format may have new indexes
    store.write(partial(migrate, store, world.name))
    return StoredWorld.open(store, name, identity)
