"""Conventions that import-linter cannot hold."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def nodes(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            yield path, node


def test_the_tick_imports_nothing_inside_a_function():
    imports = [
        (path, node)
        for path, node in nodes("kgsim/tick")
        if isinstance(node, ast.Import | ast.ImportFrom)
    ]
    assert imports
    assert [(path.name, node.lineno) for path, node in imports if node.col_offset] == []


def test_the_command_line_touches_no_private_part_of_the_library():
    private = [
        (path.name, node.attr)
        for path, node in nodes("cli")
        if isinstance(node, ast.Attribute)
        and re.match("_[a-z]", node.attr)
        and getattr(node.value, "id", None) != "self"
    ]
    assert private == []


def test_no_message_of_the_library_names_a_flag():
    flags = [
        (path.name, node.value)
        for path, node in nodes("kgsim")
        if isinstance(node, ast.Constant) and re.search(r"\s--[a-z]", str(node.value))
        if path.parent.name != "commands"  # whose examples are for the command line's help
    ]
    assert flags == []


def test_no_variable_is_called_own():
    found = [
        (path.name, node.lineno)
        for folder in ("kgsim", "cli", "scripts", "benchmarks")
        for path, node in nodes(folder)
        if "own" in (getattr(node, key, None) for key in ("id", "arg", "name", "asname"))
    ]
    assert found == []
