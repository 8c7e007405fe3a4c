"""The manual covers the product, and its examples run."""

import re
import shlex
from pathlib import Path

import pytest
from kgsim.cli.app import app
from typer.main import get_command

import kgsim
from kgsim.queries.log import KINDS
from scripts.write_reference import reference
from tests.conftest import unique_name

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def commands(group, prefix=""):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{name} ")
        else:
            yield prefix + name, command


def test_every_command_and_option_is_in_the_manual():
    page = (DOCS / "commands.md").read_text("utf-8")
    for name, command in commands(get_command(app)):
        assert re.search(f"`{name}[ `]", page), name
        for option in (p.opts[0] for p in command.params if p.opts[0].startswith("--")):
            assert option in page, (name, option)


def test_the_kinds_of_log_entry_in_the_manual_are_those_that_log_takes():
    section = (DOCS / "commands.md").read_text("utf-8").partition("## Kinds of log entry")[2]
    listed = "".join(re.findall(r"^\| (`.*?) \|", section, re.MULTILINE))
    assert set(re.findall(r"\w+", listed)) == set(KINDS)


def test_every_export_is_in_the_manual():
    page = (DOCS / "python.md").read_text("utf-8")
    methods = [name for owner in (kgsim.World, kgsim.Database) for name in vars(owner)]
    assert [n for n in (*kgsim.__all__, *methods) if n not in page and n[0] != "_"] == []


def test_the_reference_of_keys_is_current():
    assert (DOCS / "keys.md").read_text("utf-8") == reference()


def test_links_lead_somewhere():
    for page in (ROOT / "README.md", *DOCS.glob("*.md")):
        for file, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", page.read_text("utf-8")):
            text = (page.parent / file if file else page).read_text("utf-8", "replace")
            headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
            anchors = [re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings]
            assert not anchor or anchor in anchors, (page.name, file, anchor)


@pytest.mark.parametrize(
    "page", sorted(page.name for page in DOCS.glob("*.md") if blocks(page.name, "yaml"))
)
def test_example_worlds_are_clean(page, write):
    for text in blocks(page, "yaml"):
        found = kgsim.check(write(text))
        assert (found.errors, found.warnings) == ([], [])


def test_the_tutorial_runs(cli, db, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said = {}
    for line in "".join(blocks("tutorial.md", "sh")).splitlines():
        said[line] = cli(*shlex.split(line)[1:])
    assert "jarl-death" not in said['kgsim beliefs olfrid --at "day 2 12:00"']
    assert "(not believed)" in said["kgsim why hulda jarl-death"]
    assert "Idolaf became Belethor" in said["kgsim cause accuse/olfina/t73"]
    why = said["kgsim why olfrid jarl-death"].splitlines()
    shown = re.search(r"```text\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)
    assert set(shown[1].splitlines()) <= set(why)


def test_the_python_example_runs(cli, capsys):
    for program in blocks("python.md", "python"):
        exec(program, {})
    assert " told " in capsys.readouterr().out


def test_the_example_queries_find_something(db):
    world = db.init("whiterun", name=unique_name(), seed=16)
    world.step(duration="2d", log=False)
    assert all(world.query(query) for query in blocks("graph.md", "cypher"))


def test_the_guide_to_stories_is_true(db, write, kgsim_world):
    found = db.test(write(blocks("stories.md", "yml")[0]), seeds=1)
    assert [verdict.passed for verdict in found.expectations] == [True, True, False]
    assert "Caius" in found.expectations[2].reason
    example = {}
    exec(blocks("stories.md", "python")[0], example)
    example["test_the_court_sees_it"](kgsim_world)
