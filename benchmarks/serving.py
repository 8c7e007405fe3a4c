"""Run `kgsim serve` as a game would, for tests and benchmarks."""

import json
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple


class Service(NamedTuple):
    url: str
    token: str
    process: subprocess.Popen[str]

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"}


@contextmanager
def serving(environment: Mapping[str, str], *flags: object) -> Iterator[Service]:
    command = [sys.executable, "-m", "kgsim", "serve", "--port", "0", *map(str, flags)]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            line = process.stdout.readline() if process.stdout else ""
            if not line:
                raise RuntimeError("The service ended before it was ready.")
            yield Service(**json.loads(line), process=process)
        finally:
            process.terminate()
