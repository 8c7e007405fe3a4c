"""What a player has before them, and how each case stands."""

from kgsim.fetching import lookup
from kgsim.fetching.batch import WorldAt, Worlds
from kgsim.fetching.definition import definition_of
from kgsim.fetching.documents import documents
from kgsim.graph.store import Transaction
from kgsim.graph.stored import StoredWorld
from kgsim.questions.examinations import readings
from kgsim.records import Case, Scene


def scene(world: StoredWorld, player: str | None) -> Scene:
    now, player = WorldAt(world, world.now()), lookup.player(world, player)

    ever_read = {read["id"] for read in readings(world, now.now) if read["npc"] == player}
    all_papers = definition_of(world).script.documents

    def read(transaction: Transaction) -> Scene:
        worlds = Worlds.of(transaction, now)
        (row,) = transaction.run("queries/scene", scope=world.scope, npc=player, now=now.now)
        everyone, papers = worlds.abilities(now), documents(worlds, now, player)
        seen = [
            (everyone[own["id"]].likeness or own["id"], own["asleep"])
            for own in row.pop("people")
            if everyone[own["id"]].visible
        ]
        return Scene(
            player=player,
            time=now.now,
            people=[id for id, is_asleep in seen if not is_asleep],
            sleepers=[id for id, is_asleep in seen if is_asleep],
            documents={
                id: p.name for id, p in papers.items() if p.place and p.place == row["place"]
            },
            carried={id: p.name for id, p in papers.items() if p.carrier == player},
            examined={id: p.name for id, p in papers.items() if player in p.examined_by},
            gone={
                id: all_papers[id].name or id
                for id in ever_read & all_papers.keys() - papers.keys()
            },
            **row,
        )

    return world.store.read(read)


def cases(world: StoredWorld) -> list[Case]:
    world.now()  # which catches up with any revision
    known, found = definition_of(world).society.cases, []
    for row in world.ask("queries/verdicts", cases=sorted(known)):
        case, latest = known[row["id"]], (row["verdicts"] or [{}])[-1]
        standing = (latest.get(key) for key in ("verdict", "accused", "holder", "at"))
        given = row["id"], case.name, case.claim, case.slot or "", case.judge
        found.append(Case(*given, bool(latest.get("closes")), *standing))
    return found
