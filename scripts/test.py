"""Install kgsim and its tools into `.venv`, and run the tests. Arguments go to pytest."""

import sys

import chromium
from environment import PYTHON, install, run

IN_PARALLEL = ["-n", "2", "--dist", "loadgroup", "--no-loadscope-reorder"]

if __name__ == "__main__":
    install(".[dev]")
    # Where PYTHONDONTWRITEBYTECODE is set, each program that a test starts would compile kgsim.
    run("-m", "compileall", "-q", "kgsim", "cli")
    arguments = sys.argv[1:] or ["-m", "not apart"]
    if "not apart" not in arguments and "quick" not in arguments:
        chromium.install(str(PYTHON))
    is_a_whole_part = arguments[:2] in (["-m", "not apart"], ["-m", "apart"])
    sys.exit(run("-m", "pytest", *arguments, *IN_PARALLEL * is_a_whole_part))
