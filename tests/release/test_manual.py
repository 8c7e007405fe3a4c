"""A program that follows the last release's manual still works."""

import re
import shlex

import pytest

import kgsim
from kgsim.authoring.models.content import Content
from kgsim.authoring.models.rules import DELETED_RULES
from kgsim.authoring.reading.sources import SourceReader
from kgsim.authoring.reading.validation import validate
from tests.release.manual import pages

# Their commands start a server or wait for a person, or take files that the page does not show.
NOT_RUN = {"ink-and-yarn", "patching", "server", "service", "validation", "README", "javascript"}
PAGES = {
    page: kept
    for page, blocks in pages().items()
    if (kept := [block for block in blocks if block[0] != "sh" or page not in NOT_RUN])
}
FIRST = {"senses": [("sh", "kgsim init senses.yaml")]}
SHOWS = {
    "README": "ada witnessed",
    "games": "Seen by ['ben', 'dog']",
    "language-models": "lie\n",
    "mysteries": "proved",
    "python": " told ",
    "solving": "1 of 1",
}
MADE = {
    "whiterun", "harbour", "mill", "the-vault", "the-alibi", "court", "the-silver",
    "town", "senses", "the-miller-s-loss",
}  # fmt: skip


@pytest.fixture
def no_worlds_of_the_manual(db):
    def drop():
        for name in MADE.intersection(db.worlds()):
            db.drop(name)

    drop()
    yield
    drop()


@pytest.mark.usefixtures("no_worlds_of_the_manual")
@pytest.mark.parametrize("page", PAGES)
def test_its_programs_run(page, cli, db, write, kgsim_world, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = FIRST.get(page, []) + PAGES[page]
    programs = "".join(text for language, text in blocks if language in ("sh", "python"))
    files = iter(dict.fromkeys(re.findall(r"(?<![\w/-])[\w-]+\.yaml", programs)))
    for text in (text for language, text in blocks if language in ("yaml", "yml")):
        is_whole = ("yaml", text) in blocks or text.startswith("extends:")
        if is_whole:
            assert kgsim.check(write(text, next(files, None))).errors == []
        elif text.startswith("world:"):
            verdicts = db.test(write(text), seeds=1).expectations
            assert [verdict.passed for verdict in verdicts] == [True, True, False]
        else:
            part = SourceReader().read(write(text))
            is_of_a_line = part.keys() <= {"requires", "then"}
            content = {"lines": {"hi": {"text": "Hi", **part}}} if is_of_a_line else part
            assert validate(Content, content)[1] == []
    said, names = "", {}
    for language, text in blocks:
        if language == "python":
            exec(text, names)
            said += capsys.readouterr().out
        for line in text.splitlines() if language == "sh" else ():
            words = shlex.split(line.replace("--seeds 4", "--seeds 1"))  # which is quicker
            said += cli(*words[1:])
    for name in (name for name in names if name.startswith("test_")):
        names[name](kgsim_world)
    assert SHOWS.get(page, "") in said


def test_the_pages_that_matter_most_are_there():
    assert {*SHOWS, *FIRST, "tutorial", "stories"} <= PAGES.keys()


@pytest.mark.parametrize("rule", DELETED_RULES)
def test_a_switch_that_has_gone_is_refused_with_its_place_and_the_fix(write, rule):
    (problem,) = kgsim.check(write(f"npcs: {{ada: {{}}}}\nrules:\n  {rule}: false")).errors
    assert (problem.line, problem.column) == (3, 3)
    assert problem.fix.endswith("Remove the line.")
