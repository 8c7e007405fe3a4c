"""One real Neo4j for the whole run, and ways to make worlds in it."""

import gc
import itertools
import json
import os
import textwrap
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest
import typer.main
from hypothesis import HealthCheck, settings

WORLDS = Path(__file__).parent / "data"
CLIENTS = Path(__file__).parents[1] / "clients"
DROPPERS = (
    "adding", "changes", "clients", "commands", "commands_and_keys", "control_codes",
    "dead_content", "descent", "docs", "effect_loops", "failed_actions", "faults", "forks",
    "full_disk", "keys", "little_memory", "manual", "messages", "migrations", "overwriting",
    "patching", "quickloads", "random_player", "replay_ids", "rewinding", "saves", "small_saves",
    "stale_handles", "storage", "stories", "transaction_sizes", "warm_up",
)  # fmt: skip
APART = (
    "blindness", "clients", "cluster", "costs", "dashboard", "experiments", "failed_actions",
    "fairness", "faults", "forms", "made_mysteries", "managed_server", "manual", "map", "mcp",
    "migrations", "neo4j_browser", "schema", "service", "solving", "transaction_sizes", "tuning",
    "views", "voice", "warm_up",
)  # fmt: skip
LONGEST = ("drops", "managed_server", "service", "cluster")
JAVA_OPTIONS = (
    # A server that lives for minutes never earns back the compiler's deepest work.
    "-XX:MaxInlineLevel=5", "-XX:FreqInlineSize=70", "-XX:InlineSmallCode=700",
)  # fmt: skip
_numbers = itertools.count()
_built_once = cache(typer.main.get_command)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--examples", type=int, default=3, help="How many Schemathesis tries a route.")
    parser.addoption("--play-seed", type=int, default=1, help="The random player's seed.")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Workers share the database, so the files that drop worlds, or count them, take turns."""
    for item in items:
        name = item.path.stem.removeprefix("test_")
        name = "service" if item.path.parent.name == "service" else name  # which share one
        name = "clients" if item.path.parents[1] == CLIENTS else name
        item.add_marker(pytest.mark.xdist_group("drops" if name in DROPPERS else name))
        if name in APART:
            item.add_marker(pytest.mark.apart)
        needs_server = "kgsim_address" in item.fixturenames or name == "managed_server"
        if not needs_server and not item.get_closest_marker("slow"):
            item.add_marker(pytest.mark.quick)
    # The longest groups start first, so that neither worker is left with one at the end.
    items.sort(key=lambda item: item.get_closest_marker("xdist_group").args[0] not in LONGEST)
    # Or the collector searches all that has been imported, again and again.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def _away_from_the_users_data(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("NEO4J_", "KGSIM_")) and name not in (
                "KGSIM_CACHE",
                "KGSIM_MIRROR",
            ):
                patch.delenv(name)
        patch.setenv("KGSIM_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("JAVA_TOOL_OPTIONS", " ".join(JAVA_OPTIONS))
        yield


@pytest.fixture(scope="session")
def address(kgsim_address):
    return kgsim_address


@pytest.fixture(scope="session")
def db(kgsim_db):
    return kgsim_db


def unique_name():
    return f"test-{os.getpid()}-{next(_numbers)}"


def draws(usual, thorough):
    """How many seeds or examples a sweep takes. THOROUGH=1 asks for the longer one."""
    return thorough if os.environ.get("THOROUGH") else usual


def rewritten(change):
    """In place of `store.statement`: gives each statement with `change(name, text)` as its text."""
    from kgsim.graph.statements import statement

    def find(name):
        usual = statement(name)
        return SimpleNamespace(parameters=usual.parameters, text=change(name, usual.text))

    return find


@pytest.fixture
def write(tmp_path):
    """Write YAML to a file, and give its path."""

    def write(text, name=None):
        path = tmp_path / (name or f"{unique_name()}.yaml")
        path.parent.mkdir(parents=True, exist_ok=True)
        text = textwrap.dedent(text).lstrip("\n") if isinstance(text, str) else json.dumps(text)
        path.write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture
def village(db, write):
    """The village with some YAML laid over it. It must still verify when the test ends."""
    made = []

    def make(text="", seed=0, over="", varied=False):
        source = WORLDS / ("village.yaml" if varied else "plain-village.yaml")
        for layer in (over, text):
            source = write(f"extends: {json.dumps(str(source))}\n{textwrap.dedent(layer)}")
        made.append(db.init(source, name=unique_name(), seed=seed))
        return made[-1]

    yield make
    for world in made:
        assert [check for check in world.verify().checks if not check.passed] == []


@pytest.fixture
def over_seeds(db, write):
    """One world for each of many seeds, stepped together. Gives the worlds and their logs."""

    def run(content, seeds, ticks):
        source = write(content)
        worlds = [db.init(source, name=unique_name(), seed=seed) for seed in range(seeds)]
        return worlds, [entry for report in db.step(worlds, ticks) for entry in report.log]

    return run


@pytest.fixture
def cli(address, offline, monkeypatch):
    """Run a command against the test server, as a user's own."""
    monkeypatch.setenv("NEO4J_URI", address.uri)
    monkeypatch.setenv("NEO4J_PASSWORD", address.password)
    return offline


@pytest.fixture
def offline(tmp_path, monkeypatch, capsys):
    """Run a command in this process. One that tried to reach a database would fail."""
    from kgsim.cli.main import main

    monkeypatch.setenv("KGSIM_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("NEO4J_URI", "no database")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr(typer.main, "get_command", _built_once)

    def run(*arguments, status=0):
        """Gives parsed JSON, or else text: stdout, or stderr for a failure."""
        capsys.readouterr()
        with pytest.raises(SystemExit) as ending:
            main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        assert ending.value.code == status, out + err
        assert "Traceback" not in err
        if "--json" in arguments and out:
            return json.loads(out)
        return out + err if status else out

    return run
