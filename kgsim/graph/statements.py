"""Load Cypher files, and splice in the fragments that they call.

A statement's opening comment says what it is for, and then declares what it takes and gives:

    // :param claim => 'theft'     a parameter, with an example
    // :columns npc since          what it returns

One that reads `$worlds` is sent, for each world, just what its text reads of `w`.

`@name(a, b)` stands for `fragments/name.cypher`. That file's first line names all that it reads,
and `// :gives` all that it adds. Where its body says `@a`, the caller may pass anything. Where it
says plain `a`, the caller must pass a variable of that name. Only the package's own text is
spliced: data travels as parameters.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

FOLDERS = (
    "actions",
    "load",
    "migrations",
    "past",
    "queries",
    "saves",
    "server",
    "tick",
    "verify",
    "worlds",
)
"""Those that hold statements."""
LANGUAGE = "CYPHER 5"
"""Goes before every statement, since a database of Neo4j 2025 or later may default to Cypher 25."""
_DECLARATION = re.compile(r"^// :(\w+) (.*(?:\n//  +.*)*)", re.MULTILINE)
_CALL = re.compile(r"@(\w+)\(")
_PARAMETER = re.compile(r"@(\w+)\b(?!\()")
_COMMENT = re.compile(r"^\s*//.*\n", re.MULTILINE)


@dataclass(frozen=True)
class Statement:
    name: str
    examples: dict[str, str]
    """Each parameter but `worlds`, with an example as Cypher."""
    columns: tuple[str, ...]

    @cached_property
    def world(self) -> list[str]:
        """What it reads of each world."""
        return sorted({"scope", *self._read_of("w")}) if "$worlds" in self.expanded else []

    @cached_property
    def rules(self) -> list[str]:
        by_sensitivity = ("public_trust", "private_trust", "secret_trust")
        return [*self._read_of("rules"), *by_sensitivity * ("'_trust'" in self.expanded)]

    @cached_property
    def draws(self) -> list[str]:
        """The purposes for which it draws."""
        return self._read_of("salts")

    def _read_of(self, name: str) -> list[str]:
        return sorted(set(re.findall(rf"\b{name}\.(\w+)", self.expanded)))

    @cached_property
    def parameters(self) -> tuple[str, ...]:
        return (*self.examples, *["worlds"] * bool(self.world))

    @cached_property
    def expanded(self) -> str:
        """With every fragment spliced in."""
        return _expand(_COMMENT.sub("", _read(self.name)))

    @cached_property
    def text(self) -> str:
        """As it is sent, with its parameters in one map, `given`."""
        # Planning takes up to seconds. Neo4j would plan again as its statistics drift, and for each
        # size of a list parameter, yet every plan here starts from an index whatever those are.
        declared = rf"\$({'|'.join(self.parameters) or '$^'})\b"
        return f"{LANGUAGE} replan=skip\n" + re.sub(declared, r"$given.\1", self.expanded)


@dataclass(frozen=True)
class Fragment:
    parameters: tuple[str, ...]
    gives: tuple[str, ...]
    body: str

    @property
    def by_name(self) -> list[str]:
        return [own for own in self.parameters if own not in _PARAMETER.findall(self.body)]


@cache
def statement(name: str) -> Statement:
    """By its path, such as `tick/gossip`."""
    declared: dict[str, list[str]] = defaultdict(list)
    for keyword, text in _DECLARATION.findall(_read(name)):
        declared[keyword].append(re.sub(r"\n// +", " ", text))
    examples = dict(parameter.split(" => ", 1) for parameter in declared["param"])
    return Statement(name, examples, tuple(" ".join(declared["columns"]).split()))


@cache
def fragment(name: str) -> Fragment:
    text = _read(name)
    parameters = re.findall(r"\w+", text[text.index("(") : text.index(")")])
    gives = " ".join(names for _, names in _DECLARATION.findall(text)).split()
    return Fragment(tuple(parameters), tuple(gives), _COMMENT.sub("", text).strip())


def fill(name: str, *arguments: str) -> str:
    """A file that has parameters, with these in their places."""
    declared = fragment(name)
    values = dict(zip(declared.parameters, arguments, strict=True))
    if renamed := [own for own in declared.by_name if values[own] != own]:
        raise ValueError(f"{name} takes {renamed[0]} only as a variable of that name.")
    return _expand(_PARAMETER.sub(lambda found: values[found[1]], declared.body))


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
