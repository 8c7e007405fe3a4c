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
MANUAL = [ROOT / "README.md", *DOCS.glob("*.md"), *ROOT.glob("clients/*/README.md")]
MOST_WORDS = 28_000


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def commands(group, prefix=""):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{name} ")
        else:
            yield prefix + name, command


def section(page, heading):
    return (DOCS / page).read_text("utf-8").partition(f"# {heading}\n")[2].partition("\n## ")[0]


def listed(text):
    """The names that head the items of a list, as in "- `one`, `two`: meaning"."""
    return set(re.findall(r"\w+", "".join(re.findall(r"^ *- (`[\w`, ]+`): ", text, re.MULTILINE))))


def test_the_manual_has_each_command_with_its_options():
    for name, command in commands(get_command(app)):
        if name.startswith("do "):
            assert section("actions.md", name.removeprefix("do ").replace("-", "_")), name
        else:
            text = section("commands.md", f"`kgsim {name}`")
            flags = {p.opts[0] for p in command.params if p.opts[0].startswith("--")}
            assert text and flags <= set(re.findall(r"--[a-z-]+", text)), name


def test_the_kinds_of_log_entry_in_the_manual_are_those_that_log_takes():
    assert listed(section("records.md", "LogEntry")) == set(KINDS)


@pytest.mark.parametrize("owner", [kgsim.Database, kgsim.World])
def test_the_manual_explains_each_method(owner):
    public = {name: member for name, member in vars(owner).items() if not name.startswith("_")}
    text = section("python.md", owner.__name__)
    assert re.findall(r"^### (\w+)", text, re.MULTILINE) == list(public)
    assert [name for name, member in public.items() if not inspect.getdoc(member)] == []


def test_every_export_is_in_the_manual():
    pages = ("python.md", "records.md", "errors.md")
    assert [name for name in kgsim.__all__ if not any(section(p, name) for p in pages)] == []


def test_the_manual_lists_just_the_error_codes_that_there_are():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "kgsim").rglob("*.py"))
    assert listed(section("errors.md", "Errors")) == set(re.findall(r'\bcode ?= ?"(\w+)"', source))


def test_the_manual_lists_just_the_functions_that_a_script_can_call():
    text = section("../clients/ink/README.md", "What a script can call")
    assert re.findall(r"^\| `(.*?)`", text, re.MULTILINE) == [
        f"{name}({', '.join(function.parameters)})" for name, function in SCRIPT_FUNCTIONS.items()
    ]


@pytest.fixture(scope="module")
def generated_files():
    return {ROOT / path: text for path, text in generated().items()}


def test_the_generated_files_are_current(generated_files):
    """If they are not, run scripts/write_reference.py."""
    assert [path for path, text in generated_files.items() if path.read_text("utf-8") != text] == []


def test_the_manual_is_short(generated_files):
    written = [page for page in MANUAL if page not in generated_files]
    assert sum(len(page.read_text("utf-8").split()) for page in written) <= MOST_WORDS


def test_links_lead_somewhere():
    """Links in docstrings are checked too, since the generated pages hold them."""
    for page in (*MANUAL, ROOT / "CHANGELOG.md"):
        for file, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            assert target.exists(), (page, file)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
                anchors = [re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings]
                assert anchor in anchors, (page, file, anchor)


@pytest.mark.parametrize(
    "page", sorted(str(page.relative_to(ROOT)) for page in MANUAL if blocks(page, "yaml"))
)
def test_example_worlds_are_clean(page, write):
    for text in blocks(ROOT / page, "yaml"):
        found = kgsim.check(write(text))
        assert (found.errors, found.warnings) == ([], [])


def test_the_tutorial_runs(cli, db, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said = {}
    for line in "".join(blocks("tutorial.md", "sh")).splitlines():
        said[line] = cli(*shlex.split(line)[1:])
    assert "jarl-death" not in said['kgsim beliefs danica --at "day 1 12:00"']
    assert "A lie: You made this up." in said["kgsim why belethor jarl-death"]
    assert "Idolaf became Belethor" in said["kgsim cause accuse/olfina/t73"]
    why = said["kgsim why danica jarl-death"].splitlines()
    shown = re.search(r"```text\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)
    assert set(shown[1].splitlines()) <= set(why)


def test_the_small_mystery_is_solved(cli, write, monkeypatch, db):
    monkeypatch.chdir(write(blocks("mysteries.md", "yaml")[0], "silver.yaml").parent)
    said = [cli(*shlex.split(line)[1:]) for line in blocks("mysteries.md", "sh")[0].splitlines()]
    db.drop("the-silver")
    assert "You named Ada: proved." in said[-1]


def test_the_guide_to_minds_runs(cli, write, monkeypatch, db):
    monkeypatch.chdir(write(blocks("minds.md", "yaml")[0], "barn.yaml").parent)
    said = [cli(*shlex.split(line)[1:]) for line in blocks("minds.md", "sh")[0].splitlines()]
    db.drop("the-barn")
    assert "Rook saw Wren see it" in said[1] and "no grounds" in said[2]
    assert "Rook has managed to bribe Wren" in said[4] and "chose to buy silence" in said[5]


def test_the_guides_for_games_and_saves_run(cli, capsys):
    program = {}
    exec("".join(blocks("games.md", "python") + blocks("saves.md", "python")), program)
    with program["db"] as db:
        db.drop("playthrough"), db.drop("road")
    assert capsys.readouterr().out.splitlines() == [
        "Ada wants to go to inn",
        "25 coins? Lucky you.",
        "Seen by ['ben']",
        "not_together 'cole' is not here.",
        "Ben committed a theft against Ada at inn",
        "['You went from inn to gate']",
        "carter says: Kit committed a theft against Ada at Ash.",
        "Bread costs 23",
        "Bounty: 150",
        "[]",
        "['lines.envy']",
    ]


def test_the_readmes_town_runs_in_its_program(cli, capsys, write, monkeypatch, db):
    monkeypatch.chdir(write(blocks("../README.md", "yaml")[0], "mill.yaml").parent)
    exec(blocks("../README.md", "python")[0], {})
    db.drop("mill")
    assert "ada witnessed Cole stole the flour\nben told" in capsys.readouterr().out


def test_the_manual_names_only_files_that_there_are():
    text = "".join(page.read_text("utf-8") for page in MANUAL)
    paths = re.findall(r"`((?:kgsim|cli|clients|cypher|tests|scripts)/[\w/.~]*)`", text)
    assert [path for path in paths if "name." not in path and not (ROOT / path).exists()] == []


def test_the_example_queries_find_something(db):
    world = db.init("whiterun", name=unique_name(), seed=16)
    world.step(duration="2d", log=False)
    queries = blocks("graph.md", "cypher")
    assert queries and [query for query in queries if not world.query(query)] == []


def test_the_guide_to_stories_is_true(db, write, kgsim_world):
    found = db.test(write(blocks("testing.md", "yml")[0]), seeds=1)
    assert [verdict.passed for verdict in found.expectations] == [True, True, False]
    assert "Caius" in found.expectations[2].reason
    example = {}
    exec(blocks("testing.md", "python")[0], example)
    example["test_the_court_sees_it"](kgsim_world)


@pytest.mark.apart
def test_the_guide_to_solving_finds_the_hole_and_mends_it(cli, write, monkeypatch):
    monkeypatch.chdir(write(blocks("testing.md", "yaml")[0], "fire.yaml").parent)
    write(blocks("testing.md", "yml")[1], "mended.yaml")
    lines = "".join(blocks("testing.md", "sh")).splitlines()
    said = [cli(*shlex.split(line)[1:], status=int(n == 1)) for n, line in enumerate(lines)]
    assert blocks("testing.md", "text")[0].strip() in " ".join(said[1].split())
    assert re.findall(r"^In seed \d: The \w+ '([\w-]+)'", said[1], re.M) == [
        "ashes",
        "confession",
        "saw-it",
    ]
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


def test_the_guide_to_speech_gives_each_a_voice(cli, write, monkeypatch, db):
    monkeypatch.chdir(write(blocks("speech.md", "yaml")[0], "inn.yaml").parent)
    said = [cli(*shlex.split(line)[1:]) for line in blocks("speech.md", "sh")[0].splitlines()]
    db.drop("inn")
    assert "My wife is selling the mill. That's all." in said[1]
    assert "I mean to sell the mill!" in said[2]
