"""A game brings a live world up to edited content."""

from collections.abc import Iterable
from dataclasses import asdict

from kgsim.actions import amendments, extending, kept_from_play
from kgsim.actions.act import Act, handle
from kgsim.actions.altering import reschedule
from kgsim.actions.removing import set_presence
from kgsim.actions.rewording import reword
from kgsim.authoring.document import Fault, locate
from kgsim.authoring.loading import LoadedContent, from_snapshot, read, typed
from kgsim.authoring.models.commands import Patch
from kgsim.authoring.models.schedule import Stay
from kgsim.authoring.reading.sources import SourceReader
from kgsim.authoring.snapshot import canonical, fingerprint, snapshot
from kgsim.core.errors import ContentError
from kgsim.core.rows import Row
from kgsim.definition.backstory import standing_claims
from kgsim.rules.abilities import Able, starting_abilities
from kgsim.seeding.seeder import Seeder
from kgsim.seeding.ties import Bond, Pair
from kgsim.worlds import rows
from kgsim.worlds.patching.dependents import undrawn
from kgsim.worlds.patching.difference import Difference
from kgsim.worlds.patching.limits import Limits
from kgsim.worlds.patching.stored_content import StoredContent


@handle.register
def patch(command: Patch, act: Act) -> Row:
    """Gives the fields that a `Patch` adds to its report."""
    loaded, stored = read(command.source), StoredContent.of(act.world)
    limits, wanted = Limits(stored, act.now), Seeder(loaded).as_drawn(stored.configuration)
    _refuse_taken_ids(loaded, limits.taken_ids(wanted, act.definition.society.reactions))
    new, left_out = limits.allowed(wanted), limits.left_out
    if loaded.content.is_seeded:
        (recipe,) = act.world.ask("queries/recipe", at=-1)
        left_out |= undrawn(from_snapshot(recipe["content"]).content, loaded.content, wanted)
    has_player = bool(act.world.players) or any(npc.player for npc in new.npcs.values())
    difference = Difference(stored, new, act.now, has_player, _added_people(act, stored))
    overtaken = kept_from_play.other_edits(act, difference)
    edited_ties = kept_from_play.ties_to_set(act, difference, overtaken)
    schedules = kept_from_play.schedules_to_set(act, difference, overtaken)
    listed = difference.listed(but_for=overtaken)
    if (overtaken or any(listed.values())) and not command.dry_run:
        # A contact file is no part of the document, and a patch cannot change it anyway.
        given, _ = typed(command.source, SourceReader())
        document = {key: own for key, own in given.items() if key != "contacts"}
        counts = ", ".join(f"{len(paths)} {how}" for how, paths in listed.items())
        act.record_as("patch", f"Patched the world: {counts}", {"source": document})
        _apply(act, difference, edited_ties, schedules)
    return listed | {"left_out": dict(sorted((left_out | overtaken).items()))}


def _refuse_taken_ids(loaded: LoadedContent, taken: Iterable[tuple[str, str]]) -> None:
    events = {event.id: (number, "id") for number, event in enumerate(loaded.content.events)}
    message, fix = "Play has added something with the id '{}'.", "Choose another id."
    faults = [
        Fault((section, *events.get(id, ())), message.format(id), fix)
        if section == "events"
        else Fault((section, id), message.format(id), fix, in_key=True)
        for section, id in sorted(taken)
    ]
    if faults:
        raise ContentError([locate(loaded.document, fault) for fault in faults])


def _added_people(act: Act, stored: StoredContent) -> dict[str, Row]:
    return {
        id: node
        for id, node in stored.nodes["NPC"].items()
        if id not in stored.content.npcs and not node.get("retired") and act.abilities[id].present
    }


def _apply(
    act: Act,
    difference: Difference,
    edited_ties: dict[Pair, Bond],
    schedules: dict[str, list[Stay]],
) -> None:
    world, stored, new = act.world, difference.stored, difference.new
    nodes, keys = difference.new_nodes(), dict(stored.keys)
    nodes["Script"] = list(difference.scripts(act.definition, act.number))
    nodes["Recipe"] = [_recipe(act, difference)]
    newcomers = [npc["id"] for npc in nodes["NPC"]]
    extending.load_nodes(act, nodes, keys, new)
    extending.load_edges(act, difference.new_edges(), keys)
    for label in list(stored.nodes):
        amendments.amend(act, label, difference.amendments(label))
    _change_people(act, difference)
    for id, stays in sorted(schedules.items()):
        reschedule(act, id, stays)
    known, old = act.batch.variables(act.state), difference.old
    if variables := {
        name: value
        for name, value in new.variables.items()
        if value != known.get(name) == old.variables.get(name)
    }:
        act.set_variables(variables)
    was, rules = rows.stored_rules(old.rules), rows.stored_rules(new.rules)
    act.revise(
        *rows.features(new, bool(world.players)),
        "abilities",
        awaited=sorted({*world.awaited, *rows.awaited(new)}),
        players=sorted([*world.players, *(id for id in newcomers if new.npcs[id].player)]),
        places=world.places + len(nodes["POI"]),
        rules=world.rules | {key: own for key, own in rules.items() if own != was.get(key)},
    )
    amendments.to_claims(act)
    claims = standing_claims(new, difference.knowledge, difference.definitions[1].script, act.now)
    reword(act, difference, claims)
    extending.make_known(act, claims, difference.knowledge)
    extending.set_ties(act, edited_ties)
    extending.bring_in(act, new, newcomers, difference.plans)


def _recipe(act: Act, difference: Difference) -> Row:
    content = snapshot(difference.edited)
    row = {"id": f"recipe/{act.number}", "name": act.world.title, "content": content}
    configuration = canonical(asdict(difference.stored.configuration))
    return row | {"content_hash": fingerprint(content), "configuration": configuration}


def _change_people(act: Act, difference: Difference) -> None:
    """Their abilities, and whether they are in the world at all."""
    old, new, nodes = difference.old, difference.new, difference.stored.nodes["NPC"]
    was, wanted = starting_abilities(old), starting_abilities(new)
    for id in sorted(nodes.keys() & (old.npcs.keys() | new.npcs.keys())):
        able, is_alive = act.abilities[id], "died_at" not in nodes[id]
        if (id in old.npcs) != (id in new.npcs):
            if able.present != (id in new.npcs) and (is_alive or able.present):
                set_presence(act, id, id in new.npcs)
            continue
        edits = zip(Able._fields, able, was[id], wanted[id], strict=True)
        unaltered: Row = {key: after for key, own, before, after in edits if own == before}
        merged = able._replace(**unaltered)
        if merged != able:
            act.set_abilities(id, merged)
