"""Fixtures for scenario tests. Nothing of kgsim is imported until a test asks for one."""

import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from kgsim import Database, World
    from kgsim.graph.address import Address


@pytest.fixture(scope="session")
def kgsim_address(tmp_path_factory: pytest.TempPathFactory) -> Iterator["Address"]:
    """A Neo4j for this run alone: in a container where Docker answers, and else a managed one."""
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent  # which all the workers share
    with _container() if _docker_answers() else _throwaway(folder / "kgsim") as found:
        yield found


@pytest.fixture(scope="session")
def kgsim_db(kgsim_address: "Address") -> Iterator["Database"]:
    """A connection to it. NEO4J_URI and your own worlds play no part."""
    import kgsim

    found = kgsim_address
    with kgsim.connect(
        found.uri, username=found.username, password=found.password, database="neo4j"
    ) as db:
        yield db


@pytest.fixture
def kgsim_world(kgsim_db: "Database") -> Callable[..., "World"]:
    """Make a world from a path, a shipped world's name, YAML text, or a dict."""

    def make(
        source: str | Path | dict[str, Any], *, seed: int = 0, character: str | None = None
    ) -> "World":
        name = f"test-{secrets.token_hex(6)}"
        return kgsim_db.init(source, name=name, seed=seed, character=character)

    return make


def _docker_answers() -> bool:
    try:
        import docker
        import testcontainers.community.neo4j  # noqa: F401 (there from 4.15 on)
    except ImportError:
        return False
    try:
        with closing(docker.from_env(timeout=5)) as client:
            return bool(client.info()["OSType"] == "linux")
    except (docker.errors.DockerException, OSError):
        return False


@contextmanager
def _container() -> Iterator["Address"]:
    from testcontainers.community.neo4j import Neo4jContainer

    from kgsim.graph.address import Address
    from kgsim.local_neo4j.jars import neo4j_version

    image, password = f"neo4j:{neo4j_version()}-community", secrets.token_hex(16)
    container = Neo4jContainer(image, username="neo4j", password=password)
    for setting in ("dbms_usage__report_enabled", "client_allow__telemetry"):
        container.with_env(f"NEO4J_{setting}", "false")
    with container:
        yield Address(container.get_connection_url(), "neo4j", password)


@contextmanager
def _throwaway(home: Path) -> Iterator["Address"]:
    from filelock import FileLock

    from kgsim.graph.address import Address
    from kgsim.local_neo4j.managed import ManagedServer
    from kgsim.local_neo4j.settings import Settings

    server = ManagedServer(Settings(home=home, idle_seconds=600))
    user = home / f"{os.getpid()}.user"
    home.mkdir(exist_ok=True)
    turns = FileLock(home / "users.lock")
    try:
        with turns:
            user.touch()
            status = server.start()
        yield Address(status.uri or "", status.username, server.password())
    finally:
        with turns:
            user.unlink(missing_ok=True)
            if not any(home.glob("*.user")):
                server.stop()
