"""People and groups as a user typed them."""

from collections.abc import Iterable
from dataclasses import dataclass

from kgsim.actions.act import Act
from kgsim.core.columns import ActionsGroups
from kgsim.core.errors import InputError
from kgsim.core.matching import match


@dataclass(frozen=True)
class Audience:
    ids: list[str]
    """Of people and of groups."""
    groups: dict[str, ActionsGroups]
    names: dict[str, str]

    @classmethod
    def of(cls, act: Act, typed: Iterable[str]) -> "Audience":
        people, typed = act.world.roster["people"], list(typed)
        is_plain = all(id in people for id in typed)
        groups = {} if is_plain else {row["id"]: row for row in act.run("actions/groups")}
        names = people if is_plain else people | {id: group["name"] for id, group in groups.items()}
        return cls(sorted({match(who, names, "person or group") for who in typed}), groups, names)

    @classmethod
    def of_some(cls, act: Act, typed: list[str]) -> "Audience":
        if not typed:
            raise InputError("Name at least one person or group.")
        return cls.of(act, typed)

    def __str__(self) -> str:
        return ", ".join(self.names[id] for id in self.ids)

    @property
    def named(self) -> list[str]:
        """Those who were given by name, and not only through a group."""
        return [id for id in self.ids if id not in self.groups]

    @property
    def everyone(self) -> list[str]:
        return self.people(self.ids)

    def people(self, ids: Iterable[str]) -> list[str]:
        return sorted(
            {npc for id in ids for npc in self.groups.get(id, {"members": [id]})["members"]}
        )
