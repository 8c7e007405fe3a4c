"""A world's wording, for the front ends that come with kgsim."""

from collections.abc import Mapping

from kgsim.api.world import World
from kgsim.fetching import lookup, scripts
from kgsim.fetching.definition import definition_of
from kgsim.speech.claims import Version, clause
from kgsim.speech.wording import Angle, Wording, language_code

__all__ = ["language_code", "named", "narrated", "wording_of"]


def wording_of(world: World) -> Wording:
    return scripts.wording_of(world._stored)


def narrated(
    world: World,
    player: str,
    claim: str,
    slots: Mapping[str, str] | None = None,
    speaker: str | None = None,
) -> str:
    """A version of a claim, or else its truth, as a clause that a narrator or a `speaker` says."""
    found = lookup.claim(world._stored, claim)
    values = [slots[slot] for slot in found["claim"]["slots"]] if slots else found["truth"]
    angle = Angle(speaker, player, now=world._stored.now(), is_dated=True)
    return clause(wording_of(world), Version.of(found["claim"], values), angle)


def named(world: World, document: str | None) -> str:
    """A document's name, in the handle's language."""
    paper = definition_of(world._stored).script.documents.get(document or "")
    return wording_of(world).name((paper and paper.name) or document or "", "text")
