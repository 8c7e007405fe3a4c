"""Find a Chromium for the tests of the dashboard, or install one."""

import os
import shutil
import subprocess
import sys

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


def find() -> str | None:
    """None leaves it to Playwright's own copy."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def install(python: str) -> None:
    if find():
        return
    print("Installing Chromium, for the tests of the dashboard ...", file=sys.stderr)
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        subprocess.call(["apt-get", "update", "-qq"])
        apt = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium"]
        subprocess.call(apt, stdout=subprocess.DEVNULL)
    if not find():
        subprocess.call([python, "-m", "playwright", "install", "--only-shell", "chromium"])
