"""The graph model, declared once. The indexes come from it, and `verify` holds worlds to it.

Properties that start with `kgsim_` are bookkeeping. Every index includes one, so no index or
constraint ever binds someone else's nodes. Shares are integers, in ten-thousandths.
"""

from kgsim.graph.model import knowledge, society, town
from kgsim.graph.model.base import InWorld

NODES: dict[str, type[InWorld]] = {
    label: node
    for part in (town, knowledge, society)
    for label, node in vars(part).items()
    if isinstance(node, type)
    and issubclass(node, InWorld)
    and "__abstract_node__" not in vars(node)
}
