"""Declare the functions of dialogue scripts to Ink, to Yarn's editor, and to Yarn in Unity."""

import json
from collections.abc import Iterator

from client_code.description import pascal
from kgsim.authoring.models.script_functions import INK_FILES, INK_PREFIX, SCRIPT_FUNCTIONS

_NOTICE = "// scripts/write_reference.py writes this file."
_NOTHING = {"bool": "false", "number": "0", "string": '""', None: ""}
_IN_CSHARP = {"bool": "bool", "number": "int", "string": "string"}


def files() -> dict[str, str]:
    return {
        **{f"ink/{name}": "\n".join(_ink(prefix)) + "\n" for name, prefix in INK_FILES.items()},
        "yarn/kgsim.ysls.json": json.dumps(_yarn(), indent=2) + "\n",
        "csharp/Samples~/Yarn/KgsimYarn.g.cs": "\n".join(_yarn_in_unity()) + "\n",
    }


def _ink(prefix: str) -> Iterator[str]:
    yield f"{_NOTICE}\n"
    # Ink refuses a parameter that has the name of any of the story's variables or knots.
    calls = {
        name: f"{prefix}{name}({', '.join(INK_PREFIX + word for word in function.parameters)})"
        for name, function in SCRIPT_FUNCTIONS.items()
    }
    for name, declared in SCRIPT_FUNCTIONS.items():
        yield f"// {declared.help}\nEXTERNAL {calls[name]}"
    yield "\n// With these, an editor can play a script with no game, as if nobody knew anything."
    for name, declared in SCRIPT_FUNCTIONS.items():
        yield f"=== function {calls[name]} ===\n~ return {_NOTHING[declared.returns]}".rstrip()


def _yarn() -> dict[str, object]:
    entries = [
        {
            "yarnName": name,
            "definitionName": name,
            "documentation": function.help,
            "parameters": [
                {"name": parameter, "type": "string"} for parameter in function.parameters
            ],
        }
        | ({"return": {"type": function.returns}} if function.returns else {})
        for name, function in SCRIPT_FUNCTIONS.items()
    ]
    return {
        "version": 2,
        "commands": [entry for entry in entries if "return" not in entry],
        "functions": [entry for entry in entries if "return" in entry],
    }


def _yarn_in_unity() -> Iterator[str]:
    yield f"{_NOTICE}\nusing System.Threading.Tasks;\nusing Yarn.Unity;\n"
    yield "public static partial class KgsimYarn\n{"
    for number, (name, function) in enumerate(SCRIPT_FUNCTIONS.items()):
        parameters = ", ".join(f"string {parameter}" for parameter in function.parameters)
        head, given = f"{pascal(name)}({parameters})", ", ".join(function.parameters)
        yield "\n" * bool(number) + f"    /// <summary>{function.help}</summary>"
        if function.returns:
            call = f"Speaking().{pascal(name)}({given})"
            yield f'    [YarnFunction("{name}")]'
            yield f"    public static {_IN_CSHARP[function.returns]} {head} => {call};"
        else:
            yield f'    [YarnCommand("{name}")]'
            yield f'    public static Task {head} => Run("{name}", {given});'
    yield "}"
