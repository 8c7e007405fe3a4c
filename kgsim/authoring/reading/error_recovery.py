"""Cut the malformed parts out of a document, so that the rest can be checked in the same pass."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, TypeVar

from kgsim.authoring.document import Fault, MarkedDict, MarkedList, Path, locate
from kgsim.authoring.models.values import Section
from kgsim.authoring.reading.validation import validate
from kgsim.core.errors import Problem, first_few

_MOST_ROUNDS = 6
_M = TypeVar("_M", bound=Section)
_Trail = list[tuple[Any, Any]]
"""Each list or map on the way to a value, with the step taken from it."""


class ErrorRecovery:
    def __init__(self, document: MarkedDict, unread_words: Iterable[str] = ()) -> None:
        self._document = document
        self._lost_words = set(unread_words)
        self._has_unread = bool(self._lost_words)
        self._cuts: list[_Trail] = []
        self._damaged_keys: dict[int, set[str]] = defaultdict(set)
        """By the identity of each list or map that has lost something, at any depth."""

    @property
    def sections(self) -> set[str]:
        """Those from which something has been cut."""
        return {trail[0][1] for trail in self._cuts}

    def lost_people(self) -> set[str]:
        return {trail[1][1] for trail in self._cuts if trail[0][1] == "npcs" and trail[1:]}

    def rest(self, model: type[_M], faults: list[Fault]) -> _M | None:
        """Changes the document. Cutting a key can leave its block incomplete, which goes next."""
        for _ in range(_MOST_ROUNDS):
            self._cut(faults)
            found, faults = validate(model, self._document)
            if found:
                return found
        return None

    def independent(self, faults: Iterable[Fault]) -> list[Problem]:
        """Those that the cuts cannot have caused."""

        def is_caused(fault: Fault) -> bool:
            if fault.unknown is not None:
                # What a dotted id stands for depends on several sections.
                is_open = self._has_unread and "." in fault.unknown
                return is_open or not self._lost_words.isdisjoint(_words(fault.unknown))
            if not (trail := self._trail(fault.path)):
                return bool(self._cuts)
            node, step = trail[-1]
            words = re.findall(r"\w+", f"{fault.message} {fault.fix}")
            names_a_cut = not self._damaged_keys.get(id(node), set()).isdisjoint(words)
            return id(node[step]) in self._damaged_keys or names_a_cut

        return first_few(locate(self._document, fault) for fault in faults if not is_caused(fault))

    def _cut(self, faults: list[Fault]) -> None:
        cuts = {}
        for fault in faults:
            if trail := self._trail(fault.path):
                node, step = trail[-1]
                self._cuts.append(trail)
                meant = fault.fix.split("'")[1:2]
                self._lose([step, node[step], *meant])
                for parent, key in trail:
                    self._damaged_keys[id(parent)].update([str(key), *meant])
                cuts[id(node), step] = node
        # From the end of each list, so that positions stay true.
        for (_, step), node in sorted(cuts.items(), key=lambda cut: cut[0], reverse=True):
            del node[step], node.marks[step]

    def _trail(self, path: Path) -> _Trail:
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
    return [id, *id.rsplit(".", 1), *id.split()]
