"""What can be opened over the table: every face, large, and the turns so far."""

from functools import partial

from detective.games.suspect import cast
from detective_host.games.suspect import actions, board, words
from detective_host.games.suspect.art import pieces, sketch
from detective_host.games.suspect.art.portraits import portrait
from detective_host.games.suspect.screens import turn_log
from detective_host.games.suspect.session import SuspectSession
from detective_host.games.suspect.state.table import Table
from detective_host.games.suspect.table_tracker import Page
from detective_host.games.suspect.window import board_view, evidence
from detective_host.ui.window import theme, widgets
from detective_host.ui.window.canvas import Canvas
from detective_host.ui.window.region import STAGE, Region

_COLUMNS, _ROWS = 9, 4
_FACES = Region(8, 160, STAGE.width - 16, STAGE.height - 164)
_ROW_BY_ROW = [
    space.number
    for space in sorted(board.SPACES, key=lambda space: (space.y, space.x))
    if space.number in cast.NUMBERS
]
_CELLS = dict(zip(_ROW_BY_ROW, _FACES.grid(_COLUMNS, _ROWS, 2), strict=True))
_LOG_LINES = 20


def draw(canvas: Canvas, session: SuspectSession) -> None:
    if session.table and session.page is Page.CAST:
        _draw_faces(canvas, session, session.table)
    elif session.table and session.page is Page.LOG:
        _draw_log(canvas, session, session.table)


def _portrait(number: int) -> Region:
    return Region.around(_CELLS[number].cut_top(122)[0].centre, 106, 122)


def _name(number: int) -> Region:
    return _CELLS[number].cut_bottom(35)[0].cut_top(17)[0].inset(10, 0)


def _draw_faces(canvas: Canvas, session: SuspectSession, table: Table) -> None:
    """They stand as they do on the board, under the sketch and the clue sheet."""
    canvas.veil((*theme.DESK, 255))
    holder, room = Region(16, 6, 1040, 144).cut_left(160, 10)
    canvas.drawing(holder, sketch.holder(tuple(sorted(table.sheet.tiles))))
    tiles, room = room.cut_left(170, 10)
    for tile, line in zip(sorted(table.sheet.tiles), tiles.inset(0, 12).grid(1, 4), strict=False):
        canvas.text(line, words.tile_name(tile), theme.CAPTION)
    paper, room = room.cut_left(426, 30)
    evidence.clue_sheet(canvas, paper, table.sheet)
    offered = [actions.close_page_action(session), actions.who_fits_action(session)]
    widgets.action_buttons(canvas, room.inset(10, 24).grid(1, 2, 8), offered)
    for number, cell in _CELLS.items():
        choose = partial(session.choose_space, board.SPACE_OF[number])
        if canvas.hotspot(f"face {number}", cell, choose):
            canvas.fill(cell, theme.PANEL_EDGE, 6)
        canvas.drawing(_portrait(number), portrait(number))
        canvas.text(_name(number), f"{number} {words.NAMES[number]}", theme.BUTTON, "centre")
        canvas.text(_name(number).moved(0, 15), words.traits_of(number), theme.ASIDE, "centre")
    if session.shows_who_fits:
        board_view.show_who_fits(canvas, table.sheet, _portrait)
    board_view.mark_portraits(canvas, table.sheet, _portrait, lambda n: _name(n).moved(0, -17))


def _draw_log(canvas: Canvas, session: SuspectSession, table: Table) -> None:
    heading, room = widgets.dialog(canvas, 760, 720).cut_top(44, 8)
    canvas.text(heading, "THE LATEST TURNS", theme.TITLE)
    widgets.action_buttons(
        canvas, [heading.cut_right(190)[0]], [actions.close_page_action(session)]
    )
    entries = turn_log.entries(table)[::-1]
    if not entries:
        canvas.text(room.cut_top(30)[0], turn_log.NO_TURNS, theme.BODY)
    for entry, row in zip(entries, room.grid(1, _LOG_LINES), strict=False):
        turn, row = row.cut_left(30, 10)
        pawn, row = row.cut_left(22, 10)
        canvas.text(turn, str(entry.turn), theme.ASIDE, "right")
        canvas.drawing(pawn, pieces.pawn(entry.seat))
        canvas.text(row, f"{session.names[entry.seat]} {entry.text}", theme.BODY)
