"""Who or what a belief is put down to. No source is credited with what it did not say."""

from collections.abc import Mapping
from typing import NamedTuple

from kgsim.authoring.models.dialogue import Document
from kgsim.core.rows import Row
from kgsim.core.wording import UNKNOWN

_OWN_EYES = ("witnessed", "discovered")


class Quote(NamedTuple):
    source: str
    told_by: str | None
    document: str | None
    """Its name."""
    values: list[str]
    is_disputed: bool
    """It names a culprit, and the holder has ruled that name out."""


def quotes(
    held: list[str], culprit: int | None, accounts: list[Row], documents: Mapping[str, Document]
) -> list[Quote]:
    """The account that a belief was taken from, and then any that have added to it."""
    start = max(n for n, account in enumerate(accounts) if n == 0 or _is_taken_whole(account))
    found: list[Quote] = []
    for account in accounts[start:]:
        said, paper = account["values"], documents.get(account["document"])
        is_disputed = culprit is not None and held[culprit] == UNKNOWN != said[culprit]
        if found and account["source"] == "overheard":  # of which they caught only a part
            said = [own if own == now else UNKNOWN for own, now in zip(said, held, strict=True)]
        if not any(_says_all(earlier.values, said) for earlier in found):
            found = [
                earlier
                for earlier in found
                if earlier.source in _OWN_EYES or not _says_all(said, earlier.values)
            ]
            name = paper.name if paper else None
            found.append(Quote(account["source"], account["told_by"], name, said, is_disputed))
    return found


def _is_taken_whole(account: Row) -> bool:
    return account["outcome"] in ("switched", "upgraded") and account["standing"] is None


def _says_all(values: list[str], other: list[str]) -> bool:
    return all(said in (own, UNKNOWN) for own, said in zip(values, other, strict=True))
