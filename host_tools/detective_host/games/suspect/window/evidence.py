"""The column beside the board: the sketch, a close-up, the clue sheet, and the detectives."""

from detective.games.suspect import cast
from detective_host.drawing import palette
from detective_host.games.suspect import board, words
from detective_host.games.suspect.art import pieces, sketch
from detective_host.games.suspect.art.portraits import portrait
from detective_host.games.suspect.rules import SPECIAL_SPACES
from detective_host.games.suspect.state.clue_sheet import ClueSheet
from detective_host.games.suspect.state.table import INVESTIGATION_TOKENS, SIREN_TOKENS, Pawn, Table
from detective_host.ui.window import theme, widgets
from detective_host.ui.window.canvas import Canvas
from detective_host.ui.window.region import Region

_COLUMN = Region(838, 62, 426, 504)
_SKETCH_WIDTH = 236
_TOKEN_SIZE = 16


def draw(canvas: Canvas, table: Table | None, names: list[str], close_up: int) -> None:
    sheet = table.sheet if table else ClueSheet()
    faces, rest = _COLUMN.cut_top(214, 10)
    holder, beside = faces.cut_left(_SKETCH_WIDTH, 10)
    canvas.drawing(holder, sketch.holder(tuple(sorted(sheet.tiles))))
    _close_up(canvas, beside, close_up)
    paper, roster = rest.cut_top(144, 10)
    clue_sheet(canvas, paper, sheet)
    if table:
        rows = max(2, (table.players + 1) // 2)
        for seat, (name, box) in enumerate(zip(names, roster.grid(2, rows, 5), strict=False)):
            pawn = table.pawns[seat] if seat < len(table.pawns) else Pawn(0)
            _detective(canvas, box, seat, name, pawn, seat == table.seat and not table.is_over)


def _close_up(canvas: Canvas, box: Region, number: int) -> None:
    widgets.panel(canvas, box)
    if number in cast.NUMBERS:
        traits, room = box.inset(8, 6).cut_bottom(17)
        name, picture = room.cut_bottom(20, 3)
        canvas.text(traits, words.traits_of(number), theme.ASIDE, "centre")
        canvas.drawing(picture, portrait(number))
        canvas.text(name, words.person(number), theme.BUTTON, "centre")
    elif number in board.SPECIAL_NAMES:
        sign, room = box.inset(12).cut_top(64, 6)
        canvas.disc(sign.centre, sign.height / 2, palette.YELLOW)
        canvas.drawing(sign.inset(10), pieces.special_sign(number))
        name, purpose = room.cut_top(22, 4)
        canvas.text(name, f"{board.SPECIAL_NAMES[number]} ({number})", theme.BUTTON, "centre")
        canvas.paragraph(purpose, SPECIAL_SPACES[number], theme.ASIDE, "centre")
    else:
        advice = "Point at a character or a yellow space for a closer look."
        canvas.paragraph(box.inset(22, 72), advice, theme.ASIDE, "centre")


def clue_sheet(canvas: Canvas, box: Region, sheet: ClueSheet) -> None:
    widgets.paper(canvas, box)
    heading, room = box.inset(12, 8).cut_top(22, 4)
    canvas.text(heading, "CLUE SHEET", theme.HEADING)
    note = "The sketch is complete." if sheet.is_sketch_complete else "The informer has…"
    canvas.text(heading, note, theme.SMALL_PRINT, "right")
    traits, districts = room.cut_top(64, 4)
    for (trait, word), cell in zip(words.TRAITS.items(), traits.grid(6, 1, 2), strict=True):
        is_ticked = trait in sheet.search.traits
        label, picture = cell.cut_bottom(16, 2)
        icon = canvas.drawing(picture, sketch.trait_icon(trait))
        if is_ticked:
            canvas.outline(icon.inset(-2), theme.PEN, icon.width, 3)
            _tick(canvas, Region.around((icon.right, icon.bottom - 8), 18, 18), is_ticked)
        else:
            canvas.fill(icon.inset(-1), (*theme.PAPER, 120), icon.width)
        canvas.text(label, word, theme.WRITING if is_ticked else theme.SMALL_PRINT, "centre")
    for (district, name), cell in zip(words.DISTRICTS.items(), districts.grid(3, 2), strict=True):
        is_ticked = district == sheet.search.district
        square, label = cell.cut_left(cell.height, 4)
        _tick(canvas, square.inset(1.5), is_ticked)
        canvas.text(label, name, theme.WRITING if is_ticked else theme.SMALL_PRINT)


def _tick(canvas: Canvas, box: Region, is_ticked: bool) -> None:
    if not is_ticked:
        canvas.outline(box, theme.FAINT_INK, 3)
        return
    canvas.fill(box, theme.PEN, 3)
    start, corner, end = (
        (box.x + box.width * across, box.y + box.height * down)
        for across, down in ((0.2, 0.5), (0.43, 0.75), (0.82, 0.25))
    )
    canvas.line(start, corner, palette.WHITE, 2.2)
    canvas.line(corner, end, palette.WHITE, 2.2)


def _detective(
    canvas: Canvas, box: Region, seat: int, name: str, pawn: Pawn, is_playing: bool
) -> None:
    widgets.panel(canvas, box)
    if is_playing:
        canvas.outline(box, theme.ACCENT, theme.RADIUS, 2)
    figure, room = Region.around(box.centre, box.width - 14, 36).cut_left(28, 7)
    canvas.drawing(figure, pieces.pawn(seat))
    rank, room = room.cut_right(36, 4)
    canvas.text(rank, str(pawn.rank), theme.TITLE.scaled(0.85), "centre")
    label, room = room.cut_top(17, 1)
    canvas.text(label, name, theme.BUTTON.scaled(0.95))
    room, _ = room.cut_left(110)
    tokens = [
        *((pieces.siren_token(), held < pawn.sirens) for held in range(SIREN_TOKENS)),
        *(
            (pieces.investigation_token(), held < pawn.tokens)
            for held in range(INVESTIGATION_TOKENS)
        ),
    ]
    for (token, is_held), cell in zip(tokens, room.grid(len(tokens), 1, 1), strict=True):
        if is_held:
            canvas.drawing(cell, token)
        else:
            place = Region.around(cell.centre, _TOKEN_SIZE, _TOKEN_SIZE)
            canvas.outline(place, theme.PANEL_EDGE, _TOKEN_SIZE)
