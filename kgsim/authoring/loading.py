"""Load a source whole, or report all that is wrong with it."""

from pathlib import Path

from kgsim.authoring import references
from kgsim.authoring.content import Content
from kgsim.authoring.document import MarkedDict, locate
from kgsim.authoring.sources import SHIPPED, Source, SourceReader, find, overlay
from kgsim.authoring.validation import validate
from kgsim.errors import ContentError


def load(source: Source) -> Content:
    path = find(source)
    reader = SourceReader()
    document = _with_defaults(reader.read(path), path)
    content, faults = validate(Content, document)
    if content:
        faults = list(references.faults(content))
    problems = [*reader.problems, *(locate(document, fault) for fault in faults)]
    if content and not content.npcs and not problems:
        problems = [
            document.mark.problem("The world has nobody in it.", "Add people under 'npcs'.")
        ]
    if problems or not content:
        raise ContentError(problems)
    return content


def _with_defaults(document: MarkedDict, path: Path) -> MarkedDict:
    merged: MarkedDict = overlay(SourceReader().read(SHIPPED / "built-in.yaml"), document)
    if merged.get("name") is None:
        name = path.resolve().name if path.is_dir() else path.stem
        merged.put("name", name, (document.mark, document.mark))
    return merged
