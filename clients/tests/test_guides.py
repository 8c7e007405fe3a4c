"""Each guide's own code, in an empty project."""

import os
import re
import shutil

import pytest
from conftest import CLIENTS, run

import kgsim

HEARD = "Cole stole the flour. I had it from Ada."
GODOT_PROJECT = """config_version=5
[application]
run/main_scene="res://main.tscn"
[autoload]
Kgsim="*res://addons/kgsim/kgsim.gd"
"""
GODOT_SCENE = """[gd_scene format=3]
[ext_resource type="Script" path="res://main.gd" id="1"]
[node name="Main" type="Node"]
script = ExtResource("1")
"""


def blocks(client, language):
    text = (CLIENTS / client / "README.md").read_text("utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


@pytest.fixture
def project(tmp_path, monkeypatch):
    def fill(client, files):
        for name, text in {"town.yaml": blocks(client, "yaml")[0], **files}.items():
            (tmp_path / name).write_text(text, "utf-8")

    monkeypatch.chdir(tmp_path)
    return fill


def test_the_js_guide(project, served):
    project("js", {"game.mjs": blocks("js", "js")[0], "package.json": "{}"})
    run(["npm", "install", "--offline", "--no-audit", CLIENTS / "js"], os.environ)
    printed = run(["node", "game.mjs"], served).splitlines()
    (shown,) = blocks("js", "text")
    assert f"Ben: {HEARD}" in printed and set(printed) <= set(shown.splitlines())


def test_the_ink_guide(project, served, tmp_path):
    files = {
        "ben.ink": blocks("ink", "ink")[0],
        "talk.mjs": blocks("ink", "js")[0],
        "ben.yarn": blocks("yarn", "yarn")[0],
        "yarn.mjs": blocks("yarn", "js")[0],
    }
    project("js", files | {"game.mjs": blocks("js", "js")[0]})
    shutil.copy(CLIENTS / "ink" / "kgsim.ink", tmp_path)
    found = kgsim.check("town.yaml", scripts=".")
    assert (found.errors, found.warnings) == ([], [])
    (tmp_path / "node_modules").symlink_to(CLIENTS / "node_modules")
    run(["node", "game.mjs"], served)
    assert HEARD in run(["node", "talk.mjs"], served)
    assert HEARD in run(["node", "yarn.mjs"], served)


def test_the_csharp_guide(project, served, tmp_path):
    rumors, program, _ = blocks("csharp", "csharp")
    run(["dotnet", "new", "console", "--name", "Game", "--output", ".", "--no-restore"], os.environ)
    run(["dotnet", "add", "reference", CLIENTS / "csharp/Library~/Kgsim.csproj"], os.environ)
    shutil.copy(CLIENTS / "csharp" / "nuget.config", tmp_path)
    project("csharp", {"Rumors.cs": rumors, "Program.cs": program})
    assert f"Ben: {HEARD}" in run(["dotnet", "run", "--disable-build-servers"], served)


def test_each_csharp_asset_that_unity_sees_has_a_meta_file_with_an_id_of_its_own():
    package = CLIENTS / "csharp"
    seen = {path for path in package.rglob("*") if "~" not in str(path.relative_to(package))}
    metas = {path for path in seen if path.suffix == ".meta"}
    assert {path.with_suffix("") for path in metas} == seen - metas
    ids = {re.search(r"^guid: [0-9a-f]{32}$", path.read_text(), re.MULTILINE)[0] for path in metas}
    assert len(ids) == len(metas)


def test_the_godot_guide(project, served, tmp_path):
    last = "\t\tawait dialogue.settle()\n"
    script = blocks("godot", "gdscript")[0].replace(last, f"{last}\tget_tree().quit()\n")
    project("godot", {"project.godot": GODOT_PROJECT, "main.tscn": GODOT_SCENE, "main.gd": script})
    shutil.copytree(CLIENTS / "godot" / "addons", tmp_path / "addons")
    run(["godot", "--headless", "--import"], os.environ)
    assert f"Ben: {HEARD}" in run(["godot", "--headless"], served)
