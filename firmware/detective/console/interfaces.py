"""What a computer's requests may do to the console. Only the type checker reads this."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from detective.console.announcer import Announcer
from detective.console.link import Link
from detective.console.save_record import Settings
from detective.games import GameEntry

if TYPE_CHECKING:
    from detective.boards.board import Board


class Controls(Protocol):
    """The part of `Console` that `requests` uses."""

    board: "Board"
    games: Sequence[GameEntry]
    link: Link
    settings: Settings
    in_key_test: bool

    def press(self, key: int, now: int) -> None: ...

    def hold(self, key: int, now: int) -> None: ...

    def override_case(self, number: int | None) -> None: ...

    def keep_awake(self, now: int) -> None: ...

    def keep_game(self, now: int) -> None: ...

    def save_soon(self, now: int) -> None: ...

    def load_announcer(self) -> Announcer | None: ...

    def report_everything(self) -> None: ...
