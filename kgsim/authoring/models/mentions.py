"""Find every value that names something else, and swap some for others.

The models mark such values with `Refers`, so a new key is checked and cast with no code of its own.
"""

from collections.abc import Callable, Hashable
from functools import cache
from types import UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, Union, get_args, get_origin

from kgsim.authoring.models.values import Refers, Section

_S = TypeVar("_S", bound=Section)
_Path = tuple[Hashable, ...]


class Mention(NamedTuple):
    sort: str
    id: str
    path: _Path
    in_key: bool
    within: Section


Swap = Callable[[Mention], str | None]
_Visit = Callable[[Any, _Path, Section, Swap], Any]
_GONE = object()
_PLANNING: set[type] = set()
"""A model may hold itself."""


def mentions(section: Section) -> list[Mention]:
    found: list[Mention] = []

    def note(mention: Mention) -> str:
        found.append(mention)
        return mention.id

    rewrite(section, note)
    return found


def rewrite(section: _S, swap: Swap, path: _Path = ()) -> _S | None:
    """A swap for None takes the mention out, and with it any block that cannot do without."""
    changes = {}
    for name, key, visit in _plan(type(section)):
        if value := getattr(section, name):
            lost: list[Mention] = []
            watchful = _noting(swap, lost) if name in section.indispensable else swap
            swapped = visit(value, (*path, key), section, watchful)
            if swapped is _GONE or lost:
                return None
            if swapped is not value:
                changes[name] = swapped
    if not changes:
        return section
    return None if section.is_undone_by(changes) else changed(section, **changes)


def _noting(swap: Swap, lost: list[Mention]) -> Swap:
    def watchful(mention: Mention) -> str | None:
        if (swapped := swap(mention)) is None:
            lost.append(mention)
        return swapped

    return watchful


def changed(section: _S, **changes: Any) -> _S:
    """Unlike `model_copy`, this leaves cached properties behind."""
    fields = {name: getattr(section, name) for name in type(section).model_fields}
    return type(section).model_construct(**fields | changes)


@cache
def _plan(model: type[Section]) -> list[tuple[str, str, _Visit]]:
    """Each field that can hold a mention: its name, its key in a file, and how to visit it."""
    _PLANNING.add(model)
    fields = model.model_fields.items()
    visits = [(name, f.alias or name, _visitor(f.rebuild_annotation())) for name, f in fields]
    _PLANNING.discard(model)
    return [(name, key, visit) for name, key, visit in visits if visit]


def _visitor(annotation: Any, in_key: bool = False) -> _Visit | None:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        sort = next((mark.sort for mark in arguments if isinstance(mark, Refers)), None)
        return _leaf(sort, in_key) if sort else _visitor(arguments[0], in_key)
    if origin in (Union, UnionType):
        inner = _visitor(arguments[0])
        return _optional(inner) if inner else None
    if origin is list:
        item = _visitor(arguments[0])
        return _list(item) if item else None
    if origin is dict:
        key, value = _visitor(arguments[0], in_key=True), _visitor(arguments[1])
        return _dict(key, value) if key or value else None
    is_section = isinstance(annotation, type) and issubclass(annotation, Section)
    return _section if is_section and (annotation in _PLANNING or _plan(annotation)) else None


def _leaf(sort: str, in_key: bool) -> _Visit:
    def visit(id: str, path: _Path, within: Section, swap: Swap) -> Any:
        swapped = swap(Mention(sort, id, path, in_key, within))
        return _GONE if swapped is None else swapped

    return visit


def _section(section: Section, path: _Path, within: Section, swap: Swap) -> Any:
    return rewrite(section, swap, path) or _GONE


def _optional(inner: _Visit) -> _Visit:
    def visit(value: Any, path: _Path, within: Section, swap: Swap) -> Any:
        swapped = inner(value, path, within, swap)
        return None if swapped is _GONE else swapped

    return visit


def _list(item: _Visit) -> _Visit:
    def visit(items: list[Any], path: _Path, within: Section, swap: Swap) -> Any:
        swapped = [item(value, (*path, index), within, swap) for index, value in enumerate(items)]
        is_same = all(new is old for new, old in zip(swapped, items, strict=True))
        return items if is_same else [value for value in swapped if value is not _GONE]

    return visit


def _dict(key: _Visit | None, item: _Visit | None) -> _Visit:
    def visit(entries: dict[Any, Any], path: _Path, within: Section, swap: Swap) -> Any:
        swapped: dict[Any, Any] = {}
        is_same = True
        for old_key in sorted(entries):
            old, here = entries[old_key], (*path, old_key)
            new_key = key(old_key, here, within, swap) if key else old_key
            new = item(old, here, within, swap) if item else old
            is_same = is_same and new_key is old_key and new is old
            is_kept = new_key is not _GONE and new is not _GONE
            # What is said of a person by name beats what is said of their role.
            if is_kept and (new_key not in swapped or new_key == old_key):
                swapped[new_key] = new
        return entries if is_same else swapped

    return visit
