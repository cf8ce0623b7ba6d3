"""Each game's own file from release 1.0.0, whole or damaged, beside the console's save."""

import json
from pathlib import Path

import pytest

from detective_host.devices.virtual.ports import RamStorage
from detective_host.games.suspect.board import SPACE_OF
from detective_host.session.storage.store import MemoryBackend
from support.bench import Bench
from support.detective_table import ASK_SEX, CASE, Table
from support.stored import backend_with
from support.suspect_table import SuspectGame

NOTEBOOKS, TABLE = "notebooks.json", "suspect-table.json"
RELEASED = Path(__file__).parents[2] / "promises" / "stored-1.0.0"

# As the first release writes it. Every later release must open it.
FORMAT_1 = (
    '{"format": 1, "by_hand": true, "games": [{"game": {"level": 2, "players": 2, "victim": 19,'
    ' "scene": 6, "tag": 7}, "books": [{"turns": 1, "answers": [[2, 2, 0]], "accused": 0,'
    ' "hints": 1, "marks": {"male": 0, "seat 1 0": 2, "cleared 4": 1}, "notes": "caf\\u00e9"},'
    ' {"turns": 0, "answers": [], "accused": 0, "hints": 0, "marks": {}, "notes": ""}],'
    ' "alibis": [[2, 1, 3, 0, 0, 0]], "joined_late": false, "has_moved": true}]}'
)
FORMAT_1_CLOSED = (
    '{"format": 1, "by_hand": false, "games": [], "closed": {"notebooks": {"game": {"level": 2,'
    ' "players": 1, "victim": 19, "scene": 6, "tag": 7}, "books": [{"turns": 0, "answers": [],'
    ' "accused": 15, "hints": 0, "marks": {}, "notes": ""}], "alibis": [], "joined_late": false,'
    ' "has_moved": true}, "number": 7, "murderer": 15}}'
)
FIRST_RELEASE = """
{"format": 1, "level": 1, "tag": 249, "players": 2, "events": [
  ["catch-up", 0, 2], ["place", 13], ["place", 2], ["move", 42], ["question", "clue", 53, 3, 0],
  ["move", 64], ["laboratory", "lab-tile", 2, 3], ["siren"], ["pass"], ["overhear", "nothing", 11]]}
"""


def saved_after(case, script):
    storage = RamStorage()
    Bench(storage=storage, case_number=case).press(f"ON {script} OFF")
    return {"console.save": storage.record}


def with_notebooks(text):
    files = saved_after(CASE, f"2 2 ENTER {ASK_SEX}") | {NOTEBOOKS: text.encode()}
    return Table(backend=MemoryBackend(files)).hear_out()


def with_table(text, script="SUSPECT 1 53 42 11"):
    files = saved_after(2006, script) | {TABLE: text.encode()}
    return SuspectGame(backend=MemoryBackend(files)).hear_out()


def test_notebooks_open():
    table = with_notebooks(FORMAT_1).sit().peek()
    assert table.filled() == {"male": "Woman", "seat 1 0": "2", "cleared 4": "Cleared"}
    assert (table.state.book(1).notes, table.state.book(1).turns) == ("café", 1)
    assert (table.key("b").filled()["male"], table.filled()["suspect-side 2"]) == ("Woman", "West")
    assert table.reopened().state == table.state
    assert [book.sheet for book in table.state.books] == ["records", "blank"]


@pytest.mark.parametrize(("by_hand", "kind"), [(True, "blank"), (False, "deduces")])
def test_a_game_opens_with_the_sheet_that_it_had_and_plays_on(by_hand, kind):
    backend = backend_with(RELEASED)
    stored = json.loads(backend.read(NOTEBOOKS)) | {"by_hand": by_hand}
    backend.write(NOTEBOOKS, json.dumps(stored).encode())
    table = Table(backend=backend).hear_out()
    assert [book.sheet for book in table.state.books] == [kind] * 3
    again = table.sit().press("END").sit().press("SUSPECT 3 ENTER QUESTION 3 ENTER END").reopened()
    assert (again.state, again.screen.messages) == (table.state, ())
    assert dict(again.state.book(1).marks) == stored["games"][0]["books"][0]["marks"]
    result = again.sit().press("ACCUSE 19 ENTER").results[-1]
    assert result.help == ("1 hint", "the deducing sheet")[: 2 - by_hand]
    assert len(again.state.evidence(1).statements) == 6


@pytest.mark.parametrize(
    "text",
    [
        FORMAT_1[:100],
        "[]",
        FORMAT_1.replace('"format": 1', '"format": 3'),
        FORMAT_1.replace("[[2, 2, 0]]", "[[2, 2, 7]]"),
        FORMAT_1.replace("[[2, 1, 3,", "[[21, 1, 3,"),
        FORMAT_1.replace('"turns": 1', '"turns": "1"'),
        FORMAT_1.replace('"marks": {}', '"marks": []'),
        FORMAT_1.replace('"players": 2', '"players": 3'),
        FORMAT_1_CLOSED.replace('"number": 7', '"number": 10000000'),
        FORMAT_1_CLOSED.replace('"murderer": 15', '"murderer": 21'),
        FORMAT_1_CLOSED.replace('"level": 2', '"level": 4'),
    ],
)
def test_damaged_notebooks_are_set_aside_and_the_game_goes_on(text):
    table = with_notebooks(text)
    assert "set aside" in table.screen.messages[0].text
    assert table.backend.read(f"{NOTEBOOKS}.damaged-1").decode() == text
    assert (table.state.status.suspect, table.filled()) == (2, {})


def test_a_table_opens():
    game = with_table(FIRST_RELEASE)
    assert [vars(pawn) for pawn in game.table.pawns] == [
        {"space": 42, "rank": 0, "sirens": 1, "tokens": 3},
        {"space": 64, "rank": 1, "sirens": 2, "tokens": 2},
    ]
    assert (game.table.seat, game.screen.messages, game.state.names) == (1, (), ["Red", "Blue"])
    assert game.tap("Board on screen", "Siren +3").table.points == 6
    assert vars(game.reopened().table) == vars(game.table)


def test_a_finished_table_shows_its_standings():
    events = [["catch-up", 0, 2], ["place", 2], ["siren"], ["move", SPACE_OF[35]]]
    events += [["arrest", "arrest", 35, 1], ["siren"], ["move", SPACE_OF[27]]]
    events += [["arrest", "arrest", 27, 0]]
    stored = {"format": 1, "level": 1, "tag": 249, "players": 1, "events": events}
    game = with_table(json.dumps(stored), "SUSPECT 1 ACCUSE 35 ACCUSE 27")
    assert "Red: 6" in game.tap("Suspect: Last ending").page.splitlines()


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        ('"format": 1', '"format": 3'),
        ('"players": 2', '"players": 9'),
        ('["move", 42]', '["move", 650]'),
        ('["move", 42]', '["move", 16]'),
        ('["move", 42]', "42"),
        ('"clue", 53, 3, 0', '"clue", 53, "3", 0'),
        ('"clue", 53, 3, 0', '"lab-nothing"'),
        ('"question"', '"bribe"'),
        ("]]}", "]]"),
    ],
)
def test_a_damaged_table_is_set_aside_and_the_game_can_be_joined(sound, damaged):
    game = with_table(FIRST_RELEASE.replace(sound, damaged))
    assert "set aside" in game.screen.messages[0].text
    assert (game.tap("seat 2").table.sheet.tiles, game.table.replies) == ({2}, 3)
