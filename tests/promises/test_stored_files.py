"""A data folder as release 1.0.0 left it. Every later release must open all that it holds.

Case 7 was solved by the first of two detectives. Case 1979 was left with the second of three out
and the third in mid-turn. Then Suspect's case 2006 was left in mid-turn, after one arrest.
"""

import json
import shutil
from pathlib import Path

import pytest
from detective_host.games.electronic_detective.notebooks import GameId, NotebookFile
from detective_host.games.suspect.table_file import TableFile
from detective_host.session.save_folder import SaveFolder

from detective_host.games.suspect.status import Status
from support.bench import Bench

STORED = Path(__file__).with_name("stored-1.0.0")
# What the console reports of each game when it resumes from console.save.
DETECTIVE_GAME = GameId(level=3, players=3, victim=11, scene=6, tag=222)
SUSPECT_GAME = Status(level=2, at_large=2, replies=14, tag=249, entry=0, digit=10, sketch=(8,))


@pytest.fixture
def saves(data_folder):
    saves = SaveFolder(shutil.copytree(STORED, data_folder))
    yield saves
    assert saves.notices.take() == []


def stored(name):
    return json.loads((STORED / name).read_bytes())


def assert_same_notebooks(opened, written):
    assert opened.game._asdict() == written["game"]
    assert [list(alibi) for alibi in opened.alibis] == written["alibis"]
    assert (opened.joined_late, opened.has_moved) == (written["joined_late"], written["has_moved"])
    for book, fields in zip(opened.books, written["books"], strict=True):
        read = {name: getattr(book, name) for name in fields}
        assert read | {"answers": [list(answer) for answer in book.answers]} == fields


def test_the_console_resumes_both_games(saves):
    bench = Bench(storage=saves)
    bench.check("""
        ON END             [815Cr5-] clue
        ON 0 END           [11F    ] bong
        QUESTION 14 ENTER  [0000000]
    """)
    assert [bench.press("END").says[6:17] for _ in range(2)] == ["detective 1", "detective 3"]
    bench.press("ACCUSE 19 ENTER")
    assert bench.press("ACCUSE").display.strip() == "1979"


def test_the_notebooks_of_a_game_in_progress_open_whole(saves):
    file = NotebookFile(saves)
    notebooks = file.find(DETECTIVE_GAME)
    assert file.by_hand
    assert notebooks.of(1).notes == 'Zoë says "café" — 7 lies?\nAsk 12 next. 探偵'
    assert_same_notebooks(notebooks, stored("notebooks.json")["games"][0])


def test_the_closed_case_opens_whole(saves):
    closed = NotebookFile(saves).closed
    assert (closed.number, closed.murderer) == (7, 15)
    assert_same_notebooks(closed.notebooks, stored("notebooks.json")["closed"]["notebooks"])


def test_the_suspect_table_opens_whole(saves):
    table = TableFile(saves).find(SUSPECT_GAME)
    assert len(table.history) == len(stored("suspect-table.json")["events"])
    assert [(pawn.space, pawn.rank, pawn.sirens, pawn.tokens) for pawn in table.pawns] == [
        (46, 1, 2, 3),
        (43, 6, 1, 3),
        (27, 0, 2, 3),
    ]
    assert (table.seat, table.points, table.turns_played, table.at_large) == (1, 1, 13, 2)
    sheet, search = table.sheet, table.sheet.search
    assert (sheet.arrested, sheet.tiles) == ([35], {8})
    assert (search.traits, search.district, search.questioned) == ({5}, 5, {27, 56, 81})
