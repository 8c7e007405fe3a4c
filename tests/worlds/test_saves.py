import gzip
import json
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.town import town
from kgsim import InputError, KgsimError
from kgsim.worlds.saves import archive
from tests.conftest import unique_name
from tests.experiments.test_forks import STAGE, play

FORMAT_1 = Path(__file__).parents[1] / "data" / "format-1.kgsim"


@pytest.mark.parametrize(
    ("name", "stops"), [("whiterun", (0, 5, 10)), ("sova", (0, 12, 5)), ("mall", (14, 4, 9))]
)
def test_export_drop_import_and_run_on_equals_a_straight_run(db, tmp_path, name, stops):
    straight, world = (db.init(name, name=unique_name(), seed=2) for _ in range(2))
    straight.step(sum(stops) + 8, log=False)
    for ticks in stops:
        world.step(ticks, log=False)
        world.export(tmp_path / "save")
        db.drop(world.name)
        world = db.import_(tmp_path / "save")
    world.step(8, log=False)
    assert world.digest() == straight.digest()
    assert world.configuration() == straight.configuration()


def test_a_save_is_of_one_moment_while_another_thread_steps(db, write, tmp_path):
    source = write(town(40, 60))
    world, straight = (db.init(source, name=unique_name()) for _ in range(2))
    with ThreadPoolExecutor() as pool:
        stepping = pool.submit(lambda: [world.step(log=False) for _ in range(30)])
        for number in range(3):
            world.export(tmp_path / f"{number}")
        stepping.result()
    for number in range(3):
        saved = db.import_(tmp_path / f"{number}", name=unique_name())
        straight.step(until=saved.status().time, log=False)
        assert saved.digest() == straight.digest()


def resealed(change):
    """The fixture, altered by someone who then puts the checksum right."""
    parts = [json.loads(line) for line in gzip.decompress(FORMAT_1.read_bytes()).splitlines()[:-1]]
    change(parts)
    body = b"".join(json.dumps(part, separators=(",", ":")).encode() + b"\n" for part in parts)
    return gzip.compress(body + b'{"sha256":"%s"}\n' % sha256(body).hexdigest().encode())


def first(parts, sort, name=None):
    return next(part for part in parts if sort in part and name in (None, part[sort]))


CYPHER = "NPC`) DETACH DELETE node //"
BAD_SAVES = {
    "empty": (lambda good: b"", "not a kgsim save"),
    "text": (lambda good: b"name: Mill Lane", "not a kgsim save"),
    "another gzip": (lambda good: gzip.compress(b"{}\n"), "not a kgsim save"),
    "truncated": (lambda good: good[: len(good) // 2], "cut short"),
    "flipped": (lambda good: good[:900] + bytes([good[900] ^ 1]) + good[901:], "damaged"),
    "altered": (
        lambda good: gzip.compress(gzip.decompress(good).replace(b"Ada", b"Eve")),
        "checksum",
    ),
    "newer": (
        lambda _: resealed(lambda p: p[0].update(kgsim_save=99)),
        r"format 99.*up to format 3",
    ),
    "label": (
        lambda _: resealed(lambda p: first(p, "nodes", "NPC").update(nodes=CYPHER)),
        "not in the model",
    ),
    "edge type": (
        lambda _: resealed(lambda p: first(p, "edges").update(edges=CYPHER)),
        "not in the model",
    ),
    "scope": (
        lambda _: resealed(lambda p: p[1]["rows"][0].update(kgsim_name="x")),
        "not in the model",
    ),
    "value": (
        lambda _: resealed(lambda p: first(p, "nodes", "NPC")["rows"][0].update(key=[{}])),
        "not in the model",
    ),
    "rules": (lambda _: resealed(lambda p: p[1]["rows"][0].update(rules="x")), "make no sense"),
    "dangling": (
        lambda _: resealed(lambda p: first(p, "edges")["rows"].append([0, 10**9, {}])),
        "leads nowhere",
    ),
    "partial": (lambda _: resealed(lambda p: p.__delitem__(slice(2, None))), "missing"),
}


@pytest.mark.parametrize("kind", BAD_SAVES)
def test_a_bad_save_is_refused_and_leaves_nothing(db, tmp_path, kind):
    spoil, message = BAD_SAVES[kind]
    (tmp_path / "save").write_bytes(spoil(FORMAT_1.read_bytes()))
    name = unique_name()
    with pytest.raises(KgsimError, match=message):
        db.import_(tmp_path / "save", name=name)
    with db._store.session() as session:
        left = "MATCH (n:World|NPC|Claim|Variant {world: $name}) RETURN count(n)"
        assert session.run(left, name=name).single()[0] == 0


@pytest.mark.parametrize("limit", ["MAX_UNPACKED", "MAX_LINE", "MAX_LINES", "MAX_VALUES"])
def test_an_oversized_save_is_refused(db, monkeypatch, limit):
    monkeypatch.setattr(archive, limit, 5 if limit == "MAX_LINES" else 3000)
    with pytest.raises(InputError, match="past the limits"):
        db.import_(FORMAT_1, name=unique_name())


def test_a_full_disk_leaves_the_old_save_and_no_litter(village, tmp_path):
    world, save = village(STAGE), tmp_path / "saves" / "save"
    save.parent.mkdir()
    save.write_bytes(b"old")
    resource = pytest.importorskip("resource", reason="Windows cannot limit a file's size")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        with pytest.raises(InputError, match="Cannot write"):
            world.export(save, overwrite=True)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [(file, file.read_bytes()) for file in save.parent.iterdir()] == [(save, b"old")]


def test_other_peoples_nodes_and_edges_stay_out_of_a_save_and_survive_a_drop(db, village, tmp_path):
    world = village(STAGE)
    play(world)
    digest = world.digest()
    with db._store.session() as session:
        theirs = "MATCH (n:NPC {world: $w, id: 'ada'}) CREATE (n)-[:OWNS]->(:Event {kept: $w})"
        session.run(theirs, w=world.name).consume()
        world.export(tmp_path / "save")
        copy = db.import_(tmp_path / "save", name=unique_name())
        assert world.digest() == copy.digest() == digest
        assert db._store.address.password.encode() not in gzip.decompress(
            (tmp_path / "save").read_bytes()
        )
        db.drop(copy.name)
        assert session.run("MATCH (n {kept: $w}) RETURN count(n)", w=world.name).single()[0] == 1


PEOPLE = st.sampled_from([f"npc-{n}" for n in range(12)] + ["you"])
PLACES = st.sampled_from([f"place-{n}" for n in range(3)])
DEEDS = st.one_of(
    st.tuples(st.sampled_from(["bribe", "threaten", "help", "betray", "talk"]), PEOPLE),
    st.tuples(st.sampled_from(["converse", "owe"]), PEOPLE, PEOPLE),
    st.tuples(st.just("move"), PEOPLE, PLACES),
    st.tuples(st.just("alarm"), PLACES),
    st.tuples(st.just("tier"), PEOPLE, st.sampled_from(["active", "background", "dormant"])),
    st.tuples(st.just("kill"), PEOPLE, PEOPLE, PLACES),
    st.tuples(st.just("step"), st.integers(1, 4)),
)


@settings(max_examples=3)
@given(seed=st.integers(0, 10**6), deeds=st.lists(DEEDS, min_size=15, max_size=20))
def test_random_worlds_stay_sound_and_survive_a_save(db, write, tmp_path, seed, deeds):
    content = town(12, 200, seed, ("player", "harm", "contradictions", "temperaments"))
    content["places"] = {
        "place-0": {"adjacent": ["place-1", "place-2"]},
        "place-1": {},
        "place-2": {},
    }
    world = db.init(
        write(content | {"rules": {"talk_chance": 0.9, "act_chance": 0.8}}),
        name=unique_name(),
        seed=seed,
    )
    for number, (verb, *arguments) in enumerate(deeds):
        try:
            if verb == "kill":
                world.do.event(
                    "death",
                    place=arguments[2],
                    slots=dict(zip(("victim", "perpetrator"), arguments, strict=False)),
                )
            else:
                getattr(world if verb == "step" else world.do, verb)(*arguments)
        except InputError:
            world.step()
        if number % 5 == 4:
            assert [check for check in world.verify().checks if not check.passed] == []
    world.export(tmp_path / "save")
    copy = db.import_(tmp_path / "save", name=unique_name())
    copy.step(3), [world.step() for _ in range(3)]
    assert copy.digest() == world.digest()


def test_the_commands(cli, tmp_path):
    name = cli("import", FORMAT_1, "--world", unique_name(), "--json")["world"]
    assert cli("export", tmp_path / "save", "--json")["world"] == name
    assert "--replace" in cli("import", tmp_path / "save", status=2)
    assert cli("import", tmp_path / "save", "--replace", "--json")["tick"] == 4
    assert "Cannot read" in cli("import", tmp_path / "nothing", status=2)
