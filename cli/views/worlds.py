"""Worlds, singly and as a list."""

from kgsim import Status
from kgsim.core.clock import format_duration, format_moment

from ..terminal import command, count, say, show_table


def made(found: Status) -> None:
    size = f"{count(found.people, 'person', 'people')} and {count(found.places, 'place')}"
    playing = f" You play {found.character}." if found.character else ""
    say("Made ", (found.world, "bold"), f" with seed {found.seed}: {size}.{playing}")
    say(f"It is {format_moment(found.time)}. Next: ", command("step", "--for", "1d"))


def status(found: Status) -> None:
    playing = f", as {found.character}" if found.character else ""
    say((found.world, "bold"), f" ({found.title}, seed {found.seed}{playing})")
    length = format_duration(found.tick_length)
    say(f"It is {format_moment(found.time)}: tick {found.tick:,}, at {length} a tick.")
    dead = f" ({found.dead:,} dead)" if found.dead else ""
    sizes = [
        count(found.people, "person", "people") + dead,
        count(found.places, "place"),
        count(found.claims, "claim"),
        count(found.beliefs, "belief"),
        count(found.actions, "player action"),
    ]
    say(f"{', '.join(sizes)}.")


def listing(statuses: list[Status], current: str) -> None:
    if not statuses:
        return say("There are no worlds yet. Run ", command("demo"), " to make one.")
    rows = (
        [
            "*" * (s.world == current),
            s.world,
            format_moment(s.time),
            f"{s.people:,}",
            str(s.seed),
            s.title,
        ]
        for s in statuses
    )
    return show_table(["", "World", "Time", "People", "Seed", "Title"], rows, wrap=(1, -1))
