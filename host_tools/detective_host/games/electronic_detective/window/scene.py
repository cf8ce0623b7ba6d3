"""Lays out Electronic Detective in the window, and forwards clicks and keys to its session."""

from typing import ClassVar

import pygame

from detective_host.games.electronic_detective import actions, words
from detective_host.games.electronic_detective.art.strip import decoding_strip
from detective_host.games.electronic_detective.pages import ENDING_PAGES, SHEET_PAGES, Page
from detective_host.games.electronic_detective.rules import RULES
from detective_host.games.electronic_detective.session import DetectiveSession
from detective_host.games.electronic_detective.sheet.fact_sheet import (
    FactSheet,
    Field,
    SheetKind,
    box_name,
)
from detective_host.games.electronic_detective.window import (
    briefing,
    lesson_panel,
    seats,
    sheet_pages,
    solution_page,
    statements_page,
    tiles,
    tray,
)
from detective_host.games.electronic_detective.window.hint_page import HintPage
from detective_host.games.electronic_detective.window.line_up import LineUp
from detective_host.games.electronic_detective.window.pager import Pager
from detective_host.games.electronic_detective.window.sheet_editor import SheetEditor
from detective_host.games.electronic_detective.window.sheet_pages import SheetPages
from detective_host.ui.window import console_face, keyboard, widgets
from detective_host.ui.window.canvas import Canvas
from detective_host.ui.window.region import Region
from detective_host.ui.window.scene import Scene

_CONSOLE_CORNER = (16, 16)
_FOLDER = Region(768, 62, 496, 724)

_TABS = {
    Page.HOME: "Suspects",
    Page.SHEET: "Sheet 1–2",
    Page.SHEET_BACK: "Sheet 3–4",
    Page.STATEMENTS: "Statements",
    Page.HINT: "Hint",
    Page.SOLUTION: "Solution",
}
_ARROWS = {
    pygame.K_LEFT: (0, -1),
    pygame.K_RIGHT: (0, 1),
    pygame.K_UP: (-1, 0),
    pygame.K_DOWN: (1, 0),
}
_SHEET_KEYS = {pygame.K_b: SheetKind.BLANK, pygame.K_d: SheetKind.DEDUCES}
_CARDS_IN_A_ROW = 5
_MARKING_STEPS = {pygame.K_x: 1, pygame.K_MINUS: -1, pygame.K_DELETE: 0, pygame.K_BACKSPACE: 0}
_POINTED_AT = {
    name: suspect
    for suspect in words.PEOPLE
    for name in (tiles.hotspot_name(suspect), box_name("cleared", suspect))
}


class DetectiveScene(Scene):
    """The console, the card in its tray, the briefing, and a folder of pages."""

    session: DetectiveSession
    rules = RULES
    shortcuts: ClassVar = {
        "Space": "Hold to peek; hurry a rival",
        "P": "Keep peeking, or hide",
        "Tab": "Next page",
        "Arrows": "Move among cards or boxes",
        "X, -": "Strike out; next, last choice",
        "Del": "Rub out",
        "B, D": "Blank, deducing sheet; back",
        "C": "Cards with each question",
        "T": "Hint, and more of it",
        "G": "Take the hint or the card",
        "N": "Write notes",
    }

    def __init__(self, session: DetectiveSession) -> None:
        super().__init__(session)
        self._editor = SheetEditor(session)
        self._sheet_pages = SheetPages(session, self._editor)
        self._pager = Pager()
        self._hint_page = HintPage(session, self._pager)
        self._hovered: str | None = None
        self._is_space_down = False

    def draw(self, canvas: Canvas) -> None:
        session = self.session
        sheet = session.sheet()
        if canvas.frame.hovered != self._hovered:  # The mouse has moved, and takes over.
            self._hovered = canvas.frame.hovered
            session.pages.stop_browsing()
            if self._hovered:
                session.marking.cursor = None
        tray.draw_tray(canvas)
        self._draw_card(canvas, sheet)
        if lesson := session.lesson.page():
            lesson_panel.draw(canvas, session, lesson)
        else:
            briefing.draw(canvas, session)
        self._draw_folder(canvas, sheet)
        if session.status and session.seats:
            draw_seats = seats.draw_hand_over if session.is_handing_over else seats.draw_roster
            draw_seats(canvas, session, session.status, session.seats)
        console_face.draw(canvas.placed(_CONSOLE_CORNER), session, decoding_strip())
        if lesson:
            is_box_away = lesson.box and session.pages.current is not Page.SHEET
            lesson_panel.point_out(canvas, lesson, _TABS[Page.SHEET] if is_box_away else "")
        self._editor.draw_over(canvas)

    @property
    def is_taking_text(self) -> bool:
        return self.session.is_writing_note

    def key_down(self, key: int) -> bool:
        session = self.session
        if self._editor.key_down(key):
            return True
        is_enter = key in keyboard.ENTER_KEYS and not session.console.is_busy
        # Tapping Space to hurry a rival must not go on to take another's seat, and then peek.
        is_space = key == pygame.K_SPACE and not (session.seats and session.seats.set_up.rivals)
        if session.is_handing_over and (is_space or is_enter):
            session.take_seat()
        elif key == pygame.K_SPACE and session.rival_to_play:
            session.rivals.hurry()
        elif key == pygame.K_SPACE:
            self._is_space_down = True
            session.peek(True)
        elif key == pygame.K_r and session.lesson.is_guiding:
            session.lesson.help()
        elif key == pygame.K_p:
            session.peek(not session.is_peeking)
        else:
            return not session.is_handing_over and self._key_on_page(key)
        return True

    def key_up(self, key: int) -> None:
        if key == pygame.K_SPACE and self._is_space_down:  # Not for a space in a note.
            self._is_space_down = False
            self.session.release_peek()

    def take_text(self, text: str) -> None:
        if not (text == " " and self._is_space_down):  # A held key repeats.
            self.session.add_to_note(text)

    def lose_focus(self) -> None:
        self._editor.close()
        self.session.peek(False)

    def _key_on_page(self, key: int) -> bool:
        session, pages = self.session, self.session.pages
        if key == pygame.K_TAB:
            pages.turn()
        elif key == pygame.K_t:
            if pages.current is Page.HINT:
                self._pager.turn()
            pages.open(Page.PROOF if session.solution() else Page.HINT)
        elif key == pygame.K_n and session.status:
            pages.open_notes()
        elif key in _SHEET_KEYS and (pages.current in SHEET_PAGES or pages.open(Page.SHEET)):
            actions.toggle_sheet(session, _SHEET_KEYS[key])
        elif key == pygame.K_c:
            pages.seek_next()
        elif key in _ARROWS:
            self._move(*_ARROWS[key])
        elif key in _MARKING_STEPS:
            actions.mark_pointed_at(session, self._boxes(), _MARKING_STEPS[key])
        else:
            return key == pygame.K_g and actions.go(session)
        return True

    def _boxes(self) -> list[list[Field]]:
        """Those of the sheet's page that is open, if one is."""
        sheet, page = self.session.sheet(), self.session.pages.current
        if not (sheet and page in SHEET_PAGES):
            return []
        if page is Page.SHEET:
            return sheet_pages.front_boxes(sheet, self.session.marking.groups(sheet))
        return sheet_pages.back_boxes(sheet)

    def _move(self, down: int, right: int) -> None:
        pages, ending = self.session.pages, self.session.solution()
        if boxes := self._boxes():
            self.session.marking.move(boxes, down, right)
        elif pages.current is Page.HOME:
            pages.browse(down * _CARDS_IN_A_ROW + right)
        elif right and ending and pages.current is Page.PROOF:
            pages.explain_next(ending)
        else:
            self._pager.turn(down + right)

    def _pointed_at(self, canvas: Canvas) -> int | None:
        return self.session.card_pointed_at(_POINTED_AT.get(canvas.frame.hovered or ""))

    def _draw_folder(self, canvas: Canvas, sheet: FactSheet | None) -> None:
        session, pages = self.session, self.session.pages
        names = _TABS if session.status else _TABS | {Page.SOLUTION: "Last case"}
        tabs = {names[page]: page for page in pages.in_order() if page in names}
        chosen = names.get(pages.current, names[Page.SOLUTION])
        page = widgets.folder(
            canvas, _FOLDER, list(tabs), chosen, lambda tab: pages.open(tabs[tab])
        ).inset(14)
        line_up = LineUp(canvas, session, sheet, self._pointed_at(canvas))
        if pages.current is Page.HOME:
            line_up.draw_cards(page)
        elif pages.current in ENDING_PAGES and (ending := session.solution()):
            solution_page.draw(canvas, page, session, ending, self._pager)
        elif sheet is None:
            widgets.blank_page(canvas, page, "There is nothing here until a case begins.")
        elif pages.current is Page.SHEET:
            self._sheet_pages.draw_front(canvas, page, sheet, line_up)
        elif pages.current is Page.SHEET_BACK:
            self._sheet_pages.draw_back(canvas, page, sheet)
        elif pages.current is Page.STATEMENTS:
            statements_page.draw(canvas, page, session, self._pager)
        else:
            self._hint_page.draw(canvas, page)

    def _draw_card(self, canvas: Canvas, sheet: FactSheet | None) -> None:
        session = self.session
        if suspect := self._pointed_at(canvas) or session.card_in_play:
            answers = sheet.suspects[suspect - 1].answers if sheet else ()
            ask = actions.asker(session, suspect)
            tray.draw_card(canvas, suspect, answers, ask, session.stamps.get(suspect, ""))
        else:
            tray.draw_card_back(canvas)
