"""The kinds of property and edge that the model is declared in."""

from typing import Any, NamedTuple

from neomodel import ArrayProperty, BooleanProperty, IntegerProperty, StringProperty


class Edge(NamedTuple):
    """Not a RelationshipTo, which would claim its type for the whole process."""

    type: str
    end: str
    model: Any
    """None for one that has only the properties of `Dated`."""
    owns: bool
    """Whether a node that has no index is found along it."""


def text(required: bool = True, **options: Any) -> Any:
    return StringProperty(required=required, **options)


def integer(required: bool = True) -> Any:
    return IntegerProperty(required=required)


def flag(required: bool = True) -> Any:
    return BooleanProperty(required=required)


def texts(required: bool = True) -> Any:
    return ArrayProperty(StringProperty(), required=required)


def choice(words: str, required: bool = True) -> Any:
    return text(required, choices={word: word for word in words.split()})


def edge(label: str, type: str, model: Any = None, owns: bool = False) -> Edge:
    return Edge(type, label, model, owns)


def integers(required: bool = True) -> Any:
    return ArrayProperty(IntegerProperty(), required=required)
