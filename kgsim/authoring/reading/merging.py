"""Lay one document over another, as `extends` and the built-in kinds do."""

from typing import Any

from kgsim.authoring.document import Mark, MarkedDict, MarkedList
from kgsim.authoring.models.content import Content
from kgsim.authoring.reading.validation import section_at

# Two of these shuffled together would be something that nobody wrote.
_REPLACED_WHOLE = {"schedule", "distortions", "candidates", "start", "succession", "pressure"}
_LISTS_OF_BLOCKS = {("events",), ("ties",), ("obligations",)}


def overlay(base: Any, over: Any, path: tuple[str, ...] = ()) -> Any:
    """Keys merge at every depth and top-level lists add up. Anything else is replaced."""
    if over is None:
        return base
    if path in _LISTS_OF_BLOCKS and isinstance(base, MarkedDict):
        base = concatenate((base, base.mark))
    if len(path) == 1 and isinstance(base, MarkedList) and isinstance(over, list | dict):
        return _extend(base, over)
    if base is None or not isinstance(over, MarkedDict):
        return over
    if path == ("contacts",) or (len(path) > 2 and path[-1] in _REPLACED_WHOLE):
        return over
    merged = _spelt_out(base, over.mark, path)
    for key, value, marks in over.entries():
        merged.put(key, overlay(merged.get(key), value, (*path, key)), marks)
    return merged


def concatenate(*parts: tuple[Any, Mark]) -> MarkedList:
    """Join lists, where a single value counts as a list of one."""
    joined = MarkedList(parts[0][1])
    for part, mark in parts:
        is_list = isinstance(part, MarkedList)
        for item, item_mark in zip(part, part.marks, strict=True) if is_list else [(part, mark)]:
            joined.put(item, item_mark)
    return joined


def _spelt_out(base: Any, mark: Mark, path: tuple[str, ...]) -> MarkedDict:
    """A copy to add keys to. A shorthand becomes the key that it stands for."""
    copy = MarkedDict(mark)
    if isinstance(base, MarkedDict):
        for key, value, marks in base.entries():
            copy.put(key, value, marks)
    elif (section := section_at(Content, path)) and isinstance(keys := section.expand(base), dict):
        for key, value in keys.items():
            copy.put(key, value, (mark, mark))
    return copy


def _extend(base: MarkedList, over: Any) -> MarkedList:
    """An item with the id of an inherited one takes its place."""
    added = concatenate((over, over.mark))
    replaced = {_id(item) for item in added} - {None}
    kept = MarkedList(base.mark)
    for item, mark in zip(base, base.marks, strict=True):
        if _id(item) not in replaced:
            kept.put(item, mark)
    return concatenate((kept, base.mark), (added, over.mark))


def _id(item: Any) -> str | None:
    found = item.get("id") if isinstance(item, dict) else None
    return found if isinstance(found, str) else None
