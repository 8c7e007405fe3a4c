"""The files of one managed server, and the record of its process."""

import json
import os
import time
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

import psutil
from filelock import FileLock

_STOP_SECONDS = 60


@dataclass(frozen=True)
class Running:
    pid: int
    bolt_port: int
    http_port: int
    has_browser: bool
    ready: bool


class ServerHome:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.config = folder / "conf" / "neo4j.conf"
        self.password = folder / "password"
        self.log = folder / "console.log"
        self.last_used = folder / "last-used"
        self.home_argument = f"--home-dir={folder}"
        self._record = folder / "running.json"

    def lock(self) -> FileLock:
        """Held to start or stop the server, so that processes take turns."""
        self.folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        return FileLock(self.folder / "server.lock")

    def running(self) -> Running | None:
        try:
            running = Running(**json.loads(self._record.read_text()))
            # Process numbers are reused, so the number alone proves nothing.
            is_ours = self.home_argument in psutil.Process(running.pid).cmdline()
        except (FileNotFoundError, ValueError, TypeError, psutil.Error):
            return None
        return running if is_ours else None

    def record(self, running: Running) -> None:
        write_private(self._record, json.dumps(asdict(running)))

    def forget_accounts(self) -> None:
        """Set Neo4j's user accounts aside, so that it takes a new password. Worlds stay."""
        for part in ("databases", "transactions"):
            system = self.folder / "data" / part / "system"
            if system.exists():
                system.rename(self.folder / f"old-system-{part}-{time.time_ns()}")

    def stop(self) -> bool:
        """Stop the server, with the lock held. Tell whether it was running."""
        running = self.running()
        if running:
            with suppress(psutil.NoSuchProcess):
                _end(psutil.Process(running.pid))
        self._record.unlink(missing_ok=True)
        return running is not None


def write_private(path: Path, text: str) -> None:
    """Write a whole file or none of it, readable by this user alone."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        descriptor = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
        with os.fdopen(descriptor, "w", encoding="utf-8") as stream:
            stream.write(text)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _end(process: psutil.Process) -> None:
    process.terminate()
    # Polled, because a child that nobody reaps stays behind as a zombie.
    for _ in range(_STOP_SECONDS * 10):
        with suppress(psutil.TimeoutExpired):
            process.wait(0.1)
        if not process.is_running() or process.status() == psutil.STATUS_ZOMBIE:
            return
    process.kill()
