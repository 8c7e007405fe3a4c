"""Put the data, the style and the scripts into one file that loads nothing else."""

import html
import json
import re
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files

from kgsim.core.rows import Row

_SCRIPTS = ("drawing.js", "charts.js", "panels.js", "main.js")


def page(data: Row) -> str:
    script = "\n".join(map(_asset, _SCRIPTS))
    parts = {
        "title": html.escape(data["title"]),
        "style": _asset("report.css"),
        "script": script,
        "script_hash": b64encode(sha256(script.encode()).digest()).decode(),
        # With no < in it, nothing in the data can end its element.
        "data": json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    }
    return re.sub(r"\{\{(\w+)\}\}", lambda gap: parts[gap[1]], _asset("report.html"))


def _asset(name: str) -> str:
    return files("kgsim.queries.report").joinpath(name).read_text(encoding="utf-8")
