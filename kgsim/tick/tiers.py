"""Promote and demote people as players come and go."""

from kgsim.core.rows import Row
from kgsim.reads.definition import definition_of
from kgsim.rules.behaviour.feeling import at_rest
from kgsim.tick.learning import Learning, in_worlds
from kgsim.tick.state import TickState


def follow_players(learning: Learning, courses: list[TickState]) -> None:
    worlds = []
    for course, row in zip(courses, learning.run("tick/players", courses), strict=True):
        rules, config = (
            course.world.rules,
            definition_of(course.world, learning.transaction).behaviour,
        )
        far = config.distances(
            row["places"], max(rules["background_within"], rules["active_within"])
        )
        tiers = {
            p: "active" if n <= rules["active_within"] else "background" for p, n in far.items()
        }
        worlds.append({"scope": course.world.scope, "now": course.now, "tiers": tiers})
    changes: list[list[Row]] = [[] for _ in courses]
    for row in learning.transaction.run("tick/nearness", worlds=worlds):
        changes[row["world"]].append({"npc": row["npc"], "tier": row["tier"], "is_auto": True})
    retier(learning, courses, changes)


def retier(learning: Learning, courses: list[TickState], changes: list[list[Row]]) -> None:
    """Whoever changes tier keeps all that they know, and starts out at rest."""
    for course, own in zip(courses, changes, strict=True):
        known = definition_of(course.world, learning.transaction)
        for change in own:
            nature = known.behaviour.nature(change["npc"])
            rest = at_rest(nature, known.society.rules.stress)
            senses = nature.is_sensitive and change["tier"] == "active"
            change |= {
                "feeling": rest.row(),
                "outward": rest.outward() | {"senses": senses or None},
            }
            course.is_astir = course.is_astir or senses
        if own:
            course.has_moves, course.next_act = True, course.now
            course.expect_move(course.now + 1)
    if any(changes):
        learning.run("tick/retier", courses, changes=in_worlds(changes))
