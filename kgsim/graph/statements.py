"""Load Cypher files, and splice in the fragments that they call.

`@name(a, b)` stands for `fragments/name.cypher`. That file's first line names its parameters, and
its body uses them as `@a`. Only the package's own text is spliced: data travels as parameters.
"""

import re
from functools import cache
from importlib.resources import files

_CALL = re.compile(r"@(\w+)\(")
_PARAMETER = re.compile(r"@(\w+)\b(?!\()")
_COMMENT = re.compile(r"^\s*//.*\n", re.MULTILINE)
_NODE = r"\((?:[^()]|\([^()]*\))*\)"
_LOOKUP = re.compile(
    r"MATCH (?=\((\w+:\w+) \{(kgsim_\w+): [^,}]+(?:(, id):|\}))"
    rf"{_NODE}(?:<?-\[[^]]*\]->?{_NODE})*(?=\s|$)(?!\s+USING)"
)


@cache
def statement(name: str) -> str:
    """The full text of a statement such as `tick/gossip`. Its parameters go in one map, `given`."""
    text = _expand(_COMMENT.sub("", _read(name)))
    # On a database that is still empty, a scan looks as cheap as a seek, and would be kept.
    text = _LOOKUP.sub(r"\g<0> USING INDEX \1(\2\3)", text)
    text = text.replace("USING INDEX ", "USING INDEX SEEK ")
    # Planning takes up to seconds. Neo4j would plan again as its statistics drift, and for each
    # size of a list parameter, yet every plan here starts from an index whatever those are.
    return "CYPHER replan=skip\n" + re.sub(r"\$(\w+)", r"$given.\1", text)


@cache
def reads(name: str) -> frozenset[str]:
    """Every word that a statement could use as a key of one of its maps."""
    words = set(re.findall(r"\.(\w+)", text := statement(name)))
    return frozenset(
        words | ({"public_trust", "private_trust", "secret_trust"} if "'_trust'" in text else set())
    )


@cache
def draws(name: str) -> tuple[str, ...]:
    """The purposes for which a statement draws."""
    return tuple(set(re.findall(r"\.salts\.(\w+)", statement(name))))


def fill(name: str, *arguments: str) -> str:
    """A file that has parameters, with these in their places."""
    text = _read(name)
    parameters = re.findall(r"\w+", text[text.index("(") : text.index(")")])
    values = dict(zip(parameters, arguments, strict=True))
    body = _COMMENT.sub("", text).strip()
    return _expand(_PARAMETER.sub(lambda found: values[found[1]], body))


def names(folder: str) -> list[str]:
    entries = files("kgsim.cypher").joinpath(folder).iterdir()
    return sorted(
        f"{folder}/{entry.name.removesuffix('.cypher')}"
        for entry in entries
        if entry.name.endswith(".cypher")
    )


def header(name: str) -> str:
    """The first line of a statement's comment, which says what it is for."""
    return _read(name).splitlines()[0].removeprefix("// ")


@cache
def _read(name: str) -> str:
    return files("kgsim.cypher").joinpath(f"{name}.cypher").read_text(encoding="utf-8")


def _expand(text: str) -> str:
    parts = []
    while call := _CALL.search(text):
        arguments, end = _arguments(text, call.end())
        parts += [text[: call.start()], fill(f"fragments/{call[1]}", *arguments)]
        text = text[end:]
    return "".join([*parts, text])


def _arguments(text: str, start: int) -> tuple[list[str], int]:
    arguments, depth = [], 0
    for position in range(start, len(text)):
        character = text[position]
        if depth == 0 and character in ",)":
            arguments.append(text[start:position].strip())
            start = position + 1
            if character == ")":
                return [argument for argument in arguments if argument], start
        depth += (character in "([{") - (character in ")]}")
    raise ValueError(f"A fragment call is never closed: {text[:start][-60:]}")
