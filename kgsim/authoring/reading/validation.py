"""Turn a document into a model, or into faults that a writer can act on."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from kgsim.authoring.document import Fault, Path
from kgsim.authoring.models.values import Section
from kgsim.core.errors import InputError, first_few, suggest

_M = TypeVar("_M", bound=Section)
_MOST_TOLD = 5

_MESSAGES = {
    "greater_than_equal": "{input} is too low. The least is {ge:g}.",
    "greater_than": "This must be more than {gt:g}.",
    "less_than_equal": "{input} is too high. The most is {le:g}.",
    "int_parsing": "'{input}' is not a whole number.",
    "int_from_float": "'{input}' is not a whole number.",
    "int_type": "Expected a whole number here.",
    "float_type": "Expected a number here.",
    "bool_parsing": "'{input}' is neither true nor false.",
    "bool_type": "Expected true or false here.",
    "dict_type": "Expected 'key: value' pairs here.",
    "model_type": "Expected 'key: value' pairs here.",
}


def validate(model: type[_M], data: Any) -> tuple[_M | None, list[Fault]]:
    try:
        return model.model_validate(data), []
    except ValidationError as error:
        details = first_few(error.errors(include_url=False))
    faults = [_fault(model, detail, data) for detail in details]
    # A misspelt key is one mistake, though it also leaves a key missing.
    misspelt = {(tuple(fault.path[:-1]), fault.fix) for fault in faults if fault.in_key}
    return None, [
        fault
        for fault, detail in zip(faults, details, strict=True)
        if detail["type"] != "missing"
        or (detail["loc"][:-1], f"Did you mean '{detail['loc'][-1]}'?") not in misspelt
    ]


def validated(model: type[_M], /, **fields: Any) -> _M:
    """For arguments, which have no place in a file."""
    found, faults = validate(model, fields)
    if not found:
        told = (f"{'.'.join(map(str, f.path))}: {f.message} {f.fix}".strip() for f in faults)
        raise InputError(" ".join(islice(told, _MOST_TOLD)))
    return found


def _fault(model: type[Section], detail: ErrorDetails, data: Any) -> Fault:
    path, kind = detail["loc"], detail["type"]
    if kind == "missing":
        return Fault(path, f"'{path[-1]}' is missing.", "Add it.")
    if kind == "extra_forbidden":
        key = str(path[-1])
        section = section_at(model, path[:-1]) or model
        fix = section.misnomers.get(key) or suggest(key, section.typed_keys())
        if detail["input"] is None and not fix.startswith("Did"):
            fix = "Inside { }, quote text that holds a comma, and put a space after each colon."
        return Fault(path, f"'{key}' is not a key here.", fix, in_key=True)
    if kind == "value_error":
        message = str(detail["ctx"]["error"])
    elif kind in _MESSAGES:
        message = _MESSAGES[kind].format(input=_as_typed(data, detail), **detail.get("ctx", {}))
    else:
        message = f"{detail['msg']}."
    is_share = (
        kind == "less_than_equal" and detail["ctx"]["le"] == 1 and 1 < float(detail["input"]) <= 100
    )
    fix = (
        f"For a percentage, write {typed}%."
        if is_share and "%" not in (typed := str(_as_typed(data, detail)))
        else ""
    )
    return Fault(path, message, fix, in_key=path[-1:] == ("[key]",))


def _as_typed(data: Any, detail: ErrorDetails) -> Any:
    """pydantic has the value as it was converted, and would call 150% 1.5."""
    for step in detail["loc"]:
        if isinstance(data, dict | list):
            with suppress(LookupError, TypeError):
                data = data[step]  # type: ignore[index]
    return data if isinstance(data, str) else detail["input"]


def section_at(model: type[Section], path: Path) -> type[Section] | None:
    """The kind of block that a path of keys leads to, if it leads to one."""
    steps = list(path)
    while steps:
        field = model.typed_keys().get(str(steps[0]))
        found = next(_sections(field.annotation), None) if field else None
        if not found or found[1] >= len(steps):
            return None
        model, steps = found[0], steps[1 + found[1] :]
    return model


def _sections(annotation: Any, containers: int = 0) -> Iterator[tuple[type[Section], int]]:
    """The models inside an annotation, each with the number of lists and dicts around it."""
    if isinstance(annotation, type) and issubclass(annotation, Section):
        yield annotation, containers
    is_container = getattr(annotation, "__origin__", None) in (list, dict)
    for argument in get_args(annotation):
        yield from _sections(argument, containers + is_container)
