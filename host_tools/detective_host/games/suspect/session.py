"""The table and the console together: it presses headquarters' keys, and scores the replies.

A number that the rules do not allow never reaches a simulated console. A real one cannot be
stopped, so its clue is noted and scores nothing.
"""

from collections.abc import Callable
from typing import NamedTuple

from detective import keys
from detective.games.suspect import cast, game, phrases
from detective.games.suspect.manhunt import GANGSTERS_AT_LEVEL
from detective.ticks import NEVER
from detective_host.devices.reports import Pressed, Report, Said, State
from detective_host.games.suspect import board, movement, words
from detective_host.games.suspect.options import OPTIONS
from detective_host.games.suspect.rival_driver import RivalDriver
from detective_host.games.suspect.screens import advice
from detective_host.games.suspect.state import replies
from detective_host.games.suspect.state.replies import Ask, Reply, Request
from detective_host.games.suspect.state.table import (
    PLAYER_COUNTS,
    Answered,
    Event,
    IllegalMoveError,
    Moved,
    Overheard,
    Passed,
    Placed,
    SirenUsed,
    Table,
)
from detective_host.games.suspect.table_tracker import Page, TableTracker
from detective_host.session.game_session import SessionContext
from detective_host.session.key_queue import KeyFilter
from detective_host.session.launch import keys_to_resume
from detective_host.session.set_up import Strength

_NOBODY_SEATED = "Say first how many are playing."
_SURE_TO_PASS = "It is a new turn, and nothing has been done. End it again to pass."


class Walk(NamedTuple):
    """A pawn's latest move, for a screen to animate."""

    seat: int
    start: int
    route: movement.Route
    began: int


class SuspectSession(TableTracker):
    """The session with the board on the screen: it moves the pawns and keeps the score.

    level: what a game that is begun at the console's own question will be started with.
    refusal: why the last move was not made, until the next one.
    """

    def __init__(self, context: SessionContext) -> None:
        super().__init__(context)
        self.level = min(GANGSTERS_AT_LEVEL)
        self.shows_who_fits = False
        self.refusal = ""
        self.walk: Walk | None = None
        self.rivals = RivalDriver(self.console, self._play, self._dial)
        self._prefers_printed_board = False
        self._has_board = True
        self._is_calling = False  # Whether a character who answers now does so by remote call.
        self.console.add_key_filter(KeyFilter(self._allows, self._refuse_key))

    @property
    def uses_printed_board(self) -> bool:
        """Headquarters alone, as a small screen offers: any number is answered, and none scores."""
        is_chosen = self.set_up is None or self._prefers_printed_board
        return not self._has_board or (self.is_compact and is_chosen)

    @property
    def rival_to_play(self) -> Strength | None:
        if self.table and self.set_up and self.is_in_play and not self.uses_printed_board:
            return self.set_up.seats[self.table.seat].rival
        return None

    @property
    def can_undo(self) -> bool:
        return self._step_to_undo() is not None

    @property
    def next_step(self) -> str:
        table = self.table
        if self.refusal or not (table and self.is_in_play) or self.uses_printed_board:
            return self.refusal or super().next_step
        if self.rival_to_play:
            return advice.for_rival(self.names[table.seat], self.rivals.move)
        is_mid_request = self.console.is_waiting or self._cancelling_keys()
        return super().next_step if is_mid_request else advice.for_person(table, self.names)

    @property
    def open_ask(self) -> Ask | None:
        """The request for which headquarters is waiting to be told a character."""
        return self.status.open_ask if self.status else None

    @property
    def is_seating(self) -> bool:
        return bool(self.status and not self.table)

    @property
    def is_in_play(self) -> bool:
        return bool(self.table and not self.table.is_over and not self.ending)

    def add_players(self, count: int) -> None:
        if self.players + count in PLAYER_COUNTS:
            self.players += count

    def change_level(self, change: int) -> None:
        if self.level + change in GANGSTERS_AT_LEVEL:
            self.level += change

    def start(self) -> None:
        """A new game at the chosen level, or a table for the game that is under way."""
        if self.status and self.status.has_begun:
            self.set_up_table()
        else:
            self.console.type_keys([self.level])

    def go_back(self) -> None:
        if self.can_go_back:
            self.console.type_keys(keys_to_resume(0))

    def toggle_who_fits(self) -> None:
        if self.is_in_play:
            self.shows_who_fits, self._has_had_help = not self.shows_who_fits, True
            self._keep()
            self._changed()

    def use_only_the_printed_board(self) -> None:
        """For a front end that draws no board. The whole table then shares one seat."""
        self._has_board = False
        self.options = OPTIONS._replace(
            about=f"{OPTIONS.about} This is headquarters, for the printed board.",
            seat_names=("The table",),
            why_no_rivals="Rivals cannot move pawns on the printed board.",
        )

    def toggle_printed_board(self) -> None:
        self._prefers_printed_board, self.refusal = not self._prefers_printed_board, ""
        self._changed()

    def advance(self, ms: int) -> None:
        strength = self.rival_to_play
        if not strength:
            self.rivals.is_hurried = False
        elif self.table and self.status and self.due_in() == 0:
            self.rivals.step(self.table, strength, self.status.tag)
            self._changed()

    def due_in(self) -> int:
        """Rivals wait for as long as a page hides the table."""
        return self.rivals.due_in() if self.rival_to_play and self.page is Page.HOME else NEVER

    def hurry(self) -> None:
        """The rivals play without a pause until it is a person's turn."""
        if self.rival_to_play:
            self.rivals.is_hurried, self.refusal = True, ""
            self._changed()

    def undo(self) -> None:
        """Take back a person's last step, with any that rivals have made since."""
        if self.table and (step := self._step_to_undo()) is not None:
            self.table, self.walk, self.refusal = self.table.rewound(step), None, ""
            self.rivals.move = None
            self._keep()
            self._changed()
            self.cancel()

    def _step_to_undo(self) -> int | None:
        if not (self.table and self.set_up) or self.console.is_busy or self.uses_printed_board:
            return None
        people = [index for index, seat in enumerate(self.set_up.seats) if not seat.rival]
        return self.table.last_step_by(people)

    def choose_space(self, space: int) -> None:
        """Start there, name its character, go there, or ask there: whichever is due."""
        table, number = self.table, board.SPACES[space].number
        if table is None:
            return
        self.open_page(Page.HOME)
        if table.is_setting_up:
            self.play(Placed(space))
        elif self.open_ask and number in cast.NUMBERS:
            self.request(Request(self.open_ask, number))
        elif space != table.pawn.space:
            self.play(Moved(space))
        elif table.request_here:
            self.request(table.request_here)

    def use_siren(self) -> None:
        self.play(SirenUsed())

    def set_up_table(self) -> None:
        self.refusal, self.shows_who_fits, self._prefers_printed_board = "", False, False
        super().set_up_table()
        self.rivals.pause()
        self._changed()

    def play(self, event: Event) -> None:
        """A person's move that headquarters has no part in."""
        if self.rival_to_play:
            self._refuse(self._wait_for_rival())
        else:
            self._play(event)

    def _play(self, event: Event) -> None:
        if not self.console.is_busy and self._attempt(lambda table: table.play(event)):
            self.rivals.pause()
            self.cancel()

    def end_turn(self) -> None:
        """Turns mostly end by themselves, so one press too many must not cost the next player's."""
        table = self.table
        is_fresh = table and not (table.has_moved or table.is_setting_up or table.is_over)
        if self.rival_to_play or self.uses_printed_board or self.ending:
            return
        if is_fresh and not self.console.is_busy and self.refusal != _SURE_TO_PASS:
            self._refuse(_SURE_TO_PASS)
        else:
            self.play(Passed())

    def request(self, request: Request) -> None:
        """A person goes to where it is made, and dials it."""
        if objection := self._wait_for_rival() or self._objection_to(request):
            self._refuse(objection)
        else:
            self._dial(request)

    def _dial(self, request: Request) -> None:
        if self.console.is_busy or not self._attempt(lambda table: table.approach(request)):
            return
        if self.status and self.status.digit == game.NO_DIGIT and self.open_ask is request.ask:
            presses = Request(Ask.QUESTION, request.number).key_presses()  # Only the number.
        else:
            presses = self._cancelling_keys() + request.key_presses()
        self.console.type_keys(presses)

    def cancel(self) -> None:
        """Close whatever entry is open at headquarters."""
        if not self.rival_to_play:
            self.console.type_keys(self._cancelling_keys())

    def _cancelling_keys(self) -> tuple[int, ...]:
        if self.status and self.status.digit != game.NO_DIGIT:
            return replies.CANCEL_KEYS[1:]
        return replies.CANCEL_KEYS if self.open_ask else ()

    def _attempt(self, move: Callable[[Table], None]) -> bool:
        table = self.table
        if not (table and self.status):
            return self._refuse(_NOBODY_SEATED)
        seat, events = table.seat, len(table.history)
        start = None if table.is_setting_up else table.pawn.space
        try:
            move(table)
        except IllegalMoveError as error:
            return self._refuse(str(error))
        if start is not None and any(isinstance(e, Moved) for e in table.history[events:]):
            route = movement.routes_from(start)[table.pawns[seat].space]
            self.walk = Walk(seat, start, route, self.console.now)
        self.refusal = ""
        self._changed()
        if len(table.history) > events:
            self._keep()
        return True

    def _refuse(self, reason: str) -> bool:
        self.refusal = reason
        self._changed()
        return False

    def _request_dialled(self, key: int) -> Request | None:
        """The request whose number this key would complete."""
        status = self.status
        if not (status and keys.is_digit(key)) or status.digit == game.NO_DIGIT:
            return None
        if self.console.is_waiting:
            return None
        return status.request_dialled(key)

    def _wait_for_rival(self) -> str:
        if self.table and self.rival_to_play:
            return f"It is {self.names[self.table.seat]}’s turn. Enter hurries it."
        return ""

    def _objection(self, key: int) -> str:
        """Why the rules do not allow this key; empty if they do."""
        if self.uses_printed_board or self.rivals.is_dialling:
            return ""
        if self.rival_to_play and (keys.is_digit(key) or key == keys.ACCUSE):
            return "" if self.console.is_waiting else self._wait_for_rival()
        request = self._request_dialled(key)
        return self._objection_to(request) if request else ""

    def _objection_to(self, request: Request) -> str:
        if self.table is None:
            return _NOBODY_SEATED
        if request.ask is Ask.ARREST and request.number in self.table.sheet.arrested:
            return f"{words.person(request.number)} is behind bars already."
        try:
            self.table.check_approach(request)
        except IllegalMoveError as error:
            return str(error)
        return ""

    def _allows(self, key: int) -> bool:
        return not self._objection(key)

    def _refuse_key(self, key: int) -> None:
        self._refuse(self._objection(key))
        self.cancel()

    def _on_report(self, report: Report) -> None:
        super()._on_report(report)
        if isinstance(report, Said):
            self.rivals.hear(self.caption)
        if not (isinstance(report, Pressed) and self.table) or self.uses_printed_board:
            return
        if report.key == keys.ENTER:
            self.hurry()
        elif report.key == keys.END:
            self.console.before_next_key(self.end_turn)
        elif (request := self._request_dialled(report.key)) and self._allows(report.key):
            self._attempt(lambda table: table.approach(request))  # Dialling takes the pawn there.

    def _follow(self, state: State) -> None:
        table = self.table
        self._is_calling = self.open_ask is Ask.REMOTE_CALL
        super()._follow(state)
        if self.table is not table:
            self.walk, self.refusal, self.rivals.move = None, "", None

    def _join(self, kept: Table | None) -> None:
        super()._join(kept)
        self.rivals.pause()
        if table := self.table:
            self._prefers_printed_board = any(isinstance(e, Overheard) for e in table.history[-1:])
            self._is_calling = not table.is_setting_up and table.number_here == phrases.REMOTE_CALL

    def _take_reply(self, reply: Reply) -> None:
        ask = reply.ask(self._is_calling)

        def score(table: Table) -> None:
            if self.rival_to_play and table.number_here != reply.request(ask).place:
                raise IllegalMoveError(self._wait_for_rival())
            table.approach(reply.request(ask))
            table.play(Answered(ask, reply))

        if self.uses_printed_board:
            super()._take_reply(reply)
        elif not self._attempt(score):
            super()._take_reply(reply)
            self._refuse(f"{self.refusal} The reply is noted, and scores nothing.")
