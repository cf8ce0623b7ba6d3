"""Measures and draws the blocks that are only read: text, progress and ticks."""

from detective import glyphs
from detective_host.drawing import palette
from detective_host.session.screen.blocks import Progress, Style, Text, Tick, Ticks
from detective_host.ui.window import console_face, theme
from detective_host.ui.window.canvas import Align, Canvas
from detective_host.ui.window.piece import Piece
from detective_host.ui.window.region import Region
from detective_host.ui.window.theme import Skin

TITLES = (Style.TITLE, Style.SUCCESS, Style.FAILURE)
_IN_CAPITALS = (*TITLES, Style.SECTION, Style.HEADING)
_LONG_LEAD = 110  # In characters.


def text(block: Text, skin: Skin, width: float) -> Piece:
    """It is drawn in the middle of its height, so that it lines up with the rest of a row."""
    style = skin.style(block.style)
    if block.style is Style.DIGITS:
        return Piece(30, lambda canvas, room: _digits(canvas, room, block.text))
    if block.style is Style.LEAD and len(block.text) > _LONG_LEAD:
        style = style.scaled(0.85)
    is_one_line = block.style in (*_IN_CAPITALS, Style.STATUS)
    words = block.text.upper() if block.style in _IN_CAPITALS else block.text
    align: Align = "centre" if skin.is_centred else "left"
    height = style.leading if is_one_line or block.badge else style.height(words, width)

    def draw(canvas: Canvas, room: Region) -> None:
        note = skin.style(Style.ASIDE)
        if block.style is Style.SECTION:
            canvas.fill(room, palette.NAVY, 4)
            room, note = room.inset(10, 0), note.coloured(palette.WHITE)
        room = badge(canvas, room.middle(height), block.badge, skin)
        if block.note:
            place, room = room.cut_right(min(note.width(block.note), room.width * 0.66), 8)
            canvas.text(place._replace(height=style.leading), block.note, note, "right")
        (canvas.text if is_one_line else canvas.paragraph)(room, words, style, align)

    return Piece(height + 4 * (block.style is Style.SECTION), draw)


def badge(canvas: Canvas, room: Region, label: str, skin: Skin) -> Region:
    """Returns the room that is left after it."""
    if not label:
        return room
    style = theme.BOLD.sized(12)
    tile, room = room.cut_left(max(17 if skin.is_paper else 44, style.width(label) + 8), 5)
    canvas.fill(tile.middle(17), palette.BROWN if skin.is_paper else theme.BUTTON_FACE, 4)
    canvas.text(tile, label, style, "centre")
    return room


def progress(block: Progress, skin: Skin) -> Piece:
    style = skin.style(Style.HEADING).scaled(0.85)

    def draw(canvas: Canvas, room: Region) -> None:
        bar, label = room.cut_right(room.width * 0.45, 8)
        canvas.text(label, block.label.upper(), style)
        canvas.fill(bar.middle(6), skin.rule, 3)
        if block.share:
            canvas.fill(bar.middle(6).cut_left(bar.width * block.share)[0], style.colour, 3)

    return Piece(style.leading, draw)


def ticks(block: Ticks) -> Piece:
    rows = -(-len(block.ticks) // block.columns)

    def draw(canvas: Canvas, room: Region) -> None:
        for tick, cell in zip(block.ticks, room.grid(block.columns, rows), strict=False):
            _tick(canvas, cell, tick)

    return Piece(rows * (60 if any(tick.picture for tick in block.ticks) else 18), draw)


def _tick(canvas: Canvas, cell: Region, tick: Tick) -> None:
    style = theme.PLAIN.coloured(theme.FAINT_INK)
    if tick.is_ticked:
        style = theme.BOLD.sized(14).coloured(theme.PEN)
    if tick.picture:
        label, room = cell.cut_bottom(16, 2)
        canvas.text(label, tick.label, style, "centre")
        icon = canvas.picture(room, tick.picture)
        box = Region.around((icon.right, icon.bottom - 8), 18, 18)
        if tick.is_ticked:
            canvas.outline(icon.inset(-2), theme.PEN, icon.width, 3)
        else:
            canvas.fill(icon.inset(-1), (*theme.PAPER, 120), icon.width)
    else:
        square, label = cell.cut_left(cell.height, 4)
        canvas.text(label, tick.label, style)
        canvas.outline(box := square.inset(1.5), theme.FAINT_INK, 3)
    if tick.is_ticked:
        canvas.fill(box, theme.PEN, 3)
        start, corner, end = (
            (box.x + box.width * across, box.y + box.height * down)
            for across, down in ((0.2, 0.5), (0.43, 0.75), (0.82, 0.25))
        )
        canvas.line(start, corner, palette.WHITE, 2.2)
        canvas.line(corner, end, palette.WHITE, 2.2)


def _digits(canvas: Canvas, room: Region, shown: str) -> None:
    glass, _ = room.middle(24).cut_left(min(room.width - 12, 130))
    console_face.draw_word(canvas, glass.moved(3, 0), glyphs.encode(shown))
