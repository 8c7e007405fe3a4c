"""Choose the optional roles and triangles, so that the right share of the town is in the plot."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from kgsim.authoring.models.pools import Shares
from kgsim.seeding import weighted_draws
from kgsim.seeding.role_assignment import RoleAssignment
from kgsim.seeding.weighted_draws import WeightedChoice

TIERS = ("flat", "mundane", "entangled")
_MOST_SUBSETS = 2000
_REACH = 2
"""How far from the entangled target it is worth looking for a better whole."""

Members = dict[str, str]


@dataclass(frozen=True)
class Aim:
    bounds: Shares
    target: dict[str, int]

    def miss(self, counts: Counter[str]) -> tuple[int, int]:
        """How many tiers are out of bounds, and the worst gap in hundredths of a person."""
        total = counts.total()
        outside = sum(not getattr(self.bounds, tier).admits(counts[tier], total) for tier in TIERS)
        return outside, max(abs(100 * counts[tier] - self.target[tier] * total) for tier in TIERS)


def present(draft: RoleAssignment) -> set[str]:
    content = draft.content
    outsiders = {id for id, npc in content.npcs.items() if npc.from_district}
    if outsiders:
        pools = (id for id, pool in content.pools.items() if pool.draws_people)
        outsiders -= {person for id in (*pools, *draft.roles) for person in draft.who(id)}
    return content.everyone.keys() - outsiders


def tiers(draft: RoleAssignment, triangles: Iterable[Members]) -> dict[str, str]:
    content = draft.content
    intrigues = [id for id, pool in content.pools.items() if pool.intrigue]
    intrigues += [id for id, (_, role) in draft.roles.items() if role.intrigue]
    tier = {person: "mundane" for members in triangles for person in members.values()}
    tier |= {person: "entangled" for id in intrigues for person in draft.who(id)}
    cast = sorted(present(draft) & content.npcs.keys())
    return {id: tier.get(id, "flat") for id in cast if not content.npcs[id].player}


def settle(draft: RoleAssignment, aim: Aim | None) -> dict[str, Members]:
    """Fill the optional roles, and give the triangles that are in."""
    seed, triangles = draft.seed, draft.content.triangles
    optional = {id: role for id, (_, role) in draft.roles.items() if role.optional}
    steered = {id for id, role in optional.items() if aim and role.intrigue}
    for id, role in optional.items():
        if id not in steered and weighted_draws.happens(role.chance, seed, "optional role", id):
            draft.try_role(id)
    if aim:
        return _steer(draft, aim, _shuffled(steered, seed, "intrigue"))
    return {
        id: members
        for id, members in _possible(draft).items()
        if not triangles[id].optional
        or weighted_draws.happens(triangles[id].chance, seed, "triangle", id)
    }


def _steer(draft: RoleAssignment, aim: Aim, intrigues: list[str]) -> dict[str, Members]:
    """Fill intrigue roles one by one, and go back to where the whole came nearest."""
    tier = tiers(draft, [])
    entangled = {id for id in tier if tier[id] == "entangled"}
    wanted = aim.target["entangled"] * len(tier) // 100
    tried: list[tuple[tuple[int, int], int, dict[str, Members]]] = []
    filled, waiting = 0, iter(intrigues)
    while True:
        if len(entangled) >= wanted - _REACH:
            miss, chosen = _best_triangles(draft, aim)
            tried.append((miss, filled, chosen))
        if len(entangled) > wanted + _REACH:
            break
        id = next((id for id in waiting if draft.try_role(id, passed_over=entangled)), None)
        if id is None:
            break
        filled += 1
        entangled.update(draft.who(id))
    if not tried:
        return _best_triangles(draft, aim)[1]
    _, keep, chosen = min(tried, key=lambda attempt: attempt[:2])
    for _ in range(filled - keep):
        draft.undo_role()
    return chosen


def _best_triangles(draft: RoleAssignment, aim: Aim) -> tuple[tuple[int, int], dict[str, Members]]:
    possible, triangles = _possible(draft), draft.content.triangles
    required = {id: members for id, members in possible.items() if not triangles[id].optional}
    tier = tiers(draft, required.values())
    counts = Counter(tier.values())
    flat = {
        id: frozenset(person for person in possible[id].values() if tier.get(person) == "flat")
        for id in _shuffled(possible.keys() - required.keys(), draft.seed, "triangles")
    }

    def miss(raised: int) -> tuple[int, int]:
        moved = counts.copy()
        moved.update(flat=-raised, mundane=raised)
        return aim.miss(moved)

    ideal = min(range(counts["flat"] + 1), key=miss)
    subsets = _subsets(flat, ideal)
    raised = min(subsets, key=miss)
    return miss(raised), required | {id: possible[id] for id in subsets[raised]}


def _subsets(people: dict[str, frozenset[str]], ideal: int) -> dict[int, list[str]]:
    """Sets of triangles, by how many people they draw in. Stops at one that draws in `ideal`."""
    ids, found = list(people), dict[int, list[str]]()
    stack: list[tuple[int, list[str], frozenset[str]]] = [(0, [], frozenset())]
    for _ in range(_MOST_SUBSETS + len(ids)):
        if not stack or ideal in found:
            break
        position, chosen, covered = stack.pop()
        found.setdefault(len(covered), chosen)
        if position < len(ids) and len(covered) < ideal:
            id = ids[position]
            stack.append((position + 1, chosen, covered))
            stack.append((position + 1, [*chosen, id], covered | people[id]))
    return found


def _possible(draft: RoleAssignment) -> dict[str, Members]:
    """The triangles that have three different people, all of them in town."""
    found, here = {}, present(draft)
    for id, triangle in sorted(draft.content.triangles.items()):
        members = {
            name: person
            for name, member in sorted(triangle.members.items())
            for person in draft.who(member)
        }
        if len(here.intersection(members.values())) == 3:
            found[id] = members
    return found


def _shuffled(ids: Iterable[str], seed: int, purpose: str) -> list[str]:
    return list(WeightedChoice(dict.fromkeys(ids, 1)).order(seed, "order of", purpose))
