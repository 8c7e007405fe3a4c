"""The numbers of temperament and stress, under `rules.stress`."""

from typing import Annotated

from pydantic import Field

from kgsim.authoring.models.values import NUMBER, Axis, Count, Duration, Section, Share, TimeOfDay
from kgsim.core.clock import HOUR, MINUTE

_Rate = Annotated[float, Field(ge=0, le=10**6), NUMBER]


class Stress(Section):
    """How senses move temperament, and temperament moves stress. Rates are per minute.

    Stress moves toward the weighted sum of fear, hostility, impatience and an alarm, in which
    negative fear or hostility counts as 0.
    """

    threat_from: Share = 0.5
    """The threat from which it counts, and raises fear."""
    threat_until: Share = 0.3
    """The threat below which one that is being tracked stops counting."""
    threat_half_life: Annotated[Duration, Field(gt=0)] = 6 * HOUR
    """Half-life of the threat that a believed wrong gives its culprit."""
    pursuer_threat: Share = 0.8
    """The threat of someone who is coming for one."""
    commotion_threat: Share = 0.6
    """The threat of a loud event in one's own place."""
    commotion_lasts: Duration = 3 * MINUTE
    """How long a loud event is heard, there and next door. At least one tick."""
    fear_rise: _Rate = 0.25
    """The rise in fear under a full threat. Hostility rises half as fast."""
    unease: Share = 0.3
    """The fear that a place adds for someone who is uneasy in it."""
    capacity: Count = 20
    """How many people make a place full, unless it says."""
    crowded_from: Share = 0.7
    """The crowding above which it wears people down."""
    crowd_wear: _Rate = 0.05
    """The fall in patience then. Social falls half as fast."""
    drift: _Rate = 0.04
    """How fast each axis returns to its baseline."""
    night_from: TimeOfDay = 22 * HOUR
    """When night begins, for `night_energy`."""
    night_until: TimeOfDay = 6 * HOUR
    """When it ends."""
    run_cost: Share = 0.3
    """The stamina, out of 1, that it takes to run to the next place at an energy of 0."""
    stamina_return: _Rate = 0.05
    """How fast stamina returns in someone who is not running. Twice as fast at rest."""

    fear_weight: Axis = 20
    """The stress target's weight for fear. The four weights are scaled to reach 100 together."""
    hostility_weight: Axis = 15
    """Its weight for hostility."""
    impatience_weight: Axis = 10
    """Its weight for 1 - patience, which runs up to 2."""
    alarm_weight: Axis = 20
    """Its weight for an alarm."""
    fall: _Rate = 3
    """How fast stress falls to its target."""
    rise_factor: _Rate = 2.5
    """How many times as fast it rises."""
    warm: Axis = 25
    """Where the band `warm` begins."""
    hot: Axis = 50
    """Where `hot` begins."""
    critical: Axis = 85
    """Where `critical` begins."""
    hysteresis: Axis = 5
    """How far below its lower edge a band is left."""
    warm_nuance: Share = 0.7
    """The nuance of someone who is warm. It is 1 when cool."""
    hot_nuance: Share = 0.4
    """When hot."""
    critical_nuance: Share = 0.1
    """When critical."""
    marked: Share = 0.5
    """How far an axis must lean to show in a mood or a choice."""

    break_threshold: Axis = 80
    """The pressure at which a never-rule can break, unless content says."""
    break_chance: Share = 0.2
    """The chance a minute that it then does, at a conformity of 0. At 1 it never does."""
    contradiction_pressure: Axis = 10
    """The pressure of each open contradiction."""
    most_contradiction_pressure: Axis = 30
    """The most that they come to."""
    alarm_pressure: Axis = 20
    """The pressure that an alarm adds where it is heard."""
