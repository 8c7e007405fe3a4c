"""Time export, import, fork and drop on a large world and on one a tenth its size."""

import argparse

from benchmarks.bench import command, fresh_bench, machine
from benchmarks.questions import filled
from kgsim import Database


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
                "export": command(bench.folder, "export", str(save), "-w", world.name),
                "import": command(bench.folder, "import", str(save), "-w", "copy"),
                "drop": command(bench.folder, "drop", "copy", "--yes"),
                "fork": command(bench.folder, "fork", f"fork-{nodes}", "-w", world.name),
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
