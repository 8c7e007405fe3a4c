"""The files that a designer edits while the dashboard runs."""

from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from kgsim.adapters.http.replies import Failure, failure
from kgsim.api import offline
from kgsim.api.database import Database, create_prepared
from kgsim.api.world import World
from kgsim.core.errors import InputError, Problem
from kgsim.core.progress import Progress
from kgsim.records import Patch


@dataclass(frozen=True)
class Edits:
    """What a patch would do to a world, or else why there can be none."""

    patch: Patch | None = None
    refusal: Failure | None = None


class WatchedSource:
    def __init__(self, source: str) -> None:
        self.path = offline.find(source)
        self._recipe = offline.prepare(self.path, None, 0)
        self._titles = {self._recipe.town.content.name}
        self._paths = offline.paths_of(self.path)
        self._stamp = self._saved_at()

    def world(self, db: Database, progress: Progress) -> str:
        """The name of its world, which is made now if there is none."""
        if self._recipe.name not in db.worlds():
            create_prepared(db, self._recipe, False, progress)
        return self._recipe.name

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
            self._titles.add(offline.prepare(self.path, None, 0).town.content.name)
        if world.status().title not in self._titles:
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
