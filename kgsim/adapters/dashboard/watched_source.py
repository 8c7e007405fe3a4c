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
        self._titles = Kept("titles", TypeAdapter(set[str]))
        self._paths = offline.paths_of(self.path)
        self._stamp = self._saved_at()

    def world(self, db: Database, progress: Progress = silent) -> str:
        """The name of its world, which is made now if there is none."""
        recipe = offline.prepare(self.path, None, 0)
        self._note(recipe.town.content.name)
        if recipe.name not in db.worlds():
            create_prepared(db, recipe, False, progress)
        self.has_a_world = True
        return recipe.name

    def _note(self, title: str | None) -> None:
        if title and title not in (titles := self._titles.get(self.path) or set()):
            self._titles.put(self.path, titles | {title})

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
            self._note(offline.prepare(self.path, None, 0).town.content.name)
        if world.status().title not in (self._titles.get(self.path) or ()):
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
