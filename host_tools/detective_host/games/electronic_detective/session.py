"""A game of Electronic Detective on a screen, learnt only from what the console reports.

A front end draws the display, the keys, the caption, the sheet and the hint from here, never from
the console itself. With two or more people at one screen, whatever is private is handed out only
while the person whose turn it is peeks, and nobody can peek during a hand-over. One person among
rivals always sees their own secrets. A rival's are never handed out.
"""

from detective import glyphs, keys
from detective.games import ELECTRONIC_DETECTIVE
from detective.games.electronic_detective import game
from detective_host.devices.reports import Pressed, Report, Said
from detective_host.games.electronic_detective import statements, words
from detective_host.games.electronic_detective.captions import sentence_with_names
from detective_host.games.electronic_detective.case_tracker import CaseTracker
from detective_host.games.electronic_detective.deduction import hints
from detective_host.games.electronic_detective.deduction.evidence import (
    Evidence,
)
from detective_host.games.electronic_detective.lesson.guide import Lesson
from detective_host.games.electronic_detective.marking import Marking
from detective_host.games.electronic_detective.notebooks import (
    GameId,
    Notebook,
    plain_text,
)
from detective_host.games.electronic_detective.pages import Page, Pages
from detective_host.games.electronic_detective.rival_turns import RivalTurns
from detective_host.games.electronic_detective.sheet import filling as sheet_filling
from detective_host.games.electronic_detective.sheet.fact_sheet import FactSheet, SheetKind
from detective_host.games.electronic_detective.status import Status
from detective_host.session.game_session import SessionContext
from detective_host.session.key_queue import KeyFilter
from detective_host.voice.script import Narration

HIDDEN_DISPLAY = glyphs.encode("-" * glyphs.DIGIT_COUNT)


class DetectiveSession(CaseTracker):
    """Decides who may see what, and takes the players' choices.

    is_handing_over: the turn has passed, and the next detective has yet to take the seat.
    has_space_bar: advice may name it. A front end for touch screens turns this off.
    """

    def __init__(self, context: SessionContext) -> None:
        super().__init__(context)
        self.has_space_bar = True
        self.is_handing_over = False
        self.is_peeking = False
        self.is_writing_note = False
        self._peek_outlasts_note = False
        self._answer_is_due = False
        self._answer_is_showing = False
        self._last_hinted: dict[int, Evidence] = {}
        # The last ending is not shown on resuming, or with --case: it could spoil that case.
        is_plain_start = (
            context.launch.opening_keys in ((), (keys.ON,)) and not context.launch.set_up
        )
        self.opens_at_ending = is_plain_start and self._file.closed is not None
        self.marking = Marking(self)
        self.pages = Pages(self)
        self.console.listen(self.pages.follow)
        self.lesson = Lesson(self)
        self.console.add_key_filter(KeyFilter(self._allows, on_refused=lambda _: None))
        self.rivals = RivalTurns(self)

    # What may be shown.

    @property
    def is_shared(self) -> bool:
        """Whether sheets and notes are private, as they stay after the verdict."""
        return bool(self.seats and self.seats.only_person is None)

    @property
    def is_hot_seat(self) -> bool:
        """Whether people are taking turns, so that the display too has secrets."""
        return self.is_shared and not self.is_closed

    @property
    def is_accusing(self) -> bool:
        """Whether a person is in the middle of an accusation."""
        return self._entry == keys.ACCUSE and not (self.is_closed or self.rival_to_play)

    @property
    def _entry(self) -> int:
        return self.status.entry if self.status else game.NO_ENTRY

    @property
    def viewer(self) -> int | None:
        """The detective whose secrets may be shown at this moment."""
        if self.status and self.is_peeking:
            return self.status.detective
        return self.seats.only_person if self.seats else None

    @property
    def notebook(self) -> Notebook | None:
        """The viewer's."""
        return self.notebooks.of(self.viewer) if self.notebooks and self.viewer else None

    @property
    def can_peek(self) -> bool:
        is_a_persons = self.status and self.seats and self.status.detective in self.seats.people
        return bool(self.is_shared and is_a_persons and not self.is_handing_over)

    @property
    def is_display_hidden(self) -> bool:
        """Whether the display holds an answer or an accusation that may not be shown."""
        is_private = self._answer_is_due or self._answer_is_showing or self._entry == keys.ACCUSE
        if self.rival_to_play:  # Its choice of question would give its earlier answers away.
            return is_private or self._entry == keys.QUESTION
        return is_private and self.is_hot_seat and not self.is_peeking

    @property
    def caption(self) -> str:
        if self.rival_to_play and (doing := self._what_rival_does()):
            return doing
        if self.is_display_hidden and not self.console.is_waiting:
            secret = "accusation" if self.is_accusing else "answer"
            return f"This {secret} is for {self.name_to_play}’s eyes only."
        seats = self.seats
        sentences = (
            (seats and sentence_with_names(said, seats)) or sentence
            for said in self.console.said
            if (sentence := self.captions.sentence(said))
        )
        return " ".join(sentences)

    def _what_rival_does(self) -> str:
        if self._entry == keys.ACCUSE:
            return f"{self.name_to_play} is making an accusation…"
        if self.is_display_hidden and self.status and self.status.suspect:
            return f"{self.name_to_play} questions {words.person(self.status.suspect)} in private."
        return f"{self.name_to_play} picks a suspect…" if self._entry == keys.SUSPECT else ""

    @property
    def next_step(self) -> str:
        if self.console.is_waiting:
            return super().next_step
        if self.rival_to_play:
            hurry = " Press Space to hurry." * (self.has_space_bar and not self.rivals.is_hurried)
            return f"{self.name_to_play} is playing.{hurry}"
        peek = "Hold Space to peek. " if self.has_space_bar else "Peek to read it. "
        return peek * self.is_display_hidden + super().next_step

    @property
    def lit_keys(self) -> frozenset[int]:
        hides_digits = self.is_display_hidden and (self.is_accusing or self.rival_to_play)
        return frozenset(
            k for k in self.console.lit_keys if not (hides_digits and keys.is_digit(k))
        )

    @property
    def narration(self) -> Narration | None:
        return self.lesson.narration

    def card_pointed_at(self, by_mouse: int | None) -> int | None:
        """By the arrow keys or the mouse, unless that would give an accusation away."""
        return (
            None if self.is_accusing and self.viewer is None else self.pages.pointed_at or by_mouse
        )

    def segments(self) -> bytes:
        return (
            HIDDEN_DISPLAY
            if self.is_display_hidden and not self.console.is_waiting
            else self.console.segments()
        )

    def sheet(self) -> FactSheet | None:
        """The viewer's, or the public facts alone while there is no viewer."""
        if not (self.notebooks and self.status):
            return None
        if self.viewer:
            return sheet_filling.own_sheet(self.notebooks, self.viewer)
        return sheet_filling.public_sheet(self.notebooks, self.status.detective)

    def testimonies(self) -> list[statements.Testimony]:
        """Every alibi and the viewer's own answers, whatever their sheet."""
        return (
            statements.testimonies(self.notebooks.evidence(self.viewer)) if self.notebooks else []
        )

    def hint(self) -> hints.Hint | None:
        """None while there is no viewer. Each new one is counted, so call it only on request."""
        if not (self.notebooks and self.status and self.viewer):
            return None
        evidence = self.notebooks.evidence(self.viewer)
        if self._last_hinted.get(self.viewer) != evidence and not self.is_closed:
            self._last_hinted[self.viewer] = evidence
            self.notebooks.of(self.viewer).hints += 1
            self.save()
        if not self.rival_to_play:
            return hints.hint(evidence, self.status)
        next_turn = self.status._replace(suspect=0, phase=game.PLAYING)
        hint = hints.hint(evidence, next_turn)
        is_out = self.status.is_out(self.viewer)
        advice = "You are out of this case." if is_out else f"In your next turn: {hint.advice}"
        return hint._replace(advice=advice, keys=())

    # What the start screen and the manager ask.

    def show_last_ending(self) -> None:
        self.pages.open(Page.SOLUTION)
        self.changed()

    def advance(self, ms: int) -> None:
        self.rivals.move_if_due()

    def due_in(self) -> int:
        return self.rivals.due_in()

    # What a player may do.

    def _allows(self, key: int) -> bool:
        """END TURN pressed twice, or to hurry a rival, must not cost anybody a turn."""
        return key != keys.END or self.can_end_turn

    @property
    def can_end_turn(self) -> bool:
        status, has_rivals = self.status, bool(self.seats and self.seats.set_up.rivals)
        is_unused = bool(status and not status.suspect and status.phase == game.PLAYING)
        return not (self.is_handing_over or (has_rivals and is_unused))

    def peek(self, is_held: bool) -> None:
        """A peek also ends by itself when the turn passes."""
        self.is_peeking = is_held and self.can_peek
        self.is_writing_note &= self.viewer is not None
        self._changed()

    def release_peek(self) -> None:
        """Notes need the space bar, so a held peek lasts for as long as the writing does."""
        self._peek_outlasts_note = False
        self.peek(self.is_writing_note)

    def take_seat(self) -> None:
        """End the hand-over. So does the first key of the next move."""
        self.is_handing_over = False
        self._changed()

    def choose_sheet(self, kind: SheetKind) -> None:
        """For the viewer alone. Their marks are kept, whichever they choose."""
        if book := self.notebook:
            book.sheet = kind
            book.has_deduced |= kind is SheetKind.DEDUCES and not self.is_closed
            if not self.is_shared:
                self._file.by_hand = kind is SheetKind.BLANK
            self.save()

    def start_note(self) -> None:
        """With a peek, or the letters of the note would press the console's keys."""
        if not self.is_writing_note:
            self._peek_outlasts_note = self.is_peeking
        self.peek(True)
        self.is_writing_note = self.viewer is not None

    def add_to_note(self, text: str) -> None:
        self.write_notes(self._notes() + text)

    def erase_from_note(self) -> None:
        self.write_notes(self._notes()[:-1])

    def finish_note(self) -> None:
        if self.is_writing_note:
            self.is_writing_note = False
            self.peek(self._peek_outlasts_note)

    def _notes(self) -> str:
        return self.notebook.notes if self.notebook else ""

    def write_notes(self, text: str) -> None:
        """Replace the viewer's notes."""
        if book := self.notebook:
            book.notes = plain_text(text)
            self.save()

    def changed(self) -> None:
        """For the session's parts to call, when a front end should draw again."""
        self._changed()

    # What the console reports.

    def _on_report(self, report: Report) -> None:
        match report:
            case Pressed(keys.ENTER) if self.status:
                # The private answer's display report can arrive before its `say` report.
                self._answer_is_due = self.status.entry == keys.QUESTION
            case Said(ELECTRONIC_DETECTIVE.name, word, _) if self.status:
                self._answer_is_showing = word == "answer"
        super()._on_report(report)

    def _leave_game(self) -> None:
        super()._leave_game()
        self.is_handing_over = self.is_peeking = self.is_writing_note = False
        self._answer_is_due = self._answer_is_showing = False

    def _follow(self, status: Status) -> None:
        before = self._turn
        self._answer_is_showing, self._answer_is_due = self._answer_is_due, False
        super()._follow(status)
        if self._turn != before:
            self.is_handing_over = self.is_hot_seat and not self.rival_to_play
            self.peek(False)
        elif status.entry:
            self.is_handing_over = False

    @property
    def _turn(self) -> tuple[GameId, int, bool] | None:
        status = self.status
        return (GameId.of(status), status.detective, self.is_closed) if status else None

    def _join(self, status: Status) -> None:
        super()._join(status)
        self._answer_is_showing = status.questions_left < status.level

    def _begin(self, game_id: GameId) -> None:
        super()._begin(game_id)
        self.is_handing_over = False  # Everybody is to see the crime.
