"""One world, to step, act on and question."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from kgsim import records
from kgsim.api.methods import change, of_its_time, question, refused_if_gone
from kgsim.core import clock
from kgsim.core.errors import InputError
from kgsim.core.files import REPORT, SAVE, replacing, writing
from kgsim.core.keys import check_key
from kgsim.core.progress import Progress, silent
from kgsim.core.sources import Source
from kgsim.fetching import lookup
from kgsim.fetching.scripts import read_in, wording_of
from kgsim.fetching.variables import variables
from kgsim.graph.digest import digest
from kgsim.graph.stored import StoredWorld
from kgsim.questions import beliefs, free_form
from kgsim.questions.contradictions import contradictions
from kgsim.worlds.opening import open_world

if TYPE_CHECKING:
    from kgsim.api.actions import Actions


class World:
    """Get one from `Database.init` or `Database.open`.

    People, places and claims are given by id or display name, in any letter case. A time is game
    seconds or text such as "day 2 14:30". Questions answer for now, or for the past time `at`.
    """

    def __init__(self, stored: StoredWorld) -> None:
        self._stored = stored

    def __repr__(self) -> str:
        return f"<kgsim.World {self.name!r}>"

    @property
    def name(self) -> str:
        """The name under which it is stored."""

        return self._stored.name

    @property
    def identity(self) -> str:
        """Of the world that was opened, as in its status. No other world ever answers for it."""
        return self._stored.identity

    @property
    def names(self) -> Mapping[str, str]:
        """The display name of each person and place, by id."""
        stored = self._stored
        return wording_of(stored).all_names if stored.lang else stored.names

    @property
    def lang(self) -> str | None:
        """The language in which this handle gives a player's text. Set it to change that.

        None stands for the world's own. It makes no difference to what happens.
        """
        return self._stored.lang

    @lang.setter
    def lang(self, code: str | None) -> None:
        read_in(self._stored, code)

    @property
    def do(self) -> Actions:
        """A method for each verb, as in `world.do.move("you", "market")`."""

        from kgsim.api.actions import Actions  # slow to import, and questions do without

        return Actions(self._stored)

    @change
    def step(
        self,
        ticks: int | None = None,
        *,
        duration: float | str | None = None,
        until: float | str | None = None,
        log: bool = True,
        key: str | None = None,
        progress: Progress = silent,
    ) -> records.Report:
        """Advance by one tick, by several, for a `duration` such as "3d", or `until` a time.

        With `log=False` the report only counts what happened, which spares memory on long runs.
        The same `key` again runs only those ticks of that step that have not been run.
        """
        return step_together([self], ticks, duration, until, log, progress, key)[0]

    @change
    def sync(
        self,
        time: float | str,
        *,
        places: Mapping[str, str | Mapping[str, str]] | None = None,
        variables: Mapping[str, str | float | bool] | None = None,
        progress: Progress = silent,
    ) -> records.Report:
        """Run every tick that has ended by `time`, and then apply the `places` and `variables`.

        Call it as often as you like. It never runs ahead of `time`, and logs only what changes.

        A time before the world's own runs no tick, and gives a warning. A wrong name is refused
        before any tick is run. An event that waits for a variable happens in the first tick after
        it is set.
        """
        from kgsim.actions.syncing import sync  # slow to import

        return sync(self._stored, clock.moment_of(time), places or {}, variables or {}, progress)

    @change
    def do_all(
        self, actions: Sequence[Mapping[str, Any]], *, key: str | None = None
    ) -> list[records.Report]:
        """Do several actions in order, all or none. Each is `{verb: arguments}`, as in a story."""
        from kgsim.api.batches import do_all  # slow to import

        return do_all(self._stored, actions, key)

    @change
    def patch(self, source: Source, *, dry_run: bool = False) -> records.Patch:
        """Bring this world up to edited content, from now on. The past stays as it was."""
        return self.do.patch(source, dry_run=dry_run)

    @refused_if_gone
    def person_id(self, person: str) -> str:
        """The id of someone who is given by id or display name."""
        return lookup.person(self._stored, person)

    @question
    def status(self, *, at: float | str | None = None) -> records.Status:
        """The clock, and the size of the world."""
        return beliefs.status(self._stored, at)

    @question
    def roster(self) -> records.Roster:
        """The display name of each person, persona and place."""
        self._stored.now()  # which catches up with any revision
        names, roster = self.names, self._stored.roster
        return records.Roster(
            **{noun: {id: names[id] for id in ids} for noun, ids in roster.items()}
        )

    @question
    def about(self) -> str | None:
        """The few lines that its content gives on this world."""
        return beliefs.about(self._stored)

    @question
    def variables(self) -> dict[str, str | float | bool]:
        """The value of each variable now: a number, a bool or text."""
        from kgsim.authoring.models.variables import python_value  # slow to import

        self._stored.now()  # which catches up with any revision
        return {name: python_value(text) for name, text in variables(self._stored).items()}

    @question
    def configuration(self) -> dict[str, Any]:
        """The seed configuration that this world was made from, as `kgsim.seed` gives it."""
        return beliefs.configuration(self._stored)

    @question
    def beliefs(
        self, npc: str, *, at: float | str | None = None, as_known: bool = False
    ) -> list[records.Belief]:
        """All that one person has heard or seen, oldest first.

        With `as_known`, only what they still hold, each `text` as they would say it themselves.

        That still has their secrets, and a `claim` id may give the plot away. Show a player only
        the `text`.
        """
        if as_known:
            from kgsim.view import notes  # slow to import

            return notes.as_known(self._stored, npc, at)
        return beliefs.beliefs(self._stored, npc, at)

    @question
    def contradictions(
        self, npc: str | None = None, *, at: float | str | None = None
    ) -> list[records.Contradiction]:
        """Those that anyone has noticed, or one person has, whether open or settled."""
        return contradictions(self._stored, npc, at)

    @question
    def lines(self, npc: str, *, player: str | None = None) -> list[records.LineStatus]:
        """Which lines someone can say to the player now, and what blocks the others."""
        from kgsim.questions.lines import lines  # slow to import

        return lines(self._stored, npc, player)

    @question
    def samples(self, npc: str, *, player: str | None = None) -> list[records.Sample]:
        """Each way in which someone would put each thing that they know to the player."""
        from kgsim.view.samples import samples  # slow to import

        return samples(self._stored, npc, player)

    @question
    def view(
        self, who: str | None = None, *, after: str | None = None, to: str | None = None
    ) -> records.View:
        """All that someone, by default the player, perceives, knows and may do, and nothing else.

        It has what they noticed `after` a cursor, and what they would say `to` a listener.
        """
        from kgsim.view.whole import view  # slow to import

        return view(self._stored, who, after, to)

    @question
    def scene(self, *, player: str | None = None) -> records.Scene:
        """Who and what is before the player now, and where they can go."""
        from kgsim.view.whole import scene  # slow to import

        return scene(self._stored, player)

    @question
    def snapshot(self, npc: str, *, to: str | None = None) -> records.Snapshot:
        """All that a dialogue script reads of someone who speaks `to` another, or to the player."""
        from kgsim.view.snapshots import snapshot  # slow to import

        return snapshot(self._stored, npc, to)

    @question
    def perspective(
        self, npc: str, *, to: str | None = None, about: str | None = None, limit: int | None = None
    ) -> records.Perspective:
        """What someone would tell another, or the player, and nothing else: safe for a prompt."""
        from kgsim.view.perspectives import perspective  # slow to import

        return perspective(self._stored, npc, to, about, limit)

    @question
    def prompt(
        self, npc: str, *, to: str | None = None, about: str | None = None, limit: int | None = None
    ) -> str:
        """Their perspective, as a system prompt for a language model."""
        from kgsim.api.prompts import prompt  # slow to import

        found = self.perspective(npc, to=to, about=about, limit=limit)
        return prompt(found, wording_of(self._stored))

    @question
    def cases(self) -> list[records.Case]:
        """Each case, with its latest verdict."""
        from kgsim.questions.cases import cases  # slow to import

        return cases(self._stored)

    @question
    def endings(self) -> list[records.Ending]:
        """Each ending, in order. The first that holds is how the story ends."""
        from kgsim.questions.endings import endings  # slow to import

        return endings(self._stored)

    @question
    def why(self, npc: str, claim: str, *, at: float | str | None = None) -> records.Why:
        """How one person came by their version of a claim."""
        return beliefs.why(self._stored, npc, claim, at)

    @question
    def thinks(
        self, people: Sequence[str], claim: str, *, at: float | str | None = None
    ) -> records.Thought:
        """What the first of these people thinks that the next believes, or thinks, of a claim."""
        from kgsim.questions.thoughts import thinks  # slow to import

        return thinks(self._stored, people, claim, at)

    @question
    def thoughts(
        self, npc: str, claim: str, *, at: float | str | None = None
    ) -> list[records.Thought]:
        """Everyone who one person thinks has heard of a claim, each as `thinks` gives them."""
        from kgsim.questions.thoughts import thoughts  # slow to import

        return thoughts(self._stored, npc, claim, at)

    @question
    def rumors(
        self, *, at: float | str | None = None, everything: bool = False
    ) -> list[records.RumorSummary]:
        """Claims, the most widely held first. `everything` adds those on people and places."""
        return beliefs.rumors(self._stored, at, everything)

    @question
    def rumor(self, claim: str, *, at: float | str | None = None) -> records.Rumor:
        """One claim's versions, and who holds which."""
        return beliefs.rumor(self._stored, claim, at)

    @question
    def npc(
        self, npc: str, *, toward: str | None = None, at: float | str | None = None
    ) -> records.Person:
        """One person: their stance `toward` someone, by default the player, and their goals."""
        from kgsim.questions.people import people  # slow to import

        return people(self._stored, lookup.person(self._stored, npc), toward, at)[0]

    @question
    def people(
        self, *, toward: str | None = None, at: float | str | None = None
    ) -> list[records.Person]:
        """Everyone, as `npc` gives them."""
        from kgsim.questions.people import people  # slow to import

        return people(self._stored, None, toward, at)

    @question
    def recap(
        self,
        *,
        since: float | str | None = None,
        toward: str | None = None,
        at: float | str | None = None,
    ) -> records.Recap:
        """Those whose breakpoint has shifted, or who have an open obligation or a chain."""
        from kgsim.questions.people import recap  # slow to import

        return recap(self._stored, since, toward, at)

    @question
    def factions(
        self, *, toward: str | None = None, at: float | str | None = None
    ) -> list[records.Faction]:
        """Each faction's alert, its pressures, and its standing `toward` someone."""
        from kgsim.questions.people import factions  # slow to import

        return factions(self._stored, toward, at)

    @question
    def wanted(
        self, who: str, *, by: str | None = None, at: float | str | None = None
    ) -> list[records.Charge]:
        """The wrongs that a group, a person or else anyone blames on someone, the worst first."""
        from kgsim.questions.wanted import wanted  # slow to import

        return wanted(self._stored, who, by, at)

    @question
    def obligations(
        self, npc: str | None = None, *, at: float | str | None = None
    ) -> list[records.Obligation]:
        """The whole ledger or one person's part of it, open and resolved."""
        from kgsim.questions.people import obligations  # slow to import

        return obligations(self._stored, npc, at)

    @question
    def cause(self, event: str) -> records.Cause:
        """From what an NPC did, through its goal, belief and tellers, to the event behind it.

        It also takes the id that `timeline` gives a shift or a grudge.
        """
        from kgsim.questions.causes import cause  # slow to import

        return cause(self._stored, event)

    @question
    def blame(self, claim: str, *, at: float | str | None = None) -> records.Blame:
        """Who put in each false detail, who holds it, and what stands behind each version."""
        from kgsim.questions.blame import blame  # slow to import

        return blame(self._stored, claim, at)

    @question
    def why_not(self, npc: str, claim: str, *, at: float | str | None = None) -> records.WhyNot:
        """Why someone has not heard, or no longer knows, with the nearest miss."""
        from kgsim.questions.why_not import why_not  # slow to import

        return why_not(self._stored, npc, claim, at)

    @question
    def path(
        self, start: str, end: str, *, claim: str | None = None, at: float | str | None = None
    ) -> list[records.Route]:
        """Each way in which news has travelled from one person to another, in order of arrival."""
        from kgsim.questions.blame import path  # slow to import

        return path(self._stored, start, end, claim, at)

    @question
    def log(
        self,
        *,
        limit: int | None = None,
        at: float | str | None = None,
        npc: str | None = None,
        place: str | None = None,
        claim: str | None = None,
        kinds: Sequence[str] = (),
        since: float | str | None = None,
    ) -> list[records.LogEntry]:
        """What has happened, in order. With a `limit`, only the latest entries that match."""
        from kgsim.questions.log import Filter, log  # slow to import

        kinds = [kinds] if isinstance(kinds, str) else kinds
        return log(self._stored, limit, at, Filter(npc, place, claim, kinds, since))

    @question
    def changes(
        self,
        *,
        after: str | None = None,
        limit: int | None = None,
        npc: str | None = None,
        place: str | None = None,
        claim: str | None = None,
        kinds: Sequence[str] = (),
    ) -> records.Changes:
        """Log entries and moves since a cursor, or else since the start, whoever caused them."""
        from kgsim.questions.changes import changes  # slow to import
        from kgsim.questions.log import Filter

        kinds = [kinds] if isinstance(kinds, str) else kinds
        return changes(self._stored, after, limit, Filter(npc, place, claim, kinds))

    @question
    def overview(self, *, at: float | str | None = None) -> records.Overview:
        """The map, the people, their groups and the claims, the most gripping first."""
        from kgsim.questions.history import overview  # slow to import

        return overview(self._stored, at)

    @question
    def movements(
        self, *, since: float | str | None = None, at: float | str | None = None
    ) -> dict[str, list[records.Stop]]:
        """Where each person has been, in order."""
        from kgsim.questions.history import movements  # slow to import

        return movements(self._stored, since, at)

    @question
    def timeline(
        self, *, since: float | str | None = None, at: float | str | None = None
    ) -> list[records.Mark]:
        """Events, accusations, contradictions, shifts and grudges, in order."""
        from kgsim.questions.history import timeline  # slow to import

        return timeline(self._stored, since, at)

    @question
    def spread(self, claim: str, *, at: float | str | None = None) -> records.Spread:
        """One claim's whole history: its versions, their descent, and who had which from whom."""
        from kgsim.questions.spread import spread  # slow to import

        return spread(self._stored, claim, at)

    @question
    def ties(self, of: str | None = None, *, at: float | str | None = None) -> list[records.Tie]:
        """One person's ties in both directions, those within a group, or else all."""
        from kgsim.questions.history import ties  # slow to import

        return ties(self._stored, of, at)

    @of_its_time
    def report(
        self,
        out: str | os.PathLike[str],
        *,
        claims: Sequence[str] = (),
        at: float | str | None = None,
        overwrite: bool = False,
        progress: Progress = silent,
    ) -> None:
        """Write the dashboard's views as one HTML page, for these claims or else for all.

        It replaces an earlier report, and any other file only with `overwrite`.
        """
        from kgsim.page.report import report_page  # slow to import

        claims = [claims] if isinstance(claims, str) else claims
        with replacing(Path(out), None if overwrite else REPORT) as file:
            file.write(report_page(self._stored, claims, at, progress).encode())
            self._stored.now()  # which refuses a world that has gone meanwhile

    @question
    def query(
        self,
        cypher: str,
        parameters: Mapping[str, Any] | None = None,
        *,
        limit: int | None = None,
        timeout: float = 60,
    ) -> list[dict[str, Any]]:
        """Run read-only Cypher, in which `$world` is this world's name.

        It gives the first `limit` rows, and with no limit refuses over a million. It is stopped
        after `timeout` seconds, unless that is 0.
        """
        return free_form.query(self._stored, cypher, parameters or {}, limit, timeout)

    @change
    def fork(
        self, name: str, *, at: float | str | None = None, progress: Progress = silent
    ) -> World:
        """An independent copy of this world, as it is now or as it was at a time or a cursor."""
        from kgsim.worlds.forks import fork  # slow to import

        return World(fork(self._stored, name, at, progress))

    def rewind(
        self, cursor: float | str, *, key: str | None = None, progress: Progress = silent
    ) -> World:
        """Take this world back to a cursor or a time, and discard all that has happened since.

        A time keeps the actions that were done at that time. Go on with the handle that it gives,
        since all earlier ones are then stale. The same `key` again discards nothing.
        """
        return rewound(self, cursor, key, self.identity, progress)

    @question
    def diff(self, other: World, *, at: float | str | None = None) -> records.Diff:
        """Where this world and another part, and how they differ."""
        from kgsim.experiments.diffs import diff  # slow to import

        return diff(self._stored, other._stored, at)

    @change
    def replay(self, source: Source, name: str, *, progress: Progress = silent) -> records.Replay:
        """Make a new world from edited content, with this one's seed and player actions."""
        from kgsim.experiments.replays import replay  # slow to import

        return replay(self._stored, source, name, progress)

    def export(
        self,
        file: str | os.PathLike[str] | BinaryIO,
        *,
        history: bool = True,
        overwrite: bool = False,
        progress: Progress = silent,
    ) -> None:
        """Write the whole world, to a path or a binary file object.

        Without its `history` it runs on the same, but nobody can go back to before now.
        At a path, it replaces a save, and any other file only with `overwrite`.
        """
        from kgsim.worlds.saves.saving import Present, WithoutHistory, save  # slow to import

        with writing(file, None if overwrite else SAVE) as out:
            save(self._stored, out, progress, Present if history else WithoutHistory)

    @question
    def digest(self) -> str:
        """A hash of the whole state, which does not depend on the world's name."""
        return digest(self._stored)

    @question
    def verify(self) -> records.Verification:
        """Check that the stored graph is sound."""
        from kgsim.graph.verification import verify  # slow to import

        return verify(self._stored)


def rewound(
    world: World,
    cursor: float | str,
    key: str | None,
    identity: str | None,
    progress: Progress = silent,
) -> World:
    """`World.rewind`, for a caller who may have only the `identity` that the world had before."""
    from kgsim.worlds.rewinding import begin  # slow to import

    check_key(key)
    if cursor is None:
        raise InputError("Give the cursor or the time to rewind to.")
    stored = world._stored
    found = open_world(stored.store, stored.name, begin(stored, cursor, key, identity), progress)
    found.lang = stored.lang
    return World(found)


def start_of(world: World) -> int:
    return world._stored.start


def future_of(world: World, cursor: float | str) -> tuple[int, int]:
    """How many ticks and actions a rewind would discard."""
    from kgsim.worlds.undoing import cursor_at  # slow to import

    then, now = (cursor_at(world._stored, at) for at in (cursor, None))
    return now.tick - then.tick, now.actions - then.actions


def step_together(
    worlds: Sequence[World],
    ticks: int | None,
    duration: float | str | None,
    until: float | str | None,
    log: bool,
    progress: Progress,
    key: str | None = None,
) -> list[records.Report]:
    from kgsim.actions.driving import advance  # slow to import
    from kgsim.actions.keys import keyed_step
    from kgsim.questions.step_reports import report
    from kgsim.tick.driver import step_request

    seconds = None if duration is None else clock.duration_of(duration)
    moment = None if until is None else clock.moment_of(until, round_up=True)
    span = ticks, seconds, moment
    requests = {
        one.scope: step_request(one, *span) if key is None else keyed_step(one, key, span)
        for one in (world._stored for world in worlds)
    }
    if worlds:
        advance(worlds[0]._stored.store, list(requests.values()), log, progress)
    done = (requests[world._stored.scope] for world in worlds)
    return [report(j.world, j.tick, j.ticks_run, j.tally) for j in done]
