"""What the dashboard's routes share."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from fastapi import Body, Response

from kgsim.adapters.http.replies import reply
from kgsim.core.confinement import confined

_A = TypeVar("_A")
Text = Annotated[str, Body(embed=True)]


def replying(work: Callable[[_A], Any]) -> Callable[[_A], Response]:
    """The user chose these files by starting the dashboard, so they may lie anywhere."""

    def run(given: _A) -> Response:
        with confined(None):
            return reply(work(given))

    return run
