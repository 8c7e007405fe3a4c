"""The keys of a person that are stored on their node just as they are written."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator

from kgsim.authoring.models.values import Id, Mood, Section
from kgsim.core.errors import suggest


class PersonalState(Section):
    """A field here needs no more code to be in a world file, a patch, the view and `has`."""

    mood: Mood = "calm"
    """Their mood when at ease. Someone who is guarded or angry volunteers nothing."""


def state_of(node: Mapping[str, Any]) -> dict[str, Any]:
    """A person who was stored before a key existed has its default."""
    fields = PersonalState.model_fields
    return {key: node.get(key, field.default) for key, field in fields.items()}


def _is_a_key(key: str) -> str:
    if key not in PersonalState.model_fields:
        raise ValueError(f"Nobody has '{key}'. {suggest(key, list(PersonalState.model_fields))}")
    return key


StateKey = Annotated[Id, AfterValidator(_is_a_key)]
