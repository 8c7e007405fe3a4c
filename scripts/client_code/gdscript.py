"""Records and calls in typed GDScript."""

from collections.abc import Iterator

from client_code.description import NOTICE, Call, Description, Record, Type

_HEAD = f"""\
# gdlint: disable=max-file-lines,max-line-length,max-public-methods
# {NOTICE}"""
_PLAIN = {"string": "String", "integer": "int", "number": "float", "boolean": "bool"}
_TAKEN_BY_GODOT = {
    "Variant": "RumorVariant",
    "Side": "ContradictionSide",
    "true": "is_true",
    "false": "is_false",
    "breakpoint": "stance",
}
_ADDON = "godot/addons/kgsim"


def files(described: Description) -> dict[str, str]:
    records = (line for record in described.records for line in _record(record))
    calls = (line for call in described.calls for line in _call(call))
    return {
        f"{_ADDON}/records.gd": "\n".join(
            [
                _HEAD,
                "class_name KgsimRecords",
                "## What the service answers. Text that it gives as null is empty here.",
                *records,
                "",
            ]
        ),
        f"{_ADDON}/calls.gd": "\n".join(
            [
                _HEAD,
                'extends "connection.gd"',
                "## Each question, action and change. One that fails gives null, or nothing.",
                *calls,
                "",
            ]
        ),
    }


def _name(name: str) -> str:
    return _TAKEN_BY_GODOT.get(name, name)


def _type(type: Type, prefix: str = "") -> str:
    if type.record:
        return prefix + _name(type.record)
    if type.kind == "array" and type.item:
        return f"Array[{_type(type.item, prefix)}]"
    if type.kind == "object":
        return "Dictionary"
    return "Variant" if _stays_null(type) else _PLAIN.get(type.kind, "Variant")


def _stays_null(type: Type) -> bool:
    return type.is_nullable and type.kind in ("integer", "number", "boolean")


def _read(type: Type, value: str, prefix: str = "") -> str:
    if type.record:
        return f"{_type(type, prefix)}.new({value})"
    return f"int({value})" if type.kind == "integer" else value


def _filled(name: str, type: Type, value: str, prefix: str = "") -> Iterator[str]:
    """Statements that set a variable from parsed JSON, in which every number is a float."""
    if type.kind == "array" and type.item:
        yield f"for item: Variant in {value}:"
        yield f"\t{name}.append({_read(type.item, 'item', prefix)})"
    elif type.item and type.item.kind in ("record", "integer"):
        yield f"for id: String in {value}:"
        yield f"\t{name}[id] = {_read(type.item, f'{value}[id]', prefix)}"
    else:
        yield f"{name} = {_read(type, value, prefix)}"


def _record(record: Record) -> Iterator[str]:
    yield "\n"
    yield from [f"## {record.help}"] * bool(record.help)
    yield f"class {_name(record.name)}:"
    yield from (f"\tvar {_name(member.name)}: {_type(member.type)}" for member in record.fields)
    yield "\n\tfunc _init(json: Dictionary) -> void:"
    for field in record.fields:
        value, indent = f'json["{field.name}"]', "\t" * (2 + field.type.is_nullable)
        yield from [f"\t\tif {value} != null:"] * field.type.is_nullable
        yield from (indent + line for line in _filled(_name(field.name), field.type, value))


def _call(call: Call) -> Iterator[str]:
    prefix = "KgsimRecords."
    parameters = [
        f"{_parameter(field.name)}: {'Array' if field.type.kind == 'array' else _type(field.type)}"
        for field in call.required
    ]
    parameters += ["options: Dictionary = {}"] * bool(call.optional)
    given = (
        "{"
        + ", ".join(f'"{field.name}": {_parameter(field.name)}' for field in call.required)
        + "}"
    )
    given = f"options.merged({given}, true)" if call.optional else given
    returns = _type(call.returns, prefix)
    yield f"\n\n## {call.help}"
    if call.optional:
        yield f"## Options: {', '.join(field.name for field in call.optional)}."
    yield f"func {call.name}({', '.join(parameters)}) -> {returns}:"
    yield f"\tvar json: Variant = await _send({call.request()}, {given})"
    yield f"\tvar answer: {returns}\n\tif json != null:"
    yield from (f"\t\t{line}" for line in _filled("answer", call.returns, "json", prefix))
    yield "\treturn answer"


def _parameter(name: str) -> str:
    """These would hide a member of the node."""
    return f"its_{name}" if name in ("name", "start") else name
