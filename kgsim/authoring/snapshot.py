"""Content as canonical JSON: the same however the writer ordered or split it."""

import json
from hashlib import sha256
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel

_M = TypeVar("_M", bound=BaseModel)


def canonical(value: Any) -> str:
    return json.dumps(value, sort_keys=True, ensure_ascii=False, separators=(",", ":"))


def snapshot(section: BaseModel, exclude: set[str] | None = None) -> str:
    # Without defaults, so that a key added by a later release leaves old hashes alone.
    keys = section.model_dump(exclude_defaults=True, exclude=exclude, by_alias=True)
    return canonical(_sorted_lists(keys))


def normalised(section: _M) -> _M:
    """So that two are equal if only the order of their lists differs."""
    return section.model_validate_json(snapshot(section))


def fingerprint(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def _sorted_lists(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _sorted_lists(item) for key, item in value.items()}
    return sorted(map(_sorted_lists, value), key=canonical) if isinstance(value, list) else value


def as_typed(section: BaseModel) -> str:
    """Much as a writer has it, for a message."""
    return json.dumps(json.loads(snapshot(section)), ensure_ascii=False).replace('"', "")


def on_one_line(value: object) -> str:
    """As YAML that a writer can paste."""
    text = yaml.safe_dump(
        value, default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**6
    )
    return text.strip()
