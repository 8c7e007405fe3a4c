"""Install the model's constraints and indexes."""

from collections.abc import Iterator

from neo4j import ManagedTransaction

from kgsim.graph.model import NODES
from kgsim.graph.statements import fill
from kgsim.graph.store import Store


def install(store: Store) -> None:
    wanted = dict(_commands())
    installed = {row["name"]: row["online"] for row in store.change("server/installed")}
    missing = [command for name, command in wanted.items() if name not in installed]

    def create(transaction: ManagedTransaction) -> None:
        for command in missing:
            transaction.run(command).consume()

    if missing:
        with store.session() as session:
            session.execute_write(create)
    if waiting := [name for name in wanted if not installed.get(name)]:
        store.change("server/await", names=waiting)
    store.has_schema = True


def _commands() -> Iterator[tuple[str, str]]:
    for label, node in NODES.items():
        for kind, indexes in (("unique", node.unique), ("index", node.indexed)):
            for keys in indexes:
                name = f"kgsim_{label}_{keys[-1].removeprefix('kgsim_')}"
                properties = ", ".join(f"node.{key}" for key in keys)
                yield name, fill(f"schema/{kind}", name, label, properties)
