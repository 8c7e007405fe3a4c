"""An NPC's inner state, as a `Feeling` node holds it."""

from typing import NamedTuple

from kgsim.authoring.models.temperaments import TEMPERS
from kgsim.core.rows import Row
from kgsim.core.shares import WHOLE

BANDS = ("cool", "warm", "hot", "critical")
FIGHTS = {"cool": "tactical", "warm": "aggressive", "hot": "defensive", "critical": "flees"}


class Inner(NamedTuple):
    tempers: tuple[int, ...]
    """The eight axes, in ten-thousandths."""
    stress: int
    """In hundredths of a point."""
    band: str
    mood: str
    stamina: int = WHOLE
    state: str | None = None
    """None while the schedule and the company decide it."""
    until: int | None = None
    """When the state's timer runs out."""
    focus: str | None = None
    """The place that they are making for, or fleeing."""
    tracked: str | None = None
    """The person whom they are keeping an eye on."""
    alarm: str | None = None
    """The last alarm that they answered."""
    dealt: tuple[str, ...] = ()
    """Threats that they have dealt with."""
    broken: tuple[str, ...] = ()
    """Never-rules that have given way."""
    intent: str | None = None
    source: str | None = None
    reason: str | None = None

    @classmethod
    def of(cls, row: Row) -> "Inner":
        given = {name: row[name] for name in cls._fields if name in row}
        given.update((key, tuple(row[key])) for key in ("tempers", "dealt", "broken"))
        return cls(**given)

    def row(self) -> Row:
        return self._asdict()

    @property
    def axes(self) -> dict[str, float]:
        return {axis: value / WHOLE for axis, value in zip(TEMPERS, self.tempers, strict=True)}

    @property
    def is_rattled(self) -> bool:
        return self.band in ("hot", "critical")

    def outward(self) -> Row:
        """The properties of the NPC that other phases, and other people, go by."""
        is_busy = self.state in ("chase", "attack", "flee")
        urge = 0 if is_busy else WHOLE + self.tempers[TEMPERS.index("social")]
        is_closing_in = self.state in ("investigate", "chase", "attack")
        return {
            "mood": self.mood,
            "rattled": self.is_rattled or None,
            "urge": None if urge == WHOLE else urge,
            "pursuing": self.tracked if is_closing_in else None,
        }
