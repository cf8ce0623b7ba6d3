"""Lays out Suspect in the window, and forwards clicks and keys to its session."""

from typing import ClassVar

import pygame

from detective_host.games.suspect import actions, board
from detective_host.games.suspect.art.strip import legend_strip
from detective_host.games.suspect.cursor import Cursor
from detective_host.games.suspect.rules import RULES
from detective_host.games.suspect.screens import advice
from detective_host.games.suspect.session import SuspectSession
from detective_host.games.suspect.state.table import Table
from detective_host.games.suspect.table_tracker import Page
from detective_host.games.suspect.window import board_view, briefing, evidence, pages
from detective_host.games.suspect.window.dialogs import Dialogs
from detective_host.ui.window import console_face, keyboard, widgets
from detective_host.ui.window.canvas import Canvas
from detective_host.ui.window.region import Region
from detective_host.ui.window.scene import TOOLBAR, Scene

_BOARD_SCALE = 0.905
_BOARD = Region(22, 10, board.WIDTH * _BOARD_SCALE, board.HEIGHT * _BOARD_SCALE)
_CONSOLE_CORNER, _CONSOLE_SCALE = (16, 580), 0.68
_OWN_TOOLBAR = Region(838, TOOLBAR.y, TOOLBAR.x - 838 - 6, TOOLBAR.height)
_PAGES = {pygame.K_c: Page.CAST, pygame.K_g: Page.LOG}
_ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}


class SuspectScene(Scene):
    """The board, the evidence beside it, and the console and briefing under it."""

    session: SuspectSession
    rules: ClassVar = RULES | {
        "On this screen": (
            "Click a lit space to move, and a button to ask or arrest. Dialling a number takes your"
            " pawn there too. A reply ends the turn by itself. “Who fits?” marks a possible"
            " informer with ? and a possible gangster with !, and counts as help."
        )
    }
    shortcuts: ClassVar = {
        "Arrows": "Choose a space",
        "Space": "Go there, or ask there",
        "Enter": "ENTER, or hurry a rival",
        "B": "Use a Siren token",
        "U": "Undo a move",
        "C, G": "The faces; the turns so far",
        "T": "Show who fits",
        "N": "New game",
        "Esc": "Cancel a call or arrest",
    }

    def __init__(self, session: SuspectSession) -> None:
        super().__init__(session)
        self._dialogs = Dialogs(session, _BOARD)
        self._hovered: str | None = None
        self._cursor = Cursor()

    def draw(self, canvas: Canvas) -> None:
        session, table = self.session, self.session.table
        pointed_at = self._pointed_at(canvas.frame.hovered)
        on_board = canvas.placed((_BOARD.x, _BOARD.y), _BOARD_SCALE)
        board_view.draw(on_board, session, pointed_at)
        self._dialogs.draw(canvas)
        who_fits, rest = _OWN_TOOLBAR.cut_right(96, 6)
        boxes = (*rest.grid(2, 1, 6), who_fits)
        widgets.action_buttons(canvas, boxes, actions.toolbar_actions(session))
        evidence.draw(canvas, table, session.names, advice.close_up(table, pointed_at))
        briefing.draw(canvas, session, pointed_at)
        console_face.draw(canvas.placed(_CONSOLE_CORNER, _CONSOLE_SCALE), session, legend_strip())
        pages.draw(canvas, session)

    @property
    def is_animating(self) -> bool:
        return board_view.is_walking(self.session.walk, self.session.console.now)

    def key_down(self, key: int) -> bool:
        session, table = self.session, self.session.table
        if session.is_seating and not session.ending:
            return self._set_up_by_key(key)
        if key == pygame.K_n and (table or session.ending):
            session.new_game()
        elif key == pygame.K_ESCAPE and session.ending:
            session.close_last_ending()
        elif table is None or not session.is_in_play:
            return False
        elif key in _PAGES:
            session.open_page(Page.HOME if session.page is _PAGES[key] else _PAGES[key])
        elif key == pygame.K_t:
            session.toggle_who_fits()
        elif session.page is not Page.HOME:
            session.open_page(Page.HOME)
            return key in (pygame.K_ESCAPE, pygame.K_SPACE)
        else:
            return self._play_by_key(table, key)
        return True

    def _play_by_key(self, table: Table, key: int) -> bool:
        session = self.session
        if key in _ARROWS:
            self._cursor.step(table, *_ARROWS[key])
        elif key == pygame.K_SPACE:
            session.choose_space(self._cursor.or_pawn(table))
        elif key == pygame.K_b:
            cursor = self._cursor.on(table)
            session.use_siren()
            self._cursor.put(table, cursor)
        elif key in (pygame.K_u, pygame.K_BACKSPACE):
            session.undo()
        elif key == pygame.K_ESCAPE:
            self._cursor.put(table, None)
            session.cancel()
        else:
            return False
        return True

    def _set_up_by_key(self, key: int) -> bool:
        if key in _ARROWS:
            across, down = _ARROWS[key]
            self.session.add_players(across)
            self.session.change_level(-down)
        elif key in (pygame.K_SPACE, *keyboard.ENTER_KEYS):
            self.session.start()
        elif key == pygame.K_ESCAPE:
            self.session.go_back()
        else:
            return False
        return True

    def _pointed_at(self, hovered: str | None) -> int | None:
        """By a rival, or else by the mouse or the keyboard, whichever moved last."""
        session = self.session
        if hovered != self._hovered:
            self._hovered = hovered
            self._cursor.put(session.table, None)
        if session.rival_to_play:
            return session.rivals.move and session.rivals.move.space
        cursor = self._cursor.on(session.table)
        return board_view.SPACE_POINTED_AT.get(hovered or "") if cursor is None else cursor
