"""Refuse a request for where it comes from, before any of it is read."""

from secrets import compare_digest

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from kgsim.adapters.http.replies import refusal
from kgsim.adapters.http.settings import Settings
from kgsim.core.errors import InputError

OPEN_PATHS = ("/", "/v1/health", "/openapi.json")
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._settings = app, settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Routes see the path as it was sent, so that a world's name may hold an escaped slash.
        scope["path"] = scope["raw_path"].decode("latin-1")
        error = self._objection(HTTPConnection(scope))
        await (refusal(error) if error else self._app)(scope, receive, send)

    def _objection(self, request: HTTPConnection) -> InputError | None:
        settings, host = self._settings, request.headers.get("host", "").lower()
        # A web page can point a name of its own at this machine, but the name then shows here.
        if _without_port(host) not in (*_LOOPBACK, request.scope["server"][0], *settings.hosts):
            return InputError(
                f"The service does not answer to the name '{host}'.",
                "Use its address, or start it with that name allowed.",
                code="foreign_host",
            )
        origin = request.headers.get("origin", f"http://{host}").lower()
        if origin not in (f"http://{host}", f"https://{host}", *settings.origins):
            return InputError(
                f"Pages from '{origin}' may not use the service.",
                "Start it with that origin allowed.",
                code="foreign_origin",
            )
        if request.scope["path"] in OPEN_PATHS or self._has_token(request):
            return None
        return InputError(
            "The token is missing or wrong.",
            "Use the one that the service printed. A client takes it from KGSIM_TOKEN, and sends "
            "it as `Authorization: Bearer TOKEN`.",
            code="wrong_token",
        )

    def _has_token(self, request: HTTPConnection) -> bool:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if request.scope["type"] == "websocket" and not scheme:  # a browser cannot add a header
            scheme, token = "bearer", request.query_params.get("token", "")
        is_right = compare_digest(token.strip().encode(), self._settings.token.encode())
        return is_right and scheme.lower() == "bearer"


def _without_port(host: str) -> str:
    return host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
