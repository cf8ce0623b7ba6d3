"""Plays the rivals' turns a step at a time, slowly enough to follow."""

from collections.abc import Callable

from detective.ticks import NEVER
from detective_host.games.suspect.rivals import choice
from detective_host.games.suspect.rivals.turn import Move
from detective_host.games.suspect.state.replies import Request
from detective_host.games.suspect.state.table import Event, Placed, Table
from detective_host.session.console.live_console import LiveConsole
from detective_host.session.set_up import Strength

_STEP_MS = 1100  # Longer than a pawn's longest walk.
_REPLY_MS = 1500
_MS_PER_LETTER = 65  # The pace of speech.
_POLL_MS = 50


class RivalDriver:
    """Decides when a rival takes its next step, and takes it.

    move: what the rival whose turn it is has set out to do.
    is_dialling: the keys that are going down are the rival's.
    """

    def __init__(
        self, console: LiveConsole, play: Callable[[Event], object], dial: Callable[[Request], None]
    ) -> None:
        self.move: Move | None = None
        self.is_dialling = False
        self.is_hurried = False
        self._console = console
        self._play = play
        self._dial = dial
        self._pause_ends = 0
        self._reply_due = 0

    def hear(self, sentence: str) -> None:
        """Headquarters has begun to say this, and should be heard out."""
        self._pause_ends = self._console.now + _REPLY_MS + _MS_PER_LETTER * len(sentence)
        self._reply_due = 0
        if not self.is_dialling:
            self.move = None

    def pause(self) -> None:
        """Somebody has made a move, which should be seen before the next."""
        self._pause_ends = max(self._pause_ends, self._console.now + _STEP_MS)

    def due_in(self) -> int:
        console = self._console
        if console.is_waiting:
            return NEVER
        if console.is_typing or console.lit_keys or (console.is_speaking and not self.is_hurried):
            return _POLL_MS
        due = self._reply_due if self.is_hurried else max(self._reply_due, self._pause_ends)
        return max(0, due - console.now)

    def step(self, table: Table, strength: Strength, seed: int) -> None:
        """Call it when `due_in` is 0."""
        if table.is_setting_up:
            self._play(Placed(choice.starting_space(table)))
            return
        is_announced, self.move = self.move is not None, choice.move(table, strength, seed)
        if not is_announced and self.move.space == table.pawn.space:
            self.pause()  # With no walk to watch, there must still be time to read the plan.
        elif isinstance(step := self.move.next_step(table), Request):
            self.is_dialling = True
            self._dial(step)
            self._console.after_keys(self._finish_dialling)
        else:
            turn = table.turns_played
            self._play(step)
            self.move = self.move if table.turns_played == turn else None

    def _finish_dialling(self) -> None:
        self.is_dialling, self.move = False, None
        # A real console's reply may still be on its way, and the number must not be dialled twice.
        self._reply_due = self._console.now + _STEP_MS // 2
