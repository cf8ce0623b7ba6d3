"""What is kept that belongs to no one game."""

import json
from collections.abc import Mapping
from typing import NamedTuple, Self

from detective.console.save_record import MAX_BRIGHTNESS, MAX_VOLUME
from detective_host.session.set_up import SetUp
from detective_host.support.files import parse_json

FILE_NAME = "settings.json"


class Settings(NamedTuple):
    """The contents of the file.

    console: what the simulated console's service menu has set, in the order of its own settings.
    choices: the level and the seats with which each game was last set up.
    usual_sheet: for a game that is begun on the console's own keys.
    """

    console: tuple[int, ...] = ()
    choices: Mapping[str, SetUp] = {}
    usual_sheet: str = ""
    is_muted: bool = False

    def encode(self) -> bytes:
        choices = {game: set_up.as_json() for game, set_up in self.choices.items()}
        return json.dumps({"format": 1, **self._asdict(), "choices": choices}).encode()

    @classmethod
    def decode(cls, data: bytes) -> Self:
        match parse_json(data, "it"):
            case {
                "format": 1,
                "console": list(console),
                "choices": dict(choices),
                "usual_sheet": str(sheet),
                "is_muted": bool(is_muted),
            } if not console or _is_console(*console):
                chosen = {game: SetUp.from_json(each) for game, each in choices.items()}
                return cls(tuple(console), chosen, sheet, is_muted)
        raise ValueError("these are not settings in format 1")


def _is_console(brightness: int, muted: int, volume: int, reads_aloud: int) -> bool:
    is_in_range = brightness - 1 in range(MAX_BRIGHTNESS) and volume - 1 in range(MAX_VOLUME)
    return is_in_range and {muted, reads_aloud} <= {0, 1}
