"""Holds back a key of the console that would begin a game in place of one in progress.

A real console's own keys cannot be held back. It keeps the old game until the new one's first move.
"""

from collections.abc import Callable, Sequence
from functools import partial

from detective import keys
from detective.ticks import NEVER
from detective_host.devices.reports import Pressed, Report, State
from detective_host.session.console.live_console import LiveConsole
from detective_host.session.game_session import GameSession
from detective_host.session.key_queue import KeyFilter

_RESET_WARNING_MS = keys.LONG_HOLD_MS - 200


class ReplacementGuard:
    """Follows the console's prompt and its held keys, and has the player asked in time.

    ask: is given the session, and what to do if the player agrees.
    is_asking: while it is set, no key reaches the console.
    """

    def __init__(
        self,
        console: LiveConsole,
        sessions: Sequence[GameSession],
        in_progress: Callable[[GameSession], object],
        ask: Callable[[GameSession, Callable[[], None]], None],
    ) -> None:
        self.is_asking = False
        self._console = console
        self._sessions = sessions
        self._in_progress = in_progress
        self._ask = ask
        self._typed = ""
        self._is_agreed = False
        self._reset: tuple[GameSession, int, int] | None = None  # Its game, its key, and when.
        console.listen(self._follow)
        console.add_key_filter(KeyFilter(self._allows, self._on_refused))

    def due_in(self) -> int:
        return max(0, self._reset[2] - self._console.now) if self._reset else NEVER

    def check_held_key(self) -> None:
        if self._reset and not self.due_in():
            (session, key, _), self._reset = self._reset, None
            if self._console.is_held(key) and self._in_progress(session):
                self._console.set_key(key, False)
                self._ask(session, partial(self._console.hold_at_once, key))

    def _follow(self, report: Report) -> None:
        if isinstance(report, State) and report.scope != "prompt":
            self._typed = ""
        elif isinstance(report, Pressed):
            key = report.key
            self._typed = (self._typed + str(key))[-2:] if keys.is_digit(key) else ""
            self._reset = None
            for session in self._sessions:
                if (self._console.scope, key) == (session.game.name, session.game.entry.reset_key):
                    self._reset = session, key, self._console.now + _RESET_WARNING_MS

    def _replaced_by(self, key: int) -> GameSession | None:
        if self._console.scope != "prompt" or self._is_agreed:
            return None
        for session in self._sessions:
            entry = session.game.entry
            if key != entry.start_key or (session.is_typing_case and key == keys.ENTER):
                continue
            # Only the game knows which digits start it. The case that is tried is thrown away.
            if entry.load().start(1, "" if session.is_typing_case else self._typed):
                return session if self._in_progress(session) and not session.is_starting else None
        return None

    def _allows(self, key: int) -> bool:
        return not (self.is_asking or self._replaced_by(key))

    def _on_refused(self, key: int) -> None:
        if not self.is_asking and (session := self._replaced_by(key)):
            self._ask(session, partial(self._press_as_agreed, key))

    def _press_as_agreed(self, key: int) -> None:
        self._is_agreed = True
        self._console.tap(key)
        self._console.after_keys(partial(setattr, self, "_is_agreed", False))
