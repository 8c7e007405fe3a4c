"""Commands that try things out: forks, replays, story tests and what-ifs."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from . import session, views
from .options import At, Json, Overwrite, Source, WorldName, pairs, when
from .output import progress, write, write_json
from .worlds import Name, announce

NewName = Annotated[str, typer.Argument(help="A name that no world has.")]
Story = Annotated[str, typer.Argument(help="A story file, or whiterun, sova, mall or manor.")]
Seeds = Annotated[
    int | None, typer.Option(help="How many, from 0 up. Default: the story's, or 20.")
]
Workers = Annotated[
    int | None, typer.Option(metavar="N", help="Share the seeds among this many processes.")
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Share them among a Dask cluster's workers.")
]
People = Annotated[list[str] | None, typer.Option(metavar="WHO", help="Give it once for each.")]


ForkAt = Annotated[
    str | None,
    typer.Option(
        metavar="TIME",
        help="Start from a cursor, or from the last tick by this time and its actions.",
    ),
]


def fork(name: NewName, at: ForkAt = None, world: WorldName = None, as_json: Json = False) -> None:
    """Make an independent copy of a world, as it is or as it was, and use that.

    Example: kgsim fork second-try --at "day 2 12:00"
    """
    with session.opened(world) as opened, progress() as show:
        made = opened.fork(name, at=when(at), progress=show).status()
    announce(made, as_json)


def diff(one: Name, other: Name, at: At = None, as_json: Json = False) -> None:
    """Show where two worlds part, and who believes, feels and does what differently.

    It compares them at the earlier of their clocks. A patch that only corrects a text shows as a
    difference too.
    """
    with session.database() as db:
        first, second = db.open(one), db.open(other)
        found = first.diff(second, at=when(at))
        write(
            found, as_json, lambda: views.experiments.diff(found, {**first.names, **second.names})
        )


def replay(source: Source, name: NewName, world: WorldName = None, as_json: Json = False) -> None:
    """Play a world's actions again on edited content, as a new world, and show what changes.

    An action that the edited world cannot do is skipped and listed. So is each patch if the files
    have been edited, since it would undo the edits.

    Example: kgsim replay ./harbour harbour-2
    """
    with session.database() as db:
        old = db.open(session.current(db) if world is None else world)
        with progress() as show:
            found = old.replay(source, name, progress=show)
        session.remember(found.world)
        if as_json:
            return write_json(found)
        views.experiments.skipped(found.skipped)
        return views.experiments.diff(found.diff, {**old.names, **db.open(found.world).names})


def test(
    story: Story,
    seeds: Seeds = None,
    keep: Annotated[bool, typer.Option("--keep", help="Keep a failing seed as a world.")] = False,
    junit: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write JUnit XML.")
    ] = None,
    overwrite: Overwrite = False,
    coverage: Annotated[
        bool, typer.Option("--coverage", help="List the content that came up in no seed.")
    ] = False,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Check a story's expectations over many seeds.

    Each share of seeds comes with a 95% Wilson interval, but the share itself decides the result. A
    failure gives the exit status 1.

    Example: kgsim test whiterun --seeds 50
    """
    from kgsim.api.junit import junit as as_junit
    from kgsim.api.offline import read_story
    from kgsim.core.files import JUNIT, replacing

    read_story(story)  # so that a typo does not wait for a server
    with ExitStack() as stack:
        file = junit and stack.enter_context(replacing(junit, None if overwrite else JUNIT))
        with session.database() as db, progress() as show:
            found = db.test(
                story,
                seeds=seeds,
                keep=keep,
                coverage=coverage,
                workers=workers,
                scheduler=scheduler,
                progress=show,
            )
        if file:
            file.write(as_junit(found))
    if found.kept:
        session.remember(found.kept)
    write(found, as_json, lambda: views.experiments.test(found))
    raise typer.Exit(0 if found.passed else 1)


def what_if(
    story: Story,
    silence: People = None,
    remove: People = None,
    tell: Annotated[
        tuple[str, str] | None, typer.Option(metavar="WHO CLAIM", help="They learn it at once.")
    ] = None,
    tie: Annotated[
        tuple[str, str, int] | None,
        typer.Option(metavar="A B TRUST", help="A starts with this trust in B."),
    ] = None,
    rule: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="Change a rule.")
    ] = None,
    claim: Annotated[
        str | None, typer.Option(help="The claim to measure. Default: the story's.")
    ] = None,
    seeds: Seeds = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Run a story with and without a change, on the same seeds.

    It reports the mean paired difference in one claim's reach, time and versions, in consequences,
    and in each expectation. From two seeds on, each has a 95% Student interval. Someone who is
    silenced talks with nobody, volunteers nothing and acts on no goal. Someone who is removed is
    dormant.

    Example: kgsim what-if whiterun --silence hulda
    """
    with session.database() as db, progress() as show:
        found = db.what_if(
            story,
            silence=silence or (),
            remove=remove or (),
            tell=[tell] if tell else (),
            ties=[tie] if tie else (),
            rules=pairs(rule, "rule"),
            claim=claim,
            seeds=seeds,
            workers=workers,
            scheduler=scheduler,
            progress=show,
        )
    write(found, as_json, lambda: views.experiments.what_if(found))
