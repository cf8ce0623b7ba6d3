"""Keeps the notebooks, their file and the ending in step with what the console reports."""

from detective import keys
from detective.games import ELECTRONIC_DETECTIVE
from detective.games.electronic_detective import game
from detective_host.devices.reports import Hello, Report, Said, State
from detective_host.games.electronic_detective import (
    statements,
    summaries,
)
from detective_host.games.electronic_detective.deduction.evidence import (
    SUSPECTS,
    Alibi,
    Answer,
)
from detective_host.games.electronic_detective.ending.scores import (
    Ending,
    ending_of,
    result_if_lost,
)
from detective_host.games.electronic_detective.notebooks import (
    ClosedCase,
    GameId,
    NotebookFile,
    Notebooks,
)
from detective_host.games.electronic_detective.sheet.fact_sheet import SheetKind
from detective_host.games.electronic_detective.state.seats import Seats
from detective_host.games.electronic_detective.status import Status
from detective_host.session.game_session import GameSession, SessionContext, Summary
from detective_host.session.set_up import Seat, SetUp, Strength


class CaseTracker(GameSession):
    """Follows the console's game, and writes down what each detective is told.

    status, notebooks: None unless the console is in this game. Notebooks are not for front ends.
    ending: set once the case is closed.
    """

    def __init__(self, context: SessionContext) -> None:
        super().__init__(context)
        self.status: Status | None = None
        self.notebooks: Notebooks | None = None
        self.ending: Ending | None = None
        self._file = NotebookFile(self._saves)
        self._last_ending: Ending | None = None
        self.console.listen(self._on_report)

    # What everybody may know.

    @property
    def is_closed(self) -> bool:
        return bool(self.status and self.status.phase == game.CLOSED)

    @property
    def seats(self) -> Seats | None:
        return Seats(self.notebooks.set_up) if self.notebooks else None

    @property
    def rival_to_play(self) -> Strength | None:
        if not (self.status and self.seats) or self.is_closed:
            return None
        return self.seats.rival(self.status.detective)

    @property
    def name_to_play(self) -> str:
        return self.seats.name(self.status.detective) if self.seats and self.status else ""

    @property
    def turn_number(self) -> int:
        """Of the detective whose turn it is. A turn is counted once its alibi is heard."""
        if self.status is None:
            return 0
        return max(1, self.turns_taken(self.status.detective) + (not self.status.suspect))

    @property
    def news(self) -> list[tuple[str, str]]:
        """The alibis that others have heard since this person's last turn: who asked, and each."""
        if not (self.status and self.notebooks and self.seats) or self.is_closed:
            return []
        since = self.notebooks.alibis_since(self.seats.only_person or self.status.detective)
        return [(self.seats.title(who), statements.in_words(alibi)) for who, alibi in since]

    @property
    def alibis(self) -> list[Alibi]:
        """In the order heard. They are public."""
        return list(self.notebooks.alibis) if self.notebooks else []

    @property
    def stamps(self) -> dict[int, str]:
        """What is stamped on the victim's card, and at the end on the murderer's."""
        stamps = {self.status.victim: "VICTIM"} if self.status else {}
        if self.ending and self.ending.case:
            stamps[self.ending.case.murderer] = "MURDERER"
        return stamps

    @property
    def card_in_play(self) -> int | None:
        """The suspect being questioned, or else the victim or the murderer while that is news."""
        if self.status and self.status.suspect:
            return self.status.suspect
        return next(reversed(self.stamps), None) if self.ending or not self.alibis else None

    def solution(self) -> Ending | None:
        """This game's ending or, between games, the last one's."""
        if self.status:
            return self.ending
        if self._last_ending is None and self._file.closed:
            self._last_ending = ending_of(self._file.closed)
        return self._last_ending

    def turns_taken(self, detective: int) -> int:
        return self.notebooks.of(detective).turns if self.notebooks else 0

    # What the start screen asks.

    def start_game(self, set_up: SetUp) -> None:
        self._file.starting = set_up
        self._file.save()
        super().start_game(set_up)

    def keys_for(self, set_up: SetUp) -> tuple[int, ...]:
        return (set_up.level, len(set_up.seats), keys.ENTER)

    def in_progress(self) -> Summary | None:
        notebooks = self._file.in_progress
        return summaries.of_open_case(notebooks) if notebooks else None

    def last_ending(self) -> Summary | None:
        closed, is_playing = self._file.closed, self.status and not self.is_closed
        return summaries.of_closed_case(closed) if closed and not is_playing else None

    # What the console reports.

    def _on_report(self, report: Report) -> None:
        match report:
            case Hello():
                self._leave_game()
            case State(ELECTRONIC_DETECTIVE.name, _):
                if status := Status.if_possible(report):
                    self._follow(status)
            case State():
                self._leave_game()
            case Said(ELECTRONIC_DETECTIVE.name, word, values) if self.status and self.notebooks:
                self._record(word, values, self.status, self.notebooks)

    def _leave_game(self) -> None:
        self.status = self.notebooks = self.ending = None

    def _follow(self, status: Status) -> None:
        if self.status is None or GameId.of(self.status) != GameId.of(status):
            self._leave_game()
            self._join(status)
        self.status = status

    def _join(self, status: Status) -> None:
        game_id, closed = GameId.of(status), self._file.closed
        if status.phase == game.CLOSED and closed and closed.notebooks.game == game_id:
            self.notebooks, self.ending = closed.notebooks, self.solution()
        else:
            self.notebooks = self._file.find(game_id) or Notebooks.blank(
                game_id, self._people_only(game_id), joined_late=True
            )

    def _people_only(self, game_id: GameId) -> SetUp:
        """For a game that was begun on the console's own keys."""
        seat = Seat(sheet=SheetKind.BLANK if self._file.by_hand else SheetKind.RECORDS)
        return SetUp(game_id.level, (seat,) * game_id.players)

    def _begin(self, game_id: GameId) -> None:
        if (old := self._file.in_progress) and (loss := result_if_lost(old)):
            self.add_record(old.set_up, loss)  # Nobody need watch the rivals finish.
        set_up, self._file.starting = self.take_set_up() or self._file.starting, None
        if not set_up or (set_up.level, len(set_up.seats)) != (game_id.level, game_id.players):
            set_up = self._people_only(game_id)
        kept = self._file.find_unplayed(set_up)
        is_kept = kept and kept.game == game_id
        self.notebooks = kept if is_kept else Notebooks.blank(game_id, set_up, joined_late=False)
        self.save()

    def _record(
        self, word: str, values: tuple[int, ...], status: Status, notebooks: Notebooks
    ) -> None:
        match word, values:
            case "crime", _:
                self._begin(notebooks.game)
            case "alibi", _ if len(values) == len(Alibi._fields) and not self.is_closed:
                notebooks.note_alibi(status.detective, Alibi(*values))
                self.save()
            case "answer", (suspect, question, reply) if not self.is_closed:
                notebooks.note_answer(status.detective, Answer(suspect, question, reply))
                self.save()
            case "wrong", (detective, accused, *_):
                notebooks.note_accusation(detective, accused)
                self.save()
            case ("solved", (detective, accused as murderer, number)) | (
                "unsolved",
                (detective, accused, murderer, number),
            ) if murderer in SUSPECTS:
                notebooks.note_accusation(detective, accused)
                self._close_case(ClosedCase(notebooks, number, murderer))
            case "case-number", (number,) if self.ending is None:
                self._close_case(ClosedCase(notebooks, number, None))

    def _close_case(self, closed: ClosedCase) -> None:
        self._file.close_case(closed)
        self.ending = self._last_ending = ending_of(closed)
        if closed.murderer and not closed.notebooks.set_up.is_lesson:
            self.add_record(closed.notebooks.set_up, self.ending.result)

    def save(self) -> None:
        if self.is_closed:
            self._file.save()
        elif self.notebooks:
            self._file.keep(self.notebooks)
        self._changed()
