"""Time export, import, fork and drop on a large world and on one a tenth its size."""

import argparse
import os
import subprocess
import sys
from time import perf_counter

from benchmarks.bench import Bench, fresh_bench, machine
from benchmarks.questions import filled
from kgsim import Database


def command(bench: Bench, *arguments: str) -> tuple[float, float]:
    """Seconds, and the most megabytes that the process held."""
    began, variables = perf_counter(), os.environ | {"KGSIM_HOME": str(bench.folder)}
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(
        [sys.executable, "-m", "kgsim", *arguments], env=variables, stdout=quiet
    )
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return perf_counter() - began, usage.ru_maxrss / 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=1_000_000)
    most = parser.parse_args().nodes
    print(machine())
    with fresh_bench() as bench:
        save, totals = bench.folder / "save", []
        for nodes in (most // 10, most):
            world = filled(bench, nodes // 2)  # each piece of evidence comes with a belief
            found = {
                "export": command(bench, "export", str(save), "-w", world.name),
                "import": command(bench, "import", str(save), "-w", "copy"),
                "drop": command(bench, "drop", "copy", "--yes"),
                "fork": command(bench, "fork", f"fork-{nodes}", "-w", world.name),
            }
            figures = ", ".join(
                f"{name} {s:.0f} s in {mb:.0f} MB" for name, (s, mb) in found.items()
            )
            print(
                f"{nodes:,} nodes, a save of {save.stat().st_size / 1e6:.0f} MB: {figures}",
                flush=True,
            )
            totals.append({name: seconds for name, (seconds, _) in found.items()})
            if nodes < most:
                Database(bench.store).drop(world.name)
    print(
        "large / small: " + ", ".join(f"{n} {totals[1][n] / totals[0][n]:.1f}" for n in totals[0])
    )


if __name__ == "__main__":
    main()
