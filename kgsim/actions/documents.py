"""A player examines documents, and shows them."""

from collections.abc import Mapping

from kgsim.actions import reach, senses
from kgsim.actions.act import Act, handle
from kgsim.authoring.models.commands import Examine, Show
from kgsim.authoring.models.dialogue import Document
from kgsim.authoring.models.mentions import changed
from kgsim.authoring.models.values import GRADES
from kgsim.core.errors import InputError
from kgsim.core.matching import match
from kgsim.core.wording import subject
from kgsim.definition.events import Versions, sighting
from kgsim.queries import examinations
from kgsim.rules.dialogue.utterance import BEST_GRANT
from kgsim.tick.events import record_variants
from kgsim.tick.learning import witness


@handle.register
def examine(command: Examine, act: Act) -> None:
    names, player, document = act.names, command.actor, command.document
    (place,) = act.living(player, awake=True)
    senses.must_see(act, player)
    access, papers = reach.of(act, player)["access"], _documents(act)
    if document is None:
        found = {
            id: paper
            for id, paper in sorted(papers.items())
            if paper.place == place and set(paper.access) <= set(access)
        }
        if not found:
            raise InputError(f"There is nothing here that {names[player]} can examine.")
    else:
        document = _match(papers, document)
        found = {document: papers[document]}
        if papers[document].place != place:
            raise InputError(f"'{document}' is not where {subject(names[player], 'is')}.")
        reach.must_hold(act, player, access, papers[document].access, document)
    titles = examinations.titles([paper.name or id for id, paper in found.items()])
    act.record(changed(command, document=document), f"Had {names[player]} examine {titles}")
    act.run("actions/examine", who=player, documents=list(found))
    for id, paper in found.items():
        if paper.text:
            entry = {"kind": "read", "text": paper.text, "npc": player, "document": id}
            act.batch.log(act.world.scope, entry | {"at": act.now, "place": place})
        _read(act, player, place, id, paper)


@handle.register
def show(command: Show, act: Act) -> None:
    names, papers, npc, player = act.names, _documents(act), command.npc, command.actor
    document, place = _match(papers, command.document), act.together(player, npc)
    senses.must_see(act, npc)
    senses.must_be_seen(act, npc)
    if document not in reach.of(act, player)["examined"]:
        raise InputError(f"{names[player]} must examine '{document}' before showing it.")
    text = f"Had {names[player]} show {names[npc]} {papers[document].name}"
    act.record(changed(command, document=document), text)
    _read(act, npc, place, document, papers[document])


def _documents(act: Act) -> dict[str, Document]:
    return act.definition.script.documents


def _match(papers: Mapping[str, Document], typed: str) -> str:
    return match(typed, {id: papers[id].name or id for id in sorted(papers)}, "document")


def _read(act: Act, reader: str, place: str | None, id: str, paper: Document) -> None:
    found = act.encounter(reader, reader, paper.grants)
    variants, sightings = [], []
    for claim, grant in paper.grants.items():
        if claim not in found.claims:
            warning = f"The document '{id}' skipped a grant: '{claim}' has not happened yet."
            act.state.tally.warnings.append(warning)
            continue
        row = found.claims[claim]
        kind, prefix = found.definition.kind(row["kind"]), f"{act.state.stamp}/document/{id}"
        versions = Versions(claim, kind, act.names, prefix, act.now, [])
        view = versions.reach(
            claim, dict(zip(row["slots"], row["truth"], strict=True)), grant.slots
        )
        variants += versions.rows
        sightings.append(
            sighting(claim, act.now, place, [reader])
            | {"source": "document", "document": id, "view": view}
            | {"grade": GRADES[min(GRADES.index(grant.grade), BEST_GRANT)]}
        )
    record_variants(act.batch, act.rows(*variants))
    witness(act.batch, act.rows(*sightings))
