"""Time the first commands of an empty home, and weigh people and tellings on disk."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.bench import command, machine
from benchmarks.town import ALL_ON, write_town
from kgsim import connect
from kgsim.local_neo4j.managed import ManagedServer
from kgsim.local_neo4j.settings import Settings

PEOPLE = 1000
TICKS = 96


def cold_start(home: Path) -> None:
    question = ("why", "olfrid", "jarl-death")
    steps = {
        "first start": ("db", "start"),
        "first demo": ("demo",),
        "second demo": ("demo",),
        "first question": question,
        "second question": question,
        "stop": ("db", "stop"),
        "question that starts the server again": question,
    }
    for name, arguments in steps.items():
        print(f"{name}: {command(home, *arguments)[0]:.1f} s", flush=True)


def bytes_on_disk(server: ManagedServer) -> int:
    """Stores and indexes, once a stop has flushed them. Transaction logs are left out."""
    server.stop()
    files = Path(server.status().home, "data", "databases", "neo4j").rglob("*")
    return sum(file.stat().st_size for file in files if file.is_file())


def weigh(home: Path, server: ManagedServer) -> None:
    def grown(source: Path, ticks: int) -> tuple[int, int]:
        before, status = bytes_on_disk(server), server.start()
        with connect(status.uri, username=status.username, password=server.password()) as db:
            tellings = db.init(source, name=f"after-{ticks}").step(ticks, log=False).tellings
        return bytes_on_disk(server) - before, tellings

    people, _ = grown(write_town(home, PEOPLE, 0, ALL_ON), 0)
    whole, tellings = grown(write_town(home, PEOPLE, TICKS, ALL_ON), TICKS)
    print(f"bytes per NPC, with its ties and schedule: {people / PEOPLE:,.0f}")
    print(f"bytes per telling, with all else that ticks write: {(whole - people) / tellings:,.0f}")


def main() -> None:
    print(machine())
    with TemporaryDirectory() as folder:
        server = ManagedServer(Settings(home=Path(folder)))
        try:
            cold_start(Path(folder))
            weigh(Path(folder), server)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
