"""The database itself: query results, checks, and the server."""

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from kgsim import Verification

from ..terminal import Piece, below, count, plain, say, show_table

if TYPE_CHECKING:
    from kgsim.api.server import ServerStatus


def rows(found: list[dict[str, Any]], has_more: bool) -> None:
    if found:
        cells = (
            [
                cell if isinstance(cell, str) else json.dumps(cell, ensure_ascii=False)
                for cell in row.values()
            ]
            for row in found
        )
        show_table(list(found[0]), cells, wrap=range(len(found[0])))
    say((count(len(found), "row") + ", and there are more. --limit shows them." * has_more, "dim"))


def verification(found: Verification, world: str) -> None:
    lines: list[list[Piece]] = []
    for check in found.checks:
        broken = f"Broken {count(check.failures, 'time')}: {', '.join(check.examples)}"
        verdict = ("ok", "green") if check.passed else ("FAILED", "bold red")
        lines.append([verdict, plain(check.text, "" if check.passed else below((broken, "red")))])
    show_table(["", ""], lines)
    say(f"{world} is {'sound' if found.passed else 'damaged'}.")


def server(found: "ServerStatus", in_use: bool) -> None:
    if found.running:
        say(f"Neo4j {found.version} is running (process {found.pid}).")
        say(f"  Address:  {found.uri}")
        say(f"  Browser:  {found.browser or 'not available, since its jar could not be fetched'}")
        say(f"  Sign in:  as {found.username}, with the password in {found.password_file}")
    else:
        say("Neo4j is not running. Any command that needs it starts it.")
    say(f"  Data:     {found.home}")
    if not in_use:
        say(("NEO4J_URI is set, so other commands use that server and not this one.", "yellow"))


def browser(found: Mapping[str, Any], is_open: bool) -> None:
    if found["url"]:
        say("Neo4j Browser is opening." if is_open else f"Open {found['url']}")
        say(f"Sign in as {found['username']}, with the password in {found['password_file']}")
        say("Then press the blue arrow to run the query.")
    else:
        say(f"kgsim has no Browser to offer for {found['uri']}. Use its own, Neo4j Desktop,")
        say(f"or the server in docker-compose.yml. Sign in as {found['username']}, and run this:")
        for line in ("", *found["query"].splitlines()):
            say((line, "cyan"))
    say()
    say("For longer captions, drop kgsim.grass on the page. Drop a .cypher file to load it.")
    say(f"They are in {found['folder']}")
    show_table(["", ""], ([(name, "cyan"), about] for name, about in found["queries"].items()))
