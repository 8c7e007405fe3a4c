"""Keys, under which a call can be repeated with no second effect."""

from hashlib import sha256

from kgsim.core.errors import InputError
from kgsim.tick.driver import StepRequest

_LONGEST_KEY = 200


def check_key(key: str | None) -> None:
    if key is not None and not (isinstance(key, str) and 0 < len(key) <= _LONGEST_KEY):
        raise InputError(f"A key is text of 1 to {_LONGEST_KEY} characters.")


def key_reused(key: str, owner: str) -> InputError:
    return InputError(
        f"The key '{key}' belongs to another {owner}.",
        "Give each action a key of its own.",
        code="key_reused",
    )


def keyed_step(request: StepRequest, key: str, span: object) -> StepRequest:
    """A step has many commits, so its key fixes where it ends, and a repeat runs what is left."""
    check_key(key)
    world, asked = request.world, _hashed(repr(span))
    given = {"ticks": request.ticks_left, "last_tick": request.last_tick, "key": _hashed(key)}
    rows = world.store.change("worlds/step_key", scope=world.scope, request=asked, **given)
    if not rows:
        raise world.gone()
    last_tick, first_asked, _ = rows[0]["kept"].split()
    if first_asked != asked:
        raise key_reused(key, "step")
    return StepRequest(world, max(int(last_tick) - rows[0]["tick"], 0), int(last_tick))


def _hashed(text: str) -> str:
    return sha256(text.encode(errors="surrogatepass")).hexdigest()[:16]
