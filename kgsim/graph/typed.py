"""A statement together with the type of its rows, so that mypy sees what Cypher returns."""

from dataclasses import dataclass
from typing import Generic, TypeVar

R = TypeVar("R")


@dataclass(frozen=True)
class Typed(Generic[R]):
    """`row` is a TypedDict. A test holds its keys to the columns that the statement declares."""

    name: str
    row: type[R]
