"""What a player has before them, and the cases that they can close."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Scene:
    """Only what the player can tell. Someone in disguise is listed as whom they appear to be."""

    player: str
    time: int
    alive: bool
    place: str | None
    about: str | None
    people: list[str]
    sleepers: list[str]
    bodies: list[str]
    exits: list[str]
    places: list[str]
    """All that they know the way to."""
    documents: dict[str, str]
    """The name of each that lies here, by id. The rest are alike."""
    carried: dict[str, str]
    examined: dict[str, str]
    gone: dict[str, str]
    """Those that they have examined, and that no longer exist."""


@dataclass(frozen=True)
class Case:
    """The last four fields are those of the latest accusation, if there has been one."""

    id: str
    name: str | None
    claim: str
    slot: str
    judge: str | None
    closed: bool
    verdict: str | None
    accused: str | None
    by: str | None
    at: int | None
