"""Keeps a new game through a reload, until the console saves it.

While it has any other save, the console keeps a new game only from its first move. A browser may
drop a page at any moment, so the set-up and the case are stored, and the game is begun again.
"""

import secrets
from functools import partial
from typing import Any, NamedTuple

from detective.games import LAST_CASE_NUMBER
from detective_host.devices.reports import Report, Said, State, Waiting
from detective_host.devices.virtual.console import VirtualConsole
from detective_host.session.game import GameList, HostGame
from detective_host.session.game_session import GameSession
from detective_host.session.save_folder import SaveFolder
from detective_host.session.session_manager import SessionManager
from detective_host.session.set_up import SetUp

_FILE = "unsaved-game.json"


class _Start(NamedTuple):
    """How a game was begun. `record` is the console's save at that moment, in hexadecimal."""

    game: HostGame
    set_up: SetUp
    case_number: int
    record: str


class UnsavedGame:
    """Stores each start, and forgets it once the game is saved, finished or left."""

    def __init__(self, games: GameList, saves: SaveFolder) -> None:
        self._saves = saves
        self._start = saves.load(_FILE, partial(_parse, games))

    @property
    def game(self) -> HostGame | None:
        return self._start.game if self._start else None

    def follow(self, manager: SessionManager, device: VirtualConsole) -> None:
        """Begins the stored game again, if there is one."""
        for session in manager.sessions.values():
            session.on_start = partial(self._keep, session, device)
        manager.console.listen(partial(self._forget_if_stale, manager))
        if start := self._start:
            session = manager.sessions[start.game.name]
            manager.start_screen.replace(session, partial(session.start_game, start.set_up))

    def _keep(self, session: GameSession, device: VirtualConsole, set_up: SetUp) -> None:
        # The console tells a case's number only at the end, so the random one is drawn here.
        number = set_up.case_number or 1 + secrets.randbelow(LAST_CASE_NUMBER)
        if self._start and self._start.set_up.play_id == set_up.play_id:
            number = self._start.case_number
        device.firmware.override_case(number)
        session.console.after_keys(partial(device.firmware.override_case, None))
        self._start = start = _Start(session.game, set_up, number, self._record())
        written = {"game": session.game.name, "set_up": set_up.as_json()}
        self._saves.save(_FILE, start._asdict() | written)

    def _forget_if_stale(self, manager: SessionManager, report: Report) -> None:
        if not (self._start and isinstance(report, State | Said | Waiting)):
            return
        game, set_up, _, record = self._start
        is_left = manager.console.scope not in (game.name, "off")
        is_verdict_due = isinstance(report, Waiting)
        is_over = (is_left or is_verdict_due) and not manager.sessions[game.name].is_starting
        if is_over or record != self._record() or manager.records.find(set_up.play_id):
            self._start = None
            self._saves.delete(_FILE)

    def _record(self) -> str:
        return b"".join(self._saves.read()).hex()


def _parse(games: GameList, document: Any) -> _Start:  # noqa: ANN401 - JSON
    game, number = games.find(document["game"]), document["case_number"]
    if game is None or type(number) is not int or not 1 <= number <= LAST_CASE_NUMBER:
        raise ValueError("not a game of this release")
    return _Start(game, SetUp.from_json(document["set_up"]), number, document["record"])
