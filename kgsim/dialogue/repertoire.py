"""The content that a stored world runs on, which never changes and so is read once."""

import json
from dataclasses import dataclass

from kgsim.authoring.claims import ClaimKind
from kgsim.graph.store import Transaction
from kgsim.graph.stored import StoredWorld
from kgsim.seeding.occurrences import Setting
from kgsim.seeding.script import Script
from kgsim.seeding.society import Society
from kgsim.seeding.stage import Stage

_NO_SLOTS = ClaimKind.model_construct(text="")


@dataclass(frozen=True)
class Repertoire:
    script: Script
    setting: Setting
    society: Society
    stage: Stage

    def kind(self, id: str) -> ClaimKind:
        return self.setting.kinds.get(id, _NO_SLOTS)

    def keep_in(self, world: StoredWorld) -> None:
        world.kept["repertoire"] = self


def repertoire(world: StoredWorld, transaction: Transaction | None = None) -> Repertoire:
    if "repertoire" not in world.kept:
        name = "queries/script"
        rows = transaction.run(name, scope=world.scope) if transaction else world.ask(name)
        if not rows:
            raise world.gone()
        row = rows[0]
        parts = {
            part: {id: json.loads(definition) for id, definition in row[part]}
            for part in ("lines", "documents")
        }
        kinds = {id: ClaimKind.model_validate_json(definition) for id, definition in row["kinds"]}
        script = Script.model_validate(json.loads(row["script"]) | parts)
        society = Society.model_validate_json(row["society"])
        setting = Setting(kinds, world.names, society.people, world.rules)
        Repertoire(script, setting, society, Stage.model_validate_json(row["stage"])).keep_in(world)
    found: Repertoire = world.kept["repertoire"]
    return found
