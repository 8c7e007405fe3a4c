"""Content that no seed can ever draw."""

from collections.abc import Iterator

from kgsim.authoring.document import Fault
from kgsim.authoring.models.content import Content
from kgsim.seeding.candidates import Candidates


def faults(content: Content) -> Iterator[Fault]:
    candidates = Candidates(content)
    for id, pool in content.pools.items():
        for person in pool.candidates.keys() & content.npcs.keys() if pool.draws_people else ():
            if why := candidates.objection(person, None, pool.require):
                message = f"'{person}' {why}, and so is never drawn."
                fix = "Give them what the pool requires, or take them out."
                yield Fault(("pools", id, "candidates", person), message, fix, in_key=True)
    for section, kind in (("modules", "story"), ("contraband", "contraband")):
        pools = [pool for pool in content.pools.values() if pool.kind == kind]
        for id in getattr(content, section):
            if not any(id in pool.candidates for pool in pools):
                fix = f"Add it to the candidates of a pool of kind {kind}."
                yield Fault((section, id), f"No pool draws '{id}'.", fix, in_key=True)
