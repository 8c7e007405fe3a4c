"""Refuse an action that someone's senses or speech rule out."""

from kgsim.actions.act import Act
from kgsim.core.errors import InputError
from kgsim.rules.abilities import barrier


def must_see(act: Act, who: str) -> None:
    if not act.abilities[who].sees:
        raise InputError(f"{act.names[who]} cannot see.", code="unable")


def must_speak(act: Act, who: str) -> None:
    if not act.abilities[who].speaks:
        raise InputError(f"{act.names[who]} cannot speak.", code="unable")


def must_be_seen(act: Act, who: str) -> None:
    if not act.abilities[who].visible:
        raise InputError(f"{act.names[who]} cannot be seen.", code="unable")


def must_reach(act: Act, speaker: str, listener: str) -> None:
    if found := barrier(act.abilities, speaker, listener):
        raise InputError(f"{found.worded(act.names)}.", code="unable")
