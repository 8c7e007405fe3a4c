"""Each key of the models as a writer sees it, for the JSON Schema and the reference."""

from dataclasses import dataclass, replace
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from kgsim.authoring.models.values import Live, Section, TypedAs
from kgsim.core.clock import NEVER

_PLAIN = {str: "text", int: "whole number", float: "number", bool: "true or false"}


@dataclass(frozen=True)
class Shape:
    name: str
    item: "Shape | None" = None
    model: type[Section] | None = None
    choices: tuple[str, ...] = ()
    least: float | None = None
    most: float | None = None
    can_be_never: bool = False


@dataclass(frozen=True)
class Key:
    name: str
    shape: Shape
    description: str
    required: bool
    default: Any


def keys_of(model: type[Section]) -> list[Key]:
    return [
        Key(
            name,
            shape_of(field.rebuild_annotation()),
            " ".join([*(field.description or "").split(), *_limits(field)]),
            field.is_required(),
            None if field.is_required() or field.default_factory else field.default,
        )
        for name, field in model.typed_keys().items()
    ]


def _limits(field: FieldInfo) -> list[str]:
    return [mark.value for mark in field.metadata if isinstance(mark, Live)]


def shape_of(annotation: Any) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _marked(shape_of(arguments[0]), arguments[1:])
    if origin in (Union, UnionType):
        return shape_of(arguments[0])
    if origin in (list, dict):
        return Shape("list" if origin is list else "map", shape_of(arguments[-1]))
    if origin is Literal:
        return Shape("word", choices=arguments)
    return Shape(_PLAIN[annotation]) if annotation in _PLAIN else Shape("block", model=annotation)


def _marked(shape: Shape, marks: tuple[Any, ...]) -> Shape:
    for mark in marks:
        if isinstance(mark, FieldInfo):
            shape = _marked(shape, tuple(mark.metadata))
        elif isinstance(mark, TypedAs):
            shape = replace(shape, name=mark.name, can_be_never=mark.can_be_never)
        elif hasattr(mark, "ge"):
            shape = replace(shape, least=mark.ge)
        elif hasattr(mark, "le") and mark.le != NEVER:
            shape = replace(shape, most=mark.le)
    return shape
