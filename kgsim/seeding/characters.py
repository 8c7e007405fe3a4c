"""What a playable character starts out knowing."""

from dataclasses import dataclass

from kgsim.authoring.models.mentions import rewrite
from kgsim.authoring.models.people import Character
from kgsim.core.ids import acquaintance_claim
from kgsim.records.seeding import Lineup
from kgsim.seeding.casting import Cast
from kgsim.seeding.knowledge import Known, Standing
from kgsim.seeding.weighted_draws import WeightedChoice


@dataclass(frozen=True)
class Newcomer:
    """One character, in the town as it is when they are played."""

    id: str
    character: Character
    standing: Standing
    cast: Cast

    @classmethod
    def of(cls, id: str, character: Character, cast: Cast) -> "Newcomer":
        in_town = rewrite(character, cast.stand_ins, ("characters", id)) or character
        return cls(id, in_town, Standing(cast.content), cast)

    def forbidden(self) -> set[str]:
        of_self = self.standing.with_self(self.id, {})
        return self.standing.forbidden(self.character.never_knows) - of_self.keys()

    def knowledge(self, lineup: Lineup) -> Known:
        """`never_knows` beats all but what their own lists name singly, which is an error."""
        standing, character = self.standing, self.character
        site = lineup.template_assignments.get(character.template or "")
        known = standing.grants(dict.fromkeys(site.members if site else [], "knows_of"))
        known |= standing.implied().get(self.id, {})
        known |= standing.grants({character.friend: "knows_details"} if character.friend else {})
        known |= standing.explicit(self.id)
        singly = {*character.knows, *character.briefed, character.friend or ""}
        singly |= {acquaintance_claim(id) for id in singly}
        withheld = (self.forbidden() - singly) | {acquaintance_claim(self.id)}
        return standing.with_self(self.id, {c: g for c, g in known.items() if c not in withheld})

    def meet_enough(self, known: Known, entangled: list[str], percent: int, seed: int) -> Known:
        """Add entangled strangers until the share whom they know is nearest the target."""
        forbidden, standing = self.forbidden(), self.standing
        strangers = [id for id in entangled if acquaintance_claim(id) not in known]
        wanted = (2 * percent * len(entangled) + 100) // 200
        lacking = max(wanted - (len(entangled) - len(strangers)), 0)
        free = {id: 1 for id in strangers if acquaintance_claim(id) not in forbidden}
        met = list(WeightedChoice(free).order(seed, "acquaintances", self.id))[:lacking]
        added = standing.grants(dict.fromkeys(met, "knows_of"))
        return {claim: grant for claim, grant in added.items() if claim not in forbidden} | known
