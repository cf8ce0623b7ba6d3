"""A data folder as release 1.0.0 left it. Every later release must open all that it holds.

Case 7 was solved by the first of two detectives. Case 1979 was left with the second of three out
and the third in mid-turn. Then Suspect's case 2006 was left in mid-turn, after one arrest.
"""

import json
from pathlib import Path

from detective_host.games import GAMES
from rigs.player import Player
from support.bench import Bench
from support.stored import backend_with

STORED = Path(__file__).with_name("stored-1.0.0")


def opened(game=None):
    player = Player(game, backend=backend_with(STORED))
    assert player.session.history.store.notices == []
    return player


def stored(name):
    return json.loads((STORED / name).read_bytes())


def assert_same_notebooks(state, written):
    assert state.status.identity == tuple(written["game"].values())
    assert list(map(list, state.evidence(0).alibis)) == written["alibis"]
    assert state.has_seen_crime != written["joined_late"]
    for detective, fields in zip(state.seats.detectives, written["books"], strict=True):
        book, answers = state.book(detective), state.evidence(detective).answers
        read = book._asdict() | {"marks": dict(book.marks), "answers": list(map(list, answers))}
        assert {name: read[name] for name in fields} == fields


def test_the_console_resumes_both_games():
    bench = Bench(opened().session.console.device)
    bench.check("""
        ON END             [815Cr5-] clue
        ON 0 END           [11F    ] bong
        QUESTION 14 ENTER  [0000000]
    """)
    assert [bench.press("END").says[6:17] for _ in range(2)] == ["detective 1", "detective 3"]
    bench.press("ACCUSE 19 ENTER")
    assert bench.press("ACCUSE").display.strip() == "1979"


def test_the_notebooks_of_a_game_in_progress_open_whole():
    table = opened("electronic-detective").session.table
    assert table.history.settings.usual_sheet == "blank"
    assert table.play.state.book(1).notes == 'Zoë says "café" — 7 lies?\nAsk 12 next. 探偵'
    assert_same_notebooks(table.play.state, stored("notebooks.json")["games"][0])


def test_the_closed_case_opens_whole():
    history = opened().session.history
    closed = history.play(history.last_finished(GAMES.default)).state
    assert (closed.number, closed.murderer) == (7, 15)
    assert_same_notebooks(closed, stored("notebooks.json")["closed"]["notebooks"])


def test_the_suspect_table_opens_whole():
    table = opened("suspect").session.table.play.state.table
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
