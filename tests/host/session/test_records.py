import json
from datetime import date, timedelta

import pytest
from detective_host.session.save_folder import SIZE_LIMIT, SaveFolder

from detective_host.games import GAMES
from detective_host.session.daily import daily_case
from detective_host.session.set_up import Seat, SetUp, Strength
from detective_host.session.storage import record_words, streaks
from detective_host.session.storage.records import FILE_NAME, GAMES_IN_A_FILE, Records, Result
from support.command import detective, json_lines, refusal

TODAY = date(2027, 3, 1)
GAME = GAMES.default.name
SEATS = (Seat("Zoë", sheet="records"), Seat(rival=Strength.CHIEF))
WIN, LOSS = Result(1979, True, 7, 6, ("2 hints",), "Zoë"), Result(8, False, None, None)


@pytest.fixture
def records(data_folder):
    data_folder.mkdir()
    return Records(SaveFolder(data_folder))


def test_a_game_is_added_once_even_after_a_restart(records, data_folder):
    set_up = SetUp(2, SEATS, 1979, TODAY)
    first = records.add(GAME, set_up, WIN, TODAY)
    again = Records(SaveFolder(data_folder))
    stored = SetUp.from_json(json.loads(json.dumps(set_up.as_json())))
    again.add(GAME, stored, LOSS, TODAY)
    assert (stored, list(again)) == (set_up, [first])
    again.add(GAME, SetUp(2, SEATS, 1979, TODAY), WIN, TODAY)
    assert len(list(again)) == 2


def test_streaks(records):
    days_ago = ((6, WIN), (5, WIN), (4, WIN), (3, LOSS), (3, WIN), (2, WIN), (1, WIN), (1, LOSS))
    for ago, result in days_ago:
        day = TODAY - timedelta(ago)
        records.add(GAME, SetUp(1, SEATS, 5, day), result, day)
    records.add(GAME, SetUp(1, SEATS), WIN, TODAY)
    assert record_words.totals(list(records), TODAY) == (
        "Won 7 of 9 · streak 1 (best 3) · +1.0 turns against par · daily streak 2"
    )
    assert streaks.days_in_a_row(list(records), TODAY + timedelta(1)) == 0


def test_the_line_to_share_gives_the_command_and_no_name(records):
    record = records.add("suspect", SetUp(2, SEATS, 1979, TODAY), WIN, TODAY)
    assert record_words.share_line(record, GAMES) == (
        "Suspect, daily case 2027-03-01, level 2: won in 7 turns (par 6) against a Chief, with"
        " 2 hints. Your turn: detective play --game suspect --case 1979 --level 2"
    )


def test_the_line_to_share_counts_rivals_of_one_strength(records):
    seats = (*SEATS, Seat(rival=Strength.SERGEANT), Seat(rival=Strength.SERGEANT))
    record = records.add(GAME, SetUp(2, seats), WIN, TODAY)
    assert "against a Chief and 2 Sergeants," in record_words.share_line(record, GAMES)


def test_a_full_file_is_kept_beside_a_new_one(records, data_folder):
    row = records.add(GAME, SetUp(2, SEATS * 3, 1979, TODAY), WIN, TODAY).as_json()
    ids = [f"{number:032}" for number in range(GAMES_IN_A_FILE)]
    SaveFolder(data_folder).save(FILE_NAME, {"format": 1, "games": [row | {"id": i} for i in ids]})
    for _ in range(2):
        added = Records(SaveFolder(data_folder)).add(GAME, SetUp(2, SEATS), LOSS, TODAY)
        ids.append(added.play_id)
    assert [record.play_id for record in Records(SaveFolder(data_folder))] == ids
    assert len(json.loads((data_folder / FILE_NAME).read_text())["games"]) == 2
    assert (data_folder / "records-1.json").stat().st_size < SIZE_LIMIT / 2


def test_the_command_lists_every_simulators_games_oldest_first(records, data_folder):
    records.add(GAME, SetUp(2, SEATS), WIN, TODAY)
    (data_folder / "simulator-2").mkdir()
    second = Records(SaveFolder(data_folder / "simulator-2"))
    second.add("suspect", SetUp(1, SEATS), LOSS, TODAY - timedelta(1))
    fields = ("game", "case", "level", "won", "turns", "par")
    assert [[row[name] for name in fields] for row in json_lines("records")] == [
        ["suspect", 8, 1, False, None, None],
        [GAME, 1979, 2, True, 7, 6],
    ]
    assert "2027-03-01  Electronic Detective  1979" in detective("records").stdout


def test_with_no_screen_the_daily_case_is_named_and_not_solved():
    days = [date.today() + timedelta(ahead) for ahead in (0, 1)]  # Midnight may pass.
    (line,) = detective("play", "--daily", "--terminal").stdout.splitlines()
    assert line.endswith(tuple(f"case {daily_case(day)}." for day in days))


def test_with_no_games_the_command_makes_no_folder(data_folder):
    assert json_lines("records") == []
    assert not data_folder.exists()


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ('"format": 1', '"format": 2'),
        ('"turns": 7', '"turns": "7"'),
        ('"won": true', '"won": 1'),
        ("chief", "wizard"),
        ("2 hints", "\\u001b[2J"),
        ("2027-03-01", "March"),
        ("]}", ""),
    ],
)
def test_a_damaged_or_later_file_is_set_aside_whole(records, data_folder, right, wrong):
    records.add(GAME, SetUp(2, SEATS), WIN, TODAY)
    path = data_folder / FILE_NAME
    text = path.read_text().replace(right, wrong)
    path.write_text(text)
    assert list(Records(SaveFolder(data_folder))) == []
    assert (data_folder / f"{FILE_NAME}.damaged-1").read_text() == text


def test_the_command_tells_of_a_damaged_file(records, data_folder):
    (data_folder / FILE_NAME).write_text("{")
    assert f"{FILE_NAME}.damaged-1" in refusal("records", "--json")


@pytest.mark.parametrize(("case", "shown"), [(1979, "–"), (None, "?")])
def test_a_game_with_no_par_is_told_from_one_whose_par_is_unknown(records, case, shown):
    record = records.add(GAME, SetUp(2, SEATS), WIN._replace(case=case, par=None), TODAY)
    assert record_words.cells(record)[record_words.COLUMNS.index("Par")] == shown
