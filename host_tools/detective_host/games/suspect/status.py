"""The numbers of a `state suspect` line, by name."""

from typing import NamedTuple, Self

from detective.games import SUSPECT
from detective.games.suspect import cast, game
from detective.games.suspect.manhunt import GANGSTERS_AT_LEVEL
from detective_host.devices.reports import State
from detective_host.games.suspect.replies import ASK_AT, Ask, Request

_LEADING_NUMBERS = 6


class Status(NamedTuple):
    """What headquarters reports of the game in progress."""

    level: int
    at_large: int
    replies: int
    tag: int
    entry: int
    digit: int
    sketch: tuple[int, ...]
    """The tiles that have been told, from hair to mouth."""
    case_number: int | None = None
    """Told once the game is over."""

    @classmethod
    def of(cls, state: State) -> Self | None:
        """None unless headquarters has the keys, and the line is whole."""
        tiles = state.values[_LEADING_NUMBERS:][: len(cast.FEATURES)]
        if state.scope != SUSPECT.name or len(tiles) < len(cast.FEATURES):
            return None
        level, at_large, replies, tag, entry, digit = state.values[:_LEADING_NUMBERS]
        sketch = tuple(tile for tile in tiles if tile in cast.TILES)
        if level not in (game.NO_LEVEL, *GANGSTERS_AT_LEVEL):
            return None
        revealed = () if at_large else state.values[_LEADING_NUMBERS + len(tiles) :]
        return cls(level, at_large, replies, tag, entry, digit, sketch, *revealed[:1])

    @property
    def has_begun(self) -> bool:
        return self.level != game.NO_LEVEL

    @property
    def open_ask(self) -> Ask | None:
        """The request for which headquarters is waiting to be told a character."""
        return Ask.ARREST if self.entry == game.ARRESTING else ASK_AT.get(self.entry)

    def request_dialled(self, second_digit: int) -> Request | None:
        """None before a first digit, and for a number that nobody has."""
        number = 10 * self.digit + second_digit
        if number in cast.NUMBERS:
            return Request(self.open_ask or Ask.QUESTION, number)
        return Request(ASK_AT[number]) if not self.open_ask and number in ASK_AT else None

    @property
    def is_over(self) -> bool:
        return self.has_begun and not self.at_large
