"""The Case Fact Sheet, as two pages: the paper one folds between sections 2 and 3."""

from detective.games.electronic_detective import cards
from detective_host.drawing import palette
from detective_host.drawing.fonts import Font
from detective_host.games.electronic_detective import actions, words
from detective_host.games.electronic_detective.deduction.evidence import Answer
from detective_host.games.electronic_detective.session import DetectiveSession
from detective_host.games.electronic_detective.sheet import fact_sheet
from detective_host.games.electronic_detective.sheet.fact_sheet import (
    FactSheet,
    Field,
    PlaceRow,
    SheetKind,
    SuspectRow,
)
from detective_host.games.electronic_detective.window import tiles
from detective_host.games.electronic_detective.window.line_up import FACES_IN_A_ROW, LineUp
from detective_host.games.electronic_detective.window.sheet_editor import SheetEditor
from detective_host.session.game_session import Emphasis
from detective_host.ui.window import theme, widgets
from detective_host.ui.window.canvas import Canvas
from detective_host.ui.window.region import Region
from detective_host.ui.window.type_setting import Style

_SMALL_WRITING = theme.WRITING._replace(size=13)
_PLACEHOLDER = Style(Font.ITALIC, 13, palette.tint(theme.FAINT_INK, 0.2))
_ANSWER = Style(Font.BOLD, 12, theme.INK)
_ON_BAR = theme.SMALL_PRINT.coloured(palette.WHITE)
_FACTS_IN_A_ROW = 3
_NAME_WIDTH = 72
_STATEMENT_WIDTHS = (36, 42, 30, 22, 22, 22)
_SEAT_WIDTH = 62
_SCENE_HEIGHT = 26


def front_boxes(sheet: FactSheet, groups: list[Field]) -> list[list[Field]]:
    """As they lie on the page, for the cursor to move among."""
    strikes, facts = [row.cleared for row in sheet.suspects], list(sheet.murder_facts)
    places = (place for place in sheet.places if not place.is_scene)
    return [
        strikes[:FACES_IN_A_ROW],
        strikes[FACES_IN_A_ROW:],
        groups,
        facts[:_FACTS_IN_A_ROW],
        facts[_FACTS_IN_A_ROW:],
        *([p.side, p.area, p.cleared, p.gun, *p.seats] for p in places),
    ]


def back_boxes(sheet: FactSheet) -> list[list[Field]]:
    return [*([row.cleared, *row.boxes] for row in sheet.living), [sheet.murderer]]


class SheetPages:
    """Draws the two pages of the fact sheet."""

    def __init__(self, session: DetectiveSession, editor: SheetEditor) -> None:
        self._session = session
        self._editor = editor

    def draw_front(self, canvas: Canvas, page: Region, sheet: FactSheet, line_up: LineUp) -> None:
        page = line_up.draw_faces(self._header(canvas, page, sheet))
        facts, page = _section(canvas, page, 1, sheet.crime).cut_top(82, 6)
        for fact, box in zip(sheet.murder_facts, facts.grid(_FACTS_IN_A_ROW, 2, 4), strict=True):
            label, box = box.cut_top(16)
            canvas.text(label, fact.label, theme.SMALL_PRINT)
            self._field(canvas, box, fact)

        seats = _seat_boxes(page.cut_top(22)[0].inset(3, 0))
        page = _section(canvas, page, 2)
        for title, box in zip(fact_sheet.SEAT_TITLES.values(), seats, strict=True):
            canvas.text(box, title, _ON_BAR._replace(size=12), "centre")
        hideouts = len(sheet.places) - 1
        height = (page.height - _SCENE_HEIGHT) / hideouts - 3
        for place in sheet.places:
            box, page = page.cut_top(_SCENE_HEIGHT if place.is_scene else height, 3)
            self._place(canvas, box, place, sheet)

    def draw_back(self, canvas: Canvas, page: Region, sheet: FactSheet) -> None:
        page = _section(canvas, self._header(canvas, page, sheet), 3)
        heads, page = page.cut_top(18)
        _, (side, area, place, first, _, last), answers = _statement_boxes(heads)
        company = first._replace(width=last.right - first.x)
        for title, box in (("Side", side), ("Area", area), ("At", place), ("With", company)):
            canvas.text(box, title, theme.SMALL_PRINT, "centre")
        is_blank = sheet.kind is SheetKind.BLANK
        canvas.text(
            answers,
            "Answers: see Statements" if is_blank else "Question and answer",
            theme.SMALL_PRINT,
        )
        rows, page = page.cut_top(440, 8)
        for row, box in zip(sheet.suspects, rows.grid(1, len(sheet.suspects), 2), strict=True):
            self._statement(canvas, box, row._replace(answers=()) if is_blank else row)

        verdict, notes = _section(canvas, page, 4).cut_top(26, 6)
        murderer, accused = verdict.grid(2, 1, theme.GAP)
        self._labelled_field(canvas, murderer, sheet.murderer)
        if sheet.accused:
            canvas.text(accused, f"Accused {words.person(sheet.accused)}", theme.PRINT)
        self._editor.draw_notes(canvas, notes, sheet)

    def _header(self, canvas: Canvas, page: Region, sheet: FactSheet) -> Region:
        row, page = page.cut_top(24, 7)
        if not (sheet.owner and (seats := self._session.seats)):
            peek = " Hold Space to see your own." * self._session.can_peek
            canvas.text(row, f"Public facts.{peek}", theme.PRINT)
            return page
        switch, title = row.cut_right(220, 8)
        whose = f"{seats.title(sheet.owner)}’s" if self._session.is_shared else "Your"
        how = "Click a box to fill it." if sheet.can_be_marked else "It counts as help."
        how = "It counts as help. Sure?" if self._session.pages.is_deducing_offered else how
        how = "Enter ends the note." if self._session.is_writing_note else how
        canvas.text(title, f"{whose} sheet. {how}", theme.PRINT)
        kinds = actions.sheet_actions(self._session)
        for action, box in zip(kinds, switch.grid(len(kinds), 1, 3), strict=True):
            look = widgets.CHOSEN if action.emphasis is Emphasis.CHOSEN else widgets.ON_PAPER
            widgets.button(canvas, box, action.label, action.run, look)
        return page

    def _field(
        self, canvas: Canvas, box: Region, field: fact_sheet.Field, style: Style = theme.WRITING
    ) -> None:
        """The sheet writes in black, and its owner in blue."""
        is_hovered = self._editor.offer(canvas, box, field)
        canvas.fill(box, palette.WHITE, 3)
        canvas.outline(box, theme.PEN if is_hovered else theme.RULE, 3)
        ink = theme.INK if field.mark is None else theme.PEN
        canvas.text(box.inset(2, 0), field.text, style.coloured(ink), "centre")

    def _labelled_field(self, canvas: Canvas, box: Region, field: fact_sheet.Field) -> None:
        self._field(canvas, box, field)
        if field.value is None:
            canvas.text(box, field.label.lower(), _PLACEHOLDER, "centre")

    def _place(self, canvas: Canvas, box: Region, place: PlaceRow, sheet: FactSheet) -> None:
        canvas.fill(box, theme.PAPER_SHADE, 5)
        inside = box.inset(3)
        seats = _seat_boxes(inside)
        if place.is_scene:
            title, note = inside.cut_left(seats[0].x - inside.x)
            tiles.place_title(canvas, title, place.place)
            canvas.text(note, "The body was found here. Nobody else.", theme.SMALL_PRINT, "centre")
            return
        title, address = inside._replace(width=seats[0].x - inside.x - 4).grid(1, 2, 3)
        gun, title = title.cut_right(44, 4)
        strike, title = title.cut_right(title.height, 2)
        tiles.place_title(canvas, title, place.place)
        is_lit = self._editor.offer(canvas, strike.inset(2), place.cleared)
        if place.cleared.is_open:
            tiles.strike_button(canvas, strike.inset(2), is_lit=is_lit or bool(place.cleared.mark))
        if place.cleared.value:
            canvas.fill(Region(title.x, title.centre[1] - 1, title.width - 4, 2), theme.RED_PEN)
        side, area = address.cut_left(64, 4)
        for field, where in ((place.gun, gun), (place.side, side), (place.area, area)):
            self._labelled_field(canvas, where, field)
        for seat, column in zip(place.seats, seats, strict=True):
            where = Region.around(column.centre, 44, column.height)
            if seat.value:
                self._editor.offer(canvas, where, seat)
                is_struck = sheet.suspects[seat.value - 1].is_struck
                picture = tiles.face(canvas, where, seat.value, is_struck)
                if seat.mark:
                    canvas.outline(picture.inset(-1), theme.PEN, 2, 2)
            else:
                self._field(canvas, where, seat)

    def _statement(self, canvas: Canvas, box: Region, row: SuspectRow) -> None:
        name, fields, answers = _statement_boxes(box)
        is_struck = row.is_victim or row.is_struck
        # Pointing at the row puts the card in the tray, with the answers in full.
        canvas.hotspot(tiles.hotspot_name(row.suspect), box, lambda: None)
        is_hovered = not row.is_victim and self._editor.offer(canvas, name, row.cleared)
        ink = theme.PEN if is_hovered else theme.FAINT_INK if is_struck else theme.INK
        style = theme.SMALL_PRINT.coloured(ink)
        number, name = name.cut_left(17, 5)
        canvas.text(number, str(row.suspect), style._replace(font=Font.BOLD), "right")
        person = words.PEOPLE[row.suspect].name.split()[0]
        canvas.text(name, person, style)
        if is_struck:
            canvas.fill(Region(name.x, name.centre[1], style.width(person), 1.3), theme.RED_PEN)
        if row.is_victim:
            canvas.text(fields[0]._replace(width=200), "the victim", theme.SMALL_PRINT)
            return
        row = row._replace(area=row.area._replace(choices=words.SHORT_AREAS))
        for field, where in zip(row.boxes, fields, strict=True):
            self._field(canvas, where, field, _SMALL_WRITING)
        _answers(canvas, answers, row.answers)


def _section(canvas: Canvas, page: Region, number: int, note: str = "") -> Region:
    bar, page = page.cut_top(22, 3)
    canvas.fill(bar, palette.NAVY, 4)
    title = f"{number}   {fact_sheet.SECTION_TITLES[number - 1].upper()}"
    canvas.text(bar.inset(10, 0), title, theme.LABEL.coloured(palette.WHITE))
    if note:
        canvas.text(bar.inset(10, 0).cut_left(140)[1], note, _ON_BAR, "right")
    return page


def _seat_boxes(row: Region) -> list[Region]:
    seats, _ = row.cut_right(len(cards.KINDS) * (_SEAT_WIDTH + 4) - 4)
    return seats.grid(len(cards.KINDS), 1, 4)


def _statement_boxes(row: Region) -> tuple[Region, list[Region], Region]:
    name, row = row.cut_left(_NAME_WIDTH)
    fields = []
    for width in _STATEMENT_WIDTHS:
        field, row = row.cut_left(width, 2)
        fields.append(field)
    return name, fields, row.cut_left(4)[1]


def _answers(canvas: Canvas, room: Region, answers: tuple[Answer, ...]) -> None:
    """Each question's number and its answer. They shrink together if they would not fit."""
    parts = [(str(question), words.short_answer(question, reply)) for _, question, reply in answers]
    widths = [(_ANSWER.width(number) + 5, _ANSWER.width(reply) + 6) for number, reply in parts]
    scale = min(1, room.width / max(1, sum(map(sum, widths))))
    for (number, reply), (number_width, reply_width) in zip(parts, widths, strict=True):
        badge, room = room.cut_left(number_width * scale)
        text, room = room.cut_left(reply_width * scale)
        canvas.fill(badge.inset(0, 2), palette.BLUE, 4)
        canvas.text(badge, number, _ANSWER.coloured(palette.WHITE), "centre")
        canvas.text(text.inset(2, 0), reply, _ANSWER)
