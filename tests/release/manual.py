"""The programs in the last release's manual. They are kept as data, since a clone may be shallow.

`python -m tests.release.manual COMMIT` takes them from that release.
"""

import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

FILE = Path(__file__).parent / "manual.txt"


def pages():
    """Each page's blocks in order, as pairs of a language and a text."""
    found = defaultdict(list)
    _, *cells = re.split(r"(?m)^==== (\S+) (\w+)\n", FILE.read_text("utf-8"))
    for page, language, text in zip(cells[::3], cells[1::3], cells[2::3], strict=True):
        found[page].append((language, text))
    return dict(found)


def _git(*arguments):
    return subprocess.check_output(["git", *arguments], cwd=FILE.parents[2], encoding="utf-8")


def _blocks(commit):
    for path in _git("ls-tree", "-r", "--name-only", commit, "README.md", "docs").split():
        page = _git("show", f"{commit}:{path}") if path.endswith(".md") else ""
        for language, text in re.findall(r"(?ms)^```(python|sh|yaml|yml)\n(.*?)^```", page):
            yield f"==== {Path(path).stem} {language}\n{text}"


if __name__ == "__main__":
    commit = sys.argv[1]
    heading = f"The programs in the manual of {commit}. Written by manual.py.\n"
    FILE.write_text(heading + "".join(_blocks(commit)), encoding="utf-8", newline="\n")
