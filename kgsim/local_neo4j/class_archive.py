"""An archive of Neo4j's classes, which Java maps into memory and so need not load and check.

Making one takes half a minute, so a process of its own does that once, after the first start.
"""

import gzip
import subprocess
import sys
import time
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

CLASSES = Path(__file__).with_name("classes.txt.gz")
"""Those that a server loads. Made by scripts/list_classes.py."""
_DELAY_SECONDS = 60
"""The first commands need every core."""
_RETRY_SECONDS = 24 * 3600


def archive_for(java: Path, jars: list[Path]) -> Path:
    """Java ignores an archive that another build of it made, or whose jars have been touched."""
    facts = [java.resolve().stat().st_size, *(jar.stat().st_mtime_ns for jar in jars)]
    release = java.resolve().parents[1] / "release"
    key = sha256(f"{facts}{release.read_bytes() if release.exists() else b''!r}".encode())
    return jars[0].with_name(f"classes-{key.hexdigest()[:12]}.jsa")


def claim(archive: Path) -> bool:
    """Whether the caller should make it. A failure is not tried again at every start."""
    tried = archive.with_suffix(".tried")
    if tried.exists() and time.time() - tried.stat().st_mtime < _RETRY_SECONDS:
        return False
    tried.touch()
    return True


def make(java: str, archive: Path) -> None:
    """In the folder and with the class path of a server."""
    with TemporaryDirectory(dir=".") as folder:
        listed, draft = Path(folder, "classes"), Path(folder, "archive")
        listed.write_bytes(gzip.decompress(CLASSES.read_bytes()))
        options = [f"-XX:SharedClassListFile={listed}", f"-XX:SharedArchiveFile={draft}"]
        subprocess.run([java, "-Xshare:dump", "-XX:+UseParallelGC", *options], check=True)
        draft.chmod(0o644)
        draft.replace(archive)


if __name__ == "__main__":
    time.sleep(_DELAY_SECONDS)
    make(sys.argv[1], Path(sys.argv[2]))
