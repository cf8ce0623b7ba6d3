"""The table between plays, as the list of its events. The format is in README.md.

Headquarters has a save of its own. The table is replayed only as far as that save goes, so the two
agree even if the console lost its last reply to a power cut.
"""

from typing import Any, NamedTuple

from detective.games import LAST_CASE_NUMBER
from detective.games.suspect import cast
from detective_host.games.suspect import words
from detective_host.games.suspect.board import SPACES
from detective_host.games.suspect.options import OPTIONS
from detective_host.games.suspect.replies import Ask, Reply
from detective_host.games.suspect.status import Status
from detective_host.games.suspect.table import (
    Answered,
    CaughtUp,
    Event,
    Moved,
    Overheard,
    Passed,
    Placed,
    SirenUsed,
    Table,
)
from detective_host.session.save_folder import SaveFolder
from detective_host.session.set_up import SetUp

FILE_NAME = "suspect-table.json"
FORMAT = 2


class SavedTable(NamedTuple):
    """A table, with the level and tag that identify its game.

    set_up: None if nobody is seated, as on a printed board.
    has_had_help: "Who fits?" has been used.
    case_number: known once the game is over.
    """

    level: int
    tag: int
    table: Table
    set_up: SetUp | None
    has_had_help: bool = False
    case_number: int | None = None

    @property
    def names(self) -> list[str]:
        return words.seat_names(self.set_up)


class TableFile:
    """Loads and saves the table of the console's saved game, and the last one that was finished."""

    def __init__(self, saves: SaveFolder) -> None:
        self._saves = saves
        self.current: SavedTable | None
        self.finished: SavedTable | None
        self.current, self.finished = saves.load(FILE_NAME, _parse) or (None, None)

    def find(self, status: Status) -> Table | None:
        """The table of headquarters' game, with no reply that headquarters has yet to give."""
        saved = self.current
        if saved is None or (saved.level, saved.tag) != (status.level, status.tag):
            return None
        table = Table(saved.table.players)
        for event in saved.table.history:
            is_reply = isinstance(event, Answered | Overheard)
            replies = event.replies if isinstance(event, CaughtUp) else table.replies + is_reply
            if replies > status.replies:
                break
            table.play(event)
        return table

    def keep(self, saved: SavedTable) -> None:
        """As on the console, a new game displaces one in progress only with its first reply."""
        kept = self.current and self.current.table
        if saved.table.replies or not kept or kept.is_over or not kept.replies:
            self.current = saved
            if saved.table.is_over:
                self.finished = saved
            finished = self.finished and _document(self.finished)
            self._saves.save(FILE_NAME, {"format": FORMAT, **_document(saved), "last": finished})


def _document(saved: SavedTable) -> dict[str, object]:
    return {
        "level": saved.level,
        "tag": saved.tag,
        "players": saved.table.players,
        "set_up": saved.set_up and saved.set_up.as_json(),
        "help": saved.has_had_help,
        "case": saved.case_number,
        "events": [_written(event) for event in saved.table.history],
    }


def _written(event: Event) -> list[str | int]:
    match event:
        case Placed(space):
            return ["place", space]
        case Moved(space):
            return ["move", space]
        case SirenUsed():
            return ["siren"]
        case Passed():
            return ["pass"]
        case Answered(ask, reply):
            return [ask.value, reply.said.word, *reply.values]
        case Overheard(reply):
            return ["overhear", reply.said.word, *reply.values]
        case CaughtUp(replies, at_large, sketch):
            return ["catch-up", replies, at_large, *sketch]


def _parse(document: Any) -> tuple[SavedTable, SavedTable | None]:  # noqa: ANN401 - JSON
    if document["format"] == 1:
        return _migrate(document)
    if document["format"] != FORMAT:
        raise ValueError("not a table of this release")
    return _parse_table(document), (document["last"] and _parse_table(document["last"])) or None


def _migrate(document: dict[str, Any]) -> tuple[SavedTable, SavedTable | None]:
    """Format 1 knew only people with no names, who were seated once a pawn was placed."""
    saved = _parse_table(document | {"set_up": None, "help": False, "case": None})
    if saved.table.pawns:
        saved = saved._replace(set_up=OPTIONS.for_people(saved.level, saved.table.players))
    return saved, saved if saved.table.is_over else None


def _parse_table(document: object) -> SavedTable:
    match document:
        case {
            "level": int(level),
            "tag": int(tag),
            "players": int(players),
            "set_up": seating,
            "help": bool(has_had_help),
            "case": None | int() as case,
            "events": list(events),
        } if level in OPTIONS.levels and (case is None or 1 <= case <= LAST_CASE_NUMBER):
            table = Table(players)
            for event in events:
                table.play(_parse_event(event))
            set_up = None if seating is None else SetUp.from_json(seating)
            if set_up is None or (len(set_up.seats) == players and set_up.people):
                return SavedTable(level, tag, table, set_up, has_had_help, case)
    raise ValueError("not a table")


def _parse_event(event: list[Any]) -> Event:
    match event:
        case ["place", int(space)]:
            return Placed(space)
        case ["move", int(space)] if space in range(len(SPACES)):
            return Moved(space)
        case ["siren"]:
            return SirenUsed()
        case ["pass"]:
            return Passed()
        case ["catch-up", int(replies), int(at_large), *sketch]:
            return CaughtUp(replies, at_large, tuple(t for t in cast.TILES if t in sketch))
        case [str(how), str(word), *values] if reply := Reply.of(word, tuple(values)):
            return Overheard(reply) if how == "overhear" else Answered(Ask(how), reply)
    raise ValueError("not an event")
