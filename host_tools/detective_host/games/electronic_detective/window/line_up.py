"""The twenty suspects: as cards on a page of their own, or as faces above the fact sheet."""

from functools import partial

from detective.games.electronic_detective import cards
from detective_host.drawing import palette
from detective_host.drawing.fonts import Font
from detective_host.games.electronic_detective import actions, pages, statements, words
from detective_host.games.electronic_detective.session import DetectiveSession
from detective_host.games.electronic_detective.sheet.fact_sheet import FactSheet, SuspectRow
from detective_host.games.electronic_detective.window import tiles
from detective_host.ui.window import theme, widgets
from detective_host.ui.window.canvas import Canvas
from detective_host.ui.window.region import Region
from detective_host.ui.window.type_setting import Style

FACES_IN_A_ROW = 10

_NAME = Style(Font.BOLD, 13, theme.INK)
_NOTE = theme.SMALL_PRINT.coloured(theme.INK)
_BUTTON_SIDE = 17


class LineUp:
    """Draws the suspects for one frame, with the controls that pick some of them out."""

    def __init__(
        self,
        canvas: Canvas,
        session: DetectiveSession,
        sheet: FactSheet | None,
        pointed_at: int | None,
    ) -> None:
        self._canvas = canvas
        self._session = session
        self._sheet = sheet
        self._pointed_at = pointed_at
        chips = {_chip_name(question): question for question in pages.SOUGHT_QUESTIONS}
        self._sought = chips.get(canvas.frame.hovered or "") or session.pages.sought

    def draw_cards(self, page: Region) -> None:
        controls, page = page.cut_bottom(48, 8)
        for suspect, box in zip(words.PEOPLE, page.grid(5, 4, 8), strict=True):
            self._canvas.fill(box, palette.WHITE, 6)
            self._canvas.outline(box, theme.RULE, 6)
            name, picture = box.inset(4).cut_bottom(34, 3)
            text = words.PEOPLE[suspect].name.replace(" ", "\n")
            self._canvas.paragraph(name, text, _NAME, "centre")
            self._suspect(suspect, box, picture, 4)
        self._controls(controls)

    def draw_faces(self, page: Region) -> Region:
        """Along the top. Returns the room that is left."""
        faces, page = page.cut_top(106, 5)
        for suspect, box in zip(words.PEOPLE, faces.grid(FACES_IN_A_ROW, 2, 4), strict=True):
            self._suspect(suspect, box, box, 2)
        controls, page = page.cut_top(48, 6)
        self._controls(controls)
        return page

    def _suspect(self, suspect: int, box: Region, room: Region, reach: float) -> None:
        canvas, row = self._canvas, self._sheet.suspects[suspect - 1] if self._sheet else None
        choose = partial(actions.choose_suspect, self._session, suspect)
        canvas.hotspot(tiles.hotspot_name(suspect), box.inset(-reach), choose)
        is_victim = bool(row and row.is_victim)
        has_question = self._sought in cards.questions_of(suspect) and not is_victim
        is_out = is_victim or bool(row and row.is_struck)
        picture = tiles.face(canvas, room, suspect, not has_question if self._sought else is_out)
        if is_victim:
            label = Region.around(picture.centre, picture.width, picture.width / 3.2)
            tiles.stamp(canvas, label.moved(0, -4), "VICTIM", palette.INK)
        elif row:
            self._marks(row, picture)
        if suspect == self._pointed_at or has_question:
            canvas.outline(box.inset(-1.5), palette.GREEN if has_question else theme.PEN, 5, 3)

    def _marks(self, row: SuspectRow, picture: Region) -> None:
        canvas = self._canvas
        top, _ = picture.cut_top(_BUTTON_SIDE)
        if row.is_struck:
            tiles.cross_out(canvas, picture.inset(3))
        if row.alibi:
            tiles.speech_bubble(canvas, top.cut_left(_BUTTON_SIDE + 2)[0])
        if row.cleared.is_open:
            button, _ = top.cut_right(_BUTTON_SIDE)
            strike = partial(self._session.marking.turn, row.cleared)
            is_lit = canvas.hotspot(row.cleared.name, button.inset(-2), strike)
            if row.suspect == self._pointed_at:
                tiles.strike_button(canvas, button, is_lit=is_lit)

    def _controls(self, room: Region) -> None:
        canvas, sheet = self._canvas, self._sheet
        chips, row = room.cut_top(22, 4)
        label, chips = chips.cut_left(128)
        canvas.text(label, "Cards with question", theme.SMALL_PRINT)
        boxes = chips.grid(len(pages.SOUGHT_QUESTIONS), 1, 3)
        for question, box in zip(pages.SOUGHT_QUESTIONS, boxes, strict=True):
            canvas.hotspot(
                _chip_name(question), box.inset(-1.5), partial(self._session.pages.seek, question)
            )
            face, ink = (
                (palette.GREEN, palette.WHITE) if question == self._sought else widgets.ON_PAPER
            )
            canvas.fill(box, face, 5)
            canvas.text(box, str(question), _NAME.coloured(ink), "centre")
        strikes = self._session.marking.groups(sheet) if sheet else []
        if note := self._note():
            canvas.text(row, note, _NOTE)
        elif strikes:
            key, row = row.cut_left(128)
            self._key(key)
            label, row = row.cut_left(82, 6)
            canvas.text(label, "Strike out", theme.SMALL_PRINT, "right")
            for group, box in zip(strikes, row.grid(len(strikes), 1, 3), strict=True):
                if group.name == self._session.marking.cursor:
                    tiles.cursor(canvas, box)
                look = widgets.DANGER if group.mark else widgets.ON_PAPER
                widgets.button(
                    canvas, box, group.label, partial(self._session.marking.turn, group), look
                )
        elif sheet:
            self._key(row)

    def _key(self, box: Region) -> None:
        bubble, box = box.cut_left(_BUTTON_SIDE + 2, 4)
        tiles.speech_bubble(self._canvas, bubble.inset(0, 2))
        self._canvas.text(box, "questioned", theme.SMALL_PRINT)

    def _note(self) -> str:
        """On whatever is pointed at."""
        sheet, status = self._sheet, self._session.status
        if (self._canvas.frame.hovered or "").startswith("cleared "):
            return "Strike this suspect out, or bring them back."
        if sheet and self._pointed_at and not sheet.suspects[self._pointed_at - 1].is_victim:
            alibi = sheet.suspects[self._pointed_at - 1].alibi
            strike = " × or X strikes out." * sheet.can_be_marked
            use = f"{actions.what_choosing_does(self._session)}{strike}"
            return statements.in_words(alibi) if alibi else use
        if self._sought:
            return pages.sought_in_words(self._sought, status.victim if status else None)
        return "" if sheet else "Point at a card to read it."


def _chip_name(question: int) -> str:
    return f"cards with {question}"
