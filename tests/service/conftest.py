"""One real service for these tests, on the test server."""

import os
import shutil

import httpx
import pytest

from benchmarks.serving import serving
from tests.conftest import WORLDS, unique_name

PAGE = "http://localhost:5173"


@pytest.fixture(scope="session")
def environment(address):
    return os.environ | {"NEO4J_URI": address.uri, "NEO4J_PASSWORD": address.password}


@pytest.fixture(scope="session")
def content(tmp_path_factory):
    """The service's content folder. The folder above it is out of bounds."""
    folder = tmp_path_factory.mktemp("private") / "content"
    folder.mkdir()
    for name in ("village.yaml", "busy-village.yaml"):
        shutil.copy(WORLDS / name, folder)
    return folder


@pytest.fixture(scope="session")
def service(environment, content):
    flags = "--content", content, "--allow-origin", f"{PAGE}/", "--allow-host", "Games.test"
    with serving(environment, *flags) as running:
        yield running


def client_of(service):
    return httpx.Client(base_url=service.url, headers=service.headers, timeout=120, trust_env=False)


@pytest.fixture
def http(service):
    with client_of(service) as client:
        yield client


def ok(response):
    assert response.is_success, response.text
    return response.json()


def refused(response):
    """Its status and its code."""
    assert response.json().keys() == {"code", "message", "hint", "problems"}, response.text
    return response.status_code, response.json()["code"]


@pytest.fixture
def made(http):
    """Make a world over HTTP, and give its path."""

    def make(source="busy-village.yaml", **more):
        status = ok(http.post("/v1/worlds", json={"source": source, "name": unique_name()} | more))
        return f"/v1/worlds/{status['world']}"

    return make
