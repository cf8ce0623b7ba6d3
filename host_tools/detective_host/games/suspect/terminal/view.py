"""Lays out Suspect in the terminal: the whole table, or headquarters for a printed board."""

from itertools import pairwise

from rich.console import Group, RenderableType
from rich.text import Text

from detective_host.games.suspect import actions
from detective_host.games.suspect.cursor import Cursor
from detective_host.games.suspect.rules import RULES
from detective_host.games.suspect.screens import turn_log
from detective_host.games.suspect.session import SuspectSession
from detective_host.games.suspect.state.clue_sheet import ClueSheet
from detective_host.games.suspect.state.table import Table
from detective_host.games.suspect.table_tracker import Page
from detective_host.games.suspect.terminal import pages, table_page
from detective_host.session.game_session import Action
from detective_host.ui.terminal import theme
from detective_host.ui.terminal.view import View

_PAGE_NAMES = {Page.HOME: "", Page.LEGEND: "legend", Page.CAST: "cast", Page.LOG: "turns"}
_PAGES_OF_HEADQUARTERS = (Page.HOME, Page.LEGEND, Page.CAST)
_PAGES_OF_TABLE = (Page.HOME, Page.CAST, Page.LOG, Page.LEGEND)
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_WAYS_TO_PLAY = (
    "A game from the start screen is played on the map here: dial a lit number to go there and ask."
    " A game begun with a digit at the console is headquarters alone, for the board and pieces that"
    " `detective print` makes. P changes the first kind to the second, and back."
)
_NARROWEST_ASIDE = 39


class SuspectView(View):
    """The table, the clues, the ending or another page, under the console."""

    session: SuspectSession

    def __init__(self, session: SuspectSession) -> None:
        super().__init__(session)
        self._cursor = Cursor()

    def bands(self) -> list[Text]:
        return pages.bands()

    def heading(self) -> Text:
        status, table = self.session.status, self._table
        if not (status and status.has_begun):
            return Text()
        stage = "case closed" if status.is_over else f"{status.at_large} at large"
        turn = f" · turn {table.turns_played + 1}" if table else ""
        return Text(f"Level {status.level} · {stage}{turn}")

    def words(self) -> RenderableType:
        if step := actions.step_between_games(self.session):
            return Group(Text(self.session.caption, theme.STRONG), Text(step, theme.QUIET))
        return super().words()

    def page_name(self) -> str:
        if self.session.page is not Page.HOME:
            return _PAGE_NAMES[self.session.page]
        return "ending" if self.session.ending else "table" if self._table else ""

    def page(self, width: int, height: int) -> RenderableType:
        session = self.session
        sheet = session.table.sheet if session.table else ClueSheet()
        if session.page is Page.LEGEND:
            return pages.examples()
        if session.page is Page.CAST:
            return pages.line_up(sheet)
        if session.page is Page.LOG and session.table:
            entries = turn_log.entries(session.table)
            turns = table_page.log(entries, session.names) if entries else Text(turn_log.NO_TURNS)
            return theme.framed(turns, "Turns, latest first")
        if ending := session.ending:
            set_up = ending.saved.set_up
            return pages.ending(ending, session.share_line(set_up) if set_up else "")
        if table := self._table:
            return table_page.page(session, table, self._cursor.on(table), height)
        return pages.desk(sheet)

    def aside(self, width: int) -> RenderableType | None:
        return (
            pages.examples()
            if width >= _NARROWEST_ASIDE and self.session.page is not Page.LEGEND
            else None
        )

    def shortcuts(self) -> dict[str, str]:
        session = self.session
        turn_page = {"Tab": _PAGE_NAMES[self._next_page] or "back"}
        if session.page is not Page.HOME:
            return turn_page | {"Esc": "back"}
        if session.ending:
            copy = {"C": share.label.lower()} if (share := self._share) else {}
            if session.table and not session.table.is_over:
                return {"Esc": "back to the game"} | copy
            return {"N": "play again, or the other game"} | copy
        if session.rival_to_play:
            return {"Enter": "hurry"} | turn_page | ({"U": "undo"} if session.can_undo else {})
        if table := self._table:
            choose = {"Arrows": "choose"} | (
                {"Space": "start there"} if table.is_setting_up else {}
            )
            return choose | turn_page | {"T": "who fits?", "P": "printed board"}
        moves = {"A": "arrest", "R": "repeat"} if session.status else {}
        return moves | turn_page | {"N": "new game"}

    def all_shortcuts(self) -> dict[str, str]:
        return {
            "Arrows": "Choose a space",
            "Space": "Go there, or ask there",
            "Enter": "Hurry a rival",
            "B, U": "Use a Siren token; undo a move",
            "T": "Show who fits",
            "P": "Use the printed board, or this one",
            "R": "Repeat the last phrase",
            "N": "A new game",
            "C": "Copy a finished game’s result",
            "Tab, Esc": "The next page; back",
        }

    def rules(self) -> dict[str, str]:
        return {"Two ways to play": _WAYS_TO_PLAY} | RULES

    def press(self, key: str) -> bool:
        session, table = self.session, self._table
        match key.lower():
            case "r" if session.status:
                session.repeat()
            case "n":
                session.new_game()
            case "p" if session.set_up and session.is_in_play:
                session.toggle_printed_board()
            case "c" if (share := self._share) and share.run:
                share.run()
            case "tab":
                session.open_page(self._next_page)
            case "escape" if session.page is not Page.HOME or not table:
                session.open_page(Page.HOME)
                session.close_last_ending()
            case other:
                return bool(table and session.page is Page.HOME and self._play(table, other))
        return True

    def click(self, kind: str, number: int) -> None:
        self.session.choose_space(number)

    def _play(self, table: Table, key: str) -> bool:
        session = self.session
        match key:
            case "space":
                session.choose_space(self._cursor.or_pawn(table))
            case "b":
                session.use_siren()
            case "u" | "backspace":
                session.undo()
            case "t":
                session.toggle_who_fits()
            case "escape":
                self._cursor.put(table, None)
                session.cancel()
            case _ if key in _ARROWS:
                self._cursor.step(table, *_ARROWS[key])
            case _:
                return False
        return True

    @property
    def _table(self) -> Table | None:
        """The table, if it is being played on this screen."""
        session = self.session
        return session.table if session.is_in_play and not session.uses_printed_board else None

    @property
    def _next_page(self) -> Page:
        order = _PAGES_OF_TABLE if self._table else _PAGES_OF_HEADQUARTERS
        return dict(pairwise(order)).get(self.session.page, Page.HOME)

    @property
    def _share(self) -> Action | None:
        set_up = self.session.ending and self.session.ending.saved.set_up
        return self.session.share_action(set_up) if set_up else None
