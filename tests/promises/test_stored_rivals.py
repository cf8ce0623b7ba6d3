"""A data folder with names, rivals and records: format 2 of the notebooks and the table.

Zoë solved case 1979, left case 7 against a Chief, and left Suspect's case 2006 against a Rookie.
"""

from pathlib import Path

from detective_host.session.set_up import Strength
from rigs.player import Player
from support.stored import backend_with


def resumed(game):
    session = Player(game, backend=backend_with(Path(__file__).with_name("stored-rivals"))).session
    assert session.history.store.notices == []
    return session.table.play.state, session.history


def test_the_notebooks_and_the_records_open_whole():
    state, history = resumed("electronic-detective")
    book, heard = state.book(1), state.evidence(1)
    assert (state.seats.name(1), state.set_up.rival(2)) == ("Zoë", Strength.CHIEF)
    assert (book.sheet, book.notes, len(heard.alibis)) == ("blank", "café?", 2)
    assert [answer.suspect for answer in heard.answers] == [2]
    (record,) = (record.as_json() for record in history.records())
    assert [record[name] for name in ("case", "won", "turns", "par")] == [1979, True, 1, 7]


def test_the_suspect_table_opens_whole():
    hunt, _ = resumed("suspect")
    assert (hunt.names[0], hunt.set_up.rivals) == ("Zoë", (Strength.ROOKIE,))
    assert (hunt.table.replies, len(hunt.table.pawns), hunt.table.seat) == (2, 2, 0)
