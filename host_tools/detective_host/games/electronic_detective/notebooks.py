"""What the detectives of one game have seen and written, and the file that keeps it."""

from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any, NamedTuple, Self

from detective.games import LAST_CASE_NUMBER
from detective.games.electronic_detective.turns import LEVELS
from detective_host.games.electronic_detective import words
from detective_host.games.electronic_detective.deduction.evidence import (
    SUSPECTS,
    Alibi,
    Answer,
    Evidence,
    Statement,
)
from detective_host.games.electronic_detective.sheet.fact_sheet import SheetKind
from detective_host.games.electronic_detective.status import Status
from detective_host.session.save_folder import SaveFolder
from detective_host.session.set_up import Seat, SetUp
from detective_host.support.wording import printable

FILE_NAME = "notebooks.json"
FORMAT = 2
NOTES_LIMIT = 2000
ALIBI = 0  # In place of a question's number.


class GameId(NamedTuple):
    """What a console reports of a game that never changes during it."""

    level: int
    players: int
    victim: int
    scene: int
    tag: int

    @classmethod
    def of(cls, status: Status) -> Self:
        return cls(status.level, status.players, status.victim, status.scene, status.tag)


@dataclass
class Notebook:
    """What one detective has heard and written. All but the count of turns is private.

    has_deduced: the sheet has drawn conclusions while the case was open, which counts as help.
    accused_at: the length of the game's log when they accused.
    """

    turns: int = 0
    answers: list[Answer] = field(default_factory=list)
    accused: int = 0
    hints: int = 0
    marks: dict[str, int] = field(default_factory=dict)
    notes: str = ""
    sheet: SheetKind = SheetKind.RECORDS
    has_deduced: bool = False
    accused_at: int = 0

    @property
    def help(self) -> tuple[str, ...]:
        hints = (words.count(self.hints, "hint"),) * bool(self.hints)
        return hints + ("the deducing sheet",) * self.has_deduced


class Asked(NamedTuple):
    """An entry of the log: a detective asked a suspect a question, or for an ALIBI."""

    detective: int
    suspect: int
    question: int


class Heard(NamedTuple):
    """A statement, and how many turns its hearer had begun by then.

    is_exact: False if it is older than the log, so that it may have been heard sooner.
    """

    statement: Statement
    turn: int
    is_exact: bool = True


@dataclass
class Notebooks:
    """One game's public alibis, and a notebook for each detective.

    joined_late: the game began before the host was connected, so its turns cannot be counted.
    has_moved: the console has saved this game in place of the one before.
    log: the order in which the statements were heard, repeats included. Format 1 had none.
    """

    game: GameId
    set_up: SetUp
    books: list[Notebook]
    alibis: list[Alibi] = field(default_factory=list)
    joined_late: bool = False
    has_moved: bool = False
    log: list[Asked] = field(default_factory=list)

    @classmethod
    def blank(cls, game: GameId, set_up: SetUp, *, joined_late: bool) -> Self:
        kinds = [SheetKind(seat.sheet or SheetKind.RECORDS) for seat in set_up.seats]
        books = [Notebook(sheet=kind, has_deduced=kind is SheetKind.DEDUCES) for kind in kinds]
        return cls(game, set_up, books, joined_late=joined_late)

    def of(self, detective: int) -> Notebook:
        return self.books[detective - 1]

    def note_alibi(self, detective: int, alibi: Alibi) -> None:
        self.has_moved = True
        self.of(detective).turns += 1
        if alibi.is_well_formed():
            self.log.append(Asked(detective, alibi.suspect, ALIBI))
            if alibi not in self.alibis:
                self.alibis.append(alibi)

    def note_answer(self, detective: int, answer: Answer) -> None:
        self.has_moved = True
        if answer.is_well_formed():
            self.log.append(Asked(detective, answer.suspect, answer.question))
            if answer not in self.of(detective).answers:
                self.of(detective).answers.append(answer)

    def note_accusation(self, detective: int, accused: int) -> None:
        self.has_moved = True
        if 1 <= detective <= self.game.players and accused in SUSPECTS:
            self.of(detective).accused = accused
            self.of(detective).accused_at = len(self.log)

    def evidence(self, detective: int | None) -> Evidence:
        """What one detective has seen, or with None, what everybody has."""
        answers = self.of(detective).answers if detective else ()
        return Evidence(self.game.victim, self.game.scene, tuple(self.alibis), tuple(answers))

    def history(self, detective: int) -> list[Heard]:
        """All that one detective heard until they accused, in order."""
        book = self.of(detective)
        known: dict[tuple[int, ...], Statement] = {(a.suspect, ALIBI): a for a in self.alibis}
        known |= {answer[:2]: answer for answer in book.answers}
        log = [each for each in self.log if each.question == ALIBI or each.detective == detective]
        logged = {(each.suspect, each.question) for each in log}
        logged_turns = sum(each.detective == detective and each.question == ALIBI for each in log)
        turn = book.turns - logged_turns  # Those taken before the log began.
        heard = [Heard(known[key], turn, is_exact=False) for key in known if key not in logged]
        for asker, suspect, question in self.log[: book.accused_at if book.accused else None]:
            turn += (asker, question) == (detective, ALIBI)
            if question == ALIBI or asker == detective:
                heard.append(Heard(known[suspect, question], turn))
        return heard

    def alibis_since(self, detective: int) -> list[tuple[int, Alibi]]:
        """Who heard which alibi since this detective's last, for one round at most."""
        by_suspect = {alibi.suspect: alibi for alibi in self.alibis}
        turns = [each for each in reversed(self.log) if each.question == ALIBI]
        since = takewhile(lambda each: each.detective != detective, turns[: len(self.books) - 1])
        return [(each.detective, by_suspect[each.suspect]) for each in since][::-1]


class ClosedCase(NamedTuple):
    """A finished game, kept for its ending. `murderer` is None if the verdict was missed."""

    notebooks: Notebooks
    number: int
    murderer: int | None


_Contents = tuple[bool, list[Notebooks], ClosedCase | None, SetUp | None]


class NotebookFile:
    """The notebooks of the console's saved game, and of a new game that has yet to displace it.

    closed: the last game to end. The console forgets it, but its ending is there to be shared.
    by_hand: a game that is begun on the console's keys gets blank sheets, as a person who was
        playing alone last chose one.
    starting: the set-up of a game whose crime is still playing, in case the program stops then.
    """

    def __init__(self, saves: SaveFolder) -> None:
        self._saves = saves
        stored = saves.load(FILE_NAME, _parse) or (False, [], None, None)
        self.by_hand, self._games, self.closed, self.starting = stored

    @property
    def in_progress(self) -> Notebooks | None:
        return next((kept for kept in self._games if kept.has_moved), None)

    def find(self, game: GameId) -> Notebooks | None:
        return next((kept for kept in self._games if kept.game == game), None)

    def find_unplayed(self, set_up: SetUp) -> Notebooks | None:
        """What was written before the first move of a game that has had to be begun again."""
        unplayed = (kept for kept in self._games if not kept.has_moved)
        return next((kept for kept in unplayed if kept.set_up.play_id == set_up.play_id), None)

    def keep(self, notebooks: Notebooks) -> None:
        saved = [] if notebooks.has_moved else [k for k in self._games[:1] if k is not notebooks]
        self._games = [*saved, notebooks]
        self.save()

    def close_case(self, closed: ClosedCase) -> None:
        self._games, self.closed = [], closed
        self.save()

    def save(self) -> None:
        games = list(map(_as_json, self._games))
        document = {"format": FORMAT, "by_hand": self.by_hand, "games": games}
        if closed := self.closed:
            document["closed"] = closed._asdict() | {"notebooks": _as_json(closed.notebooks)}
        if self.starting:
            document["starting"] = self.starting.as_json()
        self._saves.save(FILE_NAME, document)


def plain_text(text: str) -> str:
    """Notes as they are kept: printable lines, of a limited length."""
    return printable(text)[:NOTES_LIMIT]


def _as_json(notebooks: Notebooks) -> dict[str, object]:
    books = list(map(vars, notebooks.books))
    parts = {"game": notebooks.game._asdict(), "set_up": notebooks.set_up.as_json(), "books": books}
    return vars(notebooks) | parts


def _from_format_1(document: dict[str, Any]) -> None:
    """There, only people played, with one kind of sheet for all, and no log was kept."""
    kind = SheetKind.BLANK if document["by_hand"] else SheetKind.DEDUCES
    closed = [document["closed"]["notebooks"]] if "closed" in document else []
    for game in (*document["games"], *closed):
        seats = (Seat(sheet=kind),) * len(game["books"])
        game.update(set_up=SetUp(game["game"]["level"], seats).as_json(), log=[])
        for book in game["books"]:
            book.update(sheet=kind, has_deduced=kind is SheetKind.DEDUCES, accused_at=0)


def _parse(document: Any) -> _Contents:  # noqa: ANN401 - JSON
    _require(document["format"] in (1, FORMAT))
    if document["format"] == 1:
        _from_format_1(document)
    games = [_parse_game(game) for game in document["games"]]
    closed = _parse_closed(**document["closed"]) if "closed" in document else None
    starting = _parse_set_up(document["starting"]) if "starting" in document else None
    return bool(document["by_hand"]), games, closed, starting


def _parse_set_up(stored: object) -> SetUp:
    set_up = SetUp.from_json(stored)
    _require(set_up.people > 0 and all(seat.sheet in ("", *SheetKind) for seat in set_up.seats))
    return set_up


def _parse_closed(notebooks: dict[str, Any], number: int, murderer: int | None) -> ClosedCase:
    _numbers([number, murderer or 0])
    _require(number <= LAST_CASE_NUMBER and murderer in (None, *SUSPECTS))
    return ClosedCase(_parse_game(notebooks), number, murderer)


def _parse_game(stored: dict[str, Any]) -> Notebooks:
    parsed = Notebooks(
        GameId(**stored["game"]),
        _parse_set_up(stored["set_up"]),
        [_parse_book(Notebook(**book)) for book in stored["books"]],
        [Alibi(*_numbers(alibi)) for alibi in stored["alibis"]],
        bool(stored["joined_late"]),
        bool(stored["has_moved"]),
        [Asked(*_numbers(asked)) for asked in stored["log"]],
    )
    _numbers(list(parsed.game))
    _require(parsed.game.level in LEVELS and all(map(Alibi.is_well_formed, parsed.alibis)))
    _require(len(parsed.books) == len(parsed.set_up.seats) == parsed.game.players)
    _require(parsed.set_up.level == parsed.game.level)
    for detective, suspect, question in parsed.log:
        _require(1 <= detective <= parsed.game.players)
        is_alibi = question == ALIBI and any(each.suspect == suspect for each in parsed.alibis)
        _require(is_alibi or (suspect, question) in (a[:2] for a in parsed.of(detective).answers))
    return parsed


def _parse_book(book: Notebook) -> Notebook:
    """Its fields are still as JSON has them."""
    _require(isinstance(book.marks, dict) and isinstance(book.notes, str))
    _numbers([book.turns, book.accused, book.hints, book.accused_at, *book.marks.values()])
    book.answers = [Answer(*_numbers(list(answer))) for answer in book.answers]
    _require(book.accused in (0, *SUSPECTS) and all(map(Answer.is_well_formed, book.answers)))
    book.notes, book.sheet = plain_text(book.notes), SheetKind(book.sheet)
    book.has_deduced = bool(book.has_deduced)
    return book


def _numbers(values: list[int]) -> list[int]:
    _require(all(type(value) is int and value >= 0 for value in values))
    return values


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("not a notebook file of this release")
