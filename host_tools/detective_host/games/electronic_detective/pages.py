"""Which page is open, which card is browsed, and whether a hint is in view."""

from enum import Enum, auto
from typing import TYPE_CHECKING

from detective.games.electronic_detective import cards
from detective_host.devices.reports import Hello, Report, Said, Waiting
from detective_host.games.electronic_detective import words
from detective_host.games.electronic_detective.deduction.evidence import SUSPECTS
from detective_host.games.electronic_detective.deduction.hints import Hint
from detective_host.games.electronic_detective.ending import explanation
from detective_host.games.electronic_detective.ending.explanation import Explanation
from detective_host.games.electronic_detective.ending.scores import Ending
from detective_host.games.electronic_detective.sheet.fact_sheet import suspect_of_box
from detective_host.support.wording import listed

if TYPE_CHECKING:
    from detective_host.games.electronic_detective.session import DetectiveSession


class Page(Enum):
    """A page beside the console. A large screen has the cards on HOME.

    SHEET has the suspects above sections 1 and 2, and SHEET_BACK has sections 3 and 4.
    """

    HOME = auto()
    SHEET = auto()
    SHEET_BACK = auto()
    STATEMENTS = auto()
    CARDS = auto()
    HINT = auto()
    SOLUTION = auto()
    PROOF = auto()
    PAR = auto()


SHEET_PAGES = (Page.SHEET, Page.SHEET_BACK)
ENDING_PAGES = (Page.SOLUTION, Page.PROOF, Page.PAR)
_NOTEBOOK_PAGES = (*SHEET_PAGES, Page.STATEMENTS)
SOUGHT_QUESTIONS = range(1, cards.PRINTS_ON_38)  # The other two are on every card.


class Pages:
    """Turns the pages on request, and by itself as the game moves on.

    first_card: the card that is open before any is browsed, on a screen that always shows one.
    browsed: the suspect whose card the arrow keys have reached.
    sought: the question whose cards are picked out, if any.
    is_deducing_offered: the deducing sheet has been asked for once, and waits to be confirmed.
    is_hint_wanted: hints are counted, so a new one is never fetched unasked.
    """

    def __init__(self, session: "DetectiveSession") -> None:
        self.current = Page.SOLUTION if session.opens_at_ending else Page.HOME
        self.first_card = SUSPECTS[0] if session.is_compact else None
        self.browsed: int | None = self.first_card
        self.is_hint_wanted = False
        self.is_deducing_offered = False
        self.sought: int | None = None
        self._explained: int | None = None
        self._session = session
        self._hint: Hint | None = None
        self._stage: object = (None, None, True)

    def in_order(self) -> list[Page]:
        """Those that `turn` goes through."""
        if self._session.is_compact:
            ring = (Page.HOME, *ENDING_PAGES, *_NOTEBOOK_PAGES, Page.CARDS)
            return list(filter(self.can_open, ring))
        last = list(filter(self.can_open, ENDING_PAGES)) or [Page.HINT]
        return [Page.HOME, *_NOTEBOOK_PAGES, *last]

    def can_open(self, page: Page) -> bool:
        session = self._session
        if page in ENDING_PAGES:
            ending = session.solution()
            return ending is not None and (page is not Page.PAR or ending.case is not None)
        if page in (*_NOTEBOOK_PAGES, Page.HINT) and session.is_compact:
            return session.status is not None and not session.is_handing_over
        return True

    def next(self, step: int = 1) -> Page:
        ring = self.in_order()
        if self.current not in ring:
            return Page.HOME
        return ring[(ring.index(self.current) + step) % len(ring)]

    def turn(self, step: int = 1) -> None:
        self.current = self.next(step)

    def open(self, page: Page) -> bool:
        """False if it cannot be opened now. To open the hint is to ask for one."""
        if not self.can_open(page):
            return False
        if page is Page.HINT and self._session.lesson.is_guiding:
            self._session.lesson.help()  # The solver's advice would lead away from the lesson.
            return True
        self.current = page
        self.is_hint_wanted |= page is Page.HINT
        return True

    def show(self, page: Page) -> None:
        """For a tab, which is tapped to see what is there: no hint is asked for yet."""
        was_wanted = self.is_hint_wanted
        self.open(page)
        self.is_hint_wanted = was_wanted
        self.stop_browsing()

    def open_notes(self) -> bool:
        if not self.open(Page.SHEET_BACK):
            return False
        self._session.start_note()
        return True

    def close_if_covering(self) -> None:
        """On a compact screen a page hides the console, where a move is about to show."""
        if self._session.is_compact:
            self.current = Page.HOME

    def browse(self, step: int) -> None:
        index = self.browsed - 1 + step if self.browsed else 0
        self.browsed = SUSPECTS[index % len(SUSPECTS)]
        self.current = Page.CARDS if self._session.is_compact else Page.HOME

    def point_at(self, suspect: int) -> None:
        """As `browse`, by a tap. A second tap on the same suspect points at nobody."""
        self.browsed = None if suspect == self.browsed else suspect

    @property
    def pointed_at(self) -> int | None:
        """The suspect whom the arrow keys have reached, on the page that is open."""
        if self.current in SHEET_PAGES:
            return suspect_of_box(self._session.marking.cursor)
        among_cards = Page.CARDS if self._session.is_compact else Page.HOME
        return self.browsed if self.current is among_cards else None

    def seek(self, question: int | None) -> None:
        """Pick out the cards that have this question, or if they are picked out, stop."""
        self.sought = None if question == self.sought else question

    def seek_next(self) -> None:
        following = (self.sought or 0) + 1
        self.sought = following if following in SOUGHT_QUESTIONS else None

    def explain(self, detective: int) -> None:
        self._explained = detective

    def explain_next(self, ending: Ending) -> None:
        people = ending.seats.people
        self._explained = people[(people.index(self.explained(ending)) + 1) % len(people)]

    def explained(self, ending: Ending) -> int:
        """The person whose proof shows: at first the winner, if a person won."""
        people = ending.seats.people
        return next(
            each for each in (self._explained, ending.winner, *people) if each and each in people
        )

    def explanation(self, ending: Ending) -> Explanation:
        """What the PROOF or the PAR page shows, whichever is open."""
        if self.current is Page.PAR and ending.case:
            return explanation.par_route(ending.case.number, ending.seats.set_up.level)
        detective = self.explained(ending)
        proof = explanation.proof(ending.evidence[detective])
        return proof._replace(summary=f"{ending.certainty[detective]} {proof.summary}")

    def stop_browsing(self) -> None:
        self.browsed = self.first_card

    def hint(self) -> Hint | None:
        """None until one is asked for, and while its owner is not peeking."""
        if not (self.is_hint_wanted and self._session.viewer):
            return None
        self._hint = self._hint or self._session.hint()
        return self._hint

    def follow(self, report: Report) -> None:
        if isinstance(report, Said | Hello):
            self.is_hint_wanted, self._hint = False, None
            self.is_deducing_offered = False
        if self._session.is_compact:
            self._uncover_news(report)
        else:
            self._follow_stage(report)

    def _uncover_news(self, report: Report) -> None:
        # The console says that it is ready as the last ending opens.
        is_said = isinstance(report, Said) and report.word != "ready"
        is_reading = self.current is Page.CARDS and self._session.rival_to_play
        is_verdict = isinstance(report, Said) and report.word in ("solved", "unsolved")
        is_kept = (is_reading or self.current in _NOTEBOOK_PAGES) and not is_verdict
        is_news = isinstance(report, Waiting) or (is_said and not is_kept)
        # A note is never cut short, or the rest of its letters would press the console's keys.
        if (is_news and not self._session.is_writing_note) or not self.can_open(self.current):
            self.current = Page.HOME
            self._session.finish_note()
        if self._session.is_hot_seat and not self._session.can_peek:
            self._forget_places()

    def _follow_stage(self, report: Report) -> None:
        """A new game, a new person at the screen and the ending each open at their own page."""
        session = self._session
        if isinstance(report, Said) and not session.rival_to_play:
            self.stop_browsing()
            if report.word == "alibi" and self.pointed_at:
                session.marking.cursor = None  # Or its card would hide the one being questioned.
        status, ending = session.status, session.ending
        seat = status.detective if status and session.is_shared else None
        stage = (status and status.tag, seat, ending is None)
        if stage != self._stage:
            self._stage = stage
            self.current = Page.SOLUTION if ending else Page.SHEET if status else Page.HOME
            self._forget_places()

    def _forget_places(self) -> None:
        """Where one person was looking could be a clue to the next."""
        self.stop_browsing()
        self.sought = self._explained = self._session.marking.cursor = None


def cards_with(question: int | None) -> list[int]:
    return [suspect for suspect in SUSPECTS if question in cards.questions_of(suspect)]


def sought_in_words(question: int, victim: int | None) -> str:
    living = (suspect for suspect in cards_with(question) if suspect != victim)
    return f"{words.QUESTIONS[question]} Ask {listed(living, 'or')}."
