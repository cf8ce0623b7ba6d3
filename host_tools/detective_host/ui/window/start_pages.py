"""The start screen's pages, in the window."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from detective_host.drawing import palette
from detective_host.drawing.drawing import Drawing
from detective_host.session.game_session import Emphasis
from detective_host.session.start.page import GREETING, GROUP_HEADINGS, Control, Kind, Row
from detective_host.session.start.records_page import GAMES_SHOWN
from detective_host.session.start.start_screen import StartScreen
from detective_host.ui.window import console_face, theme, widgets
from detective_host.ui.window.canvas import Canvas
from detective_host.ui.window.region import STAGE, Region

_TITLE = Region(48, 20, 1000, 60)
_BODY = Region(48, 100, 1184, 604)
_FOOTER = Region(48, 724, 1184, 50)
_FOOTER_BUTTON_WIDTH = 190
_POSTER_WIDTH = 372
_GROUP_WIDTHS = {"name": 190, "who": 370, "sheet": 290, "remove": 44}
_RECORD_WIDTHS = (104, 168, 86, 56, 66, 56, 48, 210, 246)

_HEADLINE = theme.TITLE._replace(size=46)
_GAME_TITLE = theme.HEADING._replace(size=36, colour=palette.NAVY)
_TEXT = theme.PRINT._replace(size=19)
_NEWS = theme.WRITING._replace(size=17)
_LABEL = theme.LABEL._replace(size=20)
_BODY_TEXT = theme.BODY._replace(size=17)


def draw(canvas: Canvas, screen: StartScreen) -> None:
    _PageDrawer(canvas, screen).draw()


class _PageDrawer:
    """Draws one frame of the page that is open."""

    def __init__(self, canvas: Canvas, screen: StartScreen) -> None:
        self._canvas = canvas
        self._screen = screen
        self._page = screen.page()
        self._focus = screen.focus(self._page)

    def draw(self) -> None:
        page = self._page
        *rows, last = page.rows
        if page.kind is Kind.QUESTION:
            self._question(rows[0], last)
            return
        title = _TITLE
        if page.kind is Kind.HOME:
            glass, title = title.cut_left(196, 28)
            console_face.draw_word(self._canvas, glass.moved(4, 0), GREETING)
        self._canvas.text(title, page.title.upper(), _HEADLINE)
        draw_rows = {Kind.HOME: self._games, Kind.SET_UP: self._form, Kind.RECORDS: self._records}
        draw_rows[page.kind](rows)
        buttons, words = _FOOTER.cut_right(_FOOTER_BUTTON_WIDTH * len(last.controls), 24)
        self._controls(buttons, last.controls, 12)
        about = page.problem or (page.find(self._canvas.frame.hovered) or self._focus).about
        style = _BODY_TEXT.coloured(theme.ACCENT if page.problem else theme.DIM)
        height = min(words.height, style.height(about, words.width) + 1)
        self._canvas.paragraph(Region.around(words.centre, words.width, height), about, style)

    def _games(self, rows: list[Row]) -> None:
        canvas = self._canvas
        for box, row in zip(_BODY.grid(1, len(rows), 20), rows, strict=True):
            widgets.paper(canvas, box)
            poster, room = box.inset(18).cut_left(_POSTER_WIDTH, 28)
            self._poster(poster, row.game, 2)
            buttons, room = room.cut_bottom(46, 8)
            title, room = room.cut_top(46, 2)
            canvas.text(title, row.label.upper(), _GAME_TITLE)
            news, room = room.cut_bottom(25 * len(row.news), 4)
            canvas.paragraph(room, row.text, _TEXT)
            for line, text in zip(news.grid(1, len(row.news) or 1), row.news, strict=False):
                canvas.text(line, text, _NEWS)
            buttons = buttons._replace(width=min(buttons.width, 170 * len(row.controls)))
            self._controls(buttons, row.controls, 10, ring=palette.NAVY)

    def _poster(self, box: Region, name: str, rows: int) -> None:
        game = next(each.game for each in self._screen.sessions if each.game.name == name)
        faces: Sequence[Drawing] = game.load(game.poster) or ()
        self._canvas.fill(box, palette.NAVY, 8)
        cells = box.inset(8).grid(len(faces) // rows or 1, rows, 8)
        for cell, face in zip(cells, faces, strict=False):
            self._canvas.drawing(cell, face)

    def _form(self, rows: list[Row]) -> None:
        canvas = self._canvas
        level, *seats, case = rows
        top, room = _BODY.cut_top(112, 14)
        bottom, middle = room.cut_bottom(84, 14)
        for box in (top, middle, bottom):
            widgets.panel(canvas, box)
        choices, about = top.inset(28, 18).cut_top(48, 6)
        self._controls(self._labelled(choices, level), level.controls, 10)
        canvas.text(about.cut_left(110)[1], level.text, _BODY_TEXT.coloured(theme.DIM))
        self._controls(self._labelled(bottom.inset(28, 18), case), case.controls, 10)
        headings, room = middle.inset(28, 12).cut_top(24, 4)
        _, headings = headings.cut_left(110)
        groups = {control.group for row in seats for control in row.controls}
        for group in (each for each in GROUP_HEADINGS if each in groups):
            heading, headings = headings.cut_left(_GROUP_WIDTHS[group], 36)
            canvas.text(heading, GROUP_HEADINGS[group], theme.BODY.coloured(theme.DIM))
        for row in seats:
            box, room = room.cut_top(44, 11)
            box = self._labelled(box, row)
            for group, controls in groupby(row.controls, lambda control: control.group):
                together = list(controls)
                if group == "remove":
                    box = box.cut_right(_GROUP_WIDTHS[group])[0]
                place, box = box.cut_left(_GROUP_WIDTHS.get(group, 190 * len(together)), 36)
                self._controls(place, together, 4 if group else 10)

    def _labelled(self, box: Region, row: Row) -> Region:
        label, rest = box.cut_left(110)
        self._canvas.text(label, row.label.upper(), _LABEL)
        return rest

    def _records(self, rows: list[Row]) -> None:
        canvas = self._canvas
        widgets.paper(canvas, _BODY)
        if self._page.text:
            canvas.text(_BODY, self._page.text, _TEXT, "centre")
            return
        room = _BODY.inset(28, 22)
        for row in (each for each in rows if not each.cells):
            line, room = room.cut_top(36, 4)
            title, totals = line.cut_left(272)
            canvas.text(title, row.label.upper(), _GAME_TITLE._replace(size=24))
            canvas.text(totals, row.text, _NEWS)
        head, room = room.cut_top(16)[1].cut_top(30)
        self._cells(head, [name.upper() for name in self._page.columns], is_heading=True)
        games = [each for each in rows if each.cells]
        for line, row in zip(room.grid(1, GAMES_SHOWN), games, strict=False):
            canvas.fill(line.cut_top(1)[0], theme.RULE)
            self._cells(line, row.cells, is_heading=False)
            self._controls(line.cut_right(84)[0].inset(0, 9), row.controls, 0, ring=palette.NAVY)

    def _cells(self, line: Region, cells: Sequence[str], *, is_heading: bool) -> None:
        for width, text in zip(_RECORD_WIDTHS, cells, strict=True):
            cell, line = line.cut_left(width - 10, 10)
            self._canvas.text(cell, text, theme.HEADING if is_heading else _TEXT._replace(size=16))

    def _question(self, game: Row, answers: Row) -> None:
        canvas = self._canvas
        box = Region.around(STAGE.centre, 780, 450)
        widgets.paper(canvas, box)
        title, room = box.inset(36, 30).cut_top(46, 14)
        canvas.text(title, self._page.title.upper(), _GAME_TITLE)
        poster, room = room.cut_top(124, 16)
        self._poster(poster, game.game, 1)
        buttons, room = room.cut_bottom(48, 12)
        news, room = room.cut_top(50, 6)
        canvas.paragraph(news, f"{game.label}: {' · '.join(game.news)}", _NEWS._replace(size=19))
        canvas.paragraph(room, self._page.text, _TEXT)
        self._controls(buttons, answers.controls, 12, ring=palette.NAVY)

    def _controls(
        self,
        room: Region,
        controls: Sequence[Control],
        gap: float,
        ring: palette.Colour = theme.BRIGHT,
    ) -> None:
        for box, control in zip(room.grid(len(controls), 1, gap), controls, strict=True):
            action, click = control.action, partial(self._screen.activate, control.name)
            has_focus = control.name == self._focus.name
            if control.box:
                self._canvas.hotspot(control.name, box, click)
                self._text_box(box, control, control.box.text, has_focus=has_focus)
            else:
                look, press = widgets.LOOKS[action.emphasis], click if action.run else None
                widgets.button(self._canvas, box, action.label, press, look, name=control.name)
            if has_focus:
                self._canvas.outline(box.inset(-4), ring, 10, 2)

    def _text_box(self, box: Region, control: Control, text: str, *, has_focus: bool) -> None:
        canvas, inside = self._canvas, box.inset(14, 0)
        canvas.fill(box, theme.PAPER, 7)
        if control.action.emphasis is Emphasis.CHOSEN:
            canvas.outline(box, palette.BLUE, 7, 4)
        style = _NEWS if text else _BODY_TEXT.coloured(theme.FAINT_INK)
        canvas.text(inside, text or control.action.label, style)
        if has_focus:
            x = inside.x + min(inside.width, _NEWS.width(text)) + (1 if text else -3)
            canvas.fill(Region(x, box.y + 11, 2, box.height - 22), theme.INK)
