"""Shows as much of a page as there is room for."""

from detective_host.ui.window import theme
from detective_host.ui.window.canvas import Canvas
from detective_host.ui.window.piece import Measure, draw_fitted
from detective_host.ui.window.region import Region

_SMALLEST_PERCENT = 88  # A page that nearly fits is shrunk instead.
_STEP = 60
_MARGIN = 6  # For the rings round controls.
_BAR_WIDTH = 5
_FADE = 26


class Scroll:
    """Keeps the place in the page that is open."""

    def __init__(self) -> None:
        self._offset = 0.0
        self._page_name = self._cursor = ""

    def move(self, steps: float) -> None:
        self._offset += steps * _STEP

    def draw(self, canvas: Canvas, room: Region, measure: Measure, skin: theme.Skin) -> None:
        screen = canvas.frame.screen
        if screen.page_name != self._page_name:
            self._offset, self._page_name, self._cursor = 0, screen.page_name, ""
        if draw_fitted(canvas, room, measure, _SMALLEST_PERCENT):
            self._offset = 0
            return
        bar, room = room.cut_right(_BAR_WIDTH, _MARGIN + 2)
        piece = measure(room.width)
        whole, hidden = room._replace(height=piece.height), piece.height - room.height
        if screen.cursor not in (self._cursor, canvas.frame.hovered):
            # Drawn out of sight, to find where the cursor is.
            piece.draw(canvas.clipped(Region(-9999, -9999, 1, 1)), whole)
            if place := canvas.place_of(screen.cursor):
                self._offset = min(max(self._offset, place.bottom - room.bottom), place.y - room.y)
        self._cursor = screen.cursor
        self._offset = round(min(max(self._offset, 0), hidden))
        view = room.inset(-_MARGIN)
        piece.draw(canvas.clipped(view), whole.moved(0, -self._offset))

        ground = theme.PAPER if skin.is_paper else theme.PANEL
        if self._offset < hidden - 1:
            canvas.fill(view.cut_bottom(_FADE)[0], (*ground, 0), to=(*ground, 255))
        share = room.height / piece.height
        thumb = bar._replace(y=bar.y + self._offset * share, height=bar.height * share)
        canvas.fill(bar, (*skin.rule, 130), _BAR_WIDTH)
        canvas.fill(thumb, theme.PEN if skin.is_paper else theme.DIM, _BAR_WIDTH)
