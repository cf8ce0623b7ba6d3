"""Keeps a table, and its file, in step with headquarters.

The table changes for a reply only once the console has reported it.
"""

from enum import Enum, auto

from detective import keys
from detective.games import SUSPECT
from detective.games.suspect import game
from detective.games.suspect.phrases import COUNTER_LIMIT
from detective_host.devices.reports import Hello, Report, Said, State
from detective_host.games.suspect import words
from detective_host.games.suspect.ending.summary import Ending, ending_of
from detective_host.games.suspect.options import OPTIONS
from detective_host.games.suspect.state.replies import Reply
from detective_host.games.suspect.state.status import Status
from detective_host.games.suspect.state.table import (
    PLAYER_COUNTS,
    CaughtUp,
    Event,
    Moved,
    Overheard,
    Table,
)
from detective_host.games.suspect.table_file import SavedTable, TableFile
from detective_host.session.game_list import HostGame
from detective_host.session.game_session import GameSession, SessionContext, Summary
from detective_host.session.set_up import SetUp

_USUAL_PLAYERS = 2
_CAUGHT_UP = "Headquarters has been played without this table. The sketch is up to date again."


class Page(Enum):
    """What is open besides the table, or on a printed board, besides the clues."""

    HOME = auto()
    LEGEND = auto()
    CAST = auto()
    LOG = auto()


class TableTracker(GameSession):
    """Follows headquarters' game: it keeps the table's clues, its file, and the game's ending.

    status: None unless the console is in this game.
    table: None until a game has begun. On a large screen, None too until somebody is seated.
    set_up: None if nobody is seated, as on a printed board.
    players: how many people are seated in a game that is begun on the console's own keys.
    can_go_back: the game that was played last is this one, and unfinished, so END TURN resumes it.
    ending: the finished game that is showing, which may be an earlier one than the console's.
    """

    def __init__(self, context: SessionContext) -> None:
        super().__init__(context)
        self.page = Page.HOME
        self.status: Status | None = None
        self.table: Table | None = None
        self.set_up: SetUp | None = None
        self.players = PLAYER_COUNTS[0] if self.is_compact else _USUAL_PLAYERS
        self.can_go_back = False
        self.ending: Ending | None = None
        self._last_ending: Ending | None = None
        self._has_had_help = False
        self._file = TableFile(self._saves)
        self._has_heard_state = False
        self.console.listen(self._on_report)

    @property
    def names(self) -> list[str]:
        return words.seat_names(self.set_up)

    def keys_for(self, set_up: SetUp) -> tuple[int, ...]:
        return (set_up.level,)

    def in_progress(self) -> Summary | None:
        saved = self._file.current
        if saved is None:
            return super().in_progress()
        has_moved = any(isinstance(event, Moved) for event in saved.table.history)
        if saved.table.is_over or not (saved.table.replies or has_moved):
            return None
        ranks = (
            f"{n} {pawn.rank}" for n, pawn in zip(saved.names, saved.table.pawns, strict=False)
        )
        headline = f"Level {saved.level}, {saved.table.at_large} at large"
        return Summary(headline, ", ".join(ranks) or "On the printed board")

    def resume(self) -> None:
        self.close_last_ending()
        super().resume()

    def last_ending(self) -> Summary | None:
        if (saved := self._file.finished) is None:
            return None
        # The start screen asks each time that it is drawn, and an ending is slow to work out.
        if self._last_ending is None or self._last_ending.saved is not saved:
            self._last_ending = ending_of(saved)
        return Summary(self._last_ending.headline, self._last_ending.detail)

    def show_last_ending(self) -> None:
        self.ending = self._file.finished and ending_of(self._file.finished)
        self.open_page(Page.HOME)

    def close_last_ending(self) -> None:
        if not (self.table and self.table.is_over):
            self.ending = None
            self._changed()

    def offer_game(self, other: HostGame) -> None:
        """Open the start screen at another game."""
        self._context.open_start_screen(other)

    def open_page(self, page: Page) -> None:
        self.page = page
        self._changed()

    def set_up_table(self) -> None:
        """For the game under way, with any clues that were noted while nobody was seated."""
        if status := self.status:
            usual = None if self.is_compact else OPTIONS.for_people(status.level, self.players)
            self.set_up, self._has_had_help = self.take_set_up() or usual, False
            self.table = Table(len(self.set_up.seats) if self.set_up else self.players)
            kept = self._file.find(status) if status.replies else None
            for event in kept.history if kept and not kept.pawns else ():
                self.table.play(event)
            self._catch_up(self.table, status)
            self._keep()

    def repeat(self) -> None:
        self.console.tap(keys.QUESTION)

    def _join(self, kept: Table | None) -> None:
        """A game that has begun already, whose table may have been kept."""
        saved = self._file.current if kept else None
        self.set_up = saved and saved.set_up
        self._has_had_help = bool(saved and saved.has_had_help)
        self.table = kept if self.set_up or self.is_compact else None
        if kept is None and self.is_compact:
            self.set_up_table()
        elif saved and kept and kept.is_over:
            self.ending = ending_of(saved)

    def _take_reply(self, reply: Reply) -> None:
        self._record(Overheard(reply))

    def _record(self, event: Event) -> None:
        if self.table:
            self.table.play(event)
            self._keep()

    def _keep(self) -> None:
        """Save the table, and record the game if it has just ended."""
        if not (self.status and self.table):
            return
        status, table = self.status, self.table
        saved = SavedTable(
            status.level, status.tag, table, self.set_up, self._has_had_help, status.case_number
        )
        self._file.keep(saved)
        if table.is_over:
            self.ending = ending_of(saved)
        if self.ending and table.is_over and table.last_reply:
            self.add_record(self.set_up or OPTIONS.for_people(status.level, 1), self.ending.result)

    def _on_report(self, report: Report) -> None:
        match report:
            case State():
                self._follow(report)
                self._has_heard_state = True
            case Hello():
                self.status = self.table = None
                self._has_heard_state = False
            case Said(SUSPECT.name, word, values) if reply := Reply.of(word, values):
                self.page = Page.HOME
                if self.status and self.table and _missed(self.table, self.status):
                    self._take_reply(reply)  # Only if the table has not had this reply.

    def _follow(self, state: State) -> None:
        if state.scope != SUSPECT.name and self.games.find(state.scope):
            self.can_go_back = False
        elif self.table and self.table.replies:
            self.can_go_back = not self.table.is_over
        before, self.status = self.status, Status.of(state)
        status = self.status
        if (before or state.scope != "prompt") and not (status and status.is_over):
            self.ending = None
        if not (status and status.has_begun):
            self.table, self.page = None, Page.HOME
        elif before and not before.has_begun:
            self.set_up_table()
        elif before and (before.level, before.tag) == (status.level, status.tag):
            if self.table and _missed(self.table, status) > 1:
                self._catch_up(self.table, status)
        else:
            self._join(self._file.find(status))
            # A resumed game repeats its last reply, which may have been cut off before it was told.
            will_repeat = self._has_heard_state and status.entry == game.NO_ENTRY
            if self.table and not (will_repeat and _missed(self.table, status) == 1):
                self._catch_up(self.table, status)

    def _catch_up(self, table: Table, status: Status) -> None:
        if table.history:
            if not _missed(table, status) and table.sheet.tiles == set(status.sketch):
                return
            self._saves.notices.add(_CAUGHT_UP)
        self._record(CaughtUp(status.replies, status.at_large, status.sketch))


def _missed(table: Table, status: Status) -> int:
    """How many replies headquarters has given that the table has not had."""
    return (status.replies - table.replies) % COUNTER_LIMIT
