"""What a user is told while waiting, when asking for help, and when something goes wrong."""

import re
import socket
import subprocess
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

import pytest
from kgsim.cli.app import app
from typer.main import get_command

import kgsim
from kgsim import InputError, ServerError
from kgsim.questions import free_form
from tests.conftest import WORLDS, unique_name
from tests.project.test_docs import commands

MANY = "UNWIND range(1, 1000000000000) AS n "


def test_help_lists_each_command_once_under_its_job(offline):
    shown = offline("--help")
    for name in get_command(app).commands:
        assert len(re.findall(rf"^  {name} ", shown, re.MULTILINE)) == 1, name
    assert re.search(r"^Ask why:\n  why .*\n  why-not ", shown, re.MULTILINE)
    assert re.search(r"^Use leverage:\n  bribe ", offline("do", "--help"), re.MULTILINE)


def test_help_names_no_python_type(offline):
    for name, _ in commands(get_command(app)):
        assert not re.findall(
            r"[<{]\w|\bTEXT\b|INTEGER|'MATCH", offline(*name.split(), "--help")
        ), name


def test_waiting_for_a_worlds_lock_is_said_once(db, village, caplog):
    world = village()

    def hold(transaction):
        world._stored.hold(transaction)
        waiter = pool.submit(world.step)
        deadline = time.monotonic() + 60
        while not caplog.messages and time.monotonic() < deadline:
            time.sleep(0.1)
        return waiter

    with ThreadPoolExecutor() as pool:
        assert db._store.write(hold).result().tick == 1
    assert caplog.messages == ["Waiting for another process to finish with this world."]


def test_a_query_is_limited_in_rows(cli, village, monkeypatch):
    world = village()
    assert world.query(MANY + "RETURN n", limit=2) == [{"n": 1}, {"n": 2}]
    assert "1,000 rows, and there are more" in cli("query", MANY + "RETURN n", "-w", world.name)
    monkeypatch.setattr(free_form, "MOST_ROWS", 10)
    assert len(world.query("UNWIND range(1, 10) AS n RETURN n")) == 10
    with pytest.raises(InputError, match="over 10 rows"):
        world.query(MANY + "RETURN n")
    with pytest.raises(InputError, match="only reads"):
        world.query("UNWIND range(1, 9) AS n CREATE (:Mine) RETURN n", limit=1)


def test_a_query_is_limited_in_time(cli, village):
    slow = ("query", MANY + "RETURN count(n % 7)", "-w", village().name)
    assert "ran for over 0.5 s. Narrow it, or raise its timeout.\n" in cli(
        *slow, "--timeout", 0.5, status=2
    )


def test_advice_names_only_the_settings_that_were_used(address):
    with pytest.raises(ServerError, match="Check `username` and `password`"):
        kgsim.connect(address.uri, password="not-the-password")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(ServerError, match=r"Check that it is running\.$"):
            kgsim.connect(f"bolt://127.0.0.1:{closed.getsockname()[1]}")


@pytest.mark.parametrize(
    "command",
    [
        ["beliefs", "caf\udce9"],
        ["why", "ada", "caf\udce9"],
        ["use", "caf\udce9"],
        ["query", "RETURN 'caf\udce9'"],
        ["do", "owe", "ada", "ben", "--description", "caf\udce9"],
        ["do", "event", "crime", "--place", "inn", "--id", "caf\udce9"],
    ],
)
def test_an_argument_that_is_not_utf_8_is_named(cli, village, command):
    world = village()
    cli("use", world.name)
    assert re.search(r"The argument '.*caf\?.*' is not UTF-8", cli(*command, status=2))
    assert world.status().actions == 0


def test_text_that_is_not_unicode_is_refused_by_the_api(db):
    with pytest.raises(InputError, match="not valid Unicode"):
        db.open("caf\udce9")


# The command line, but with a Ctrl-C as it imports a given module.
INTERRUPTED = """
import signal, sys
class Finder:
    def find_spec(self, name, *rest):
        if name == sys.argv[1]:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt as interrupt:
                raise ImportError(name) if name == "yaml" else interrupt
sys.meta_path.insert(0, Finder())
from kgsim.cli.main import main
main(["check", "whiterun"])
"""


@pytest.mark.parametrize("module", ["typer", "kgsim.records", "pydantic", "yaml"])
def test_ctrl_c_during_start_up_ends_quietly(module):
    command = [sys.executable, "-c", INTERRUPTED, module]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stderr) == (130, "")


def test_progress_never_runs_backwards(db, write):
    from kgsim.api.demo import play
    from kgsim.authoring.story_loading import read_story

    source = WORLDS / "mill-lane.yaml"
    moves = [
        {"at": f"day 1 {hour}:00", "move": {"who": "you", "place": "inn"}} for hour in (10, 14)
    ]
    story = write({"world": str(source), "until": "day 1 18:00", "actions": moves})
    world = db.init(source, name=unique_name())
    for work in (
        lambda show: list(play(world, read_story(story).story, show)),
        lambda show: world.replay(source, unique_name(), progress=show),
        lambda show: db.what_if(story, silence="ada", claim="flour-theft", seeds=2, progress=show),
    ):
        shares = defaultdict(list)
        work(lambda task, done, total, seen=shares: total and seen[task].append(done / total))
        assert any(len(own) > 2 for own in shares.values())
        assert shares == {task: sorted(own) for task, own in shares.items()}


def test_stored_sentences_agree_with_their_people(village):
    world = village("npcs: {you: {name: You, player: true, schedule: inn}}")
    world.do.owe("you", "ada")
    assert [owed.description for owed in world.npc("you").obligations] == ["You owe Ada"]
    assert world.do.ask("ada", "ada").log[0].text == "Had You ask Ada about themselves"
