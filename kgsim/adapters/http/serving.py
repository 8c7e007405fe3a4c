"""Listen, say so, and stop when told to or when the parent has gone."""

import gc
import os
import secrets
import signal
import socket
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

import psutil
import uvicorn

from kgsim.adapters.http.app import application
from kgsim.adapters.http.connection import Connection
from kgsim.adapters.http.feed import Feed
from kgsim.adapters.http.settings import Settings
from kgsim.adapters.http.worlds import Worlds
from kgsim.api.database import Database, connect
from kgsim.core.confinement import Confinement
from kgsim.core.errors import Argument, InputError

_SECONDS_BETWEEN_LOOKS = 0.25


def checked_settings(
    hosts: Sequence[str], origins: Sequence[str], content: Path | None, token: str = ""
) -> Settings:
    token = os.environ.get("KGSIM_TOKEN", "").strip() or token or secrets.token_urlsafe(24)
    if not (token.isascii() and token.isprintable()):
        raise InputError("KGSIM_TOKEN may hold only ASCII letters, digits and signs.")
    if content and not content.is_dir():
        raise InputError(f"There is no folder '{content}'.")
    names = tuple(urlsplit(f"//{host}").hostname or host.lower() for host in hosts)
    return Settings(token, names, tuple(map(_origin, origins)), content and content.resolve())


def _origin(typed: str) -> str:
    parts = urlsplit(typed.strip().lower())
    if not (parts.scheme and parts.netloc):
        raise InputError(f"'{typed}' is not an origin such as http://localhost:5173.")
    return f"{parts.scheme}://{parts.netloc}"


def end_with(parent: int) -> None:
    try:
        process = psutil.Process(parent)
    except (psutil.Error, ValueError, OverflowError):
        raise InputError(f"There is no process {parent}.") from None

    def watch() -> None:
        with suppress(psutil.Error):
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(_SECONDS_BETWEEN_LOOKS)
        signal.raise_signal(signal.SIGTERM)

    Thread(target=watch, daemon=True).start()


def bound(host: str, port: int) -> socket.socket:
    """Not listening yet, so that a caller who is too early is turned away and not kept waiting."""
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(
            host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP
        )[0]
        listener = socket.socket(family, kind, protocol)
        if os.name != "nt":  # where it would let two services share the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
    except (OSError, UnicodeError) as error:
        raise InputError(
            f"Cannot listen on {host} at port {port}: {getattr(error, 'strerror', error)}.",
            *("Choose another ", Argument("host"), " or ", Argument("port"), "."),
        ) from None
    return listener


class Service(uvicorn.Server):
    def __init__(self, settings: Settings, db: Database) -> None:
        worlds = Worlds(Connection(db, connect), Confinement(settings.content))
        self._feed = Feed(worlds)
        self.worlds, self.app = worlds, application(worlds, self._feed, settings)
        config = uvicorn.Config(
            self.app,
            lifespan="off",
            log_level="error",
            access_log=False,
            proxy_headers=False,
            timeout_keep_alive=120,
            timeout_graceful_shutdown=3,
            ws_max_size=1024,
        )
        super().__init__(config)

    def run_on(self, listener: socket.socket, ready: Callable[[str], None]) -> None:
        """`ready` is given the address."""
        host, port, *_ = listener.getsockname()
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        self._ready = partial(ready, url)
        self.run([listener])

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        gc.collect()
        gc.freeze()  # or some request would pay for a walk over all that has been imported
        self._ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._feed.close()
        await super().shutdown(sockets)
