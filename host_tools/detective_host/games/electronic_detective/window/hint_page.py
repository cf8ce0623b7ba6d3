"""The hint: who could still have done it, a good next move, and why the others are cleared."""

from functools import partial

from detective_host.games.electronic_detective import actions
from detective_host.games.electronic_detective.deduction.evidence import SUSPECTS
from detective_host.games.electronic_detective.deduction.hints import Hint
from detective_host.games.electronic_detective.pages import Page
from detective_host.games.electronic_detective.session import DetectiveSession
from detective_host.games.electronic_detective.window import pager, tiles
from detective_host.ui.window import theme, widgets
from detective_host.ui.window.canvas import Canvas
from detective_host.ui.window.region import Region

_TEXT = theme.PRINT._replace(size=15)


class HintPage:
    """Draws the session's hint, whose reasons may run to several parts."""

    def __init__(self, session: DetectiveSession, reasons: pager.Pager) -> None:
        self._session = session
        self._pager = reasons

    def draw(self, canvas: Canvas, page: Region) -> None:
        pages = self._session.pages
        if hint := pages.hint():
            self._draw_hint(canvas, page, hint)
        elif pages.is_hint_wanted:
            widgets.blank_page(canvas, page, "A hint is private. Hold Space to read it.")
        else:
            room = widgets.blank_page(
                canvas,
                page,
                "A hint tells who could still have done it, why the others could not, and a good"
                " next move. It uses only what you have seen.",
            )
            request = partial(pages.open, Page.HINT)
            widgets.button(canvas, room, "Give me a hint", request, widgets.CHOSEN)

    def _draw_hint(self, canvas: Canvas, page: Region, hint: Hint) -> None:
        page = pager.heading(canvas, page, "WHO COULD STILL HAVE DONE IT")
        page = _flow(canvas, page, hint.summary)
        faces, page = page.cut_top(108, 12)
        for suspect, box in zip(SUSPECTS, faces.grid(10, 2, 3), strict=True):
            canvas.hotspot(tiles.hotspot_name(suspect), box.inset(-1.5), lambda: None)
            tiles.face(canvas, box, suspect, is_faded=suspect not in hint.candidates)

        page = pager.heading(canvas, page, "A GOOD NEXT MOVE")
        button, advice = page.cut_right(84, theme.GAP)
        do_it = partial(actions.go, self._session) if hint.keys else None
        widgets.button(canvas, button.cut_top(34)[0], "Do it", do_it, widgets.CHOSEN)
        bottom = max(canvas.paragraph(advice, hint.advice, _TEXT), page.y + 34)
        _, page = page.cut_top(bottom - page.y, 12)
        if hint.cleared:
            rows = pager.reason_rows(hint.reasons())
            self._pager.draw(canvas, page, "WHY THE OTHERS ARE CLEARED", rows, 76)


def _flow(canvas: Canvas, page: Region, text: str) -> Region:
    return page.cut_top(canvas.paragraph(page, text, _TEXT) - page.y, 6)[1]
