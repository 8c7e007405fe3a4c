"""Put the styles, the scripts and any answers into one file that loads nothing else."""

import html
import json
import posixpath
import re
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

_FOLDER = Path(str(files("kgsim.page")))
_START = 'import "page/main.js";'


def packed_page(title: str, answers: bytes = b"") -> str:
    """With no answers, the page asks the service that it came from."""
    scripts = _FOLDER / "scripts"
    names = (path.relative_to(scripts).as_posix() for path in sorted(scripts.rglob("*.js")))
    imports = json.dumps({"imports": {f"page/{name}": _module(name) for name in names}})
    styles = sorted((_FOLDER / "styles").glob("*.css"))
    parts = {
        "title": html.escape(title),
        "style": "\n".join(path.read_text("utf-8") for path in styles),
        "hashes": " ".join(map(_hash, (imports, _START))),
        "connect": "'none'" if answers else "'self'",
        "imports": imports,
        "start": _START,
        "answers": b64encode(answers).decode(),
    }
    frame = (_FOLDER / "page.html").read_text("utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda gap: parts[gap[1]], frame)


def _module(name: str) -> str:
    """A module in a data address has no folder, so it must import others by their full names."""
    text = re.sub(
        r'(?<=from ")\.[^"]+',
        lambda path: posixpath.normpath(f"page/{name}/../{path[0]}"),
        _without_notes((_FOLDER / "scripts" / name).read_text("utf-8")),
    )
    return f"data:text/javascript;base64,{b64encode(text.encode()).decode()}"


def _without_notes(script: str) -> str:
    """Types and indentation are a third of its size. Each line keeps its number, for errors."""
    return re.sub(
        r"/\*\*\s.*?\*/|^ *//[^\n]*|^ +",
        lambda note: "\n" * note[0].count("\n"),
        script,
        flags=re.DOTALL | re.MULTILINE,
    )


def _hash(script: str) -> str:
    return f"'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'"
