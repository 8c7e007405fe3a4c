"""Rewrite the managed server's jar lock. For maintainers; needs `mvn` on the PATH."""

import hashlib
import re
import subprocess
import tempfile
from pathlib import Path

ROOTS = ["org.neo4j:neo4j:5.26.30", "org.neo4j.client:neo4j-browser:5.24.0"]
LOCK = Path(__file__).parent.parent / "kgsim" / "local_neo4j" / "jars.lock"
RESOLVED = re.compile(
    r"\s*([^:\s]+):([^:]+):jar:(?:([^:]+):)?([^:]+):(?:compile|runtime):(.+?\.jar)"
)


def pom() -> str:
    dependency = (
        "<dependency><groupId>{}</groupId><artifactId>{}</artifactId>"
        "<version>{}</version></dependency>"
    )
    dependencies = "".join(dependency.format(*root.split(":")) for root in ROOTS)
    return (
        "<project><modelVersion>4.0.0</modelVersion><groupId>kgsim</groupId>"
        "<artifactId>server</artifactId><version>0</version>"
        f"<dependencies>{dependencies}</dependencies></project>"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pom.xml").write_text(pom())
        options = ["-DincludeScope=runtime", "-DoutputAbsoluteArtifactFilename", "-DoutputFile=out"]
        subprocess.run(["mvn", "-q", "-C", "dependency:list", *options], cwd=folder, check=True)
        listing = Path(folder, "out").read_text().splitlines()
    lines = []
    for found in filter(None, map(RESOLVED.match, listing)):
        group, artifact, classifier, version, path = found.groups()
        coordinates = ":".join(filter(None, [group, artifact, version, classifier]))
        jar = Path(path).read_bytes()
        lines.append(f"{coordinates} {len(jar)} {hashlib.sha256(jar).hexdigest()}\n")
    header = "# group:artifact:version[:classifier] bytes sha256. Made by scripts/lock_jars.py.\n"
    LOCK.write_text(header + "".join(sorted(lines)))


if __name__ == "__main__":
    main()
