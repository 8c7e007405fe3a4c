"""What a game waits for: the warm-up, its first calls, `sync`, `add` and the change feed."""

from collections.abc import Callable
from functools import partial
from itertools import count
from statistics import median
from time import perf_counter

from benchmarks.bench import Bench, fresh_bench, machine
from benchmarks.scaling import in_turn, made
from benchmarks.town import town
from kgsim import Database, World


def timed(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return perf_counter() - began


def first_calls(db: Database, name: str) -> dict[str, float]:
    seconds = {"init": timed(lambda: db.init("whiterun", name=name))}
    world = db.open(name)
    calls: dict[str, Callable[[], object]] = {
        "step 8h": lambda: world.step(duration="8h"),
        "move": lambda: world.do.move("you", world.npc("hulda").place or ""),
        "ask": lambda: world.do.ask("hulda", "jarl-death"),
        "help": lambda: world.do.help("hulda"),
        "people": world.people,
        "why": lambda: world.why("proventus", "jarl-death"),
    }
    return seconds | {call: timed(work) for call, work in calls.items()}


def warming_up(bench: Bench) -> None:
    db = Database(bench.store)
    print(f"warm_up: {timed(db.warm_up):.1f} s")
    first, *later = (first_calls(db, f"game-{number}") for number in range(6))
    for call, seconds in first.items():
        usual = median(timings[call] for timings in later)
        print(f"  {call}: {seconds * 1000:.0f} ms at first, {usual * 1000:.0f} ms later")


def syncing(bench: Bench) -> None:
    world, turns = made(bench, "sync", town(200, 0) | {"rules": {"movement": "game"}}, 0), count()
    now, places = world.status().time, {person.id: person.place or "" for person in world.people()}

    def sync(movers: int) -> None:
        turn = next(turns)
        places.update((f"npc-{n}", f"place-{(n + turn) % 20}") for n in range(movers))
        world.sync(now, places=places)

    works = {
        "one move": lambda: world.do.move("npc-199", f"place-{next(turns) % 20}"),
        "200 positions, 10 of them new": lambda: sync(10),
        "200 positions, all new": lambda: sync(200),
    }
    in_turn(dict(works), 100)
    print("and once that has warmed Java up:")
    move, *syncs = in_turn(dict(works), 100)
    print("sync / move:", ", ".join(f"{timing.median / move.median:.1f}" for timing in syncs))


def growing(bench: Bench) -> None:
    def add(world: World) -> None:
        newcomer = {"schedule": "place-1", "trusts": {"npc-1": 50}}
        world.do.add({"npcs": {f"new-{next(numbers)}": newcomer}})

    worlds = {n: made(bench, f"town-{n}", town(n, 24), 16) for n in (100, 10_000)}
    numbers = count()
    small, large = in_turn({f"add one to {n:,}": partial(add, w) for n, w in worlds.items()}, 100)
    print(f"10,000 / 100: {large.median / small.median:.2f}")
    reading_changes(worlds)


def reading_changes(worlds: dict[int, World]) -> None:
    works: dict[str, World | Callable[[], object]] = {}
    for people, world in worlds.items():
        cursor = world.changes(after=world.status().cursor).cursor
        world.step(4, log=False)
        assert len(world.changes(after=cursor, limit=10).entries) == 10
        works[f"ten changes among {people:,}"] = partial(world.changes, after=cursor, limit=10)
    small, large = in_turn(works, 300)
    print(f"10,000 / 100: {large.median / small.median:.2f}")


def main() -> None:
    print(machine())
    with fresh_bench() as bench:
        warming_up(bench)
        syncing(bench)
        growing(bench)


if __name__ == "__main__":
    main()
