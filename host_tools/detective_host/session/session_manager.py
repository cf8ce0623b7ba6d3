"""The one object that a front end drives.

A front end calls `advance` with the time that has passed, draws if `revision` or `lights` has
changed, and sleeps for `due_in`, or until the player does something. It draws the start screen
while that is open, and else the current session.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from detective_host.devices.reports import Report, State
from detective_host.session.clipboard import Clipboard
from detective_host.session.console.live_console import LiveConsole
from detective_host.session.game_list import HostGame
from detective_host.session.game_session import GameSession, SessionContext
from detective_host.session.launch import Launch
from detective_host.session.start.start_screen import StartScreen
from detective_host.session.storage.records import Records
from detective_host.session.withheld_result import WithheldResult
from detective_host.voice.script import Narration


class SessionManager:
    """Holds the console and a session for each game, and knows which of them is showing."""

    def __init__(self, launch: Launch, *, is_compact: bool = False) -> None:
        self._saves = launch.saves
        self.records = Records(launch.saves)
        self.clipboard = Clipboard()
        self._withheld = WithheldResult(launch.saves)
        if self._withheld.lines:
            self._finish_last_verdict(launch, is_compact)
        self.console = LiveConsole(launch.device, self._saving_together)
        self.notices = launch.saves.notices
        self.sessions = self._open_sessions(self.console, launch, is_compact)
        self.current = self.sessions[launch.game.name]
        self.console.listen(self._follow_scope)
        sessions = list(self.sessions.values())
        self.start_screen = StartScreen(sessions, launch, self.clipboard, self._show)
        for key in launch.opening_keys:
            self.console.tap(key)
        if launch.opens_start_screen or launch.set_up or launch.begins_lesson:
            self.open_start_screen()
        if launch.set_up:
            self.start_screen.start(self.current, launch.set_up)
        if launch.begins_lesson:
            self.start_screen.begin_lesson(self.current)

    @property
    def revision(self) -> int:
        """Goes up whenever anything but the lights may have changed."""
        sessions = sum(each.revision for each in self.sessions.values())
        return self.console.revision + self.start_screen.revision + sessions

    @property
    def lights(self) -> tuple[bytes, frozenset[int]]:
        """The segments and the lit keys, which change by themselves."""
        return self.console.segments(), self.console.lit_keys

    @property
    def narration(self) -> Narration | None:
        """To be played whenever it changes, and stopped by None. It waits for the console."""
        may_play = self.console.is_quiet and not self.start_screen.is_open
        return self.current.narration if may_play else None

    @property
    def faults(self) -> list[str]:
        """What is wrong with the console or the saved files, for as long as it is."""
        return list(filter(None, (*self.console.faults, self._saves.problem)))

    def advance(self, ms: int) -> None:
        guard = self.start_screen.guard
        before_hold = min(ms, guard.due_in())
        self.console.advance(before_hold)
        guard.check_held_key()
        if ms > before_hold:
            self.console.advance(ms - before_hold)
        if not self.start_screen.is_open:
            self.current.advance(ms)

    def due_in(self) -> int:
        due_in = min(self.console.due_in(), self.start_screen.guard.due_in())
        return due_in if self.start_screen.is_open else min(due_in, self.current.due_in())

    def open_start_screen(self) -> None:
        self.start_screen.open(self.current)

    def close(self) -> None:
        """Whoever opened the device closes it."""
        self.console.close()

    def _open_start_screen(self, game: HostGame) -> None:
        self.start_screen.open(self.sessions[game.name])

    def _show(self, session: GameSession) -> None:
        self.current = session

    def _follow_scope(self, report: Report) -> None:
        """At the prompt, the game that was showing stays."""
        if isinstance(report, State):
            self.current = self.sessions.get(report.scope, self.current)

    @contextmanager
    def _saving_together(self) -> Iterator[None]:
        with self._saves.transaction():
            yield
            self._withheld.keep(self.console.withheld_lines())

    def _finish_last_verdict(self, launch: Launch, is_compact: bool) -> None:
        """Sessions that are then thrown away hear it, and bring their files up to date."""
        with self._saves.transaction():
            console = LiveConsole(launch.device)
            self._open_sessions(console, launch, is_compact)
            console.replay(self._withheld.lines)
            self._withheld.keep([])

    def _open_sessions(
        self, console: LiveConsole, launch: Launch, is_compact: bool
    ) -> dict[str, GameSession]:
        shared = (self.records, self._open_start_screen, self.clipboard)
        return {
            game.name: (game.load(game.session) or GameSession)(
                SessionContext(game, console, launch, is_compact, *shared)
            )
            for game in launch.games
        }
