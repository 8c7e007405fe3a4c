"""Decide who is who for one seed, and write it down."""

from dataclasses import dataclass

from kgsim.authoring.models.pools import Shares
from kgsim.authoring.models.templates import RESIDENTS
from kgsim.authoring.validity.id_index import IdIndex
from kgsim.records.seeding import Assignment, DrawnTriangle, Goods, Lineup, PoolDraw, Site
from kgsim.seeding import entanglement, weighted_draws
from kgsim.seeding.entanglement import Aim, Members
from kgsim.seeding.role_assignment import RoleAssignment
from kgsim.seeding.weighted_draws import WeightedChoice


@dataclass(frozen=True)
class Drawn:
    lineup: Lineup
    tiers: dict[str, str]
    pattern: str | None
    aim: Aim | None


def bounds(index: IdIndex, pattern: str | None) -> Shares | None:
    declared = index.content.entanglement
    return declared.patterns.get(pattern or "", declared) if declared else None


def draw(index: IdIndex, seed: int) -> Drawn:
    draft = RoleAssignment(index, seed)
    pools = {id: _pool_draw(draft, id) for id in sorted(index.content.pools)}
    pattern = next((str(d.selected) for d in pools.values() if d.kind == "entanglement"), None)
    aim = None
    if shares := bounds(index, pattern):
        targets = shares.targets()
        aim = Aim(shares, targets[weighted_draws.number(len(targets), seed, "entanglement")])
    triangles = entanglement.settle(draft, aim)
    tiers = entanglement.tiers(draft, triangles.values())
    drawn = {id: _triangle(draft, id, triangles[id], tiers) for id in sorted(triangles)}
    return Drawn(
        Lineup(pools, _sites(draft), drawn, _goods(draft)),
        tiers,
        pattern,
        aim,
    )


def _pool_draw(draft: RoleAssignment, id: str) -> PoolDraw:
    kind, candidates = draft.content.pools[id].kind, draft.choices[id].ids
    selected = sorted(draft.filled[id])
    places = [candidates.index(choice) for choice in selected]
    if kind == "group":
        return PoolDraw(kind, candidates, selected, places)
    return PoolDraw(kind, candidates, selected[0], places[0])


def _sites(draft: RoleAssignment) -> dict[str, Site]:
    content = draft.content
    if not content.templates:
        return {}
    sites = {}
    for id in sorted(draft.index.templates):
        variant = draft.variants.get(id)
        places = content.templates[id].places_in(variant) if id in content.templates else []
        sites[id] = Site(variant, places, {}, [])
    holders = {id: draft.who(id) for id in sorted(draft.roles)}
    owners = {id: content.everyone[id].template or RESIDENTS for id in entanglement.present(draft)}
    for id, people in holders.items():
        path, role = draft.roles[id]
        owners |= {} if role.guest else dict.fromkeys(people, str(path[1]))
    for id, people in holders.items():
        path, role = draft.roles[id]
        guest = role.guest
        reason, phases = (guest.reason, sorted(guest.phases)) if guest else (None, [])
        if people:
            sites[str(path[1])].roles[str(path[-1])] = [
                Assignment(person, not guest, owners[person], reason, phases) for person in people
            ]
    for person in sorted(owners.keys() & content.npcs.keys()):
        sites[owners[person]].members.append(person)
    return sites


def _triangle(
    draft: RoleAssignment, id: str, members: Members, tiers: dict[str, str]
) -> DrawnTriangle:
    triangle = draft.content.triangles[id]
    states = WeightedChoice(triangle.start or dict.fromkeys(triangle.states, 1))
    is_active = any(tiers.get(person) == "entangled" for person in members.values())
    return DrawnTriangle(
        members,
        states.pick(draft.seed, "state", id) if states.ids else None,
        triangle.mode or ("active" if is_active else "passive"),
    )


def _goods(draft: RoleAssignment) -> dict[str, Goods | None]:
    found: dict[str, Goods | None] = {"primary": None, "secondary": None}
    for pool in draft.index.goods:
        (id,) = draft.filled[pool]
        goods = draft.content.contraband[id]
        name = goods.name or id
        rank = "secondary" if draft.content.pools[pool].secondary else "primary"
        found[rank] = Goods(id, name, goods.codename or name, goods.moral_weight)
    return found
