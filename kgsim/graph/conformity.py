"""Hold nodes and edges to the graph model."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

from neomodel import ArrayProperty, BooleanProperty, IntegerProperty

from kgsim.core.rows import Row
from kgsim.graph import model as graph_model

NODES: dict[str, Any] = graph_model.NODES


class _Shape(NamedTuple):
    tests: dict[str, Callable[[Any], bool]]
    required: frozenset[str]


def node_faults(label: str, properties: Row) -> Iterator[str]:
    return _faults(_shape(NODES[label]), properties)


def edge_faults(start: str, type: str, end: str, properties: Row) -> Iterator[str]:
    edges = _edges(start)
    if (type, end) not in edges:
        return iter([f"{type} to {end} is not declared"])
    return _faults(_shape(edges[type, end]), properties)


def edge_fits(start: str, type: str, end: str, properties: Any) -> bool:
    is_plausible = start in NODES and isinstance(properties, dict)
    return is_plausible and not any(edge_faults(start, type, end, properties))


def saved_node_fits(label: str, properties: Any, is_anchored: bool) -> bool:
    """A save leaves out what says where a node is kept, and may not say it."""
    if label not in NODES or not isinstance(properties, dict):
        return False
    shape = _saved_shape(label)
    is_rightly_kept = ("kgsim_scope" in _shape(NODES[label]).tests) == is_anchored
    return is_rightly_kept and not any(_faults(shape, properties))


def _faults(shape: _Shape, properties: Row) -> Iterator[str]:
    for key, value in properties.items():
        if key not in shape.tests:
            yield f"{key} is not declared"
        elif not shape.tests[key](value):
            yield f"{key} has the wrong type or value"
    if not shape.required <= properties.keys():
        yield from (f"{key} is missing" for key in sorted(shape.required - properties.keys()))


@cache
def _shape(model: Any) -> _Shape:
    found = model.defined_properties(aliases=False, rels=False) if model else {}
    declared = {own.get_db_property_name(name): own for name, own in found.items()}
    required = frozenset(key for key, own in declared.items() if own.required)
    return _Shape({key: _test(own) for key, own in declared.items()}, required)


@cache
def _saved_shape(label: str) -> _Shape:
    tests, required = _shape(NODES[label])
    kept = {key for key in tests if key != "world" and not key.startswith("kgsim_")}
    return _Shape({key: tests[key] for key in kept}, required & kept)


def _test(declared: Any) -> Callable[[Any], bool]:
    if isinstance(declared, ArrayProperty):
        item = _test(declared.base_property)
        return lambda value: type(value) is list and all(map(item, value))
    if isinstance(declared, BooleanProperty):
        return lambda value: type(value) is bool
    if isinstance(declared, IntegerProperty):
        return lambda value: type(value) is int and value.bit_length() < 64
    return lambda value: type(value) is str and (not declared.choices or value in declared.choices)


@cache
def _edges(label: str) -> dict[tuple[str, str], Any]:
    """The model of each edge that may leave a node, by its type and the label at its far end."""
    return {(edge.type, edge.end): edge.model for edge in graph_model.EDGES[label]}
