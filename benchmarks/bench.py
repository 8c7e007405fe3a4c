"""What the benchmarks share: a server of their own, and a description of the machine."""

import os
import platform
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from kgsim.graph.store import Address, Store
from kgsim.server.managed import ManagedServer
from kgsim.server.settings import Settings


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


def machine() -> str:
    system = f"{platform.system()} {platform.machine()}"
    return f"{system}, {os.cpu_count()} cores, Python {platform.python_version()}"
