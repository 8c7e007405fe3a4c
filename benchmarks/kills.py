"""Kill commands, and now and then the server, at random moments. Nothing may be lost or doubled."""

import argparse
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing
from random import Random
from signal import SIGINT, SIGKILL

import psutil

from benchmarks.bench import Bench, environment, fresh_bench
from benchmarks.town import write_town
from kgsim import Database
from kgsim.graph.address import Address
from kgsim.graph.store import Store

_SERVER_EVERY = 50


def connected(bench: Bench) -> Database:
    status = bench.server.start()
    return Database(Store(Address(status.uri or "", status.username, bench.server.password())))


def cut_off(bench: Bench, random: Random, arguments: list[str], of_server: bool) -> bool:
    """Whether the command was still running. The clock starts once it has reached the server."""
    command, quiet = [sys.executable, "-m", "kgsim", *arguments], subprocess.DEVNULL
    variables = environment(bench.folder)
    process = psutil.Popen(command, env=variables, stdout=quiet, stderr=quiet)
    while process.poll() is None and not process.net_connections():
        time.sleep(0.01)
    time.sleep(random.uniform(0, 0.6))
    if was_running := process.poll() is None:
        if of_server:
            psutil.Process(bench.server.status().pid).kill()
        else:
            process.send_signal(random.choice([SIGKILL, SIGINT]))
    process.wait()
    return was_running


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    wanted, random, kills = parser.parse_args().kills, Random(0), Counter[str]()
    with fresh_bench() as bench:
        source, save = write_town(bench.folder, 40, 2000, ("player", "harm")), bench.folder / "save"
        with closing(connected(bench)) as db:
            fresh = db.init(source, name="main").digest()
            base = db.open("main").fork("base")
            base.step(30, log=False)
            base.export(save)
            whole = {"init": fresh} | dict.fromkeys(["fork", "import", "drop"], base.digest())
        commands = {
            "step": ["step", "200", "-w", "main"],
            "init": ["init", str(source), "-w", "other"],
            "fork": ["fork", "other", "-w", "base"],
            "import": ["import", str(save), "-w", "other"],
            "drop": ["drop", "other", "--yes"],
        }
        while kills.total() < wanted:
            of_server = kills.total() % _SERVER_EVERY == _SERVER_EVERY - 1
            name = "step" if of_server else random.choice(["step", "step", *commands])
            if name == "drop":
                with closing(connected(bench)) as db:
                    db.import_(save, name="other")
            kills["server" if of_server else name] += cut_off(
                bench, random, commands[name], of_server
            )
            with closing(connected(bench)) as db:
                if "other" in db.worlds():
                    assert db.open("other").digest() == whole[name], name
                    db.drop("other")
        with closing(connected(bench)) as db:
            main, straight = db.open("main"), db.init(source, name="straight")
            straight.step(main.status().tick, log=False)
            assert main.digest() == straight.digest()
            assert main.verify().passed
            strays = (
                "MATCH (n) WHERE NOT n.world IN ['main', 'base', 'straight'] RETURN count(n) AS n"
            )
            assert main.query(strays) == [{"n": 0}]
            print(f"Survived {dict(kills)}, over {main.status().tick:,} ticks, with no stray node.")


if __name__ == "__main__":
    main()
