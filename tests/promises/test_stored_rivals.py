"""A data folder with names, rivals and records: format 2 of the notebooks and the table.

Zoë solved case 1979, left case 7 against a Chief, and left Suspect's case 2006 against a Rookie.
"""

import shutil
from pathlib import Path

from detective_host.session.save_folder import SaveFolder
from detective_host.session.session_manager import SessionManager

from detective_host.games import GAMES
from detective_host.session import launch
from detective_host.session.set_up import Strength

STORED = Path(__file__).with_name("stored-rivals")


def resumed(game, folder):
    saves = SaveFolder(shutil.copytree(STORED, folder))
    manager = SessionManager(launch.simulate(GAMES, GAMES.named(game), None, saves))
    manager.console.advance(5000)
    assert saves.notices.take() == []
    return manager.current


def test_the_notebooks_and_the_records_open_whole(data_folder):
    session = resumed("electronic-detective", data_folder)
    seats, sheet = session.seats, session.sheet()
    assert (seats.name(1), seats.rival(2), len(session.alibis)) == ("Zoë", Strength.CHIEF, 2)
    assert (sheet.kind, sheet.notes, len(sheet.suspects[1].answers)) == ("blank", "café?", 1)
    (record,) = (record.as_json() for record in session.records)
    assert [record[name] for name in ("case", "won", "turns", "par")] == [1979, True, 1, 7]


def test_the_suspect_table_opens_whole(data_folder):
    session = resumed("suspect", data_folder)
    assert (session.names[0], session.set_up.rivals) == ("Zoë", [Strength.ROOKIE])
    assert (session.table.replies, len(session.table.pawns), session.table.seat) == (2, 2, 0)
