"""What all of a world's nodes have."""

from typing import ClassVar

from neomodel import StructuredNode

from kgsim.graph.model import kinds as of

Keys = tuple[tuple[str, ...], ...]


class InWorld(StructuredNode):
    __abstract_node__ = True
    unique: ClassVar[Keys] = ()
    indexed: ClassVar[Keys] = ()

    world = of.text()
    # neomodel reserves the attribute `id`.
    own_id = of.text(db_property="id")


class Anchored(InWorld):
    """A node that is looked up by its id. The rest are reached along edges."""

    __abstract_node__ = True
    unique: ClassVar[Keys] = (("kgsim_scope", "id"),)

    kgsim_scope = of.integer()
