"""The first command: play a shipped story, and show what came of it."""

from itertools import count
from typing import TYPE_CHECKING, Annotated

import typer

from . import session, views
from .options import Json, Replace
from .output import progress, write_json

if TYPE_CHECKING:
    from kgsim import Database


def demo(
    story: Annotated[str, typer.Argument(help="whiterun, sova, mall or manor.")] = "whiterun",
    seed: Annotated[int | None, typer.Option(help="Default: the story's own.")] = None,
    world: Annotated[
        str | None, typer.Option("--world", "-w", metavar="NAME", help="Default: a free name.")
    ] = None,
    replace: Replace = False,
    as_json: Json = False,
) -> None:
    """Play a shipped story, and leave its world to explore.

    With --json, it writes `world`, `tick`, `time`, `story`, `rumor`, `why`, `recap` and
    `contradictions`.
    """
    from kgsim.api.demo import play, source_of, story_of

    script = story_of(story)
    with session.database() as db:
        if world is None:
            world = script.world if replace else _free_name(db, script.world)
        with progress() as show:
            made = db.init(
                source_of(script),
                name=world,
                seed=script.seed if seed is None else seed,
                character=script.character,
                replace=replace,
                progress=show,
            )
            session.remember(made.name)
            moments = list(play(made, script, show))
        claims = (m.claim for m in moments if m.claim and m.claim.startswith(script.follow or ""))
        is_incident = script.ending == "incident"
        followed = next(claims, None) if is_incident else script.follow
        status, rumor = made.status(), made.rumor(followed or made.rumors()[0].claim)
        is_case = script.ending == "contradiction"
        why = made.why(made.scene().player if is_case else rumor.most_misled().npc, rumor.claim)
        if as_json:
            shown = {
                "story": moments,
                "rumor": rumor,
                "why": why,
                "recap": made.recap(),
                "contradictions": made.contradictions(),
            }
            return write_json(
                {"world": status.world, "tick": status.tick, "time": status.time} | shown
            )
        if is_incident:
            return views.demo.incident(status, moments, why, made.names)
        if is_case:
            return views.demo.case(status, moments, why, made.names)
        return views.demo.demo(status, moments, rumor, why, made.recap(), made.names)


def _free_name(db: "Database", name: str) -> str:
    """An earlier demo's world may have been played in since, so it is never replaced unasked."""
    taken = set(db.worlds())
    numbered = (name if number == 1 else f"{name}-{number}" for number in count(1))
    return next(free for free in numbered if free not in taken)
