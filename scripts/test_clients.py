"""Run each client's example and tests against a real service.

Name the clients to run, or give none for all whose programs are on the PATH.
"""

import shutil
import subprocess
import sys

from environment import ROOT, install, run

NEEDS = {"js": "npm", "ink": "npm", "yarn": "npm", "csharp": "dotnet", "godot": "godot"}


def chosen(names: list[str]) -> list[str]:
    if unknown := set(names) - NEEDS.keys():
        sys.exit(f"There is no client '{min(unknown)}'. Choose from: {', '.join(NEEDS)}.")
    missing = [name for name in names or NEEDS if not shutil.which(NEEDS[name])]
    for name in missing:
        print(f"{name} is not run: it needs `{NEEDS[name]}` on the PATH.", file=sys.stderr)
    if (names and missing) or len(missing) == len(NEEDS):
        sys.exit(1)
    return [name for name in names or NEEDS if name not in missing]


if __name__ == "__main__":
    clients = chosen(sys.argv[1:])
    install(".[dev]")
    if any(NEEDS[name] == "npm" for name in clients):
        npm = [shutil.which("npm") or "npm", "ci", "--no-audit", "--no-fund", "--loglevel=error"]
        subprocess.run(npm, cwd=ROOT / "clients", check=True)
    sys.exit(run("-m", "pytest", "clients/tests", "-v", "-k", " or ".join(clients)))
