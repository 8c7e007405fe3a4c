"""The `do` commands: actions that take effect at once."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

import typer

from kgsim import Report

from . import session
from .help import group
from .options import Claim, Json, Person, Player, Slots, WorldName, pairs
from .output import warn, write_json

if TYPE_CHECKING:
    from kgsim.actions.verbs import Actions

_Axis = Annotated[int | None, typer.Option(help="From 0 to 100.")]


def event(
    kind: Annotated[str, typer.Argument(help="death, crime, or a claim kind of the world's.")],
    place: Annotated[str, typer.Option(help="Where it happens.")],
    slot: Slots = None,
    witness: Annotated[
        list[str] | None,
        typer.Option(metavar="WHO", help="A person or group who sees it. Default: all present."),
    ] = None,
    unseen: Annotated[
        list[str] | None, typer.Option(metavar="SLOT", help="A slot that witnesses do not see.")
    ] = None,
    id: Annotated[str | None, typer.Option(help="An id for the event and its claim.")] = None,
    lasts: Annotated[
        str | None, typer.Option(metavar="DURATION", help="The span of stated whereabouts.")
    ] = None,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """Make an event happen.

    Example: kgsim do event death --place market --slot victim=nazeem --slot perpetrator=you
    """
    slots = pairs(slot)
    _perform(
        lambda do: do.event(
            kind,
            place=place,
            slots=slots,
            witnesses=witness or None,
            unseen=unseen or (),
            id=id,
            lasts=lasts,
        ),
        world,
        as_json,
    )


def witness(
    npc: Person, claim: Claim, slot: Slots = None, world: WorldName = None, as_json: Json = False
) -> None:
    """Have someone see the truth of a claim, but for any slots given.

    Example: kgsim do witness hulda jarl-death --slot perpetrator=unknown
    """
    slots = pairs(slot)
    _perform(lambda do: do.witness(npc, claim, slots=slots), world, as_json)


def move(
    who: Person,
    place: Annotated[str, typer.Argument(help="A place's id or name.")],
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """Put someone at a place, awake.

    Example: kgsim do move you market
    """
    _perform(lambda do: do.move(who, place), world, as_json)


def converse(one: Person, other: Person, world: WorldName = None, as_json: Json = False) -> None:
    """Have two people in one place gossip, by the usual rules.

    Example: kgsim do converse you hulda
    """
    _perform(lambda do: do.converse(one, other), world, as_json)


def tell(
    speaker: Person,
    listener: Person,
    claim: Claim,
    slot: Slots = None,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """Pass on one claim. With a changed slot, it is a lie.

    Example: kgsim do tell you hulda jarl-death --slot perpetrator=nazeem
    """
    slots = pairs(slot)
    _perform(lambda do: do.tell(speaker, listener, claim, slots=slots), world, as_json)


def talk(
    npc: Person,
    line: Annotated[str | None, typer.Option(help="A line's id. Default: their best.")] = None,
    player: Player = None,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """Hear what someone has to say to the player.

    Example: kgsim do talk sera-venn
    """
    _perform(lambda do: do.talk(npc, line=line, player=player), world, as_json)


def ask(
    npc: Person,
    topic: Annotated[str, typer.Argument(help="A person, a place or a claim.")],
    player: Player = None,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """Ask someone about a person, a place or a claim.

    Example: kgsim do ask sera-venn kael-davan
    """
    _perform(lambda do: do.ask(npc, topic, player=player), world, as_json)


def listen(
    stop: Annotated[bool, typer.Option("--stop", help="Stop listening.")] = False,
    player: Player = None,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """Listen in, secrets included, until the player moves."""
    _perform(lambda do: do.listen(stop=stop, player=player), world, as_json)


def examine(
    document: Annotated[str | None, typer.Argument(help="Default: all that is here.")] = None,
    player: Player = None,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """Examine a document or an object where the player is.

    Example: kgsim do examine rota
    """
    _perform(lambda do: do.examine(document, player=player), world, as_json)


def show(
    npc: Person,
    document: Annotated[str, typer.Argument(help="One that the player has examined.")],
    player: Player = None,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """Show someone a document, so that they have it first-hand.

    Example: kgsim do show sera-venn rota
    """
    _perform(lambda do: do.show(npc, document, player=player), world, as_json)


def bribe(
    npc: Person, player: Player = None, world: WorldName = None, as_json: Json = False
) -> None:
    """Buy some trust. The cost is reported, for the game to charge.

    Example: kgsim do bribe belethor
    """
    _perform(lambda do: do.bribe(npc, player=player), world, as_json)


def threaten(
    npc: Person, player: Player = None, world: WorldName = None, as_json: Json = False
) -> None:
    """Frighten someone, at some cost in trust."""
    _perform(lambda do: do.threaten(npc, player=player), world, as_json)


def help_(
    npc: Person, player: Player = None, world: WorldName = None, as_json: Json = False
) -> None:
    """Do someone a favor, which they then owe."""
    _perform(lambda do: do.help(npc, player=player), world, as_json)


def betray(
    npc: Person,
    secretly: Annotated[
        bool, typer.Option("--secretly", help="Behind their back, before whoever is here.")
    ] = False,
    player: Player = None,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """Betray someone."""
    _perform(lambda do: do.betray(npc, secretly=secretly, player=player), world, as_json)


def adjust(
    npc: Person,
    toward: Person,
    trust: Annotated[int | None, typer.Option(help="From -100 to 100.")] = None,
    fear: _Axis = None,
    greed: _Axis = None,
    loyalty: _Axis = None,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """Set how one person regards another.

    Example: kgsim do adjust hulda you --trust 70 --loyalty 60
    """
    axes = {"trust": trust, "fear": fear, "greed": greed, "loyalty": loyalty}
    _perform(lambda do: do.adjust(npc, toward, **axes), world, as_json)


def owe(
    debtor: Person,
    creditor: Person,
    kind: Annotated[str, typer.Option(help="favor, debt, threat or betrayal.")] = "debt",
    magnitude: Annotated[int, typer.Option(help="From 1 to 5.")] = 1,
    description: Annotated[str | None, typer.Option(help="How it came about.")] = None,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """Book an obligation.

    Example: kgsim do owe you hulda --magnitude 2 --description "A week's board"
    """
    _perform(
        lambda do: do.owe(
            debtor, creditor, kind=kind, magnitude=magnitude, description=description
        ),
        world,
        as_json,
    )


def settle(
    obligation: Annotated[str, typer.Argument(help="Its id, as `kgsim obligations` lists them.")],
    broken: Annotated[bool, typer.Option("--broken", help="Break it instead.")] = False,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """Have the debtor fulfil an obligation, or break it."""
    _perform(lambda do: do.settle(obligation, broken=broken), world, as_json)


def alarm(
    place: Annotated[str, typer.Argument(help="Where the trouble is.")],
    lasts: Annotated[str | None, typer.Option(metavar="DURATION", help="Default: 15m.")] = None,
    everywhere: Annotated[
        bool, typer.Option("--everywhere", help="Be heard beyond next door.")
    ] = False,
    lockdown: Annotated[bool, typer.Option("--lockdown", help="Let no NPC in or out.")] = False,
    off: Annotated[bool, typer.Option("--off", help="Turn it off.")] = False,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """Sound an alarm.

    Example: kgsim do alarm atrium --lasts 10m --lockdown
    """
    _perform(
        lambda do: do.alarm(place, lasts=lasts, everywhere=everywhere, lockdown=lockdown, off=off),
        world,
        as_json,
    )


def tier(
    npc: Person,
    tier: Annotated[str, typer.Argument(help="active, background or dormant.")],
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """Set how much of the tick runs for someone."""
    _perform(lambda do: do.tier(npc, tier), world, as_json)


def _perform(action: Callable[["Actions"], Report], world: str | None, as_json: bool) -> None:
    with session.opened(world) as opened:
        # The names first: a failure after the action would look as if it had not been done.
        names, report = opened.names, action(opened.do)
        warn(report.warnings)
        if as_json:
            return write_json(report)
        from .views import happenings

        return happenings.acted(report, names)


app = group(
    {
        "As the player": [move, talk, ask, listen, examine, show],
        "Use leverage": [bribe, threaten, help_, betray],
        "Stage what people learn": [event, witness, tell, converse],
        "Direct the world": [adjust, owe, settle, alarm, tier],
    },
    name="do",
    help="Act on a world, with effect at once.",
)
