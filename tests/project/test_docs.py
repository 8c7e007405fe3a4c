"""The manual covers the product, and its examples run."""

import inspect
import re
import shlex
from pathlib import Path

import pytest
from kgsim.cli.app import app
from typer.main import get_command

import kgsim
from kgsim.authoring.models.script_functions import SCRIPT_FUNCTIONS
from kgsim.questions.log import KINDS
from scripts.write_reference import generated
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


def first_cells(page, heading):
    """The code in the first column of the tables under a heading, with each row's whole text."""
    section = (DOCS / page).read_text("utf-8").partition(f"# {heading}\n")[2].partition("\n## ")[0]
    return [
        code
        for cell in re.findall(r"^\| (`.*?) \|", section, re.MULTILINE)
        for code in re.findall("`(.*?)`", cell)
    ]


def test_the_manual_lists_just_the_commands_and_options_that_there_are():
    common = {code.split()[0] for code in first_cells("commands.md", "Common options")}
    listed = {
        re.match(r"[a-z]+(?:[ -][a-z]+)?", code)[0]: set(re.findall(r"--[a-z-]+", code)) - common
        for code in first_cells("commands.md", "Commands")
    }
    real = {
        name: {p.opts[0] for p in command.params if p.opts[0].startswith("--")} - common
        for name, command in commands(get_command(app))
        if not name.startswith("do ")  # which have a generated page
    }
    assert listed == real | {"do": set()}


def test_the_kinds_of_log_entry_in_the_manual_are_those_that_log_takes():
    section = (DOCS / "commands.md").read_text("utf-8").partition("## Kinds of log entry")[2]
    listed = "".join(re.findall(r"^\| (`.*?) \|", section, re.MULTILINE))
    assert set(re.findall(r"\w+", listed)) == set(KINDS)


@pytest.mark.parametrize(
    ("heading", "owner"), [("Connecting", kgsim.Database), ("A `World`", kgsim.World)]
)
def test_the_manual_lists_just_the_methods_and_arguments_that_there_are(heading, owner):
    calls = (re.fullmatch(r"(\w+)\((.*)\)", code) for code in first_cells("python.md", heading))
    listed = {call[1]: set(re.findall(r"(?:^|, )(\w+)", call[2])) for call in calls if call}
    assert listed == {
        name: set(inspect.signature(method).parameters) - {"self", "progress"}
        for name, method in vars(owner).items()
        if inspect.isfunction(method) and not name.startswith("_")
    }


def test_every_export_is_in_the_manual():
    named = set(re.findall(r"`(?:kgsim\.)?(\w+)[`(]", (DOCS / "python.md").read_text("utf-8")))
    assert set(kgsim.__all__) - named == set()


def test_the_manual_lists_just_the_error_codes_that_there_are():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "kgsim").rglob("*.py"))
    codes = set(re.findall(r'\bcode ?= ?"(\w+)"', source))
    listed = {
        code for page in ("python.md", "service.md") for code in first_cells(page, "Error codes")
    }
    assert listed == codes


def test_the_manual_lists_just_the_functions_that_a_script_can_call():
    assert first_cells("ink-and-yarn.md", "What a script can call") == [
        f"{name}({', '.join(own.parameters)})" for name, own in SCRIPT_FUNCTIONS.items()
    ]


def test_the_generated_files_are_current():
    """If they are not, run scripts/write_reference.py."""
    assert [
        path for path, text in generated().items() if (ROOT / path).read_text("utf-8") != text
    ] == []


def test_links_lead_somewhere():
    for page in (*ROOT.glob("*.md"), *DOCS.glob("*.md")):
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
    assert "jarl-death" not in said['kgsim beliefs bergritte --at "day 1 12:00"']
    assert "A lie: You made this up." in said["kgsim why hulda jarl-death"]
    assert "Idolaf became Belethor" in said["kgsim cause accuse/olfina/t73"]
    why = said["kgsim why bergritte jarl-death"].splitlines()
    shown = re.search(r"```text\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)
    assert set(shown[1].splitlines()) <= set(why)


def test_the_small_mystery_is_solved(cli, write, monkeypatch, db):
    monkeypatch.chdir(write(blocks("mysteries.md", "yaml")[0], "silver.yaml").parent)
    said = [cli(*shlex.split(line)[1:]) for line in blocks("mysteries.md", "sh")[0].splitlines()]
    db.drop("the-silver")
    assert "You named Ada: proved." in said[-1]


def test_the_python_example_runs(cli, capsys):
    for program in blocks("python.md", "python"):
        exec(program, {})
    printed = capsys.readouterr().out
    assert " told " in printed


def test_the_guide_for_games_runs(cli, capsys):
    exec("".join(blocks("games.md", "python")), {})
    assert capsys.readouterr().out.splitlines() == [
        "Ada wants to go to inn",
        "25 coins? Lucky you.",
        "Seen by ['ben', 'dog']",
        "not_together Cole is not here.",
        "Ben committed a theft against Ada at inn",
        "['You went from inn to gate']",
        "['lines.envy']",
    ]


def test_the_readmes_town_runs_in_its_program(cli, capsys, write, monkeypatch, db):
    monkeypatch.chdir(write(blocks("../README.md", "yaml")[0], "mill.yaml").parent)
    exec(blocks("../README.md", "python")[0], {})
    db.drop("mill")
    assert "ada witnessed Cole stole the flour\nben told" in capsys.readouterr().out


def test_the_manual_names_only_files_and_statements_that_there_are():
    text = "".join(page.read_text("utf-8") for page in DOCS.glob("*.md"))
    paths = re.findall(r"`((?:kgsim|cli|clients|cypher|tests|scripts)/[\w/.~]*)`", text)
    assert [path for path in paths if "name." not in path and not (ROOT / path).exists()] == []
    table = (DOCS / "rules.md").read_text("utf-8").partition("|---|\n")[2].partition("\n\n")[0]
    named = re.findall(r"`(\w+)`", table)
    assert named and [n for n in named if not (ROOT / f"cypher/tick/{n}.cypher").exists()] == []


def test_the_example_queries_find_something(db):
    world = db.init("whiterun", name=unique_name(), seed=16)
    world.step(duration="2d", log=False)
    queries = blocks("graph.md", "cypher")
    assert queries and [query for query in queries if not world.query(query)] == []


def test_the_guide_to_stories_is_true(db, write, kgsim_world):
    found = db.test(write(blocks("stories.md", "yml")[0]), seeds=1)
    assert [verdict.passed for verdict in found.expectations] == [True, True, False]
    assert "Caius" in found.expectations[2].reason
    example = {}
    exec(blocks("stories.md", "python")[0], example)
    example["test_the_court_sees_it"](kgsim_world)


def test_the_guide_to_solving_finds_the_hole_and_mends_it(cli, write, monkeypatch):
    monkeypatch.chdir(write(blocks("solving.md", "yaml")[0], "fire.yaml").parent)
    write(blocks("solving.md", "yml")[0], "mended.yaml")
    lines = "".join(blocks("solving.md", "sh")).splitlines()
    said = [cli(*shlex.split(line)[1:], status=int(n == 1)) for n, line in enumerate(lines)]
    assert blocks("solving.md", "text")[0].strip() in " ".join(said[1].split())
    assert "ashes, confession, saw-it." in said[1]
    assert "Solved 4 of 4" in said[2]


def test_the_guide_to_language_models_keeps_its_secrets(cli, capsys, write, monkeypatch, db):
    monkeypatch.chdir(write(blocks("language-models.md", "yaml")[0], "court.yaml").parent)
    lines = blocks("language-models.md", "sh")[0].splitlines()
    for said in [cli(*shlex.split(line)[1:]) for line in lines][1:]:
        assert re.findall("feast|no danger|poison|1234", said) == ["no danger", "feast"]
    assert said.strip() == blocks("language-models.md", "text")[0].strip()
    exec(blocks("language-models.md", "python")[0], {})
    db.drop("court")
    assert capsys.readouterr().out.endswith("lie\n")
