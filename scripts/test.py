"""Install kgsim and its tools into `.venv`, and run the tests. Arguments go to pytest."""

import sys

from environment import install, run

if __name__ == "__main__":
    install(".[dev]")
    sys.exit(run("-m", "pytest", *sys.argv[1:]))
