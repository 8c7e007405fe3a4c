"""The keys of a person that are stored on their node just as they are written."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, ValidationError

from kgsim.authoring.models.values import Id, Keyed, Mood, Section
from kgsim.authoring.models.variables import Comparison, as_text
from kgsim.core.errors import suggest


class PersonalState(Section):
    """A field here needs no more code to be in a world file, a patch, the view and `has`."""

    mood: Mood = "calm"
    """Their mood when at ease. Someone who is guarded or angry volunteers nothing."""


def state_of(node: Mapping[str, Any]) -> dict[str, Any]:
    """A person who was stored before a key existed has its default."""
    fields = PersonalState.model_fields
    return {key: node.get(key, field.default) for key, field in fields.items()}


def _checked(tests: dict[str, str]) -> dict[str, str]:
    """Each value is spelt as the key stores it, so that `no` finds false."""
    fields, found = PersonalState.model_fields, {}
    for key, test in tests.items():
        if key not in fields:
            raise ValueError(f"Nobody has '{key}'. {suggest(key, list(fields))}")
        value = re.sub(r"(?i)^(not\s+)+", "", test)
        if not (value.startswith("$") or fields[key].annotation in (int, float)):
            try:
                stored = as_text(getattr(PersonalState.model_validate({key: value}), key))
            except ValidationError as error:
                reason = error.errors()[0]["msg"].removeprefix("Value error, ")
                raise ValueError(f"'{key}' can never be '{value}'. {reason}") from None
            test = test.removesuffix(value) + stored
        found[key] = test
    return found


StateTests = Annotated[Keyed[Id, Comparison], AfterValidator(_checked)]
