"""The files that a designer edits while the dashboard runs."""

from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from pydantic import TypeAdapter

from kgsim.adapters.dashboard.keeping import Kept
from kgsim.adapters.http.replies import Failure, failure
from kgsim.api import offline
from kgsim.api.database import Database, create_prepared
from kgsim.api.world import World
from kgsim.core.errors import InputError, Problem
from kgsim.core.progress import Progress, silent
from kgsim.records import Patch


@dataclass(frozen=True)
class Edits:
    """What a patch would do to a world, or else why there can be none."""

    patch: Patch | None = None
    refusal: Failure | None = None


class WatchedSource:
    def __init__(self, source: str) -> None:
        self.path = offline.find(source)
        self.has_a_world = False
        """Until then its files have had errors."""
        self._names = Kept("names", TypeAdapter(dict[str, str]))
        """The name of a world for each title that the source has had, the latest last."""
        self._paths = offline.paths_of(self.path)
        self._stamp = self._saved_at()

    def world(self, db: Database, progress: Progress = silent) -> str:
        """The name of its world, even under an earlier title. It is made now if there is none."""
        recipe = offline.prepare(self.path, None, 0)
        names, existing = self._noted(recipe.town.content.name or "", recipe.name), db.worlds()
        name = next((name for name in reversed(names.values()) if name in existing), None)
        name = name or create_prepared(db, recipe, False, progress).name
        self.has_a_world = True
        return name

    def _noted(self, title: str, name: str) -> dict[str, str]:
        names = self._names.get(self.path) or {}
        if [*names][-1:] != [title]:
            names = {old: names[old] for old in names if old != title} | {title: name}
            self._names.put(self.path, names)
        return names

    def stamp(self) -> str:
        """It changes whenever a file is saved, added or removed."""
        if self._saved_at() != self._stamp:
            self._paths = offline.paths_of(self.path)
            self._stamp = self._saved_at()
        return self._stamp

    def _saved_at(self) -> str:
        return sha256(repr([*map(_last_saved, self._paths)]).encode()).hexdigest()[:16]

    def warnings(self) -> list[Problem]:
        try:
            return offline.check(self.path).warnings
        except InputError:  # `edits` says what is wrong
            return []

    def edits(self, world: World) -> Edits:
        """Only a world with a title that the source has had counts as made from it."""
        with suppress(InputError):
            recipe = offline.prepare(self.path, None, 0)
            self._noted(recipe.town.content.name or "", recipe.name)
        if world.status().title not in (self._names.get(self.path) or ()):
            return Edits()
        try:
            return Edits(patch=world.patch(self.path, dry_run=True))
        except InputError as error:
            return Edits(refusal=failure(error))


def _last_saved(path: Path) -> tuple[int, int] | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_mtime_ns, found.st_size
