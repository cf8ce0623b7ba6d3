"""Lays out Electronic Detective in the terminal, and forwards keys to its session."""

from rich.console import Group, RenderableType
from rich.text import Text

from detective_host.games.electronic_detective import actions, words
from detective_host.games.electronic_detective.ending.scores import Ending
from detective_host.games.electronic_detective.pages import ENDING_PAGES, SHEET_PAGES, Page
from detective_host.games.electronic_detective.rules import RULES
from detective_host.games.electronic_detective.session import DetectiveSession
from detective_host.games.electronic_detective.sheet.fact_sheet import FactSheet, Field, SheetKind
from detective_host.games.electronic_detective.terminal import (
    card_pages,
    lesson_words,
    sheet_page,
    story_pages,
)
from detective_host.games.electronic_detective.terminal.bands import bands
from detective_host.games.electronic_detective.terminal.sheet_page import SheetPages, statements
from detective_host.ui.terminal import console_face, theme
from detective_host.ui.terminal.view import View

# A terminal never says that a key has come up, so Space is held for as long as it repeats.
_FIRST_REPEAT_MS = 800
_NEXT_REPEAT_MS = 300
_BROWSE_STEPS = {"up": -1, "down": 1, "left": -5, "right": 5}
_ROWS_FOR_CARD_AND_LINE_UP = 15
_ROWS_FOR_THE_SOLUTION = 14  # Plus one row for each detective.
_NARROWEST_ASIDE = 30
_PAGE_NAMES = {page: page.name.lower() for page in Page} | {Page.HOME: "", Page.SHEET_BACK: "3–4"}
_ARROWS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}
_MARKING_STEPS = {"x": 1, "+": 1, "=": 1, "-": -1, "backspace": 0, "delete": 0}
_SHEET_KEYS = {"b": SheetKind.BLANK, "d": SheetKind.DEDUCES}


class DetectiveView(View):
    """The page that is open, under the console, with the sheet beside it where there is room."""

    session: DetectiveSession

    def __init__(self, session: DetectiveSession) -> None:
        super().__init__(session)
        self._pages = session.pages
        self._peek_left_ms: int | None = None

    def bands(self) -> list[Text]:
        return bands()

    def heading(self) -> Text:
        session, status = self.session, self.session.status
        if status is None:
            return Text()
        if lesson := session.lesson.page():
            return Text(lesson.heading)
        heading = Text(f"{words.LEVELS[status.level]} · ")
        if session.is_closed:
            return heading.append("case closed")
        heading.append(f"turn {session.turn_number}")
        if status.players > 1 or (session.seats and session.seats.set_up.seats[0].name):
            heading.append(" · ").append(session.name_to_play, theme.ACCENT)
            if out := [str(each) for each in range(1, status.players + 1) if status.is_out(each)]:
                heading.append(f" · out: {' '.join(out)}")
        return heading

    def lit_keys(self) -> frozenset[int]:
        lesson = self.session.lesson.page()
        return frozenset([lesson.key]) if lesson and lesson.key is not None else super().lit_keys()

    def words(self) -> RenderableType:
        lesson = self.session.lesson.page()
        return lesson_words.words(lesson) if lesson else super().words()

    def page_name(self) -> str:
        return _PAGE_NAMES[self._pages.current]

    def page(self, width: int, height: int) -> RenderableType:
        session, sheet, page = self.session, self.session.sheet(), self._pages.current
        if page is Page.CARDS and (browsed := self._pages.browsed):
            is_questioned = actions.asker(session, browsed) is not None
            card = card_pages.card(browsed, sheet, is_questioned=is_questioned)
            return Group(card, self._line_up(sheet, browsed))
        if page in SHEET_PAGES and sheet:
            sheet_pages = SheetPages(
                session, sheet, None if session.is_writing_note else session.marking.cursor
            )
            return sheet_pages.front() if page is Page.SHEET else sheet_pages.back()
        if page is Page.STATEMENTS:
            return statements(session.testimonies())
        if page is Page.HINT:
            return story_pages.hint_page(self._pages.hint())
        if page in ENDING_PAGES and (ending := session.solution()):
            return self._ending_page(ending)
        return self._home(height)

    def aside(self, width: int) -> RenderableType | None:
        sheet = self.session.sheet()
        if sheet and width >= console_face.WIDTH and self._pages.current not in SHEET_PAGES:
            sheet_pages = SheetPages(self.session, sheet, None)
            return Group(sheet_pages.front(), sheet_pages.back())
        if sheet and width >= _NARROWEST_ASIDE:
            return statements(self.session.testimonies())
        return None

    def shortcuts(self) -> dict[str, str]:
        session, page, ending = self.session, self._pages.current, self.session.solution()
        if session.is_writing_note:
            return {"Enter": "finish the note"}
        if session.is_handing_over:
            return {"Enter": "take the seat"}
        if session.lesson.is_guiding and (lesson := session.lesson.page()):
            return {"R": lesson.actions[0].label.lower(), "Tab": "other pages", "L": "leave"}
        turn = {"Space": "hurry"} if session.rival_to_play else {}
        turn |= {"Tab": _PAGE_NAMES[self._pages.next()] or "console"}
        turn |= {"P": "hide" if session.is_peeking else "peek"} if session.can_peek else {}
        if page in ENDING_PAGES and ending:
            is_choice = page is Page.PROOF and not ending.seats.only_person
            whose = {"Right": "next detective"} if is_choice else {}
            share = session.share_action(ending.seats.set_up)
            copy = {"Y": share.label.lower()} if share.run else {}
            return turn | whose | copy | {"Esc": "console"}
        playing = {"S": "suspect", "A": "accuse"}
        if session.status and session.status.suspect:
            playing = {"Q": "question", "E": "end"}
        if session.rival_to_play or session.is_closed or not session.status:
            playing = {}
        marking = {"Arrows": "move", "X": "mark"}
        return {
            Page.HOME: playing
            | turn
            | ({"T": "hint"} if session.status and not ending else {"O": "on"}),
            Page.SHEET: turn | marking | {"C": "find", "G": "question"},
            Page.SHEET_BACK: turn | marking | {"N": "notes", "B": "blank", "D": "deduce"},
            Page.STATEMENTS: turn | {"Arrows": "scroll"},
            Page.CARDS: turn | {"Arrows": "browse", "G": "question", "X": "strike", "C": "find"},
            Page.HINT: {"Esc": "back", "G": "follow the advice"} | turn,
        }.get(page, turn)

    def all_shortcuts(self) -> dict[str, str]:
        return {
            "Tab, Esc": "The next page; back to the console",
            "T": "A hint",
            "G": "Follow the hint, or question the card",
            "C": "Pick out the cards with each question",
            "X, -, Del": "Strike out or next choice; last; blank",
            "N": "Write notes",
            "B, D": "The blank or deducing sheet, and back",
            "Space, P": "Peek while held; until the turn ends",
            "Space": "Hurry a rival",
            "Y": "Copy a finished game’s result",
        }

    def rules(self) -> dict[str, str]:
        return RULES

    def press(self, key: str) -> bool:
        if self.session.is_writing_note:
            self._write(key)
            return True
        handlers = (self._press_for_privacy, self._turn_page, self._mark, self._press_on_page)
        return any(handle(key.lower()) for handle in handlers)

    def click(self, kind: str, number: int) -> None:
        status = self.session.status
        if kind == "suspect":
            actions.choose_suspect(self.session, number)
        elif kind == "question":
            if status and (ask := actions.asker(self.session, status.suspect)):
                ask(number)
        elif sheet := self.session.sheet():
            boxes = (*sheet.boxes(), *self.session.marking.groups(sheet))
            for box in (box for box in boxes if box.name == kind):
                self.session.marking.turn(box)

    def paste(self, text: str) -> None:
        if self.session.is_writing_note:
            self.session.add_to_note(text.replace("\r\n", "\n").replace("\r", "\n"))

    def advance(self, ms: int) -> int | None:
        if self._peek_left_ms is not None:
            self._peek_left_ms -= ms
            if self._peek_left_ms <= 0:
                self._peek_left_ms = None
                self.session.release_peek()
        return self._peek_left_ms

    def _home(self, height: int) -> RenderableType:
        session, status, sheet = self.session, self.session.status, self.session.sheet()
        if status is None:
            return story_pages.welcome() if session.console.scope == "prompt" else Text()
        if session.is_handing_over:
            return story_pages.hand_over(session.name_to_play)
        line_up = self._line_up(sheet, None)
        if session.news and height >= _ROWS_FOR_CARD_AND_LINE_UP:
            return Group(story_pages.news(session.news), line_up)
        if session.news and (session.rival_to_play or not status.entry):
            return story_pages.news(session.news)
        if status.suspect:
            card = card_pages.card(status.suspect, sheet, is_questioned=True)
            has_room = height >= _ROWS_FOR_CARD_AND_LINE_UP
            return Group(card, line_up) if has_room else card
        if session.ending:
            is_whole = height >= _ROWS_FOR_THE_SOLUTION + status.players
            return self._result(session.ending, is_whole=is_whole)
        return line_up

    def _line_up(self, sheet: FactSheet | None, chosen: int | None) -> RenderableType:
        return card_pages.line_up(sheet, chosen, self._pages.sought)

    def _result(self, ending: Ending, *, is_whole: bool) -> RenderableType:
        share_line = self.session.share_line(ending.seats.set_up)
        return story_pages.ending_page(ending, share_line, is_whole=is_whole)

    def _ending_page(self, ending: Ending) -> RenderableType:
        if self._pages.current is Page.SOLUTION:
            return self._result(ending, is_whole=True)
        title = "The shortest proof" if self._pages.current is Page.PROOF else "How par did it"
        return story_pages.explanation_page(self._pages.explanation(ending), title)

    def _write(self, key: str) -> None:
        if key in ("enter", "escape"):
            self.session.finish_note()
        elif key == "backspace":
            self.session.erase_from_note()
        elif key in ("space", "tab"):  # Some terminals send what is pasted as keys.
            self.session.add_to_note(" ")
        elif len(key) == 1:
            self.session.add_to_note(key)

    def _press_for_privacy(self, key: str) -> bool:
        session = self.session
        if key == "enter" and session.is_handing_over:
            session.take_seat()
        elif key == "space" and session.rival_to_play:
            session.rivals.hurry()
        elif key == "space":
            self._peek_left_ms = _FIRST_REPEAT_MS if self._peek_left_ms is None else _NEXT_REPEAT_MS
            session.peek(True)
        elif key == "p":
            self._peek_left_ms = None
            session.peek(not session.is_peeking)
        else:
            return False
        return True

    def _turn_page(self, key: str) -> bool:
        pages = self._pages
        match key:
            case "tab" | "s-tab":
                pages.turn(1 if key == "tab" else -1)
            case "escape":
                pages.open(Page.HOME)
            case "t":
                return pages.open(Page.HOME if pages.current is Page.HINT else Page.HINT)
            case "n":
                return pages.open_notes()
            case "b" | "d" if pages.current in SHEET_PAGES or pages.open(Page.SHEET):
                actions.toggle_sheet(self.session, _SHEET_KEYS[key])
            case "c":
                pages.seek_next()
            case "o":
                pages.close_if_covering()
                return False  # So that O also presses the console's ON.
            case _:
                return False
        return True

    def _boxes(self) -> list[list[Field]]:
        """Those of the sheet's page that is open, if one is."""
        sheet, page = self.session.sheet(), self._pages.current
        if not (sheet and page in SHEET_PAGES):
            return []
        if page is Page.SHEET:
            return sheet_page.front_boxes(sheet, self.session.marking.groups(sheet))
        return sheet_page.back_boxes(sheet)

    def _mark(self, key: str) -> bool:
        if key in _MARKING_STEPS:
            actions.mark_pointed_at(self.session, self._boxes(), _MARKING_STEPS[key])
        elif key in _ARROWS and (boxes := self._boxes()):
            self.session.marking.move(boxes, *_ARROWS[key])
        else:
            return False
        return True

    def _press_on_page(self, key: str) -> bool:
        if key == "r" and self.session.lesson.is_guiding:
            self.session.lesson.help()
            return True
        if ending := self.session.solution():
            if key == "y" and (copy := self.session.share_action(ending.seats.set_up).run):
                copy()
            elif key in ("left", "right") and self._pages.current is Page.PROOF:
                self._pages.explain_next(ending)
        if self._pages.current is Page.CARDS and key in _BROWSE_STEPS:
            self._pages.browse(_BROWSE_STEPS[key])
            return True
        return key == "g" and self.session.status is not None and actions.go(self.session)
