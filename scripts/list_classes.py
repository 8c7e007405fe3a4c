"""Rewrite the list of the Java classes that a server loads. For maintainers."""

import gzip
import os
import re
import tempfile
from pathlib import Path

import kgsim
from kgsim.api.server import managed_server
from kgsim.local_neo4j.class_archive import CLASSES

# Java writes these lines, but cannot read them: generated proxies, and lines past its limit.
_UNREADABLE = re.compile(r"Proxy\d|source:|.{4000}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        listed = Path(folder, "classes")
        os.environ.pop("NEO4J_URI", None)
        os.environ |= {"KGSIM_HOME": folder, "KGSIM_CLASS_ARCHIVE": "0"}
        managed_server().start()  # so that the listed start is one of a home that exists
        managed_server().stop()
        os.environ["JAVA_TOOL_OPTIONS"] = f"-XX:DumpLoadedClassList={listed}"
        try:
            with kgsim.connect() as db:
                db.warm_up()
                db.test("whiterun", seeds=2)
        finally:
            managed_server().stop()
        lines = [line for line in listed.read_text().splitlines() if not _UNREADABLE.search(line)]
    text = "".join(re.sub(r" id: \d+$", "", line) + "\n" for line in lines if line[0] != "#")
    CLASSES.write_bytes(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    main()
