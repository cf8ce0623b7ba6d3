"""Plays the rivals' turns on the console's keys, slowly enough to follow."""

from typing import TYPE_CHECKING

from detective import keys
from detective.ticks import NEVER
from detective_host.devices.reports import Report, Said
from detective_host.games.electronic_detective.rivals import habits
from detective_host.session.key_queue import KeyFilter

if TYPE_CHECKING:
    from detective_host.games.electronic_detective.session import DetectiveSession

# For how long what the console has just said stays, before a rival's next move.
_PAUSES_MS = {"crime": 3000, "resumed": 2500, "wrong": 2500, "alibi": 2500, "answer": 400}
_USUAL_PAUSE_MS = 900
_POLL_MS = 50


class RivalTurns:
    """Queues each move of the rival whose turn it is, and keeps people's keys out of that turn.

    is_hurried: there are no pauses until a person's turn.
    """

    def __init__(self, session: "DetectiveSession") -> None:
        self.is_hurried = False
        self._session = session
        self._console = session.console
        self._moves_at = 0
        self._is_pressing = False
        self._console.listen(self._follow)
        self._console.add_key_filter(KeyFilter(self._allows, on_refused=lambda _: self.hurry()))

    def hurry(self) -> None:
        self.is_hurried = self._session.rival_to_play is not None
        self._session.changed()

    def due_in(self) -> int:
        if not self._session.rival_to_play:
            return NEVER
        if self._console.is_busy or self._console.lit_keys:  # A key that is held would jam it.
            return _POLL_MS
        if self._console.is_speaking and not self.is_hurried:
            return _POLL_MS
        return 0 if self.is_hurried else max(0, self._moves_at - self._console.now)

    def move_if_due(self) -> None:
        strength, status = self._session.rival_to_play, self._session.status
        notebooks = self._session.notebooks
        if not (strength and status and notebooks) or self.due_in():
            return
        heard = [each.statement for each in notebooks.history(status.detective)]
        seed = f"{tuple(notebooks.game)} {status.detective}"
        move = _with_two_digits(habits.next_move(strength, heard, status, seed))
        self._is_pressing = True
        if self.is_hurried:
            for key in move:
                self._console.tap(key)
        else:
            self._console.type_keys(move)
        self._console.after_keys(self._finish_move)

    def _finish_move(self) -> None:
        self._is_pressing = False

    def _allows(self, key: int) -> bool:
        is_skip = key == keys.ENTER and self._console.is_waiting
        is_anybodys = is_skip or key in (keys.ON, keys.OFF)
        return is_anybodys or self._is_pressing or not self._session.rival_to_play

    def _follow(self, report: Report) -> None:
        if isinstance(report, Said):
            self._moves_at = self._console.now + _PAUSES_MS.get(report.word, _USUAL_PAUSE_MS)
        self.is_hurried &= self._session.rival_to_play is not None


def _with_two_digits(move: tuple[int, ...]) -> tuple[int, ...]:
    """Or the time that a private number takes to type would tell whether it is under 10."""
    is_short = move[0] in (keys.QUESTION, keys.ACCUSE) and sum(map(keys.is_digit, move)) == 1
    return (move[0], 0, *move[1:]) if is_short else move
