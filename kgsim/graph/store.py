"""A connection to Neo4j that runs named statements in transactions."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar
from urllib.parse import urlsplit

import neo4j
from neo4j import exceptions

from kgsim.errors import InputError, KgsimError, ServerError
from kgsim.graph.statements import statement

Row = dict[str, Any]
Observer = Callable[[str, neo4j.ResultSummary], None]
"""Told of each statement once it has run, for measuring."""
_T = TypeVar("_T")
_MOST_TRIES = 5
_OLDEST_SERVER = (5, 26)


@dataclass(frozen=True)
class Address:
    uri: str
    username: str
    password: str = field(repr=False)
    database: str | None = None


class Transaction:
    def __init__(self, transaction: neo4j.ManagedTransaction, observer: Observer | None) -> None:
        self._transaction, self._observer = transaction, observer
        self.receipt = secrets.randbits(62)

    def stream(self, name: str, /, **parameters: Any) -> Iterator[Row]:
        result = self._transaction.run(statement(name), given=parameters)
        for record in result:
            yield dict(zip(record.keys(), record, strict=True))
        if self._observer:
            self._observer(name, result.consume())

    def run(self, name: str, /, **parameters: Any) -> list[Row]:
        return list(self.stream(name, **parameters))


class Store:
    def __init__(self, address: Address) -> None:
        self.address = address
        self.observer: Observer | None = None
        self.has_schema = False
        # Shared bookmarks make a cluster's reads see this connection's earlier writes.
        self._bookmarks = neo4j.GraphDatabase.bookmark_manager()
        with self._explained():
            self._driver = _driver(address)
        try:
            self._check_server()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._driver.close()

    def read(self, work: Callable[[Transaction], _T]) -> _T:
        with self.session() as session:
            return session.execute_read(lambda tx: work(Transaction(tx, self.observer)))

    def write(self, work: Callable[[Transaction], _T], receipt_in: int | None = None) -> _T:
        """Commit all of `work` or none. It may be run again, so it must have no other effects.

        If it leaves its receipt in a world, an unanswered commit is neither lost nor doubled.
        """
        tries: list[tuple[int, _T]] = []

        def attempt(managed: neo4j.ManagedTransaction) -> _T:
            transaction = Transaction(managed, self.observer)
            tries.append((transaction.receipt, work(transaction)))
            return tries[-1][1]

        while True:
            with self.session() as session:
                try:
                    return session.execute_write(attempt)
                except exceptions.IncompleteCommit:
                    if receipt_in is None or len(tries) >= _MOST_TRIES:
                        raise
                    rows = self.change("worlds/receipts", scope=receipt_in)
                    receipts = rows[0]["receipts"] if rows else []
                    if tries[-1][0] in receipts:
                        return tries[-1][1]

    def ask(self, name: str, /, **parameters: Any) -> list[Row]:
        return self.read(lambda transaction: transaction.run(name, **parameters))

    def change(self, name: str, /, **parameters: Any) -> list[Row]:
        return self.write(lambda transaction: transaction.run(name, **parameters))

    @contextmanager
    def session(self, access: str = neo4j.WRITE_ACCESS) -> Iterator[neo4j.Session]:
        with (
            self._explained(),
            self._driver.session(
                database=self.address.database,
                bookmark_manager=self._bookmarks,
                default_access_mode=access,
                fetch_size=5000,
            ) as session,
        ):
            yield session

    def _check_server(self) -> None:
        with self._explained():
            agent = self._driver.get_server_info().agent
        version = agent.partition("/")[2].split("-")[0].split(".")[:2]
        if all(map(str.isdigit, version)) and tuple(map(int, version)) < _OLDEST_SERVER:
            raise ServerError(f"The server is {agent}, and kgsim needs Neo4j 5.26 or later.")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (exceptions.Neo4jError, exceptions.DriverError) as error:
            raise _explain(error, self.address) from error


def _driver(address: Address) -> neo4j.Driver:
    try:
        if "@" in urlsplit(address.uri).netloc:
            raise InputError("Take the user and password out of NEO4J_URI: they have variables.")
        return neo4j.GraphDatabase.driver(
            address.uri,
            auth=(address.username, address.password),
            connection_timeout=10,
            connection_acquisition_timeout=20,
            max_transaction_retry_time=10,
            notifications_min_severity="OFF",
            telemetry_disabled=True,
        )
    except (exceptions.ConfigurationError, ValueError):
        raise InputError("NEO4J_URI is not an address such as bolt://localhost:7687.") from None


def _explain(error: Exception, address: Address) -> KgsimError:
    code = getattr(error, "code", None) or ""
    if isinstance(error, exceptions.AuthError) or code.endswith("AuthenticationRateLimit"):
        return ServerError(
            f"Neo4j at {address.uri} refused the password for '{address.username}'. "
            "Check NEO4J_USERNAME and NEO4J_PASSWORD."
        )
    if isinstance(error, exceptions.IncompleteCommit):
        return ServerError(
            "The connection to Neo4j broke during a commit, which went through whole or not at "
            "all. `kgsim status` shows which."
        )
    if isinstance(error, exceptions.DriverError) and "+s://" in address.uri:
        return ServerError(
            f"Cannot reach Neo4j at {address.uri}. Check that it is running, and that this machine "
            "trusts its certificate. For a self-signed one, name its file in SSL_CERT_FILE."
        )
    if isinstance(error, exceptions.DriverError):
        return ServerError(
            f"Cannot reach Neo4j at {address.uri}. Check that it is running, "
            "or unset NEO4J_URI to let kgsim run its own."
        )
    if code.endswith("DatabaseNotFound"):
        return ServerError(f"Neo4j has no database '{address.database}'. Check NEO4J_DATABASE.")
    if "OutOfMemory" in code:
        return ServerError(
            "Neo4j ran out of memory, and undid the unfinished work. Give it a larger heap: "
            "for kgsim's own server, set KGSIM_HEAP=4g and run `kgsim db stop`."
        )
    return ServerError(f"Neo4j reported: {getattr(error, 'message', error)}")
