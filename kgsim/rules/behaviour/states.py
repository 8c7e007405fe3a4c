"""The states, as a table. The first row that applies wins, and with none the state goes on."""

from collections.abc import Callable
from typing import NamedTuple

from kgsim.rules.behaviour.situation import Situation as S

ROUTINE = None
"""Stands for `rest`, `converse`, `work` or `idle`, whichever `routine_state` gives."""


class Row(NamedTuple):
    applies: Callable[[S], bool]
    to: str | None
    reason: str


# fmt: off
INTERRUPTS = (
    Row(S.is_critical,       "flee",        "their stress is critical"),
    Row(S.must_flee_threat,  "flee",        "{threat} frightens them"),
    Row(S.must_face_threat,  "investigate", "{threat} is a threat"),
    Row(S.must_flee_alarm,   "flee",        "an alarm is sounding"),
    Row(S.must_answer_alarm, "investigate", "an alarm is sounding"),
)
TRANSITIONS: dict[str | None, tuple[Row, ...]] = {
    ROUTINE:       (Row(S.is_drawn_by_noise,    "investigate", "they heard a noise"),
                    Row(S.is_time_to_patrol,    "patrol",      "it is time for a round")),
    "patrol":      (Row(S.is_drawn_by_noise,    "investigate", "they heard a noise"),
                    Row(S.is_patrol_over,       ROUTINE,       "the round is over")),
    "investigate": (Row(S.is_ready_to_close_in, "attack",      "{threat} is within reach"),
                    Row(S.has_moved_off,        "chase",       "{threat} has made off"),
                    Row(S.has_found_nothing,    "patrol",      "they found nothing")),
    "chase":       (Row(S.is_within_reach,      "attack",      "{threat} is within reach"),
                    Row(S.has_moved_off,        "chase",       "{threat} has made off"),
                    Row(S.has_lost_them,        "patrol",      "they have lost the trail")),
    "attack":      (Row(S.is_within_reach,      "attack",      "{threat} is within reach"),
                    Row(S.has_moved_off,        "chase",       "{threat} has made off"),
                    Row(S.has_lost_them,        "patrol",      "it is over")),
    "flee":        (Row(S.is_time_up,           "idle",        "they are getting over a fright"),),
    "idle":        (Row(S.is_time_up,           ROUTINE,       "they have recovered"),),
}
# fmt: on


def routine_state(asleep: bool, duty: str | None, is_talking: bool) -> str:
    """These four follow from the schedule and the company, and so are never stored."""
    return "rest" if asleep else "converse" if is_talking else duty or "idle"
