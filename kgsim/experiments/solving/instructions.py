"""A move as a player types it into `kgsim play`."""

import re

from kgsim.authoring.models.commands import Command
from kgsim.core.wording import GAP
from kgsim.view.viewpoint import Viewpoint

_INSTRUCTIONS = {
    "move": "Go to {place}.",
    "examine": "Examine {document}.",
    "take": "Take {document}.",
    "give": "Give {document} to {to}.",
    "show": "Show {document} to {npc}.",
    "talk": "Talk to {npc}.",
    "reply": "Reply {number}.",
    "ask": "Ask {npc} about {topic}.",
    "tell": "Tell {listener} about {claim}.",
    "confront": "Confront {npc} with {claim}.",
    "accuse": "Accuse {who} of {claim}.",
    **{verb: f"{verb.title()} {{npc}}." for verb in ("help", "bribe", "threaten")},
}
_OF_THE_ONLY_CASE = {
    "ask": "Ask {npc} about the case.",
    "confront": "Confront {npc}.",
    "accuse": "Accuse {who}.",
}


def in_words(command: Command, view: Viewpoint) -> str:
    """From the view before it is done."""
    template = _INSTRUCTIONS[command.verb]
    joint = re.search(r"\{(\w+)\} (\w+) ", template)
    cases = [case.claim for case in view.worlds.definition(view.at).society.cases.values()]
    if cases == [getattr(command, "claim", None) or getattr(command, "topic", None)]:
        template = _OF_THE_ONLY_CASE.get(command.verb, template)
    words = {key: _name(view, key, getattr(command, key)) for key in GAP.findall(template)}
    # `play` parts a command at the first such word, so the name before it must have none.
    if joint:
        words[joint[1]] = re.sub(rf"(?i) {joint[2]} ", " ", words[joint[1]])
    return template.format_map(words)


def _name(view: Viewpoint, key: str, id: str) -> str:
    if key == "number":
        return str(id)
    if key == "document":
        return view.things[id].name
    if key in ("claim", "topic") and id not in view.world.names and id in view.notes:
        return _note(view, id)
    here = (one.figure.name for one in view.people.values() if one.id == id and key != "topic")
    return next(here, None) or view.wording.name(id)


def _note(view: Viewpoint, claim: str) -> str:
    """The notebook numbers only news, so anything else goes by whom or what it is about."""
    noted = view.notes[claim]
    if noted.is_news:
        return noted.ref.replace("#", " ")
    slots = noted.belief.slots
    return view.wording.name(slots.get("poi") or slots.get("person") or view.who)
