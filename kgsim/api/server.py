"""kgsim's own Neo4j server, as the environment sets it up."""

from kgsim.local_neo4j.managed import ManagedServer, ServerStatus
from kgsim.local_neo4j.settings import Settings, default_home

__all__ = ["ManagedServer", "ServerStatus", "default_home", "managed_server"]


def managed_server() -> ManagedServer:
    return ManagedServer(Settings.from_environment())
