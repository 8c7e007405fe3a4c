"""Kill commands, games and the server at random moments. Nothing may be lost or doubled."""

import argparse
import multiprocessing
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing, suppress
from random import Random
from signal import SIGINT, SIGKILL

import psutil

from benchmarks import random_game
from benchmarks.bench import Bench, environment, fresh_bench
from benchmarks.town import write_town
from kgsim import Database
from kgsim.graph.address import Address
from kgsim.graph.store import Store

_KILLS_PER_GAME = 25
_PATIENCE = 3
_LONGEST_WAIT = 0.6
_LONGEST_WAIT_WHEN_COLD = 4


class Campaign:
    """`main` is stepped, `game` is played, and `other` is made, rewound and dropped."""

    def __init__(self, bench: Bench) -> None:
        self.bench, self.random, self.verbs = bench, Random(0), Counter[str]()
        self.games = self.kills_of_game = 0
        self.source = write_town(bench.folder, 40, 2000, ("player", "harm"))
        self.save = bench.folder / "save"
        with self.connected() as db:
            db.warm_up()
            fresh = db.init(self.source, name="main").digest()
            base = db.open("main").fork("base")
            base.step(30, log=False)
            base.export(self.save)
            self.whole = {name: {base.digest()} for name in ("fork", "import", "drop")}
            self.whole |= {"init": {fresh}, "rewind": {base.digest(), fresh}}
            start = str(base.overview().start)
            random_game.begin(db, "game", self.games)
        self.commands = {
            "step": ["step", "200", "-w", "main"],
            "init": ["init", str(self.source), "-w", "other"],
            "fork": ["fork", "other", "-w", "base"],
            "import": ["import", str(self.save), "-w", "other"],
            "rewind": ["rewind", start, "--yes", "-w", "other"],
            "drop": ["drop", "other", "--yes"],
        }

    def address(self) -> Address:
        status = self.bench.server.start()
        return Address(status.uri or "", status.username, self.bench.server.password())

    def connected(self) -> closing[Database]:
        return closing(Database(Store(self.address())))

    def kill(self, process: psutil.Process, of_server: bool) -> bool:
        """Whether the process was still running, after a random wait."""
        time.sleep(self.random.uniform(0, _LONGEST_WAIT_WHEN_COLD if of_server else _LONGEST_WAIT))
        with suppress(psutil.NoSuchProcess):
            if process.status() != psutil.STATUS_ZOMBIE:
                if of_server:
                    psutil.Process(self.bench.server.status().pid).kill()
                    process.kill()  # or it would spend its time retrying
                else:
                    process.send_signal(self.random.choice([SIGKILL, SIGINT]))
                return True
        return False

    def cut_off_command(self, name: str, of_server: bool) -> bool:
        """The wait begins once the command has reached the server."""
        if name in ("drop", "rewind"):
            with self.connected() as db:
                db.import_(self.save, name="other")
        command, quiet = [sys.executable, "-m", "kgsim", *self.commands[name]], subprocess.DEVNULL
        variables = environment(self.bench.folder)
        process = psutil.Popen(command, env=variables, stdout=quiet, stderr=quiet)
        while process.poll() is None and not process.net_connections():
            time.sleep(0.01)
        was_running = self.kill(process, of_server)
        process.wait()
        with self.connected() as db:
            if "other" in db.worlds():
                assert db.open("other").digest() in self.whole[name], name
                db.drop("other")
        return was_running

    def cut_off_game(self, of_server: bool) -> bool:
        """The wait begins once a move has been committed, so there is always something to lose."""
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([random_game.__name__])
        news, sender = context.Pipe(duplex=False)
        game = context.Process(target=random_game.play, args=(self.address(), "game", sender))
        game.start()
        sender.close()
        verb, acknowledged = "", 0
        while not acknowledged:
            verb, acknowledged = news.recv()
        assert self.kill(psutil.Process(game.pid), of_server), "the game ended by itself"
        game.join(_PATIENCE)
        game.kill()  # Python ignores a Ctrl-C that lands in a destructor
        game.join()
        with suppress(EOFError):
            while True:
                verb, moves = news.recv()
                acknowledged = max(acknowledged, moves)
        self.verbs[verb] += 1
        with self.connected() as db:
            assert random_game.moves_made(db.open("game")) >= acknowledged, verb
        self.kills_of_game += 1
        if self.kills_of_game % _KILLS_PER_GAME == 0:
            self.check_game()
        return True

    def check_game(self) -> None:
        """It must be the same as a game that nobody disturbed. Then a new one begins."""
        with self.connected() as db:
            game, straight = db.open("game"), random_game.begin(db, "straight", self.games)
            while random_game.moves_made(straight) < random_game.moves_made(game):
                random_game.move(straight, lambda verb: None)
            assert game.digest() == straight.digest(), (self.games, game.diff(straight).first)
            assert game.verify().passed
            self.games += 1
            random_game.begin(db, "game", self.games)

    def check_the_rest(self) -> None:
        with self.connected() as db:
            main, straight = db.open("main"), db.init(self.source, name="straight", replace=True)
            straight.step(main.status().tick, log=False)
            assert main.digest() == straight.digest()
            assert main.verify().passed
            assert sorted(db.worlds()) == ["base", "game", "main", "straight"]
            strays = "MATCH (n) WHERE NOT n.world IN $worlds RETURN count(n) AS n"
            assert main.query(strays, {"worlds": db.worlds()}) == [{"n": 0}]
            print(f"The town ran {main.status().tick:,} ticks, and no node is left over.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000, help="one in twenty is of the server")
    wanted, kills = parser.parse_args().kills, Counter[str]()
    with fresh_bench() as bench:
        campaign = Campaign(bench)
        while kills.total() < wanted:
            # The server comes last, or the others would mostly hit one that is still planning.
            of_server = kills.total() >= wanted - wanted // 20
            name = campaign.random.choice([*campaign.commands, *["game"] * 10])
            if name == "game":
                was_running = campaign.cut_off_game(of_server)
            else:
                was_running = campaign.cut_off_command(name, of_server)
            kills[f"server, during {name}" if of_server else name] += was_running
            print(kills.total(), end="\r", file=sys.stderr)
        campaign.check_game()
        campaign.check_the_rest()
    print(f"Survived {dict(sorted(kills.items()))}")
    print(f"Its {campaign.games} games were cut off during {dict(campaign.verbs.most_common())}")


if __name__ == "__main__":
    main()
