"""Hold nodes and edges to the graph model."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, Literal, NotRequired

from neomodel import ArrayProperty, BooleanProperty, IntegerProperty
from pydantic import ConfigDict, FailFast, Field, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

from kgsim.core.rows import Row
from kgsim.graph import model as graph_model
from kgsim.graph.model.base import Dated

NODES: dict[str, Any] = graph_model.NODES
Former = tuple[tuple[str, type], ...]
_FAULTS = {"missing": "is missing", "extra_forbidden": "is not declared"}


def node_faults(label: str, properties: Row) -> Iterator[str]:
    return _faults(_shape(NODES[label]), properties)


def edge_faults(start: str, type: str, end: str, properties: Row) -> Iterator[str]:
    if (type, end) not in _edges(start):
        return iter([f"{type} to {end} is not declared"])
    return _faults(_shape(_edges(start)[type, end]), properties)


def edges_fit(start: str, type: str, end: str, properties: list[Any]) -> bool:
    edges = _edges(start) if start in NODES else {}
    return (type, end) in edges and _fits(_shape(edges[type, end]), properties)


def saved_nodes_fit(label: str, properties: list[Any], is_anchored: bool, former: Former) -> bool:
    """A save leaves out what says where a node is kept. An old one may have `former` properties."""
    if label not in NODES or hasattr(NODES[label], "kgsim_scope") != is_anchored:
        return False
    return _fits(_shape(NODES[label], True, former), properties)


def _fits(shape: TypeAdapter[Any], rows: list[Any]) -> bool:
    return shape.validator.isinstance_python(rows)


def _faults(shape: TypeAdapter[Any], row: Row) -> Iterator[str]:
    try:
        shape.validate_python([row])
    except ValidationError as error:
        for fault in error.errors():
            name = fault["loc"][1] if len(fault["loc"]) > 1 else "it"
            yield f"{name} {_FAULTS.get(fault['type'], 'has the wrong type or value')}"


@cache
def _shape(model: Any, is_saved: bool = False, former: Former = ()) -> TypeAdapter[Any]:
    """Of a list of rows of properties."""
    found = model.defined_properties(aliases=False, rels=False)
    fields = {
        name: _type(declared) if declared.required else NotRequired[_type(declared)]
        for name, declared in found.items()
        if not (is_saved and (name == "world" or name.startswith("kgsim_")))
    } | {name: NotRequired[type] for name, type in former}
    row: Any = TypedDict("Properties", fields)  # type: ignore[misc]
    strict = with_config(ConfigDict(strict=True, extra="forbid"))(row)
    rows: Any = Annotated[list[strict], FailFast()]  # type: ignore[valid-type]
    return TypeAdapter(rows)


def _type(declared: Any) -> Any:
    if isinstance(declared, ArrayProperty):
        return Annotated[list[_type(declared.base_property)], FailFast()]  # type: ignore[misc]
    if isinstance(declared, BooleanProperty):
        return bool
    if isinstance(declared, IntegerProperty):
        return Annotated[int, Field(ge=-(2**63), lt=2**63)]
    return Literal[tuple(declared.choices)] if declared.choices else str


@cache
def _edges(label: str) -> dict[tuple[str, str], Any]:
    """The model of each edge that may leave a node, by its type and the label at its far end."""
    return {(edge.type, edge.end): edge.model or Dated for edge in graph_model.EDGES[label]}
