"""The graph model, declared once.

The indexes, the loading of a town, saves and the reference page come from it, and `verify` holds
worlds to it. After a change here, run `scripts/write_reference.py`.

Properties that start with `kgsim_` are bookkeeping. Every index includes one, so no index or
constraint ever binds someone else's nodes. Shares are integers, in ten-thousandths.
"""

from inspect import getmembers

from kgsim.graph.model import knowledge, society, town
from kgsim.graph.model.base import InWorld
from kgsim.graph.model.kinds import Edge

NODES: dict[str, type[InWorld]] = {
    label: node
    for part in (town, knowledge, society)
    for label, node in vars(part).items()
    if isinstance(node, type)
    and issubclass(node, InWorld)
    and "__abstract_node__" not in vars(node)
}
EDGES: dict[str, list[Edge]] = {
    label: [edge for _, edge in getmembers(node, lambda member: isinstance(member, Edge))]
    for label, node in NODES.items()
}
"""Those that leave each label."""
OWNING = sorted({edge.type for edges in EDGES.values() for edge in edges if edge.owns})
