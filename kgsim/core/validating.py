"""Have pydantic stop at the first few faults. By itself it finds either one or all."""

from typing import Any

from pydantic import ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from kgsim.core.errors import MOST_PROBLEMS


def _each_in_turn(typed: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    if not isinstance(typed, list | dict) or len(typed) < 2:
        return validate(typed)
    is_map = isinstance(typed, dict)
    valid: list[Any] = []
    faults: list[Any] = []
    for position, item in enumerate(typed):
        try:
            valid += validate({item: typed[item]}).items() if is_map else validate([item])
        except ValidationError as error:
            found = error.errors(include_url=False)
            faults += found if is_map else (f | {"loc": (position, *f["loc"][1:])} for f in found)
            if len(faults) > MOST_PROBLEMS:
                break
    if faults:
        raise ValidationError.from_exception_data("", faults[: MOST_PROBLEMS + 1])
    return dict(valid) if is_map else valid


STOPS_EARLY = WrapValidator(_each_in_turn)
"""For a list or a map."""
