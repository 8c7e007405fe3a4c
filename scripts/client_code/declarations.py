"""Declare the functions of dialogue scripts to Ink, to Yarn's editor, and to Yarn in Unity."""

import json
from collections.abc import Iterator

from client_code.description import pascal
from kgsim.authoring.models.script_functions import SCRIPT_FUNCTIONS

_NOTICE = "// scripts/write_reference.py writes this file."
_NOTHING = {"bool": "false", "number": "0", "string": '""', None: ""}
_IN_CSHARP = {"bool": "bool", "number": "int", "string": "string"}


def files() -> dict[str, str]:
    return {
        "ink/kgsim.ink": "\n".join(_ink()) + "\n",
        "yarn/kgsim.ysls.json": json.dumps(_yarn(), indent=2) + "\n",
        "csharp/Samples~/Yarn/KgsimYarn.cs": "\n".join(_yarn_in_unity()) + "\n",
    }


def _ink() -> Iterator[str]:
    yield f"{_NOTICE}\n"
    calls = {name: f"{name}({', '.join(own.parameters)})" for name, own in SCRIPT_FUNCTIONS.items()}
    for name, own in SCRIPT_FUNCTIONS.items():
        yield f"// {own.help}\nEXTERNAL {calls[name]}"
    yield "\n// With these, an editor can play a script with no game, as if nobody knew anything."
    for name, own in SCRIPT_FUNCTIONS.items():
        yield f"=== function {calls[name]} ===\n~ return {_NOTHING[own.returns]}".rstrip()


def _yarn() -> dict[str, object]:
    entries = [
        {
            "yarnName": name,
            "definitionName": name,
            "documentation": own.help,
            "parameters": [{"name": parameter, "type": "string"} for parameter in own.parameters],
        }
        | ({"return": {"type": own.returns}} if own.returns else {})
        for name, own in SCRIPT_FUNCTIONS.items()
    ]
    return {
        "version": 2,
        "commands": [entry for entry in entries if "return" not in entry],
        "functions": [entry for entry in entries if "return" in entry],
    }


def _yarn_in_unity() -> Iterator[str]:
    yield f"{_NOTICE}\nusing System.Threading.Tasks;\nusing Yarn.Unity;\n"
    yield "/// <summary>Gives Yarn scripts the functions of a dialogue that has begun.</summary>"
    yield "public static class KgsimYarn\n{"
    yield "    public static Kgsim.Dialogue Dialogue { get; set; }"
    for name, own in SCRIPT_FUNCTIONS.items():
        parameters = ", ".join(f"string {parameter}" for parameter in own.parameters)
        head, call = f"{pascal(name)}({parameters})", f"{pascal(name)}({', '.join(own.parameters)})"
        yield f"\n    /// <summary>{own.help}</summary>"
        if own.returns:
            yield f'    [YarnFunction("{name}")]'
            yield f"    public static {_IN_CSHARP[own.returns]} {head} => Dialogue.{call};"
        else:
            yield f'    [YarnCommand("{name}")]\n    public static Task {head}\n    {{'
            yield f"        Dialogue.{call};\n        return Dialogue.Settle();\n    }}"
    yield "}"
