"""Rows of text that may run to several pages, for the hint, the statements and the ending."""

from collections.abc import Sequence
from typing import NamedTuple

from detective_host.drawing.fonts import Font
from detective_host.games.electronic_detective import words
from detective_host.ui.window import theme, widgets
from detective_host.ui.window.canvas import Canvas
from detective_host.ui.window.region import Region

_LABEL = theme.PRINT._replace(font=Font.BOLD)
_OUTCOME = theme.WRITING
_GAP = 8


class Row(NamedTuple):
    """A paragraph, with a label on its left and an outcome on its right.

    is_ruled: a line is drawn above it.
    """

    label: str
    text: str
    outcome: str = ""
    is_ruled: bool = False


class Pager:
    """Draws as many rows as fit, and a button for the rest. New rows open at their first page."""

    def __init__(self) -> None:
        self._rows: Sequence[Row] = ()
        self._part = 0

    def turn(self, step: int = 1) -> None:
        self._part += step

    def draw(
        self, canvas: Canvas, page: Region, title: str, rows: Sequence[Row], label_width: float
    ) -> None:
        if rows != self._rows:
            self._rows, self._part = rows, 0
        button, _ = page.cut_top(26)[0].moved(0, -3).cut_right(124)
        page = heading(canvas, page, title)
        parts: list[list[tuple[Row, float]]] = [[]]
        for row in rows:
            height = _height(row, page, label_width)
            if parts[-1] and height + sum(each for _, each in parts[-1]) > page.height:
                parts.append([])
            parts[-1].append((row, height))
        part = self._part % len(parts)
        if len(parts) > 1:
            label = f"More ({part + 1} of {len(parts)})"
            widgets.button(canvas, button, label, self.turn, widgets.ON_PAPER)
        for row, height in parts[part]:
            box, page = page.cut_top(height)
            if row.is_ruled:
                canvas.fill(box.moved(0, -2)._replace(height=1), theme.RULE)
            left, text, right = _columns(row, box, label_width)
            canvas.paragraph(left, row.label, _LABEL, "right")
            canvas.paragraph(text, row.text, theme.PRINT)
            if row.outcome:
                canvas.paragraph(right, row.outcome, _OUTCOME, "right")


def heading(canvas: Canvas, page: Region, title: str) -> Region:
    row, page = page.cut_top(24, 3)
    canvas.text(row, title, theme.HEADING.coloured(theme.RED_PEN))
    return page


def reason_rows(reasons: Sequence[tuple[list[int], str]]) -> list[Row]:
    return [Row(words.numbers(suspects), why) for suspects, why in reasons]


def _columns(row: Row, box: Region, label_width: float) -> tuple[Region, Region, Region]:
    left, text = box.cut_left(label_width, _GAP)
    right, text = text.cut_right(98, _GAP) if row.outcome else (text, text)
    return left, text, right


def _height(row: Row, page: Region, label_width: float) -> float:
    left, text, right = _columns(row, page, label_width)
    heights = (
        _LABEL.height(row.label, left.width),
        theme.PRINT.height(row.text, text.width),
        _OUTCOME.height(row.outcome, right.width),
    )
    return max(heights) + 5
