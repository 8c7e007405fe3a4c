"""A sketch, as content, of just those parts of a world that a fragment mentions."""

import json
from dataclasses import dataclass
from functools import partial

from kgsim.authoring.document import locate
from kgsim.authoring.fragments import Fragment, words_in
from kgsim.authoring.models.claims import Event, Fact, Whereabouts
from kgsim.authoring.models.content import Content
from kgsim.authoring.models.mentions import changed
from kgsim.authoring.models.people import Axes, Faction, Group, Npc
from kgsim.authoring.models.reactions import Office
from kgsim.core.errors import ContentError
from kgsim.core.ids import WHEREABOUTS, attribute_kind
from kgsim.core.rows import Key, Row
from kgsim.definition.world import Definition
from kgsim.fetching.variables import variables
from kgsim.graph.stored import StoredWorld
from kgsim.seeding.ties import AXES

_GIVEN = ("archetypes", "profiles", "attributes", "access_tiers")
_ATTRIBUTE = attribute_kind("")
_SOMEWHERE = Whereabouts.model_construct(person="", place="", starts="00:00")


@dataclass(frozen=True)
class Context:
    content: Content
    people: dict[str, Row]
    """Their rows of `actions/mentioned`."""
    keys: dict[str, dict[str, Key]]
    """By label and id."""


def context_for(fragment: Fragment, world: StoredWorld, known: Definition, now: int) -> Context:
    """It raises if the fragment does not fit there."""
    words, read = words_in(fragment.document), partial(_read, world, known, now)
    context = read(words)
    # What a faction knows is known to whoever joins it.
    if more := words_in([list(own.knows) for own in context.content.factions.values()]) - words:
        context = read(words | more)
    faults = fragment.faults(context.content)
    if any(fault.unknown for fault in faults):
        # The world may have a tag on someone else, and a suggestion needs all the ids.
        ids = (
            row["id"] for name in ("queries/claim_ids", "actions/groups") for row in world.ask(name)
        )
        context = read({*words, *ids, *world.names})
        faults = fragment.faults(context.content)
    if faults:
        raise ContentError([locate(fragment.document, fault) for fault in faults])
    return context


def _read(world: StoredWorld, known: Definition, now: int, ids: set[str]) -> Context:
    (found,) = world.ask("actions/mentioned", ids=sorted(ids))
    people, tables = {row["id"]: row for row in found["people"]}, world.tables
    places = {row["id"]: known.behaviour.places[row["id"]] for row in found["places"]}
    claims = [row for row in found["claims"] if not row["minor"]]
    coming = [json.loads(text)["event"] for text in found["coming"]]
    coming += [dict(known.society.waiting[id]) for id in ids & known.society.waiting.keys()]
    events = {row["id"]: row for row in (*coming, *claims) if not row.get("is_standing")}
    content = changed(
        Content.model_validate({key: own for key, own in tables.items() if key in _GIVEN}),
        start=now,
        tick=world.tick_length,
        rules=known.society.rules,
        traits=known.script.traits,
        phrases=known.script.phrases,
        place_tags=tables.get("place_tags", []),
        variables=variables(world),
        npcs={id: sketch_of(row, world.names[id]) for id, row in people.items()},
        places={id: changed(own, name=world.names[id], adjacent=[]) for id, own in places.items()},
        groups={row["id"]: _group(row) for row in found["groups"] if row["kind"] != "faction"},
        factions={r["id"]: _faction(r, tables) for r in found["groups"] if r["kind"] == "faction"},
        offices={id: Office.model_construct(holder="") for id in found["offices"]},
        facts={row["id"]: _fact(row) for row in claims if row["kind"] == "fact"},
        whereabouts={
            r["id"]: _SOMEWHERE for r in claims if r["is_standing"] and r["kind"] == WHEREABOUTS
        },
        events=[
            Event.model_construct(id=id, kind=row["kind"], place="") for id, row in events.items()
        ],
        claim_kinds={
            id: own for id, own in known.events.kinds.items() if not id.startswith(_ATTRIBUTE)
        },
        lines={id: known.script.lines[id] for id in ids & known.script.lines.keys()},
        documents={id: known.script.documents[id] for id in ids & known.script.documents.keys()},
        reactions={id: known.society.reactions[id] for id in ids & known.society.reactions.keys()},
        cases={id: known.society.cases[id] for id in ids & known.society.cases.keys()},
    )
    labels = {"NPC": found["people"], "POI": found["places"], "Group": found["groups"]}
    keys = {label: {row["id"]: row["node"] for row in part} for label, part in labels.items()}
    return Context(content, people, keys)


def sketch_of(row: Row, name: str) -> Npc:
    """Just what other content can refer to."""
    outlook, attributes = row.get("outlook"), row.get("attributes", ())
    return Npc.model_construct(
        name=name,
        player=row["player"],
        tags=row.get("tags") or [],
        outlook=outlook and Axes(**dict(zip(AXES, outlook, strict=True))),
        attributes={kind.removeprefix(_ATTRIBUTE): value for kind, value in attributes},
    )


def _group(row: Row) -> Group:
    return Group.model_construct(name=row["name"], members=row["members"])


def _faction(row: Row, tables: Row) -> Faction:
    keys = json.loads(row["definition"]) if row["definition"] else tables["factions"][row["id"]]
    return changed(Faction.model_validate(keys | {"members": []}), members=row["members"])


def _fact(row: Row) -> Fact:
    return Fact.model_construct(text=row["text"], about=row["topics"] or [])
