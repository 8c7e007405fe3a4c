"""Phrases that several views share."""

from collections.abc import Iterable, Mapping

from kgsim import Belief, Holder
from kgsim.core.clock import format_moment
from kgsim.records.phrases import listed

Names = Mapping[str, str]
_ORIGINS = {
    "witnessed": "saw it",
    "background": "knew it",
    "institutional": "was briefed",
    "document": "read it",
    "discovered": "found the body",
    "implied": "inferred it",
}


def moment(seconds: int) -> tuple[str, str]:
    return format_moment(seconds), "dim"


def percent(share: float) -> str:
    return f"{share:.0%}"


def value(slots: Mapping[str, str], slot: str, names: Names) -> str:
    return names.get(slots[slot], slots[slot])


def people(ids: Iterable[str], names: Names, most: int = 12) -> str:
    shown = sorted(names[id] for id in ids)
    if len(shown) > most:
        shown[most - 1 :] = [f"{len(shown) - most + 1:,} others"]
    return listed(shown) or "nobody"


def origin(source: str, told_by: str | None, names: Names, did_it: bool = False) -> str:
    if did_it and source == "witnessed":
        return "did it"
    return names[told_by] if told_by else _ORIGINS[source]


def arrival(
    source: str, told_by: str | None, at: int, start: int, names: Names, did_it: bool
) -> str:
    if source in ("background", "institutional") and at <= start:
        return f"{_ORIGINS[source]} from the start"
    how = {"told": "told by ", "overheard": "overheard from "}.get(source, "")
    return f"{how}{origin(source, told_by, names, did_it)} on {format_moment(at)}"


def later_source(held: Belief | Holder) -> tuple[str, str | None, int] | None:
    """How, from whom and when the version held now came, if that is not how they first heard."""
    now = held.source, held.told_by, held.since if held.source_at is None else held.source_at
    return None if now == (held.first_source, held.first_told_by, held.since) else now


def axes(values: Mapping[str, int]) -> str:
    return ", ".join(f"{axis} {value}" for axis, value in values.items())
