"""An edit that needs one that is left out cannot be followed either."""

from kgsim.authoring.document import Fault
from kgsim.authoring.models.content import Content
from kgsim.authoring.models.mentions import changed
from kgsim.authoring.validity import consistency
from kgsim.authoring.validity.id_index import IdIndex

_CAST_SECTIONS = ("facts", "whereabouts", "lines", "documents", "reactions", "cases")


def without_dependents(old: Content, new: Content, left_out: dict[str, str]) -> Content:
    """Take back each edit that is now at fault, until none is. Each is added to `left_out`."""
    for fault in consistency.faults(new, is_cast=True) if left_out else ():
        if found := _taken_back(old, new, fault):
            path, rest = found
            left_out[path] = f"It needs an edit that is left out. {fault.message}"
            return without_dependents(old, rest, left_out)
    return new


def _taken_back(old: Content, new: Content, fault: Fault) -> tuple[str, Content] | None:
    section, key, *_ = *fault.path, None, None
    if section == "events" and isinstance(key, int):
        id = new.events[key].id
        was = [event for event in old.events if event.id == id]
        events = [*new.events[:key], *was, *new.events[key + 1 :]]
        return None if was == [new.events[key]] else (f"events.{id}", changed(new, events=events))
    before, after = (getattr(content, str(section), None) for content in (old, new))
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return None
    if key not in after or before.get(key) == after[key]:
        return None
    entries = {id: entry for id, entry in after.items() if id != key}
    entries |= {key: before[key]} if key in before else {}
    return f"{section}.{key}", changed(new, **{str(section): entries})


def undrawn(first: Content, edited: Content, cast: Content) -> dict[str, str]:
    """What is new since the world was made from `first`, and has no place in its seed's draws."""
    parts = IdIndex(edited).parts - IdIndex(first).parts
    paths = [
        f"{section}.{id}"
        for section in ("pools", "templates", "triangles", "characters")
        for id in getattr(edited, section).keys() - getattr(first, section).keys()
    ]
    paths += [
        f"templates.{template}.roles.{role}"
        for template, _, role in (part.partition(".") for part in parts)
        if role and template in first.templates
    ]
    lost = _cast_paths(edited) - _cast_paths(first) - _cast_paths(cast)
    return dict.fromkeys(paths, "The seed has been drawn without it.") | dict.fromkeys(
        lost, "It needs someone or something that the seed has not drawn."
    )


def _cast_paths(content: Content) -> set[str]:
    paths = {f"{section}.{id}" for section in _CAST_SECTIONS for id in getattr(content, section)}
    return paths | {f"events.{event.id}" for event in content.events}
