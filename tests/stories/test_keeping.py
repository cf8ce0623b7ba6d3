"""No game, mark, note or record is lost."""

import json
import re
import shutil
import time
from pathlib import Path

import pytest

from stories.moves import (
    DETECTIVE,
    SUSPECT,
    ask_pepe_for_the_area,
    begin,
    begin_suspect,
    dial,
    go_on,
    hand_over,
    key_in,
    new_game,
    only_in,
    open_games,
    page,
    reopen,
    solve,
    write_note,
)
from support.command import detective, json_lines

RELEASED = Path(__file__).parents[1] / "promises/stored-rivals"
ODD = frozenset(range(1, 21, 2)) - {11}
stopping = pytest.mark.parametrize("stop", ["close", "kill"])
on_the_desktop = only_in("window", "terminal")


def start_new(player, game):
    new_game(player, game)
    player.tap("Start")
    player.wait(8000)


def strike_out_three(player):
    """Returns who was struck out after each."""
    page(player, "Suspects")
    stages = []
    for arrow in ("right", "down", "right"):
        key_in(player, f"{arrow} x")
        stages.append(player.see().struck)
    assert list(map(len, stages)) == [1, 2, 3]
    return stages


def write_records(path, cases, **changes):
    (row,) = json.loads((RELEASED / "records.json").read_text())["games"]
    rows = [row | {"case": n, "id": f"{n:032x}"} | changes.get(f"case_{n}", {}) for n in cases]
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps({"format": 1, "games": rows}))


def recorded_cases(done):
    return [json.loads(line)["case"] for line in done.stdout.splitlines()]


@stopping
def test_a_game_goes_on_with_its_answers_marks_notes_and_turn(player, stop):
    begin(player)
    write_note(player, "zebra crossing")
    player.tap("Sheet 1–2")
    player.tap("Odd")
    ask_pepe_for_the_area(player)
    getattr(player, stop)()
    reopen(player)
    assert "Downtown" in page(player, "Statements")
    assert "zebra crossing" in page(player, "Sheet 3–4")
    assert page(player, "Suspects").struck == ODD
    key_in(player, "q 4 enter")
    assert "(1 left)" in player.see()


@stopping
def test_a_note_before_the_first_alibi_is_kept_beside_a_saved_game_of_suspect(player, stop):
    begin_suspect(player)
    dial(player, "11")
    start_new(player, DETECTIVE)
    write_note(player, "zebra")
    getattr(player, stop)()
    reopen(player)
    assert "zebra" in page(player, "Sheet 3–4")
    go_on(player, SUSPECT)
    assert "beard" in player.see()


def test_a_first_turn_that_was_passed_is_kept(player):
    begin_suspect(player)
    dial(player, "11")
    new_game(player, DETECTIVE)
    player.tap("Add a person")
    player.tap("Start")
    player.wait_for("was found at")
    hand_over(player, 2)
    player.kill()
    reopen(player)
    assert "Over to detective 2" in player.see()


def test_pawn_moves_before_suspects_first_reply_are_kept(player):
    begin(player)
    key_in(player, "s 3 enter")
    start_new(player, SUSPECT)
    key_in(player, "space")
    key_in(player, "b")
    assert "6 points" in player.see()
    player.kill()
    reopen(player, SUSPECT)
    assert "6 points" in player.see()


def test_continue_opens_the_game_that_replaced_another(player):
    begin(player)
    write_note(player, "walrus")
    key_in(player, "s 3 enter")
    new_game(player, DETECTIVE)
    player.tap("Start")
    player.tap("Replace it")
    player.wait(8000)
    write_note(player, "zebra")
    go_on(player)
    notes = page(player, "Sheet 3–4")
    assert "zebra" in notes
    assert "walrus" not in notes


def test_a_finished_game_is_recorded_once_and_keeps_its_ending_over_a_kill(player):
    begin(player)
    key_in(player, "s 3 enter")
    key_in(player, "e")
    solve(player)
    player.kill()
    player.start()
    player.wait(3000)
    open_games(player)
    assert "Won 1 of 1" in page(player, "Records")
    player.tap("Back")
    player.tap("Last ending", under=DETECTIVE)
    player.wait(3000)
    assert "Candy Roll (19)" in player.see()


@on_the_desktop
def test_a_second_simulators_game_is_offered_afterwards(player, second_player):
    player.start()
    begin(second_player)
    write_note(second_player, "zebra")
    key_in(second_player, "s 3 enter")
    second_player.close()
    player.close()
    reopen(player)
    assert "zebra" in page(player, "Sheet 3–4")


@on_the_desktop
def test_continue_opens_the_latest_of_two_games_and_the_list_has_both(player, second_player):
    for each, case, note in ((player, 1979, "walrus"), (second_player, 2555610, "zebra")):
        begin(each, case)
        write_note(each, note)
        key_in(each, "s 3 enter")
    player.close()
    second_player.close()
    reopen(player)
    assert "zebra" in page(player, "Sheet 3–4")
    open_games(player)
    assert page(player, "Unfinished games").count("Continue") >= 2


@on_the_desktop
@pytest.mark.parametrize("port", [False, True], ids=["second simulator", "mirrored console"])
def test_games_finished_elsewhere_join_one_history_in_order(player, second_player, port):
    player.start()
    begin(second_player, 2555610, port=port)
    solve(second_player, "8")
    second_player.close()
    player.close()
    begin(player)
    solve(player)
    assert [record["case"] for record in json_lines("records")] == [2555610, 1979]
    open_games(player)
    assert "Won 2 of 2" in page(player, "Records")


@pytest.fixture
def move_to_time_zone(monkeypatch):
    if not hasattr(time, "tzset"):
        pytest.skip("the time zone cannot be changed here")

    def move(zone):
        monkeypatch.setenv("TZ", zone)
        time.tzset()

    yield move
    monkeypatch.undo()
    time.tzset()


@on_the_desktop
def test_records_are_in_the_order_of_finishing_across_the_date_line(player, move_to_time_zone):
    for zone, case, murderer in (("EAST-14", 2555610, "8"), ("WEST+12", 1979, "1 9")):
        move_to_time_zone(zone)
        begin(player, case)
        solve(player, murderer)
        player.close()
    assert [record["case"] for record in json_lines("records")] == [2555610, 1979]


def test_a_group_strike_never_removes_the_players_own_marks(player):
    begin(player)
    *_, own = strike_out_three(player)
    assert own & ODD
    player.tap("Sheet 1–2")
    player.tap("Odd")
    assert page(player, "Suspects").struck == ODD | own
    player.tap("Sheet 1–2")
    player.tap("Odd")
    assert page(player, "Suspects").struck == own


def test_u_undoes_the_last_mark(player):
    begin(player)
    stages = strike_out_three(player)
    player.tap("Sheet 1–2")
    player.tap("Women")
    for left in reversed(stages):
        key_in(player, "u")
        assert page(player, "Suspects").struck == left


def test_a_note_that_is_too_long_gets_a_message(player):
    begin(player)
    key_in(player, "n")
    assert "2,000" not in player.see()
    player.paste("zebra " * 400)
    player.wait(500)
    assert "2,000" in player.see()


def test_what_the_last_release_stored_opens_whole(player):
    player.inherit({path.name: path.read_bytes() for path in RELEASED.iterdir()})
    reopen(player)
    assert "café?" in page(player, "Sheet 3–4")
    open_games(player)
    assert "Won 1 of 1" in page(player, "Records")


def test_a_notebook_with_no_such_victim_is_set_aside_with_a_message(player):
    files = {path.name: path.read_bytes() for path in RELEASED.iterdir()}
    files["notebooks.json"] = re.sub(rb'"victim": \d+', b'"victim": 99', files["notebooks.json"])
    player.inherit(files)
    with player.watching() as frames:
        player.start()
        player.wait(3000)
        open_games(player)
    assert any("set aside" in seen for seen in frames)
    assert "Won 1 of 1" in page(player, "Records")


def test_a_records_file_that_is_cut_short_costs_no_other(data_folder):
    write_records(data_folder / "records-1.json", range(1, 5001))
    write_records(data_folder / "records-2.json", range(5001, 10_001))
    write_records(data_folder / "records.json", range(10_001, 12_001))
    damaged = data_folder / "records-1.json"
    damaged.write_bytes(damaged.read_bytes()[:100_000])
    done = detective("records", "--json")
    assert set(recorded_cases(done)) >= set(range(5001, 12_001))
    assert "records-1.json" in done.stderr


def test_a_misspelt_date_costs_one_record_and_the_message_names_it(data_folder):
    shutil.copytree(RELEASED, data_folder)
    write_records(data_folder / "records.json", range(1, 10), case_7={"finished": "2027-1-1"})
    done = detective("records", "--json")
    assert set(recorded_cases(done)) >= set(range(1, 10)) - {7}
    message = done.stderr.replace(str(data_folder), "")
    assert "records.json" in message
    assert re.search(r"\b7\b", message)
