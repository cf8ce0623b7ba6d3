"""The records, newest first, a few games at a time."""

from collections.abc import Callable
from datetime import date
from functools import partial

from detective_host.session.clipboard import Clipboard
from detective_host.session.game_list import GameList
from detective_host.session.game_session import Action, copy_action
from detective_host.session.start.page import Control, Kind, Page, Row, button
from detective_host.session.storage import record_words
from detective_host.session.storage.records import Record, Records

GAMES_SHOWN = 8


class RecordsPage:
    """Knows how far back the player has turned."""

    def __init__(self, records: Records, games: GameList, clipboard: Clipboard) -> None:
        self._records = records
        self._games = games
        self._clipboard = clipboard
        self._skipped = 0

    def page(self, back: Callable[[], None]) -> Page:
        totals = [
            Row((), game.title, record_words.totals(records, date.today()), game.name)
            for game in self._games
            if (records := self._records.of(game.name))
        ]
        numbered = list(enumerate(self._records, 1))[::-1]
        shown = [self._row(*each) for each in numbered[self._skipped :][:GAMES_SHOWN]]
        leave = [button(Action("Back", back))]
        if len(numbered) > GAMES_SHOWN:
            for label, step in (("Newer", -GAMES_SHOWN), ("Older", GAMES_SHOWN)):
                turn = partial(setattr, self, "_skipped", self._skipped + step)
                is_there = 0 <= self._skipped + step < len(numbered)
                leave.append(button(Action(label, turn if is_there else None)))
        text = "" if numbered else "No game has been finished yet. Your first will be here."
        rows = (*totals, *shown, Row(tuple(leave)))
        return Page(Kind.RECORDS, "Records", rows, "Back", text, columns=record_words.COLUMNS)

    def _row(self, number: int, record: Record) -> Row:
        line = record_words.share_line(record, self._games)
        copy = Control(f"Copy game {number}", copy_action("Copy", line, self._clipboard), line)
        return Row((copy,), cells=record_words.cells(record))
