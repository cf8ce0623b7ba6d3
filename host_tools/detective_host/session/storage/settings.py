"""What is kept that belongs to no one game."""

import json
from collections.abc import Mapping
from typing import NamedTuple, Self

from detective.console import save_record
from detective_host.session.set_up import SetUp
from detective_host.session.storage.store import checked
from detective_host.support.files import parse_json

FILE_NAME = "settings.json"
_AS_MADE = tuple(save_record.Settings().header()[1:])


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
        kinds = {"console": list, "choices": dict, "usual_sheet": str, "is_muted": bool}
        stored = checked(parse_json(data, "it"), **kinds)
        if stored["console"] and not _is_console(stored["console"]):
            raise ValueError("its 'console' is not what the service menu can set")
        choices = {game: SetUp.from_json(each) for game, each in stored["choices"].items()}
        return cls(tuple(stored["console"]), choices, stored["usual_sheet"], stored["is_muted"])

    def over(self, older: "Settings") -> "Settings":
        """These, with the older ones wherever nothing has been chosen since."""
        return Settings(
            older.console if self.console in ((), _AS_MADE) else self.console,
            {**older.choices, **self.choices},
            self.usual_sheet or older.usual_sheet,
            self.is_muted or older.is_muted,
        )


def _is_console(values: object) -> bool:
    match values:
        case [int(brightness), 0 | 1, int(volume), 0 | 1]:
            return (
                1 <= brightness <= save_record.MAX_BRIGHTNESS
                and 1 <= volume <= save_record.MAX_VOLUME
            )
    return False
