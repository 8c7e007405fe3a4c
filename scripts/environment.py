"""Set up `.venv` with kgsim in it, using nothing but Python."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")


def run(*arguments: str) -> int:
    """Run the environment's Python."""
    return _call(str(PYTHON), *arguments)


def _call(*command: str) -> int:
    try:
        return subprocess.call(command, cwd=ROOT)
    except KeyboardInterrupt:
        sys.exit(130)


def _works() -> bool:
    try:
        return not subprocess.run([PYTHON, "-c", "import pip"], capture_output=True).returncode
    except OSError:
        return False


def install(requirement: str) -> None:
    """Install `.` or `.[dev]`, unless that was done since pyproject.toml last changed."""
    if sys.version_info < (3, 11):  # noqa: UP036 (any Python may be running this)
        sys.exit("kgsim needs Python 3.11 or later.")
    project = (ROOT / "pyproject.toml").read_bytes()
    receipt = VENV / f"installed-{hashlib.sha256(project + requirement.encode()).hexdigest()[:12]}"
    if receipt.exists():
        return
    print("Installing kgsim and its libraries into .venv ...", file=sys.stderr)
    # Windows cannot replace a python.exe that is running, as the idle server's watcher may be.
    if not _works() and _call(sys.executable, "-m", "venv", str(VENV)):
        sys.exit("Could not make .venv. On Debian or Ubuntu, install python3-venv.")
    if run("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", requirement):
        sys.exit("The installation failed. Mend what pip reports above, and run this again.")
    receipt.touch()
