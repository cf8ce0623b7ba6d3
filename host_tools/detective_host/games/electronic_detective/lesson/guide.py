"""Takes the player through the lesson, and holds back whatever would lead away from it.

The lesson is an ordinary saved game whose set-up says that it is one. ON and OFF always work,
because the start screen needs them, and the lesson resumes like any other game.
"""

from typing import TYPE_CHECKING, NamedTuple

from detective import keys
from detective_host.devices import panel
from detective_host.devices.reports import Pressed, Report, State
from detective_host.games.electronic_detective.lesson import steps
from detective_host.games.electronic_detective.lesson.steps import STEPS, Puzzle, Step
from detective_host.games.electronic_detective.lesson.tasks import Mark
from detective_host.games.electronic_detective.notebooks import Notebooks
from detective_host.games.electronic_detective.pages import Page
from detective_host.games.electronic_detective.sheet.fact_sheet import SheetKind
from detective_host.session.game_session import Action, Emphasis, GameSession
from detective_host.session.key_queue import KeyFilter
from detective_host.session.set_up import Seat, SetUp
from detective_host.voice.script import Narration

if TYPE_CHECKING:
    from detective_host.games.electronic_detective.session import DetectiveSession

_ENTRY_KEYS = (keys.SUSPECT, keys.QUESTION, keys.ACCUSE)


class LessonPage(NamedTuple):
    """What a front end shows of the lesson, in place of the next step and the main actions.

    says: the caption of the narration.
    keys: the whole move. None stands for a number that the player is to find.
    pressed: how many of `keys` are done.
    box: the name of the sheet's box to point out, if the step is on the sheet.
    nudge: after a mistake, until the next right press.
    """

    heading: str
    progress: float
    says: str
    actions: tuple[Action, ...]
    instruction: str = ""
    keys: tuple[int | None, ...] = ()
    pressed: int = 0
    box: str = ""
    nudge: str = ""

    @property
    def key(self) -> int | None:
        """The console's key to point out."""
        return self.keys[self.pressed] if self.keys else None


def begin(session: GameSession) -> None:
    seat = Seat(sheet=SheetKind.RECORDS)
    session.start_game(SetUp(steps.LEVEL, (seat,), steps.CASE_NUMBER, is_lesson=True))


class Lesson:
    """Knows which step the player has reached. In any other game it does nothing."""

    def __init__(self, session: "DetectiveSession") -> None:
        self._session = session
        self._reached: tuple[Notebooks | None, int | None] = (None, None)
        self._entry: tuple[int, ...] = ()
        self._nudge = ""
        self._is_answer_shown = False
        self._readings = 0
        session.console.listen(self._follow)
        session.console.add_key_filter(KeyFilter(self._allows, self._on_refused))

    # What may be shown and heard.

    def page(self) -> LessonPage | None:
        """None outside the lesson, and while a result is still to come."""
        session, number, step = self._session, self._number, self._step
        if number is None or session.console.is_waiting:
            return None
        if step is None:
            play = session.start_screen_action("Play a case", Emphasis.PRIMARY)
            return LessonPage("Lesson complete", 1, steps.FAREWELL, (play,))
        leave = session.start_screen_action("Leave the lesson")
        actions = (Action("Show me" if self._puzzle else "Say it again", self.help), leave)
        heading = f"Lesson: step {number + 1} of {len(STEPS)}"
        page = LessonPage(heading, number / len(STEPS), step.narration, actions, nudge=self._nudge)
        if isinstance(step.task, Mark):
            return page._replace(instruction=step.task.instruction, box=step.task.box)
        move, pressed = self._move, self._pressed
        if puzzle := self._puzzle:
            return page._replace(
                instruction=puzzle.instruction,
                keys=(move[0], None, move[-1]),
                pressed=2 if pressed == len(move) - 1 else min(pressed, 1),
            )
        is_detour = move[0] != step.task.first_key
        instruction = "First, back to where we were." if is_detour else step.task.instruction
        return page._replace(instruction=instruction, keys=move, pressed=pressed)

    @property
    def narration(self) -> Narration | None:
        number = self._number
        if number is None or self._session.console.is_waiting:
            return None
        return Narration(steps.SCRIPT_NAME, number, self._readings)

    @property
    def is_guiding(self) -> bool:
        return self._step is not None

    # What a player may do.

    def help(self) -> None:
        """Show the answer to a puzzle, or else say the step again."""
        if self._puzzle:
            self._is_answer_shown = True
        else:
            self._readings += 1
        self._nudge = ""
        self._turn_to_step()

    # What the session's other parts call.

    def check_box(self, name: str) -> bool:
        """Whether this box may be marked now. If not, the player is nudged."""
        step = self._step
        if step is None or (isinstance(step.task, Mark) and step.task.box == name):
            return True
        if isinstance(step.task, Mark):
            self.refuse("Not that box. Try the one that I am pointing to.")
        else:
            self.refuse("Nothing to mark just now. The console is next.")
        return False

    def follow_marks(self) -> None:
        before = self._reached
        self._follow_step()
        if self.is_guiding and before == self._reached:
            self.refuse("Not quite. Mark the same box again, to change it.")

    def refuse(self, nudge: str) -> None:
        self._nudge = nudge
        self._turn_to_step()

    # Where the player is.

    @property
    def _number(self) -> int | None:
        """Of the first step that is not done, counting from 0. One more is the farewell."""
        notebooks, status = self._session.notebooks, self._session.status
        if not (notebooks and status and notebooks.set_up.is_lesson):
            return None
        if self._session.is_closed:
            return len(STEPS) if STEPS[-1].task.is_done(notebooks, status) else None
        return next((n for n, s in enumerate(STEPS) if not s.task.is_done(notebooks, status)), None)

    @property
    def _step(self) -> Step | None:
        number = self._number
        return STEPS[number] if number is not None and number < len(STEPS) else None

    @property
    def _move(self) -> tuple[int, ...]:
        step, status = self._step, self._session.status
        return step.task.keys(status) if step and status else ()

    @property
    def _puzzle(self) -> Puzzle | None:
        """For as long as its answer is hidden."""
        is_hidden = len(self._move) > 1 and not self._is_answer_shown
        return self._step.puzzle if self._step and is_hidden else None

    @property
    def _pressed(self) -> int:
        """After a wrong digit it is 0, as the move's first key starts the entry afresh."""
        return len(self._entry) if self._move[: len(self._entry)] == self._entry else 0

    def _allows(self, key: int) -> bool:
        """Digits are free once the entry is open, as nothing happens before ENTER."""
        session, move = self._session, self._move
        is_free = key in (keys.ON, keys.OFF) or session.console.is_waiting
        if is_free or not self.is_guiding:
            return True
        if keys.is_digit(key):
            return bool(move and self._entry[:1] == move[:1])
        return bool(move) and key in (move[0], move[self._pressed])

    def _on_refused(self, key: int) -> None:
        move, pressed = self._move, self._pressed
        if not move:
            self.refuse("No keys for now. Mark your sheet first.")
        elif self._entry[1:] and key == keys.ENTER:
            self._refuse_number()
        elif keys.is_digit(move[pressed]):
            self.refuse("Not that key. The number comes next.")
        else:
            self.refuse(f"Not that key. Press {panel.legend(move[pressed])}.")

    def _refuse_number(self) -> None:
        puzzle = self._step.puzzle if self._step else None
        self._is_answer_shown = True
        retry = f"Not that number. Start again with {panel.legend(self._move[0])}."
        self.refuse(puzzle.nudge if puzzle else "Keep going." if self._pressed else retry)

    def _follow(self, report: Report) -> None:
        if isinstance(report, Pressed):
            self._follow_key(report.key)
            return
        if isinstance(report, State) and not (self._session.status and self._session.status.entry):
            self._entry = ()
        self._follow_step()

    def _follow_key(self, key: int) -> None:
        if key in _ENTRY_KEYS:
            self._entry = (key,)
        elif keys.is_digit(key) and self._entry:
            self._entry += (key,)
        else:
            return
        if self._pressed:
            self._nudge = ""
        elif self._move and keys.is_digit(key):
            self._refuse_number()

    def _follow_step(self) -> None:
        notebooks, number = self._session.notebooks, self._number
        if notebooks is not self._reached[0] or number != self._reached[1]:
            self._reached = notebooks, number
            self._nudge, self._is_answer_shown = "", False
            self._turn_to_step()

    def _turn_to_step(self) -> None:
        session, step = self._session, self._step
        if step is None:
            return
        box = step.task.box if isinstance(step.task, Mark) else None
        session.marking.cursor, session.pages.sought = box, None
        if step.puzzle and step.puzzle.is_in_statements:
            session.pages.open(Page.STATEMENTS)
        elif box or step.puzzle or not session.is_compact:
            session.pages.open(Page.SHEET)
        else:
            session.pages.open(Page.HOME)
        session.changed()
