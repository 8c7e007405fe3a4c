"""What all of a world's nodes have."""

from typing import ClassVar

from neomodel.sync_.property_manager import PropertyManager

from kgsim.graph.model import kinds as of

Keys = tuple[tuple[str, ...], ...]


class InWorld(PropertyManager):
    """Not a StructuredNode. neomodel knows all of those in a process by label, so ours would clash
    with a game's own `NPC`."""

    __abstract_node__ = True
    unique: ClassVar[Keys] = ()
    indexed: ClassVar[Keys] = ()

    world = of.text()
    id = of.text()


class Anchored(InWorld):
    """A node that is looked up by its id. The rest are reached along edges."""

    __abstract_node__ = True
    unique: ClassVar[Keys] = (("kgsim_scope", "id"),)

    kgsim_scope = of.integer()


class Authored(Anchored):
    """A node that content gives. It has `added_at` if it came by `do add`."""

    __abstract_node__ = True

    added_at = of.integer(False)
