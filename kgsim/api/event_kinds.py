"""The kinds of event that one world offers to `do event`, as plain data for a form."""

from typing import Any

from kgsim.actions.slots import kind_of
from kgsim.api.world import World
from kgsim.core.ids import is_authored


def event_kinds(world: World) -> dict[str, dict[str, Any]]:
    (known,) = world._stored.ask("actions/vocabulary", id=None)
    kinds = {
        row["id"]: kind_of(row["definition"]) for row in known["kinds"] if is_authored(row["id"])
    }
    return {
        id: kinds[id].model_dump(include={"text": True, "slots": {"__all__": {"type", "values"}}})
        for id in sorted(kinds)
    }
