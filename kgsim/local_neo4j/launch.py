"""Configure Neo4j and start its Java process."""

import os
import secrets
import socket
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import IO

from kgsim.core.errors import ServerError
from kgsim.local_neo4j import class_archive
from kgsim.local_neo4j.heap import divide
from kgsim.local_neo4j.home import HOME_OPTION, MAIN_CLASS, ServerHome, write_private
from kgsim.local_neo4j.jars import Jar
from kgsim.local_neo4j.paths import for_java, runnable

LOOPBACK = "127.0.0.1"
TUNING = (
    "-XX:+UseParallelGC",
    # Or the whole heap is collected several times while Neo4j's classes are loaded.
    "-XX:MetaspaceSize=256m",
)

_CONFIG = """\
# kgsim rewrites this file at every start.
server.default_listen_address={host}
server.default_advertised_address={host}
server.bolt.listen_address=:{bolt}
server.bolt.advertised_address=:{bolt}
server.http.listen_address=:{http}
server.http.advertised_address=:{http}
dbms.usage_report.enabled=false
client.allow_telemetry=false
server.bolt.telemetry.enabled=false
dbms.security.allow_csv_import_from_file_urls=false
internal.dbms.bolt.netty_server_shutdown_quiet_period=0
server.memory.pagecache.size=384m
dbms.memory.transaction.total.max={transaction_megabytes}m
db.lock.acquisition.timeout=5m
db.store.files.preallocate=false
db.tx_log.preallocate=false
db.tx_log.rotation.size=64m
db.tx_log.rotation.retention_policy=2 files
"""


class Java:
    """A Java runtime, with the checked jars and nothing else on its class path."""

    def __init__(self, java: Path, home: ServerHome, jar_folder: Path, jars: Sequence[Jar]) -> None:
        self._java, self._home = str(runnable(java, jar_folder.parent)), home
        self._home_folder = Path(for_java(home.folder))
        self._config_folder = self._home_folder / home.config.parent.name
        # Names relative to the jar folder keep the class path within Windows' limit.
        self._jar_folder = Path(for_java(jar_folder))
        self._jars = [self._jar_folder / jar.file_name for jar in jars]
        self._environment = os.environ | {
            "CLASSPATH": os.pathsep.join(jar.file_name for jar in jars),
            "NEO4J_HOME": str(self._home_folder),
            "NEO4J_CONF": str(self._config_folder),
        }
        if sys.platform == "linux":
            self._environment["LC_ALL"] = "C.UTF-8"  # or Java cannot open a path with accents

    def set_first_password(self) -> None:
        password = secrets.token_hex(16)
        # An argument file keeps the password out of the process list.
        arguments = self._home_folder / "first-password.args"
        write_private(arguments, f"org.neo4j.cli.AdminTool dbms set-initial-password {password}")
        try:
            failed = self._run(["-XX:TieredStopAtLevel=1", f"@{arguments}"]).wait()
        finally:
            arguments.unlink()
        if failed:
            log = self._home.log
            raise ServerError(
                f"Could not set Neo4j's password: {log.last_complaint()}. The log is {log.path}."
            )
        write_private(self._home.password, password)

    def start_server(self, heap: str, archives_classes: bool) -> subprocess.Popen[bytes]:
        opened = ("java.nio", "java.io", "sun.nio.ch")
        arguments = [
            f"-Xmx{heap}",
            f"-XX:MaxNewSize={divide(heap).young_generation}m",
            *TUNING,
            *(self._class_archive() if archives_classes else []),
            *(f"--add-opens=java.base/{package}=ALL-UNNAMED" for package in opened),
            MAIN_CLASS,
            f"{HOME_OPTION}{self._home_folder}",
            f"--config-dir={self._config_folder}",
            "--console-mode",
        ]
        return self._run(arguments)

    def _class_archive(self) -> list[str]:
        """The option that uses it. If there is none yet, one is made for the next start."""
        archive = class_archive.archive_for(Path(self._java), self._jars)
        if archive.exists():
            return [f"-XX:SharedArchiveFile={archive.name}"]
        if class_archive.claim(archive):
            command = [sys.executable, "-m", class_archive.__name__, self._java, archive.name]
            with archive.with_suffix(".log").open("wb") as log:
                detach(command, self._jar_folder, log, self._environment)
        return []

    def _run(self, arguments: list[str]) -> subprocess.Popen[bytes]:
        with self._home.log.appending() as log:
            return detach([self._java, *arguments], self._jar_folder, log, self._environment)


def detach(
    command: list[str], folder: Path, log: IO[bytes], environment: dict[str, str] | None = None
) -> subprocess.Popen[bytes]:
    """Start a process that outlives this one, and that Ctrl-C here does not reach."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
    return subprocess.Popen(
        command,
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=log,
        stderr=subprocess.STDOUT,
        start_new_session=True,
        creationflags=flags,
    )


def write_config(home: ServerHome, bolt_port: int, http_port: int, heap: str) -> None:
    limit = divide(heap).transactions
    home.config.parent.mkdir(exist_ok=True)
    home.config.write_text(
        _CONFIG.format(host=LOOPBACK, bolt=bolt_port, http=http_port, transaction_megabytes=limit)
    )


def choose_port(required: int | None, preferred: int, variable: str) -> int:
    if required is None:
        return _claim(preferred) or _claim(0)
    if not _claim(required):
        raise ServerError(
            f"Port {required} is taken. Stop the program that uses it, "
            f"or unset {variable} to let kgsim pick a free one."
        )
    return required


def _claim(port: int) -> int:
    """The port's number if it is free, else 0. Port 0 asks for any free one."""
    try:
        with socket.create_server((LOOPBACK, port)) as probe:
            return int(probe.getsockname()[1])
    except OSError:
        return 0
