"""Install kgsim and its tools into `.venv`, and run the tests. Arguments go to pytest."""

import sys

import chromium
from environment import PYTHON, install, run

IN_PARALLEL = ["-n", "2", "--dist", "loadgroup", "--no-loadscope-reorder"]

if __name__ == "__main__":
    install(".[dev]")
    chromium.install(str(PYTHON))
    sys.exit(run("-m", "pytest", *(sys.argv[1:] or IN_PARALLEL)))
