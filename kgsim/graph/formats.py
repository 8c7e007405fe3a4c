"""The stored format. `worlds/migrations/` brings older ones up to it."""

from kgsim.core.errors import KgsimError

FORMAT = 3


def must_be_readable(found: int, what: str) -> None:
    if found > FORMAT:
        raise KgsimError(
            f"{what} has format {found}, and this kgsim reads up to format {FORMAT}.",
            "Upgrade kgsim.",
            code="newer_format",
        )
