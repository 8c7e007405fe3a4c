"""Decide who is who for one seed, and write it down."""

from dataclasses import dataclass

from kgsim.authoring.directory import Directory
from kgsim.authoring.pools import Shares
from kgsim.authoring.templates import RESIDENTS
from kgsim.seeding import entanglement, lots
from kgsim.seeding.audition import Audition
from kgsim.seeding.configuration import Assignment, DrawnTriangle, Goods, Lineup, PoolDraw, Site
from kgsim.seeding.entanglement import Aim, Members
from kgsim.seeding.lots import Urn


@dataclass(frozen=True)
class Drawn:
    lineup: Lineup
    tiers: dict[str, str]
    pattern: str | None
    aim: Aim | None


def bounds(directory: Directory, pattern: str | None) -> Shares | None:
    declared = directory.content.entanglement
    return declared.patterns.get(pattern or "", declared) if declared else None


def draw(directory: Directory, seed: int) -> Drawn:
    audition = Audition(directory, seed)
    pools = {id: _pool_draw(audition, id) for id in sorted(directory.content.pools)}
    pattern = next((str(d.selected) for d in pools.values() if d.kind == "entanglement"), None)
    aim = None
    if shares := bounds(directory, pattern):
        targets = shares.targets()
        aim = Aim(shares, targets[lots.number(len(targets), seed, "entanglement")])
    triangles = entanglement.settle(audition, aim)
    tiers = entanglement.tiers(audition, triangles.values())
    drawn = {id: _triangle(audition, id, triangles[id], tiers) for id in sorted(triangles)}
    return Drawn(Lineup(pools, _sites(audition), drawn, _goods(audition)), tiers, pattern, aim)


def _pool_draw(audition: Audition, id: str) -> PoolDraw:
    kind, candidates = audition.content.pools[id].kind, audition.urns[id].ids
    selected = sorted(audition.filled[id])
    places = [candidates.index(choice) for choice in selected]
    if kind == "group":
        return PoolDraw(kind, candidates, selected, places)
    return PoolDraw(kind, candidates, selected[0], places[0])


def _sites(audition: Audition) -> dict[str, Site]:
    content = audition.content
    if not content.templates:
        return {}
    sites = {}
    for id in sorted(audition.directory.templates):
        variant = audition.variants.get(id)
        places = content.templates[id].places_in(variant) if id in content.templates else []
        sites[id] = Site(variant, places, {}, [])
    holders = {id: audition.who(id) for id in sorted(audition.roles)}
    owners = {
        id: content.everyone[id].template or RESIDENTS for id in entanglement.present(audition)
    }
    for id, people in holders.items():
        path, role = audition.roles[id]
        owners |= {} if role.guest else dict.fromkeys(people, str(path[1]))
    for id, people in holders.items():
        path, role = audition.roles[id]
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
    audition: Audition, id: str, members: Members, tiers: dict[str, str]
) -> DrawnTriangle:
    triangle = audition.content.triangles[id]
    states = Urn(triangle.start or dict.fromkeys(triangle.states, 1))
    is_active = any(tiers.get(person) == "entangled" for person in members.values())
    return DrawnTriangle(
        members,
        states.pick(audition.seed, "state", id) if states.ids else None,
        triangle.mode or ("active" if is_active else "passive"),
    )


def _goods(audition: Audition) -> dict[str, Goods | None]:
    found: dict[str, Goods | None] = {"primary": None, "secondary": None}
    for pool in audition.directory.goods:
        (id,) = audition.filled[pool]
        goods = audition.content.contraband[id]
        name = goods.name or id
        rank = "secondary" if audition.content.pools[pool].secondary else "primary"
        found[rank] = Goods(id, name, goods.codename or name, goods.moral_weight)
    return found
