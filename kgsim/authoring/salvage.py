"""Cut the malformed parts out of a document, so that the rest can be checked in the same pass."""

from typing import Any

from kgsim.authoring.content import Content
from kgsim.authoring.document import Fault, MarkedDict, MarkedList, Path
from kgsim.authoring.validation import validate

_MOST_ROUNDS = 6


class Salvage:
    def __init__(self, document: MarkedDict) -> None:
        self._document = document
        self._lost_words: set[str] = set()
        self._cut_entries: list[Any] = []

    def content(self, faults: list[Fault]) -> Content | None:
        """Changes the document. Cutting a key can leave its block incomplete, which goes next."""
        for _ in range(_MOST_ROUNDS):
            self._cut(faults)
            content, faults = validate(Content, self._document)
            if content:
                return content
        return None

    def independent(self, faults: list[Fault]) -> list[Fault]:
        """Those that the cuts cannot have caused."""
        cut = {id(entry) for entry in self._cut_entries}

        def is_caused(fault: Fault) -> bool:
            if fault.unknown is not None:
                return any(word in self._lost_words for word in _words(fault.unknown))
            return any(id(node[step]) in cut for node, step in self._trail(fault.path)[1:2])

        return [fault for fault in faults if not is_caused(fault)]

    def _cut(self, faults: list[Fault]) -> None:
        cuts = {}
        for fault in faults:
            if trail := self._trail(fault.path):
                node, step = trail[-1]
                self._cut_entries += [parent[key] for parent, key in trail[1:2]]
                self._lose([step, node[step], *fault.fix.split("'")[1:2]])
                cuts[id(node), step] = node
        # From the end of each list, so that positions stay true.
        for (_, step), node in sorted(cuts.items(), key=lambda cut: cut[0], reverse=True):
            del node[step], node.marks[step]

    def _trail(self, path: Path) -> list[tuple[Any, Any]]:
        node: Any = self._document
        trail = []
        for step in path:
            in_list = isinstance(node, MarkedList) and isinstance(step, int) and step < len(node)
            if in_list or (isinstance(node, MarkedDict) and step in node):
                trail.append((node, step))
                node = node[step]
        return trail

    def _lose(self, value: Any) -> None:
        if isinstance(value, str):
            self._lost_words.add(value)
        elif isinstance(value, dict | list):
            for item in [*value, *value.values()] if isinstance(value, dict) else value:
                self._lose(item)


def _words(id: str) -> list[str]:
    return [id, *id.rsplit(".", 1)]
