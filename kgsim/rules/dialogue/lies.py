"""Spell a lie out for the tick: the act, the versions made up, and the liar's own links."""

from collections.abc import Mapping
from dataclasses import dataclass

from kgsim.authoring.models.claims import CoverStory
from kgsim.core.rows import Row
from kgsim.core.wording import UNKNOWN
from kgsim.definition.events import Occurrence, Versions, plain_event
from kgsim.rules.dialogue.encounter import Encounter


@dataclass(frozen=True)
class Lie:
    occurrence: Occurrence
    links: list[Row]
    """For `tick/invent`."""


def is_a_lie(encounter: Encounter, claim: str, said: Mapping[str, str]) -> bool:
    """Whether any of these slots is not as the speaker holds it."""
    believed, _ = as_told(encounter, claim, said)
    return not said.items() <= believed.items()


def about(*claims: str) -> str:
    """For a lie's text. An id that nobody chose, such as theft/3, would mean nothing there."""
    chosen = [id for id in claims if "/" not in id]
    return f" about {', '.join(chosen)}" * bool(chosen)


def lie(
    encounter: Encounter, id: str, claims: Mapping[str, Mapping[str, str]], text: str = ""
) -> Lie:
    """The speaker lies, giving these slots for these claims. By default it is to the listener."""
    speaker, listener = (encounter.names[id] for id in (encounter.speaker, encounter.listener))
    text = text or f"{speaker} lied to {listener}{about(*claims)}"
    event = plain_event(id, "lie", encounter.now, text) | {"place": encounter.row["place"]}
    return _spelt_out(encounter, event, claims)


def cover(encounter: Encounter, belief: Row, story: CoverStory | None = None) -> Lie:
    """The speaker makes up a cover story. By default it is the one that content gives them."""
    liar, claim = encounter.speaker, belief["claim"]
    story = story or encounter.definition.script.covers[liar][claim]
    text = f"{encounter.names[liar]} made up a cover story" + f" for {claim}" * bool(about(claim))
    event = plain_event(f"lie/{liar}/{claim}", "lie", belief["at"], text)
    made = _spelt_out(
        encounter, event | {"place": belief["place"]}, {story.fact or claim: story.slots}
    )
    use = {"covers": claim, "only_if_asked": story.only_if_asked or None}
    return Lie(made.occurrence, [link | use for link in made.links])


def as_told(
    encounter: Encounter, id: str, slots: Mapping[str, str]
) -> tuple[dict[str, str], dict[str, str]]:
    """The slots that a speaker starts from, and those that they state otherwise."""
    claim, held = encounter.claims[id], encounter.held.get(id)
    values = dict(zip(claim["slots"], held["values"] if held else claim["truth"], strict=True))
    culprits = () if held else encounter.definition.kind(claim["kind"]).culprit
    # The rest says which event the writer means, but a liar cannot know who did it.
    return values, dict.fromkeys(culprits, UNKNOWN) | dict(slots)


def _spelt_out(encounter: Encounter, event: Row, claims: Mapping[str, Mapping[str, str]]) -> Lie:
    variants, links = [], []
    for id, slots in claims.items():
        claim, held = encounter.claims[id], encounter.held.get(id)
        kind, names = encounter.definition.kind(claim["kind"]), encounter.names
        values, wanted = as_told(encounter, id, slots)
        versions = Versions(id, kind, names, event["id"], event["at"], [])
        variant = versions.reach(held["variant"] if held else id, values, wanted)
        changed = [name for name in sorted(slots) if slots[name] != values[name]]
        guessed = [name for name in changed if values[name] == UNKNOWN]
        guessed += (held["guessed"] or []) if held else []
        variants += versions.rows
        links.append(
            {
                "event": event["id"],
                "liar": encounter.speaker,
                "claim": id,
                "variant": variant,
                "changed": changed[-1] if changed else None,
                "guessed": sorted(set(guessed)) or None,
            }
        )
    return Lie({"event": event, "variants": variants, "sightings": []}, links)
