"""All that the rules need of one world's content."""

from dataclasses import dataclass

from kgsim.authoring.models.claims import ClaimKind
from kgsim.authoring.models.content import Content
from kgsim.definition.behaviour import BehaviourConfig
from kgsim.definition.dialogue import Script
from kgsim.definition.events import EventFactory
from kgsim.definition.society import Society

_NO_SLOTS = ClaimKind.model_construct(text="")


@dataclass(frozen=True)
class Definition:
    script: Script
    events: EventFactory
    society: Society
    behaviour: BehaviourConfig

    @classmethod
    def of(cls, content: Content) -> "Definition":
        return cls(
            Script.of(content),
            EventFactory.of(content),
            Society.of(content),
            BehaviourConfig.of(content),
        )

    def kind(self, id: str) -> ClaimKind:
        return self.events.kinds.get(id, _NO_SLOTS)
