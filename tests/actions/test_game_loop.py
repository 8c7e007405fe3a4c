"""A game owns the clock and the map, sends actions in batches, and keeps saves where it likes."""

import io

import pytest

import kgsim
from kgsim import ContentError, InputError
from tests.conftest import WORLDS, unique_name
from tests.telling import knowers, steal

EIGHT, HOUR = 8 * 3600, 3600
COMMUTER = 'npcs: {ada: {schedule: {"08:00": inn, "09:00": mill, "11:00": hut}}}'
BY_THE_GAME = "rules: {movement: game}\nplaces: {inn: {adjacent: mill}}"
THEFT = {"event": {"kind": "theft", "id": "theft", "place": "inn", "witnesses": "ada"}}


def wishes(entries):
    return [(entry.at, entry.npc, entry.place) for entry in entries if entry.kind == "wish"]


def test_sync_runs_every_tick_that_has_ended_and_never_more(village):
    world = village()
    times = (EIGHT + 0.5, EIGHT + HOUR - 0.01, EIGHT + HOUR, EIGHT, "day 1 12:59", -5)
    assert [world.sync(time).ticks for time in times] == [0, 0, 1, 0, 3, 0]
    assert (world.status().time, world.status().actions) == (12 * HOUR, 0)


def test_sync_applies_positions_after_its_ticks_and_logs_only_changes(village):
    world = village(COMMUTER)
    world.do.event("death", place="mill", slots={"victim": "rook"}, witnesses=["ada", "wren"])
    places = {"ada": "inn", "Ben": "The Hut", "cole": "inn", "rook": "inn"}
    report = world.sync(EIGHT + HOUR, places=places)
    assert [(move.npc, move.origin, move.place) for move in report.moves] == [
        ("ada", "inn", "mill")
    ]
    assert [entry.text for entry in report.log] == ["Put Ada at The Plough, Ben at The Hut"]
    digest = world.digest()
    assert (world.sync(EIGHT + HOUR + 1.5, places=places).log, world.digest()) == ([], digest)


@pytest.mark.parametrize(
    ("time", "places"),
    [(10 * HOUR, {"ada": "moon"}), (10 * HOUR, {"ada": "inn", "ADA": "hut"}), (float("nan"), {})],
)
def test_a_refused_sync_runs_no_tick(village, time, places):
    world = village()
    with pytest.raises(InputError):
        world.sync(time, places=places)
    assert world.status().tick == 0


def test_an_empty_set_of_positions_changes_nothing(village):
    assert village().do.arrive({}).log == []


def test_seconds_may_be_floats_and_a_step_tolerates_a_time_inside_the_last_tick(village):
    world = village()
    assert [world.step(until=EIGHT + late).ticks for late in (10.5, 20.5)] == [1, 0]
    assert world.step(duration=0.25).ticks == 1
    assert world.status(at=EIGHT + HOUR + 0.9).tick == 1
    assert world.do.alarm("inn", lasts=1.5).events
    with pytest.raises(InputError, match="has passed"):
        world.step(until=EIGHT + HOUR)


def test_a_report_lists_each_move_that_kgsim_makes(village):
    world = village("places: {inn: {adjacent: mill}}", over=COMMUTER)
    assert [(m.at, m.place) for m in world.step(3).moves] == [
        (9 * HOUR, "mill"),
        (11 * HOUR, "hut"),
    ]
    assert [(m.npc, m.place) for m in world.do.tier("ben", "dormant").moves] == [("ben", None)]
    world.do.alarm("inn")
    before = {person.id: person.place for person in world.people()}
    world.do.alarm("inn", lasts="2h")
    moves = world.step(4).moves
    assert len(moves) > 4
    for move in moves:
        assert before[move.npc] == move.origin
        before[move.npc] = move.place
    assert before == {person.id: person.place for person in world.people()}


def test_where_the_game_moves_people_a_schedule_is_a_wish(village):
    world = village(BY_THE_GAME, over=COMMUTER)
    report = world.sync("day 1 10:00")
    assert (report.moves, wishes(report.log)) == ([], [(9 * HOUR, "ada", "mill")])
    assert (world.npc("ada").place, world.npc("ada").intent.destination) == ("inn", "mill")
    world.sync("day 1 10:00", places={"ada": "mill"})
    assert world.npc("ada").intent.destination is None
    assert wishes(world.step(2).log) == [(11 * HOUR, "ada", "hut")]
    assert wishes(world.log()) == [(9 * HOUR, "ada", "mill"), (11 * HOUR, "ada", "hut")]
    past = [world.npc("ada", at=hour * HOUR) for hour in (8, 9, 10, 11)]
    assert [(own.place, own.intent.destination) for own in past] == [
        ("inn", None), ("inn", "mill"), ("mill", None), ("mill", "hut"),
    ]  # fmt: skip


def test_a_flight_is_a_wish_too_and_one_person_can_be_left_to_kgsim(village):
    world = village("npcs: {ben: {movement: kgsim}}", over=BY_THE_GAME)
    world.do.alarm("inn", lasts="90m")
    report = world.step()
    assert [move.npc for move in report.moves] == ["ben"]
    assert (9 * HOUR, "ada", "mill") in wishes(report.log)
    world.sync("day 1 09:00", places={"ada": "mill"})
    later = world.step(6)
    assert [own[1:] for own in wishes(later.log)] == [("ada", "inn")]
    assert (world.npc("ada").place, world.npc("ben").place) == ("mill", "inn")
    assert world.npc("ada", at="day 1 14:00").place == "mill"


def test_a_tier_that_goes_by_nearness_needs_kgsim_to_move_people():
    found = kgsim.check({"rules": {"movement": "game"}, "npcs": {"ada": {"tier": "auto"}}})
    assert ["cannot be auto" in problem.message for problem in found.errors] == [True]


def test_a_batch_ends_as_its_actions_would_one_by_one(village):
    together, apart = village(), village()
    tell = {"speaker": "ada", "listener": "ben", "claim": "theft"}
    actions = [
        THEFT,
        {"tell": tell},
        {"hush": "theft"},
        {"converse": {"one": "ben", "other": "cole"}},
    ]
    reports = together.do_all(actions, key="frame-1")
    apart.do.event(**THEFT["event"]), apart.do.tell(**tell), apart.do.hush("theft")
    apart.do.converse("ben", "cole")
    assert [report.tellings for report in reports] == [0, 1, 0, 0]
    assert together.do_all(actions, key="frame-1") == reports
    assert together.digest() == apart.digest()
    with pytest.raises(InputError, match="belongs to another"):
        together.do_all(actions[:2], key="frame-1")


@pytest.mark.parametrize(
    ("last", "code"),
    [
        ({"tell": {"speaker": "ada", "listener": "rook", "claim": "theft"}}, "not_together"),
        ({"dance": {}}, "unknown_name"),
        ({"move": "ada"}, "refused"),
    ],
)
def test_a_refused_batch_names_the_action_and_leaves_no_trace(village, last, code):
    world = village()
    digest = world.digest()
    alter = {"alter": {"who": "ben", "changes": {"name": "Benjamin", "sees": False}}}
    with pytest.raises(InputError, match="Action 3") as caught:
        world.do_all([THEFT, alter, last])
    assert (caught.value.code, world.names["ben"], world.digest()) == (code, "Ben", digest)
    steal(world, "ben")
    assert knowers(world) == {"ben"}


def test_a_dict_text_and_a_file_make_the_same_world(db):
    path = WORLDS / "village.yaml"
    sources = (path, path.read_text("utf-8"), {"extends": path}, f"extends: {str(path)!r}")
    assert len({db.init(source, name=unique_name()).digest() for source in sources}) == 1


def test_faults_in_a_dict_or_text_are_located(db):
    with pytest.raises(ContentError) as caught:
        db.init({"npcs": {"ada": {"schedule": "moon"}}}, name=unique_name())
    (problem,) = caught.value.problems
    assert (problem.file, problem.line) == ("<dict>", 4)
    with pytest.raises(InputError, match="only what YAML can"):
        db.init({"npcs": {"ada": object()}})


def test_a_save_goes_through_a_file_object_from_where_it_stands(db, village):
    world, slot = village(), io.BytesIO()
    steal(world, "ada")
    slot.write(b"the game's own header")
    world.export(slot)
    assert slot.getvalue().startswith(b"the game's own header")
    slot.seek(len(b"the game's own header"))
    assert db.import_(slot, name=unique_name()).digest() == world.digest()
    for bad in (io.BytesIO(b"nonsense"), io.StringIO()):
        with pytest.raises(InputError, match=r"not a kgsim save|binary mode"):
            db.import_(bad, name=unique_name())


def test_a_value_of_the_wrong_type_is_refused(village):
    world = village()
    steal(world, "ada")
    calls = [(world.npc, None), (world.npc, 7), (world.beliefs, None), (world.why, "ada", None)]
    for call, *arguments in (*calls, (world.do_all, None), (lambda: world.sync(0, places="ada"),)):
        with pytest.raises(InputError):
            call(*arguments)
