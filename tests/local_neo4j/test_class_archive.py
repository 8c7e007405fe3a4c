"""The archive of classes is made once, and only used with the Java and the jars that made it."""

import gzip
import os
import sys
import time
from pathlib import Path

from kgsim.local_neo4j import class_archive


def test_a_touched_jar_calls_for_another_archive(tmp_path):
    jar = tmp_path / "neo4j.jar"
    jar.touch()
    first = class_archive.archive_for(Path(sys.executable), [jar])
    assert class_archive.archive_for(Path(sys.executable), [jar]) == first
    os.utime(jar, (0, 0))
    assert class_archive.archive_for(Path(sys.executable), [jar]) != first


def test_a_failure_is_tried_again_only_after_a_day(tmp_path):
    archive = tmp_path / "classes.jsa"
    assert [class_archive.claim(archive) for _ in range(2)] == [True, False]
    os.utime(archive.with_suffix(".tried"), (time.time() - 90_000,) * 2)
    assert class_archive.claim(archive)


def test_the_list_names_the_planner_and_nothing_of_the_machine_that_made_it():
    lines = gzip.decompress(class_archive.CLASSES.read_bytes()).decode().splitlines()
    assert sum(line.startswith("org/neo4j/cypher/internal/compiler/") for line in lines) > 500
    assert [line for line in lines if " /" in line or "file:" in line] == []
