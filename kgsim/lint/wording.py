"""Words that would never be said, or would come out wrong."""

from collections.abc import Iterator

from kgsim.authoring.document import Fault, Path
from kgsim.authoring.models.conditions import SIGN
from kgsim.authoring.models.content import Content
from kgsim.authoring.validity.conditions import IN_A_LINE
from kgsim.core.wording import GAP
from kgsim.rules.dialogue.speech import Voice, gapped


def faults(content: Content) -> Iterator[Fault]:
    for id, line in content.lines.items():
        for name in sorted(name for name in IN_A_LINE | line.requires.binds() if name in line.text):
            fix = f"In text, write {{{name.removeprefix(SIGN)}}}."
            yield Fault(("lines", id, "text"), f"'{name}' would be printed as it stands.", fix)
        if id in line.requires.said:
            message = "This line waits for itself, and so is never said."
            yield Fault(("lines", id, "requires", "said"), message, "Put it under 'not'.")
    for path, template, people in _sentences(content):
        first = next((people[gap] for gap in GAP.findall(template) if gap in people), None)
        voice = Voice(first or "", content.names, content.phrases, 0)
        if first and not voice.can_say(template, people):
            message = (
                "kgsim cannot put this into the first person, so they would use their own name."
            )
            yield Fault((*path, "text"), message, "Add 'first_person', or word it more plainly.")


def _sentences(content: Content) -> Iterator[tuple[Path, str, dict[str, str]]]:
    for id, kind in content.claim_kinds.items():
        if not kind.first_person:
            people = {name: name for name, slot in kind.slots.items() if slot.type == "npc"}
            yield ("claim_kinds", id), kind.text, people
    for id, attribute in content.attributes.items():
        if not attribute.first_person:
            yield ("attributes", id), attribute.text, {"person": "person"}
    for id, fact in content.facts.items():
        if not fact.first_person:
            about = [topic for topic in fact.about if topic in content.npcs]
            yield ("facts", id), *gapped(fact.text, about, content.names)
