"""Writing on the fact sheet: a choice for a box, or notes."""

import math
from functools import partial

import pygame

from detective_host.drawing import palette
from detective_host.games.electronic_detective.session import DetectiveSession
from detective_host.games.electronic_detective.sheet import fact_sheet
from detective_host.games.electronic_detective.sheet.fact_sheet import FactSheet
from detective_host.games.electronic_detective.window import tiles
from detective_host.ui.window import keyboard, theme, widgets
from detective_host.ui.window.canvas import Canvas
from detective_host.ui.window.region import STAGE, Region

_CHOICE_HEIGHT = 32
_CHOICES_IN_A_COLUMN = 10
_MOST_LINES = 37
_SLACK = 8  # Small type is set a little wider than it measures.
_NOTES = theme.PRINT.coloured(theme.PEN)


class SheetEditor:
    """Draws the notes and a box's menu of choices, and forwards what is typed or chosen."""

    def __init__(self, session: DetectiveSession) -> None:
        self._session = session
        self._choosing: tuple[fact_sheet.Field, Region] | None = None

    def close(self) -> None:
        self._choosing = None
        self._session.finish_note()

    def offer(self, canvas: Canvas, box: Region, field: fact_sheet.Field) -> bool:
        """Let a box be marked, if it is open. True if the mouse is over it."""
        if field.name == self._session.marking.cursor:
            tiles.cursor(canvas, box)
        return field.is_open and canvas.hotspot(field.name, box, partial(self._open, field, box))

    def draw_notes(self, canvas: Canvas, box: Region, sheet: FactSheet) -> None:
        """Long notes unfold up the page while they are pointed at or written."""
        is_hovered = sheet.owner is not None and canvas.hotspot(
            "notes", box, self._session.start_note
        )
        is_lit = is_hovered or self._session.is_writing_note
        room = box.inset(8, 3)
        lines = _NOTES.wrap(sheet.notes + "|" * self._session.is_writing_note, room.width - _SLACK)
        folded = int(room.height // _NOTES.leading)
        lines = lines[-(_MOST_LINES if is_lit else folded) :]
        if (rise := (len(lines) - folded) * _NOTES.leading) > 0:
            box = box.moved(0, -rise)._replace(height=box.height + rise)
            room = room.moved(0, -rise)
        canvas.fill(box, palette.WHITE, 3)
        canvas.outline(
            box, theme.PEN if is_lit else theme.RULE, 3, 2 if self._session.is_writing_note else 1
        )
        if not (sheet.notes or self._session.is_writing_note):
            invitation = "Click here to write notes." if sheet.owner else "Notes are private."
            canvas.paragraph(room, invitation, theme.SMALL_PRINT)
            return
        for line in lines:
            row, room = room.cut_top(_NOTES.leading)
            canvas.text(row, line, _NOTES)

    def draw_over(self, canvas: Canvas) -> None:
        """The open menu, if any. A click anywhere else closes it, or finishes the note."""
        if self._session.viewer is None:
            self.close()
        if self._session.is_writing_note or self._choosing:
            canvas.hotspot("elsewhere", STAGE, self.close)
        if self._choosing:
            self._draw_choices(canvas, *self._choosing)

    def key_down(self, key: int) -> bool:
        if key == pygame.K_ESCAPE or (self._session.is_writing_note and key in keyboard.ENTER_KEYS):
            self.close()
            return True
        if self._session.is_writing_note and key == pygame.K_BACKSPACE:
            self._session.erase_from_note()
        return self._session.is_writing_note

    def _open(self, field: fact_sheet.Field, box: Region) -> None:
        if len(field.choices) == 1:
            self._session.marking.turn(field)
        else:
            self._choosing = field, box

    def _mark(self, field: fact_sheet.Field, value: int | None) -> None:
        self._session.marking.mark(field, value)
        self._choosing = None

    def _draw_choices(self, canvas: Canvas, field: fact_sheet.Field, box: Region) -> None:
        choices: list[tuple[int | None, str]] = [*field.choices.items(), (None, "Rub out")]
        columns = math.ceil(len(choices) / _CHOICES_IN_A_COLUMN)
        rows = math.ceil(len(choices) / columns)
        width = columns * (max(theme.BUTTON.width(text) for _, text in choices) + 32) + 12
        height = rows * _CHOICE_HEIGHT + 12
        top = box.bottom + 4 if box.bottom + height + 12 < STAGE.bottom else box.y - 4 - height
        menu = Region(min(box.x, STAGE.right - 20 - width), top, width, height)
        canvas.shadow(menu.moved(0, 4), theme.RADIUS, 12)
        widgets.panel(canvas, menu)
        cells = menu.inset(8).grid(columns, rows, 4)
        for (value, text), cell in zip(choices, cells, strict=False):
            look = widgets.CHOSEN if value is not None and value == field.value else widgets.PLAIN
            widgets.button(canvas, cell, text, partial(self._mark, field, value), look)
