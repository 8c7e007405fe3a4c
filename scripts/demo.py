"""Install kgsim into `.venv`, and play the demo."""

import os
import sys

from environment import PROGRAMS, install, run

if __name__ == "__main__":
    install(".")
    status = run("-m", "kgsim", "demo", *sys.argv[1:])
    if status == 0:
        activate = os.path.relpath(PROGRAMS / "activate")
        prefix = "" if os.name == "nt" else "source "
        print(f"\nFirst put kgsim on your PATH with: {prefix}{activate}", file=sys.stderr)
    sys.exit(status)
