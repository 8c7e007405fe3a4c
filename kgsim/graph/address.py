"""Where a server is, and who said so."""

from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Address:
    uri: str
    username: str
    password: str = field(repr=False)
    database: str | None = None
    is_from_environment: bool = False
    diagnose: Callable[[], str] | None = field(default=None, repr=False, compare=False)
    """For the managed server: says why it does not answer, and what to do."""

    def setting(self, name: str) -> str:
        """What the user knows a part of this address as."""
        return f"NEO4J_{name.upper()}" if self.is_from_environment else f"`{name}`"
