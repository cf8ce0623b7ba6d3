"""The finished games of every kind, and the file that keeps them."""

from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple

from detective_host.session.save_folder import SaveFolder
from detective_host.session.set_up import SetUp, Strength
from detective_host.support.wording import printable

FILE_NAME = "records.json"
FORMAT = 1
GAMES_IN_A_FILE = 5000  # Well within the size at which a saved file is taken for damaged.


class Result(NamedTuple):
    """How a game came out, as its session tells it.

    case, par: None if the case's number is not known.
    won: by a person.
    turns: of the person who won, or else of the person who took most. None if not all were seen.
    help: what the people took, in words, such as "2 hints". Empty if they took none.
    winner: the winner's name, a rival's too. Empty if nobody won, or there was one seat.
    """

    case: int | None
    won: bool
    turns: int | None
    par: int | None
    help: tuple[str, ...] = ()
    winner: str = ""


class Record(NamedTuple):
    """One finished game: how it was set up, and its `Result`."""

    play_id: str
    game: str
    finished: date
    daily: date | None
    level: int
    people: int
    rivals: tuple[Strength, ...]
    result: Result

    def as_json(self) -> dict[str, object]:
        return {
            "game": self.game,
            "level": self.level,
            **self.result._asdict(),
            "people": self.people,
            "rivals": [rival.name.lower() for rival in self.rivals],
            "finished": self.finished.isoformat(),
            "daily": self.daily and self.daily.isoformat(),
            "id": self.play_id,
        }


class Records:
    """Every finished game, oldest first.

    A full file moves to `records-1.json`, then `records-2.json`, and so on.
    """

    def __init__(self, saves: SaveFolder) -> None:
        self._saves = saves
        self._records: list[Record] = []
        self._full_files = 0
        while full := saves.load(_full_file_name(self._full_files + 1), parse):
            self._records += full
            self._full_files += 1
        self._latest = saves.load(FILE_NAME, parse) or []
        self._records += self._latest

    def __iter__(self) -> Iterator[Record]:
        return iter(self._records)

    def of(self, game: str) -> list[Record]:
        return [record for record in self._records if record.game == game]

    def find(self, play_id: str) -> Record | None:
        return next((each for each in reversed(self._records) if each.play_id == play_id), None)

    def add(self, game: str, set_up: SetUp, result: Result, today: date) -> Record:
        """A game that is here already stays as it is."""
        if record := self.find(set_up.play_id):
            return record
        result = result._replace(winner=printable(result.winner))
        seating = set_up.level, set_up.people, tuple(set_up.rivals)
        record = Record(set_up.play_id, game, today, set_up.daily, *seating, result)
        self._records.append(record)
        with self._saves.transaction():
            if len(self._latest) >= GAMES_IN_A_FILE:
                self._full_files += 1
                self._save_latest(_full_file_name(self._full_files))
                self._latest = []
            self._latest.append(record)
            self._save_latest(FILE_NAME)
        return record

    def _save_latest(self, name: str) -> None:
        games = [each.as_json() for each in self._latest]
        self._saves.save(name, {"format": FORMAT, "games": games})


def _full_file_name(number: int) -> str:
    return f"records-{number}.json"


def parse(document: Any) -> list[Record]:  # noqa: ANN401 - JSON, checked here
    _require(document["format"] == FORMAT and isinstance(document["games"], list))
    return [_parse_record(row) for row in document["games"]]


def _parse_record(row: dict[str, Any]) -> Record:
    result = Result(*(row[name] for name in Result._fields))
    known = [number for number in (result.case, result.turns, result.par) if number is not None]
    _require(all(type(n) is int and n >= 0 for n in (*known, row["level"], row["people"])))
    _require(isinstance(result.won, bool) and isinstance(row["help"], list))
    texts = (row["id"], row["game"], result.winner, *result.help, *row["rivals"])
    _require(all(isinstance(text, str) and text == printable(text) for text in texts))
    return Record(
        row["id"],
        row["game"],
        date.fromisoformat(row["finished"]),
        None if row["daily"] is None else date.fromisoformat(row["daily"]),
        row["level"],
        row["people"],
        tuple(Strength[name.upper()] for name in row["rivals"]),
        result._replace(help=tuple(result.help)),
    )


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("not a records file of this release")
