"""What a world has now, against which edited content is compared."""

from collections import defaultdict
from dataclasses import dataclass

from pydantic import TypeAdapter

from kgsim.authoring.loading import from_snapshot
from kgsim.authoring.models.content import Content
from kgsim.authoring.snapshot import snapshot
from kgsim.core.columns import ActionsClaims
from kgsim.core.rows import Row
from kgsim.graph.stored import StoredWorld
from kgsim.records.seeding import SeedConfiguration
from kgsim.seeding.seeder import Seeder
from kgsim.worlds.creation import Keys


@dataclass(frozen=True)
class StoredContent:
    content: Content
    """As the files had it, with the seed's draws filled in. It lacks what `do add` has added."""
    configuration: SeedConfiguration
    nodes: dict[str, dict[str, Row]]
    """Properties, by label and id."""
    keys: Keys
    claims: dict[str, ActionsClaims]
    """Rows of `actions/claims`, by id."""

    @classmethod
    def of(cls, world: StoredWorld) -> "StoredContent":
        (recipe,) = world.ask("queries/content")
        record = TypeAdapter(SeedConfiguration).validate_json(recipe["configuration"])
        loaded = from_snapshot(recipe["content"])
        # A patch stores content that has been cast already.
        content = Seeder(loaded).as_drawn(record) if recipe["id"] == "recipe" else loaded.content
        nodes: dict[str, dict[str, Row]] = defaultdict(dict)
        keys: Keys = defaultdict(dict)
        for row in world.ask("actions/authored"):
            id = row["properties"]["id"]
            nodes[row["label"]][id], keys[row["label"]][id] = row["properties"], row["key"]
        claims = {row["claim"]["id"]: row for row in world.ask("actions/claims", ids=None)}
        return cls(normalised(content), record, nodes, keys, claims)


def normalised(content: Content) -> Content:
    """So that two contents are equal if only the order of their lists differs."""
    return Content.model_validate_json(snapshot(content))
