"""Where jars come from: Maven Central, a mirror of it, or a folder."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

import requests
from jgo.constants import MAVEN_CENTRAL_URL
from requests.adapters import HTTPAdapter, Retry

from kgsim.errors import ServerError

_CHUNK = 1 << 18


@contextmanager
def open_repository(mirror: str | None) -> Iterator[Callable[[str], Iterator[bytes]]]:
    """Gives a function from a path in Maven's layout to the file's bytes."""
    source = mirror or MAVEN_CENTRAL_URL
    if urlsplit(source).scheme not in ("http", "https"):
        yield partial(_copy, Path(source).expanduser())
        return
    retry = Retry(
        total=3,
        backoff_factor=0.3,
        status_forcelist=(429, 500, 502, 503, 504),
        raise_on_status=False,
    )
    with requests.Session() as session:
        session.mount(source.rstrip("/"), HTTPAdapter(max_retries=retry))
        yield partial(_download, session, source.rstrip("/"))


def _download(session: requests.Session, repository: str, path: str) -> Iterator[bytes]:
    try:
        with session.get(f"{repository}/{path}", stream=True, timeout=30) as response:
            response.raise_for_status()
            yield from response.iter_content(_CHUNK)
    except requests.RequestException as error:
        # The host alone, since a mirror's address may hold a password.
        host, answer = urlsplit(repository).hostname, error.response
        cause = type(error).__name__ if answer is None else f"HTTP {answer.status_code}"
        raise ServerError(
            f"Could not download {PurePosixPath(path).name} from {host} ({cause}). "
            "Try again, or set KGSIM_MIRROR to a Maven mirror or a folder of jars."
        ) from None


def _copy(folder: Path, path: str) -> Iterator[bytes]:
    name = PurePosixPath(path).name
    found = next((file for file in (folder / name, folder / path) if file.is_file()), None)
    if not found:
        raise ServerError(f"{name} is not in {folder}. Add it, or change KGSIM_MIRROR.")
    yield found.read_bytes()
