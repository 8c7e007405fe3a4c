"""Draw the pools, and fill the roles."""

from collections import defaultdict
from collections.abc import Container, Iterator

from kgsim.authoring.document import Fault, Path
from kgsim.authoring.models.pools import Pool
from kgsim.authoring.models.templates import Role
from kgsim.authoring.validity.id_index import IdIndex
from kgsim.seeding.candidates import Candidates
from kgsim.seeding.role_conflicts import Call, Seating
from kgsim.seeding.weighted_draws import Impossible, WeightedChoice

_OWNED_BY = "owned by "
_MOST_REASONS = 4


class RoleAssignment:
    """Starts with every pool and required role filled. Optional roles are then tried one by one."""

    def __init__(self, index: IdIndex, seed: int) -> None:
        self.index, self.content, self.seed = index, index.content, seed
        self.variants = {
            id: WeightedChoice({form: v.weight for form, v in site.variants.items()}).pick(
                seed, "variant", id
            )
            for id, site in self.content.templates.items()
            if site.variants
        }
        self.roles = self._roles()
        self.choices: dict[str, WeightedChoice] = {}
        self._candidates = Candidates(self.content)
        self._claims = self._gather_claims()
        self._seating = Seating()
        self._calls: dict[str, Call] = {}
        required = [id for id, (_, role) in self.roles.items() if not role.optional]
        named = [call for id in required for call in self._named(id)]
        pools = [self._pool(id, pool) for id, pool in sorted(self.content.pools.items())]
        drawn = [self._drawn(id) for id in sorted(required) if self.roles[id][1].drawn]
        # The hardest to fill choose first, which spares most retreats.
        drawn.sort(key=lambda call: len(self.choices[call.id].ids))
        self._seating.fill([*named, *self._in_triangles(), *pools, *drawn])
        self.filled: dict[str, list[str]] = defaultdict(list)
        for call, person in self._seating.seats:
            if self._calls.get(call.id) is call:
                self.filled[call.id].append(person)
        self._optional: list[tuple[str, int]] = []

    def who(self, id: str, path: Path = ()) -> list[str]:
        """The people for whom a person, group, pool or role stands so far."""
        id = self.index.in_full(id, path)
        if id not in self.index.parts:
            return self.content.people([id])
        if id not in self.roles:
            return sorted(self.filled.get(id, []))
        path, role = self.roles[id]
        if role.optional and id not in self.filled:
            return []
        named = (person for filler in role.filled_by for person in self.who(filler, path))
        return sorted({*named, *self.filled.get(id, [])})

    def try_role(self, id: str, passed_over: Container[str] = ()) -> bool:
        """Fill an optional role, if enough people are free."""
        path, role = self.roles[id]
        seating, first = self._seating, len(self._seating.seats)
        call = self._calls.get(id) or self._drawn(id)
        named = sorted({person for filler in role.filled_by for person in self.who(filler, path)})
        owner = self._owner(id)
        if any(
            seating.obstacle(call, person) is not None
            or (person in self.content.npcs and self._candidates.objection(person, owner))
            for person in named
        ):
            return False
        for person in named:
            seating.take(call, person)
        drawn, rank = list[str](), 0
        while len(drawn) < role.drawn and (choice := call.choice(rank)) is not None:
            if choice not in passed_over and seating.obstacle(call, choice) is None:
                seating.take(call, choice)
                drawn.append(choice)
            rank += 1
        if len(drawn) < role.drawn or not (named or drawn):
            seating.undo_from(first)
            return False
        self.filled[id] = drawn
        self._optional.append((id, first))
        return True

    def undo_role(self) -> None:
        """Empty the optional role that was filled last."""
        id, first = self._optional.pop()
        del self.filled[id]
        self._seating.undo_from(first)

    def _roles(self) -> dict[str, tuple[Path, Role]]:
        """Those of the drawn variants. Each comes after the roles that fill it."""
        found = {}
        for path, id, role in self.content.all_roles():
            site = str(path[1])
            if (
                self.content.templates[site].roles_in(self.variants.get(site)).get(str(path[-1]))
                is role
            ):
                found[id] = (path, role)
        return {id: found[id] for id in self.index.role_order() if id in found}

    def _gather_claims(self) -> dict[str, set[str]]:
        """Whoever is drawn for a pool or role is also taken for all that it goes on to fill."""
        claims: dict[str, set[str]] = defaultdict(set)
        for id, triangle in self.content.triangles.items():
            for member in () if triangle.optional else triangle.members.values():
                claims[member].add(f"triangle {id}")
        for id, (path, role) in reversed(self.roles.items()):
            claims[id] |= {
                f"at {path[1]}",
                *(() if role.guest else ("owned", f"{_OWNED_BY}{path[1]}")),
            }
            for filler in () if role.optional else role.filled_by:
                if (source := self.index.in_full(filler, path)) in self.index.parts:
                    claims[source] |= claims[id]
        return claims

    def _owner(self, id: str) -> str | None:
        owners = sorted(claim for claim in self._claims[id] if claim.startswith(_OWNED_BY))
        return owners[0].removeprefix(_OWNED_BY) if owners else None

    def _named(self, id: str) -> Iterator[Call]:
        path, role = self.roles[id]
        for person in self.content.people(role.filled_by):
            here = (*path, "filled_by", person)
            if person in self.content.npcs and (
                why := self._candidates.objection(person, self._owner(id))
            ):
                raise Impossible(Fault(here, f"'{person}' {why}.", "Make this a guest's role."))
            yield Call(id, here, 1, iter([person]), frozenset(self._claims[id]))

    def _in_triangles(self) -> Iterator[Call]:
        for id, triangle in sorted(self.content.triangles.items()):
            for name, member in () if triangle.optional else sorted(triangle.members.items()):
                if member in self.content.everyone:
                    path, claims = ("triangles", id, "members", name), frozenset([f"triangle {id}"])
                    yield Call(f"{id}.{name}", path, 1, iter([member]), claims)

    def _drawn(self, id: str) -> Call:
        path, role = self.roles[id]
        self.choices[id] = choice = self._candidates.choice(role.candidates, self._owner(id))
        order = choice.order(self.seed, "role", id)
        self._calls[id] = Call(id, path, role.drawn, order, frozenset(self._claims[id]))
        return self._calls[id]

    def _pool(self, id: str, pool: Pool) -> Call:
        choice = WeightedChoice(pool.candidates)
        if pool.draws_people:
            choice = self._candidates.choice(pool.candidates, self._owner(id), pool.require)
        count = (pool.count or len(choice.ids)) if pool.kind == "group" else 1
        if len(choice.ids) < max(count, 1):
            raise Impossible(self._too_few(id, pool))
        self.choices[id] = choice
        rivals = frozenset(
            other_id
            for other_id, other in self.content.pools.items()
            if id in other.conflicts_with
            or other_id in pool.conflicts_with
            or (
                other.kind == pool.kind != "group"
                and id not in other.shares_with
                and other_id not in pool.shares_with
            )
        )
        order, claims = choice.order(self.seed, "pool", id), frozenset(self._claims[id])
        self._calls[id] = Call(id, ("pools", id), count, order, claims, rivals)
        return self._calls[id]

    def _too_few(self, id: str, pool: Pool) -> Fault:
        reasons = [
            f"'{person}' {why}"
            for person in sorted(self._candidates.named(pool.candidates))
            if (why := self._candidates.objection(person, self._owner(id), pool.require))
        ]
        cause = ", ".join(reasons[:_MOST_REASONS]) or "it has too few candidates"
        fix = "Add candidates, or ask for less."
        return Fault(("pools", id), f"'{id}' cannot be filled: {cause}.", fix)
