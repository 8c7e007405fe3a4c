"""The seed configuration: the record of every choice that made one world."""

from dataclasses import dataclass

from kgsim.authoring.content import Content
from kgsim.draws import LARGEST_SEED
from kgsim.errors import InputError
from kgsim.seeding.snapshot import fingerprint, snapshot

SCHEMA_VERSION = 1


@dataclass(frozen=True)
class Meta:
    seed: int
    content_version: str | None
    content_hash: str
    schema_version: int = SCHEMA_VERSION


@dataclass(frozen=True)
class SeedConfiguration:
    meta: Meta


def configure(content: Content, seed: int) -> SeedConfiguration:
    if type(seed) is not int or not 0 <= seed <= LARGEST_SEED:
        raise InputError(f"The seed must be a whole number from 0 to {LARGEST_SEED}.")
    return SeedConfiguration(Meta(seed, content.version, fingerprint(snapshot(content))))
