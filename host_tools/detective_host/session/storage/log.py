"""One game as it is stored: a line of JSON about it, and then a line for each event.

The format is in README.md, beside this file.
"""

import json
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple, Self

from detective.games import LAST_CASE_NUMBER
from detective_host.session.screen.blocks import Event
from detective_host.session.set_up import SetUp
from detective_host.session.storage.records import Record
from detective_host.session.storage.store import as_text
from detective_host.support.files import parse_json

_YEAR_2500 = 16_725_225_600_000
_as_line = json.JSONEncoder(separators=(",", ":")).encode


class Stage(StrEnum):
    """A replaced game is kept, but no longer offered."""

    OPEN = "open"
    OVER = "over"
    REPLACED = "replaced"


class Save(NamedTuple):
    """A simulated console's own save of a game. It holds the solution, so no state is given it."""

    case_number: int
    snapshot: bytes


class Log(NamedTuple):
    """One game.

    identity: the numbers by which a console's state is known to be this game's.
    lines: each event as JSON, which is parsed only when the game is opened.
    updated, ended: in milliseconds since 1970, so that their order is the same in any time zone.
    save: None if the game is on a real console.
    awaits_par: the record's par has yet to be worked out.
    """

    id: str
    game: str
    set_up: SetUp
    identity: tuple[int, ...]
    lines: tuple[str, ...] = ()
    stage: Stage = Stage.OPEN
    updated: int = 0
    ended: int = 0
    save: Save | None = None
    record: Record | None = None
    awaits_par: bool = False

    def encode(self) -> bytes:
        header = {"format": 1, **self._asdict()}
        del header["id"], header["lines"]
        header["set_up"] = self.set_up.as_json()
        header["save"] = self.save and (self.save.case_number, self.save.snapshot.hex())
        header["record"] = self.record and self.record.as_json()
        return "\n".join((_as_line(header), *self.lines, "")).encode()

    @classmethod
    def decode(cls, name: str, data: bytes) -> Self:
        """Raises ValueError."""
        first, *lines = filter(str.strip, as_text(data).splitlines()) if data.strip() else [""]
        match parse_json(first, "its first line"):
            case {
                "format": 1,
                "game": str(game),
                "set_up": set_up,
                "identity": list(identity),
                "stage": str(stage),
                "updated": int(updated),
                "ended": int(ended),
                "save": save,
                "record": record,
                "awaits_par": bool(awaits_par),
            } if 0 <= updated < _YEAR_2500:
                begun = name, game, SetUp.from_json(set_up), tuple(identity)
                kept = save and parse_save(save), record and Record.from_json(record)
                return cls(*begun, tuple(lines), Stage(stage), updated, ended, *kept, awaits_par)
        raise ValueError("its first line is not that of a game in format 1")


class Released(NamedTuple):
    """A game from an earlier release's file. `id` is empty if that gave it none.

    has_moved: its console would have saved it.
    usual_sheet: what the file says that games begun on the console's keys are to get.
    dealt: the case that a browser had drawn for it, which its players were not told.
    """

    id: str
    set_up: SetUp
    identity: tuple[int, ...]
    events: tuple[Event, ...] = ()
    stage: Stage = Stage.OPEN
    has_moved: bool = True
    usual_sheet: str = ""
    dealt: int = 0


def as_lines(events: Iterable[Event]) -> tuple[str, ...]:
    return tuple(map(_as_line, events))


def as_event(line: str) -> Event:
    match json.loads(line):
        case [str(word), *values] if all(isinstance(v, int | str | None) for v in values):
            return word, *values
    raise ValueError("that is not an event")


def parse_save(save: object) -> Save:
    match save:
        case [int(number), str(snapshot)] if 0 < number <= LAST_CASE_NUMBER:
            return Save(number, bytes.fromhex(snapshot))
    raise ValueError("that is not a console's save")
