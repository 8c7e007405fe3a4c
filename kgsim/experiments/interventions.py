"""Change one thing about a story, for a what-if."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from kgsim.authoring.models.content import Content
from kgsim.authoring.models.mentions import changed
from kgsim.authoring.models.people import Tie
from kgsim.authoring.models.rules import PRESETS, Rules
from kgsim.authoring.models.story import Beat
from kgsim.authoring.reading.validation import validated
from kgsim.authoring.story_loading import LoadedStory
from kgsim.authoring.validity import consistency
from kgsim.core.errors import InputError
from kgsim.core.matching import match

SILENT = {"talkativeness": 0.0, "mood": "guarded", "tier": "background"}


@dataclass(frozen=True)
class Intervention:
    silence: Sequence[str] = ()
    remove: Sequence[str] = ()
    tell: Sequence[tuple[str, str]] = ()
    ties: Sequence[tuple[str, str, int]] = ()
    rules: Mapping[str, Any] = field(default_factory=dict)

    def words(self) -> Iterator[str]:
        yield from (f"{npc} is silent" for npc in self.silence)
        yield from (f"{npc} is removed" for npc in self.remove)
        yield from (f"{npc} learns {claim}" for npc, claim in self.tell)
        yield from (f"{npc} has trust {trust} in {other}" for npc, other, trust in self.ties)
        yield from (f"{key} is {value}" for key, value in self.rules.items())

    def applied_to(self, loaded_story: LoadedStory) -> LoadedStory:
        content = loaded_story.loaded_content.content
        npcs = dict(content.npcs)

        def npc(typed: str) -> str:
            return match(
                typed, {id: content.names[id] for id in npcs if not npcs[id].player}, "NPC"
            )

        for id in map(npc, self.silence):
            # They keep their seat in each room, so everyone else's luck stays as it was.
            npcs[id] = changed(npcs[id], **SILENT)
        for id in map(npc, self.remove):
            npcs[id] = changed(npcs[id], tier="dormant")
        for typed, other, trust in self.ties:
            id = npc(typed)
            other = match(other, {p: content.names[p] for p in content.everyone}, "person")
            tie = changed(
                npcs[id].trusts.get(other, Tie()), trust=validated(Tie, trust=trust).trust
            )
            npcs[id] = changed(npcs[id], trusts=npcs[id].trusts | {other: tie})
        edited = changed(content, npcs=npcs, rules=with_rules(content.rules, self.rules))
        if fault := next(consistency.faults(edited), None):
            raise InputError(f"{fault.message} {fault.fix}".strip())
        beats = [learning(loaded_story, content, npc(who), claim) for who, claim in self.tell]
        story = changed(loaded_story.story, actions=[*loaded_story.story.actions, *beats])
        loaded_content = replace(loaded_story.loaded_content, content=edited)
        return LoadedStory(loaded_story.name, story, loaded_content, as_written=content)


def with_rules(rules: Rules, changes: Mapping[str, Any]) -> Rules:
    keys = rules.model_dump() | PRESETS.get(str(changes.get("preset")).lower(), {})
    for path, value in changes.items():
        *parents, last = path.split(".")
        section = keys
        for parent in parents:
            if not isinstance(section := section.setdefault(parent, {}), dict):
                raise InputError(f"The rule '{parent}' has no keys of its own.")
        section[last] = value
    return validated(Rules, **keys)


def learning(loaded_story: LoadedStory, content: Content, npc: str, typed: str) -> Beat:
    """They have it at first hand, as soon as there is anything to have."""
    times = dict.fromkeys([*content.facts, *content.whereabouts], content.start)
    times |= {event.id: max(at, content.start) for at, event in content.timed_events()}
    times |= {id: at for id, at, _ in loaded_story.story.named_events()}
    claim = match(typed, {id: id for id in times}, "fact, or event with a set time,")
    at = min(times[claim], loaded_story.story.until)
    return Beat.model_validate({"at": at, "witness": {"npc": npc, "claim": claim}})
