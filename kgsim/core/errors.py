"""Every error that kgsim raises on purpose."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches


class KgsimError(Exception):
    """A run failed. The message gives the cause and what to do."""


class ServerError(KgsimError):
    """Neo4j could not be fetched, started or reached."""


class OutcomeUnknownError(ServerError):
    """A change went through whole or not at all, and kgsim could not find out which."""


class InputError(KgsimError):
    """The request was refused, and nothing changed."""


@dataclass(frozen=True)
class Problem:
    """One fault in a content file. Lines and columns count from 1."""

    file: str
    line: int
    column: int
    message: str
    fix: str = ""
    text: str = ""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.message} {self.fix}".rstrip()


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(set(problems), key=lambda p: (p.file, p.line, p.column, str(p)))


class ContentError(InputError):
    """A world or story file has problems, all of which are listed."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        self.problems = tuple(in_order(problems))
        super().__init__("\n".join(map(str, self.problems)))


def suggest(typed: str, known: Iterable[str]) -> str:
    """Say what was probably meant, or else what there is to choose from."""
    spellings = {name.casefold(): name for name in sorted(known)}
    wanted = typed.casefold()
    near = get_close_matches(wanted, spellings, n=1, cutoff=0.7)
    near = near or [name for name in spellings if len(wanted) > 2 and wanted in name][:1]
    if near:
        return f"Did you mean '{spellings[near[0]]}'?"
    if not spellings:
        return "There are none."
    names = list(spellings.values())
    return f"Choose from: {', '.join(names[:12])}{', ...' if len(names) > 12 else '.'}"
