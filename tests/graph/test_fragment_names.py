"""Fragments are spliced in as text, so a caller's variable could stand in for one of their own."""

import re
from importlib.resources import files

import pytest

from kgsim.graph import statements

CALL = r"@(\w+)\("
IN_A_PATTERN = (
    r"(?<![\w@])\((\w+)(?:[: ][^()]*)?\)(?=[-<])|(?<=[->])\((\w+)(?=[:) ])|-\[(\w+)(?=[:\]])"
)
A_VARIABLE = r"(?<![\w.$:@])(\w+)\b(?!\(|:[^A-Z])"


def code_of(name):
    text = files("kgsim.cypher").joinpath(f"{name}.cypher").read_text("utf-8")
    return re.sub(r"//.*|'[^']*'", "", text)


def matched_by(fragment):
    """The variables that its patterns bind, and those of the fragments that it calls."""
    name = f"fragments/{fragment}"
    code, declared = code_of(name), statements.fragment(name)
    matched = {"".join(found) for found in re.findall(IN_A_PATTERN, code)}
    matched = matched.union(*map(matched_by, re.findall(CALL, code)))
    return matched - {*declared.parameters, *declared.gives, *re.findall(r"\bAS (\w+)", code)}


def shared_names(name):
    code, given = code_of(name), set()
    for call in re.finditer(CALL, code):
        used = given.union(re.findall(A_VARIABLE, code[: code.index(")", call.end())]))
        yield from ((name, call[1], matched) for matched in matched_by(call[1]) & used)
        given.update(statements.fragment(f"fragments/{call[1]}").gives)


@pytest.mark.parametrize("folder", [*statements.FOLDERS, "fragments"])
def test_no_caller_has_used_a_name_that_its_fragment_matches(folder):
    """Even one that has gone out of scope, since that is hard to tell and easy to avoid."""
    assert [found for name in statements.names(folder) for found in shared_names(name)] == []
