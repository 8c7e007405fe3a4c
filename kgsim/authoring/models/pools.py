"""What a seed draws from: pools, contraband, and the shares of entanglement."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from kgsim.authoring.models.people import CharacterId, TemplateId
from kgsim.authoring.models.values import (
    POINTS,
    Access,
    ById,
    Count,
    Id,
    Many,
    Name,
    Refers,
    Section,
    Text,
    Weights,
    one_of,
)

_Kind = Literal["npc", "group", "contraband", "entanglement", "story"]
_MoralWeight = Literal["clear", "ambiguous", "sympathetic"]
_PoolId = Annotated[Id, Refers("pool")]
_Percent = Annotated[int, Field(ge=0, le=100), POINTS]


class Requirements(Section):
    """What a candidate must be or have, to be drawn."""

    template: TemplateId | None = None
    """Belongs to this template, by their own `template` key or by name in one of its roles."""
    pattern: Many[Id] = []
    """Has these `patterns`."""
    access: Many[Access] = []
    """Holds these access tiers."""
    bonded_to: Many[CharacterId] = []
    """Is bonded to these characters."""


class Pool(Section):
    """One choice that the seed makes. Shorthand: its candidates."""

    shorthand = "candidates"

    kind: Annotated[_Kind, one_of(_Kind)] = "npc"
    """What is drawn: one person, several, a contraband, an entanglement pattern or a module."""
    candidates: Weights[Id]
    """What can be drawn, with weights. A group stands for each of its members."""
    count: Count | None = None
    """For a group: how many are drawn. Default: all."""
    require: Requirements = Field(default_factory=Requirements)
    """For people: constraints on the candidates."""
    intrigue: bool = False
    """Whoever is drawn is entangled."""
    shares_with: Many[_PoolId] = []
    """Pools that may draw the same. Otherwise two pools of one kind never do, except groups."""
    conflicts_with: Many[_PoolId] = []
    """Pools that must not draw the same person."""
    secondary: bool = False
    """For contraband: this pool gives the secondary one."""

    @property
    def draws_people(self) -> bool:
        return self.kind in ("npc", "group")


class Contraband(Section):
    """Goods that a pool can draw. Shorthand: their name.

    In text, `{POOL}` gives the name of what that pool drew, and `{POOL.codename}` its codename.
    """

    shorthand = "name"

    name: Name | None = None
    """Default: the id."""
    codename: Text | None = None
    """What those in the trade call it. Default: its name."""
    moral_weight: Annotated[_MoralWeight, one_of(_MoralWeight)] = "ambiguous"
    """How wrong it is to move it."""


class Bounds(Section):
    """A range in percent. Shorthands: `25-35`, `[25, 35]`, or one number."""

    least: _Percent
    """The lower end."""
    most: _Percent
    """The upper end."""

    @classmethod
    def expand(cls, bare: Any) -> Any:
        ends = bare if isinstance(bare, list) else re.split(r"-|\N{EN DASH}|to", str(bare))
        if not 1 <= len(ends) <= 2:
            raise ValueError("Write a range like 25-35.")
        ends = [str(end).strip(" %") for end in ends]
        return {"least": ends[0], "most": ends[-1]}

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        if self.least > self.most:
            raise ValueError("Put the lower end of the range first.")
        return self

    def percents(self) -> range:
        return range(self.least, self.most + 1)

    def admits(self, count: int, total: int) -> bool:
        return self.least * total <= 100 * count <= self.most * total


class Shares(Section):
    """Bounds on how much of the town is in the plot."""

    flat: Bounds = Field(default_factory=lambda: Bounds(least=25, most=35))
    """People in no triangle and no intrigue. Default: 25-35."""
    mundane: Bounds = Field(default_factory=lambda: Bounds(least=40, most=55))
    """People in a triangle, but no intrigue. Default: 40-55."""
    entangled: Bounds = Field(default_factory=lambda: Bounds(least=15, most=25))
    """People in an intrigue role. Default: 15-25."""
    known: Bounds = Field(default_factory=lambda: Bounds(least=60, most=70))
    """The part of the entangled whom a character starts out knowing. Default: 60-70."""

    @model_validator(mode="after")
    def _can_add_up(self) -> Self:
        if not self.targets():
            raise ValueError("No flat, mundane and entangled shares in these ranges make 100.")
        return self

    def targets(self) -> list[dict[str, int]]:
        return [
            {"flat": flat, "mundane": 100 - flat - entangled, "entangled": entangled}
            for flat in self.flat.percents()
            for entangled in self.entangled.percents()
            if 100 - flat - entangled in self.mundane.percents()
        ]


class Entanglement(Shares):
    """The shares that every seed must meet. `{}` takes the defaults.

    The seed draws a target within these bounds, and picks optional intrigue roles and optional
    triangles to come nearest to it. Players are not counted.

    A character gets to know entangled strangers in outline, until the share whom they know is as
    near the `known` target as `never_knows` allows.
    """

    patterns: ById[Shares] = {}
    """Other sets of shares, for a pool to draw from."""
