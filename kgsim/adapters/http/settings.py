"""Whom the service answers, and how much it takes from them."""

from dataclasses import dataclass
from pathlib import Path

MOST_JSON_BYTES = 10 * 10**6
MOST_SAVE_BYTES = 500 * 10**6
MOST_CHANGES = 1000
LONGEST_WAIT = 60


@dataclass(frozen=True)
class Settings:
    token: str
    hosts: tuple[str, ...] = ()
    """Names by which it may be reached, beside its own address."""
    origins: tuple[str, ...] = ()
    content: Path | None = None
