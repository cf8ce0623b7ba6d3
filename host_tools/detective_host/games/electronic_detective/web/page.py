"""Lays out Electronic Detective in a browser, and forwards input to its session."""

from functools import partial
from typing import ClassVar

from detective_host.devices import panel
from detective_host.games.electronic_detective import actions, words
from detective_host.games.electronic_detective.lesson.guide import LessonPage
from detective_host.games.electronic_detective.pages import ENDING_PAGES, SHEET_PAGES, Page
from detective_host.games.electronic_detective.rules import RULES
from detective_host.games.electronic_detective.session import DetectiveSession
from detective_host.games.electronic_detective.sheet.fact_sheet import FactSheet
from detective_host.games.electronic_detective.web import stories, suspects
from detective_host.games.electronic_detective.web.sheet import SheetForm
from detective_host.session.game_session import Action, Emphasis
from detective_host.ui.web import console_face, widgets
from detective_host.ui.web.elements import Child, Element, element
from detective_host.ui.web.page import WebPage

_TABS = {Page.HOME: "Console", Page.CARDS: "Cards", Page.SHEET: "Sheet", Page.STATEMENTS: "Heard"}
_TAB_OF = {Page.SHEET_BACK: Page.SHEET, Page.PROOF: Page.SOLUTION, Page.PAR: Page.SOLUTION}
_PAGE_KEYS = {"escape": Page.HOME, "c": Page.CARDS, "t": Page.HINT, "n": Page.SHEET_BACK}
_WITH_FRIENDS = (
    "Pass the phone on after each turn. Alibis are for everybody. Answers, accusations and notes"
    " show only while the detective whose turn it is peeks. Hurry skips a rival’s pauses."
)
_BROWSE_STEPS = {"arrowleft": -1, "arrowright": 1, "arrowup": -5, "arrowdown": 5}


class DetectivePage(WebPage):
    """The console with a briefing, and one page: beside it, or on a phone in its place."""

    session: DetectiveSession
    rules: ClassVar = RULES | {"With friends and rivals": _WITH_FRIENDS}
    shortcuts: ClassVar = {
        "Space": "Hold to peek; hurry a rival",
        "P": "Keep peeking, or hide",
        "C": "The cards; then the arrows browse them",
        "X": "Strike out the open card",
        "T": "Hint",
        "G": "Take the hint or the card",
        "N": "Notes",
        "Esc": "Back to the console",
    }

    def __init__(self, session: DetectiveSession) -> None:
        super().__init__(session)
        session.has_space_bar = False
        session.pages.first_card = session.pages.browsed = None
        self._calls_for_card = 0

    def draw(self) -> Child:
        session, lesson = self.session, self.session.lesson.page()
        advice: Child
        if session.is_handing_over:
            advice, below = self._hand_over(), None
        else:
            advice = _lesson(session, lesson) if lesson else self._advice()
            below = self._folder(session.sheet())
        briefing = element(
            "section.panel.briefing", console_face.caption(session), advice, id="briefing"
        )
        face = console_face.face(session, "detective-strip", lesson.key if lesson else None)
        is_home = session.pages.current is Page.HOME
        return element(
            "div.detective" + (".handing-over" if session.is_handing_over else ".home" * is_home),
            None if session.is_handing_over else self._tabs(),
            element("div.desk", face, briefing, self._card_in_play(), self._roster(), id="desk"),
            below,
            data_view=self._view(lesson),
        )

    def _view(self, lesson: LessonPage | None) -> str:
        """It changes with whatever should bring the top of the page back into sight."""
        session, page = self.session, self.session.pages.current
        on_console = (session.card_in_play, session.is_closed) if page is Page.HOME else ()
        step = lesson.heading if lesson else ""
        return f"{page.name} {session.is_handing_over} {on_console} {step}"

    def key_down(self, key: str) -> bool:
        session, pages = self.session, self.session.pages
        match key:
            case " " | "enter" if session.is_handing_over and not session.console.is_busy:
                session.take_seat()
            case " " if session.rival_to_play:
                session.rivals.hurry()
            case " ":
                session.peek(True)
            case "p":
                session.peek(not session.is_peeking)
            case "x":
                actions.mark_pointed_at(session, [], 1)
            case "g":
                return actions.go(session)
            case _ if key in _BROWSE_STEPS and pages.current is Page.CARDS:
                pages.browse(_BROWSE_STEPS[key])
            case _:
                return key in _PAGE_KEYS and pages.open(_PAGE_KEYS[key])
        return True

    def key_up(self, key: str) -> None:
        if key == " ":
            self.session.release_peek()

    def lose_focus(self) -> None:
        self.session.peek(False)

    def _tabs(self) -> Element:
        session, current = self.session, self.session.pages.current
        last = {Page.SOLUTION: "Ending"} if session.solution() else {Page.HINT: "Hint"}
        tabs = actions.page_actions(session, _TABS | last, _TAB_OF.get(current, current))
        buttons = (widgets.button(tab, name=f"tab-{tab.label.lower()}") for tab in tabs)
        return element("nav.tabs", buttons, id="tabs", aria_label="Pages")

    def _advice(self) -> Child:
        session, peeks = self.session, actions.peek_actions(self.session)
        # A wide screen shows the cards and the questions already.
        ways_there = (*actions.cards_actions(session), *self._questions_actions())
        offered = (
            (widgets.button(action, name="way-there") for action in ways_there),
            map(widgets.button, actions.main_actions(session)),
        )
        return (
            stories.verdict(session, session.ending) if session.ending else None,
            element("div.buttons", offered),
            widgets.buttons(peeks) if peeks else None,
            element("p.next-step", session.next_step),
            self._news(),
        )

    def _questions_actions(self) -> list[Action]:
        session, status = self.session, self.session.status
        may_ask = status and status.suspect and status.questions_left and not session.rival_to_play
        if not may_ask or session.is_accusing or session.pages.current is not Page.HOME:
            self._calls_for_card = 0
            return []
        return [Action("Ask a question", self._call_for_card, Emphasis.PRIMARY)]

    def _call_for_card(self) -> None:
        self._calls_for_card += 1

    def _news(self) -> Child:
        news = [
            element("li", f"{who} questioned {alibi}")
            for who, alibi in self.session.news
            if alibi not in self.session.caption
        ]
        return element("ul.news", news, aria_label="Since your last turn") if news else None

    def _hand_over(self) -> Element:
        name = self.session.name_to_play
        alone = Action(f"I am {name}, and only I can see", self._sit_alone, Emphasis.PRIMARY)
        watched = Action("Others can see: keep my secrets hidden", self.session.take_seat)
        return element(
            "div.hand-over",
            element("h2", f"Over to {name}", id="over-to", tabindex=-1, autofocus=True),
            widgets.button(alone),
            widgets.button(watched),
            self._news(),
            id="hand-over",
        )

    def _sit_alone(self) -> None:
        self.session.take_seat()
        self.session.peek(True)

    def _roster(self) -> Child:
        session, status, seats = self.session, self.session.status, self.session.seats
        if not (status and seats):
            return None
        items = []
        for each in seats.detectives:
            is_playing = each == status.detective and not session.is_closed
            stage = words.count(session.turns_taken(each), "turn")
            if status.is_out(each):
                stage = "out"
            elif is_playing:
                stage = f"to play · turn {session.turn_number}"
            name = element("strong", seats.label(each))
            items.append(element("li" + ".playing" * is_playing, name, " ", element("span", stage)))
        return element("ul.roster", items, id="roster", aria_label="Detectives")

    def _card_in_play(self) -> Child:
        session, suspect = self.session, self.session.card_in_play
        if session.is_handing_over or not suspect:
            return None
        return suspects.card(session, session.sheet(), suspect, reveal=self._calls_for_card)

    def _folder(self, sheet: FactSheet | None) -> Element:
        session, page = self.session, self.session.pages.current
        if page in ENDING_PAGES and (ending := session.solution()):
            content = stories.ending(session, ending)
        elif page in SHEET_PAGES and sheet:
            content = SheetForm(session, sheet).draw()
        elif page is Page.STATEMENTS:
            content = stories.statements(session)
        elif page is Page.HINT:
            content = stories.hint(session)
        else:
            content = element("h2", "The suspects"), suspects.line_up(session, sheet)
        return element("section.paper.folder", content, id=f"page-{page.name.lower()}")


def _lesson(session: DetectiveSession, page: LessonPage) -> Element:
    move = (
        element(
            "kbd" + ".done" * (index < page.pressed),
            "number?" if key is None else panel.legend(key),
        )
        for index, key in enumerate(page.keys)
    )
    to_keys = Action("To the keys", partial(session.pages.open, Page.HOME), Emphasis.PRIMARY)
    are_keys_covered = page.keys and session.pages.current is not Page.HOME
    return element(
        "div.lesson",
        element(
            "header",
            element("h2", page.heading),
            element("progress", value=round(page.progress, 2), max=1, aria_label="Lesson"),
        ),
        widgets.announced(
            "lesson-words",
            element("p.nudge", page.nudge) if page.nudge else None,
            element("p", page.says),
            element("p.instruction", page.instruction, " ", element("span", move)),
        ),
        element(
            "div.buttons",
            widgets.button(to_keys, name="way-there") if are_keys_covered else None,
            map(widgets.button, page.actions),
        ),
        id="lesson",
    )
