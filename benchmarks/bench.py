"""What the benchmarks share: a server of their own, and a description of the machine."""

import os
import platform
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import psutil

from kgsim.graph.address import Address
from kgsim.graph.store import Store
from kgsim.local_neo4j.managed import ManagedServer
from kgsim.local_neo4j.settings import Settings


@dataclass(frozen=True)
class Bench:
    store: Store
    folder: Path
    server: ManagedServer

    def server_megabytes(self) -> float:
        return psutil.Process(self.server.status().pid).memory_info().rss / 1e6


@contextmanager
def fresh_bench() -> Iterator[Bench]:
    """A managed server with default settings, which is deleted afterwards."""
    with TemporaryDirectory() as folder:
        server = ManagedServer(Settings(home=Path(folder)))
        try:
            status = server.start()
            address = Address(status.uri or "", status.username, server.password(), "neo4j")
            with closing(Store(address)) as store:
                yield Bench(store, Path(folder), server)
        finally:
            server.stop()


def environment(home: Path) -> dict[str, str]:
    """In which kgsim uses this home, and never a server of the user's own."""
    others = {name: value for name, value in os.environ.items() if not name.startswith("NEO4J_")}
    return others | {"KGSIM_HOME": str(home)}


def command(home: Path, *arguments: object, status: int = 0) -> tuple[float, float]:
    """Run kgsim. Gives the seconds, and the most megabytes that the process held."""
    words = [sys.executable, "-m", "kgsim", *map(str, arguments)]
    began, peak, nowhere = perf_counter(), 0, subprocess.DEVNULL
    process = psutil.Popen(words, env=environment(home), stdout=nowhere, stderr=nowhere)
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, process.memory_info().rss)
        sleep(0.01)
    assert process.returncode == status, arguments
    return perf_counter() - began, peak / 1e6


def machine() -> str:
    system = f"{platform.system()} {platform.machine()}"
    return f"{system}, {os.cpu_count()} cores, Python {platform.python_version()}"
