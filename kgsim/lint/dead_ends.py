"""What is legal in one town, but can never come to anything."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from kgsim.authoring.document import Fault, Path
from kgsim.authoring.models.claims import Event
from kgsim.core.clock import NEVER, format_moment
from kgsim.core.ids import where_claim
from kgsim.definition.backstory import standing_claims
from kgsim.definition.dialogue import Script
from kgsim.definition.events import EventFactory
from kgsim.lint.company import Company, RecordedCompany
from kgsim.seeding.seeder import Town
from kgsim.seeding.ties import ties


def faults(survey: "Survey") -> Iterator[Fault]:
    yield from survey.early_contacts()
    yield from survey.loners()
    yield from survey.events()
    yield from survey.facts()
    yield from survey.grants()


class Survey:
    def __init__(self, town: Town) -> None:
        self._town, self.content = town, town.content
        contacts = town.content.contacts
        self._company = (
            RecordedCompany(town.content, contacts) if contacts else Company(town.content)
        )
        self.script = Script.of(town.content)
        # What a line, a document or a cover story gives needs neither witness nor confidant.
        self._scripted = {
            *(claim for line in self.script.lines.values() for claim in line.grants),
            *(claim for paper in self.script.documents.values() for claim in paper.grants),
            *(story.fact for covers in self.script.covers.values() for story in covers.values()),
        }
        self.deaths: dict[str, int] = {}
        self._too_late: dict[str, str] = {}
        """For each timed event that cannot happen, who in it has died by then."""
        for at, event in town.content.timed_events():
            kind = town.content.claim_kinds[event.kind]
            victim = event.slots.get(kind.kills or "", "")
            culprits = (event.slots.get(slot, "") for slot in kind.culprit)
            dead = [victim] * (victim in self.deaths)
            if dead := dead + [id for id in culprits if self.deaths.get(id, at) < at]:
                self._too_late[event.id] = dead[0]
            elif victim:
                self.deaths[victim] = at

    def early_contacts(self) -> Iterator[Fault]:
        contacts, start = self.content.contacts, self.content.start
        if early := contacts and sum(contact.at < start for contact in contacts.all):
            message = (
                f"Contacts from before {format_moment(start)} are left out: {early:,} of them."
            )
            yield Fault(("contacts",), message, "Set an earlier 'start' to keep them.")

    def loners(self) -> Iterator[Fault]:
        for id, npc in self.content.npcs.items():
            if npc.player or self.deaths.get(id, NEVER) <= self.content.start:
                continue
            if self.content.contacts:
                if not self._company.meets_anyone(id):
                    message = f"'{id}' is in no contact, and so never meets anyone."
                    yield Fault(("npcs", id), message, "Add one, after the start.", in_key=True)
            elif not self._company.is_anywhere(id):
                message = f"'{id}' has no schedule, and so never meets anyone."
                yield Fault(("npcs", id), message, "Give them a schedule or a home.", in_key=True)
            elif not (self._company.meets_anyone(id) or self._patrols(id) or id in self._called_on):
                fix = "Put them where someone else is awake, for a whole tick."
                yield Fault(("npcs", id), f"'{id}' never meets anyone.", fix, in_key=True)

    @cached_property
    def _called_on(self) -> set[str]:
        """Those whom news may bring among people."""
        content = self.content
        moved = (
            id
            for reaction in content.reactions.values()
            if reaction.schedule
            for id in reaction.who or ()
        )
        return {*content.people([*content.reports_to, *moved])}.union(
            *content.own_superiors.values()
        )

    def _patrols(self, npc: str) -> bool:
        archetype = self.content.archetypes.get(self.content.npcs[npc].archetype or "")
        return bool(
            archetype and archetype.primary and self.content.profiles[archetype.primary].patrol
        )

    def events(self) -> Iterator[Fault]:
        for position, event in enumerate(self.content.events):
            path, kind = ("events", position), self.content.claim_kinds[event.kind]
            if dead := self._too_late.get(event.id):
                message = f"'{event.id}' cannot happen, since '{dead}' has died by then."
                yield Fault(path, message, "Change its time, or who is in it.")
                continue
            is_found = kind.kills and event.body and self.content.rules.discovery
            if (
                event.id in self._scripted
                or event.waits
                or event.at is None
                or event.then
                or is_found
            ):
                continue
            if not any(True for _ in self.witnesses(event)):
                cause = (
                    "none of its witnesses is alive and awake"
                    if event.witnesses
                    else "it has no witnesses"
                )
                if event.witnesses is None:
                    cause = f"nobody is awake at '{event.place}' on {format_moment(event.at)}"
                fix = "Change its time or place, or name its witnesses."
                yield Fault(path, f"Nobody can see '{event.id}': {cause}.", fix)
                continue
            culprit = event.slots.get(kind.first_culprit)
            tellers = (person for person in self.witnesses(event) if person != culprit)
            yield from self._untold(event.id, event.sensitivity or kind.sensitivity, tellers, path)

    def facts(self) -> Iterator[Fault]:
        knowers = self.knowers
        for id, fact in self.content.facts.items():
            if id in self._scripted:
                continue
            if id in knowers:
                yield from self._untold(id, fact.sensitivity, knowers[id], ("facts", id))
            else:
                fix = "Add it to someone's 'knows', or give it a 'known_by'."
                yield Fault(
                    ("facts", id), f"Nobody knows '{id}', so nobody can be told.", fix, True
                )

    def grants(self) -> Iterator[Fault]:
        content = self.content
        for id, line in self.script.lines.items():
            speakers = set(line.speaker or content.npcs)
            honest = [c for c, grant in line.grants.items() if not (line.lie or grant.slots)]
            for claim in honest:
                if claim not in self._open_to_all and not self._can_reach(claim, speakers):
                    message = f"No speaker of '{id}' could ever believe '{claim}', and so grant it."
                    fix = "Let them know it, or mark the line as a lie."
                    yield Fault(("lines", id, "grants", claim), message, fix, True)

    @cached_property
    def claims(self) -> set[str]:
        """The id of each claim that the content names or implies."""
        return {*self.sensitivities, *self.content.effect_events}

    def is_gated(self, claim: str) -> bool:
        """With a cover story, something is told in its place."""
        has_cover = any(claim in covers for covers in self.script.covers.values())
        return self.sensitivities.get(claim) == "gated" and not has_cover

    def could_hold(self, claim: str, people: set[str]) -> bool:
        """False only if nothing in the content could bring it to any of them."""
        content = self.content
        is_found = content.rules.discovery and any(
            event.id == claim and event.body and content.claim_kinds[event.kind].kills
            for event in content.events
        )
        is_given = is_found or claim in self._scripted or claim in self._open_to_all
        return bool(people) and (is_given or self._can_reach(claim, people))

    @cached_property
    def _open_to_all(self) -> set[str]:
        content = self.content
        readable = {claim for paper in self.script.documents.values() for claim in paper.grants}
        kept = {where_claim(id) for id, paper in content.documents.items() if paper.is_kept}
        # An effect can give anyone anything, and a kind stands for claims that play makes.
        return readable | kept | {*content.effect_events, *content.claim_kinds, *self._set_off}

    @cached_property
    def _set_off(self) -> set[str]:
        """The claims that effects pass on."""
        commands = (
            command for _, effect in self.content.all_effects() for command in effect.commands()
        )
        return {claim for command in commands if (claim := getattr(command, "claim", None))}

    def _can_reach(self, claim: str, people: set[str]) -> bool:
        """Whether one of them holds it or sees it, or it is gossip that somebody has."""
        content, holders = self.content, set(self.knowers.get(claim, ()))
        sensitivity = self.sensitivities.get(claim, "gated")
        for event in (event for event in content.events if event.id == claim):
            holders |= set(self.witnesses(event))
        has_a_player = any(content.npcs[holder].player for holder in holders)
        return bool(holders & people or has_a_player or (holders and sensitivity != "gated"))

    @cached_property
    def knowers(self) -> dict[str, list[str]]:
        knowers = defaultdict(list)
        for person, known in self._town.knowledge.items():
            for claim in known:
                knowers[claim].append(person)
        return dict(knowers)

    @cached_property
    def sensitivities(self) -> dict[str, str]:
        factory = EventFactory.of(self.content)
        events = [factory.event_row(event, event.id, 0) for event in self.content.events]
        standing = standing_claims(self.content, self._town.knowledge, self.script, 0)
        claims = (*events, *standing)
        return {claim["id"]: claim["sensitivity"] for claim in claims}

    def witnesses(self, event: Event) -> Iterator[str]:
        company, kind = self._company, self.content.claim_kinds[event.kind]
        if event.waits or event.at is None:  # anyone could be there by then
            return iter(self.content.people(event.witnesses or self.content.npcs))
        at = event.at
        if event.witnesses is None:
            npcs, is_backstory = self.content.npcs, at < self.content.start
            named = {*event.slots.values(), *event.saw}
            people: Iterable[str] = (
                id
                for id in company.awake_at(event.place, at)
                if id in named or not (is_backstory and npcs[id].player)
            )
        else:
            listed = self.content.people(event.witnesses)
            roused = self.content.roused(event)
            people = (id for id in listed if id in roused or not company.is_asleep(id, at))
        victim = event.slots.get(kind.kills or "")
        return (id for id in people if id != victim and self.deaths.get(id, NEVER) > at)

    def _untold(
        self, id: str, sensitivity: str, knowers: Iterable[str], path: Path
    ) -> Iterator[Fault]:
        if sensitivity not in ("private", "secret"):
            return
        needed, holders = getattr(self.content.rules, f"{sensitivity}_trust"), set(knowers)
        if not any(self._can_tell(holder, needed, holders) for holder in holders):
            message = (
                f"Nobody could be told '{id}': no one who would tell it meets an outsider "
                f"whom they trust at {needed} or more."
            )
            yield Fault(path, message, "Add such a tie, or lower its sensitivity.", in_key=True)

    def _can_tell(self, teller: str, needed: int, holders: set[str]) -> bool:
        npcs, trusts = self.content.npcs, self._trusts[teller]
        # A player can tell anyone, and can go to wherever someone is who trusts them.
        return npcs[teller].player or any(
            other not in holders
            and trusts.get(other, 0) >= needed
            and (npcs[other].player or self._company.meet(teller, other))
            for other in (trusts if needed > 0 else self._company.met_by(teller))
        )

    @cached_property
    def _trusts(self) -> dict[str, dict[str, int]]:
        trusts: dict[str, dict[str, int]] = defaultdict(dict)
        for (one, other), tie in ties(self.content).items():
            trusts[one][other] = tie.trust
        return trusts
