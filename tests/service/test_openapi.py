"""Schemathesis sends what the OpenAPI file allows, and what it does not."""

import subprocess
import sys

from tests.conftest import unique_name
from tests.playing import VILLAGE

CHECKS = (
    "not_a_server_error", "status_code_conformance", "content_type_conformance",
    "response_schema_conformance",
)  # fmt: skip
# Mostly real ids, or hardly a request would get past the first lookup.
IDS = {
    "npc who speaker listener one other toward debtor creditor to by on start end": "ada ben eli",
    "claim topic event": "theft debt",
    "place": "inn mill",
    "document": "note key",
    "kind": "theft blow",
    "name": "gold",
    "player": "you",
    "source fragment": "village.yaml",
    "at since until time": "28800 30600",
}


def configuration(token, world, is_thorough):
    lines = ["seed = 1", f'headers.Authorization = "Bearer {token}"', "request-timeout = 120"]
    lines += ["phases.stateful.enabled = false", f"phases.coverage.enabled = {is_thorough}".lower()]
    lines += [f'parameters."path.world" = "{world}"', 'parameters."query.wait" = 0']
    for number, (names, ids) in enumerate(IDS.items()):
        lines.append(f"dictionaries.d{number}.values = {ids.split()}")
        lines += [
            f'parameters."{part}.{name}" = {{ dictionary = "d{number}", probability = 0.85 }}'
            for name in names.split()
            for part in ("query", "body")
        ]
    return "\n".join(lines)


def test_no_request_gets_a_server_error_or_a_reply_off_its_schema(db, service, tmp_path, request):
    world, examples = db.init(VILLAGE, name=unique_name()), request.config.getoption("examples")
    world.step(2)
    config = configuration(service.token, world.name, examples > 5)
    (tmp_path / "schemathesis.toml").write_text(config)
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{service.url}/openapi.json"]
    command += ["--checks", ",".join(CHECKS), "--max-examples", str(examples)]
    # One would drop the world, and the other list those of all the other tests.
    command += ["--exclude-operation-id", "drop", "--exclude-operation-id", "worlds"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout[-20000:] + result.stderr
    assert world.status().actions > 5
    assert world.verify().passed
