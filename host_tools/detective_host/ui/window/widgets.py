"""Buttons, text boxes, a form's boxes, tabs, and what they lie on."""

from collections.abc import Sequence

from detective_host.drawing import palette
from detective_host.drawing.fonts import Font
from detective_host.session.screen.blocks import Box, Button, Buttons, Control, Entry, Look, Style
from detective_host.ui.window import theme
from detective_host.ui.window.canvas import Canvas
from detective_host.ui.window.piece import Piece, stack
from detective_host.ui.window.region import Region
from detective_host.ui.window.theme import Skin

_COLOURS = {
    Look.PLAIN: (theme.BUTTON_FACE, theme.BRIGHT),
    Look.PRIMARY: (theme.ACCENT, theme.INK),
    Look.DANGER: (palette.RED, palette.WHITE),
    Look.CHOSEN: (palette.BLUE, palette.WHITE),
}
_SMALL_HEIGHT = 23
_LABEL_WIDTH = 140
_TAB_HEIGHT = 36
_MOST_LINES = 36


def offer(canvas: Canvas, box: Region, control: Control, skin: Skin) -> None:
    """Lets what has just been drawn be pressed, and rings it if the keyboard is there."""
    canvas.hotspot(control.name, box, control)
    frame = canvas.frame
    if control.name != frame.screen.cursor:
        return
    if skin.is_roomy:
        canvas.outline(box.inset(-4), palette.NAVY if skin.is_paper else theme.BRIGHT, 10, 2)
    elif control.name != frame.hovered:
        canvas.outline(box.inset(-2), palette.GOLD, 6, 3)


def button(canvas: Canvas, box: Region, control: Button, skin: Skin) -> None:
    is_small = box.height < skin.button_height - 8
    (face, ink), radius = _COLOURS[control.look], 5 if is_small else 7
    if skin.is_paper and is_small and control.look is Look.PLAIN:
        face, ink = palette.mix(theme.PAPER, palette.TAN, 0.36), theme.INK
    if control.action:
        face = palette.tint(face, 0.2 * (canvas.frame.hovered == control.name))
        canvas.fill(box, face, radius, to=palette.shade(face, 0.08))
        offer(canvas, box, control, skin)
    else:
        canvas.outline(box, skin.rule, radius)
        ink = palette.mix(skin.style(Style.ASIDE).colour[:3], skin.rule, 0.45)
    style = theme.BOLD.sized(min(theme.BOLD.size, box.height * 0.62)).coloured(ink)
    canvas.text(box.inset(min(6, box.width / 14), 0), control.label, style, "centre")


def button_row(
    canvas: Canvas, room: Region, items: Sequence[Button | Entry], skin: Skin, gap: float
) -> None:
    """They are equally wide if their labels allow it."""
    widths = [theme.BOLD.width(item.label) + 10 for item in items]
    if not any(isinstance(item, Entry) and item.lines > 1 for item in items):
        width = min(room.width, (skin.widest_button + gap) * len(items) - gap)
        room = (
            room.inset((room.width - width) / 2, 0) if skin.is_centred else room.cut_left(width)[0]
        )
    if (max(widths, default=0) - 5) * len(items) <= room.width - gap * (len(items) - 1):
        widths = [1] * len(items)
    for item, box in zip(items, room.split(widths, gap), strict=True):
        if isinstance(item, Button):
            button(canvas, box, item, skin)
        else:
            (_notes if item.lines > 1 else _entry)(canvas, box, item, skin)


def buttons(block: Buttons, skin: Skin, width: float, gap: float = 8) -> Piece:
    """The label goes on the left, or above if it is long."""
    items, style = shown(block), skin.style(Style.ASIDE)
    height = skin.button_height
    if block.is_small:
        height, gap = (_SMALL_HEIGHT, 3) if skin.is_paper else (34, 5)
    if (lines := max((i.lines for i in items if isinstance(i, Entry)), default=1)) > 1:
        height = lines * skin.style().leading + 6
    row = Piece(height, lambda canvas, room: button_row(canvas, room, items, skin, gap))
    if not block.label:
        return row
    label = Piece(style.leading, lambda canvas, room: canvas.text(room, block.label, style))
    if width < 3 * _LABEL_WIDTH:
        return stack((label, row), 3)

    def draw(canvas: Canvas, room: Region) -> None:
        left, right = room.cut_left(max(_LABEL_WIDTH, style.width(block.label)), 4)
        label.draw(canvas, left)
        row.draw(canvas, right)

    return Piece(height, draw)


def shown(block: Buttons) -> list[Button | Entry]:
    """The window has its pages beside the console, so it needs no button to bring one in front."""
    return [item for item in block.items if not (isinstance(item, Button) and item.opens_page)]


def form_box(canvas: Canvas, box: Region, control: Box, skin: Skin) -> None:
    """The sheet writes in black, and its owner in blue."""
    is_hovered = control.action and canvas.frame.hovered == control.name
    canvas.fill(box, palette.WHITE, 3)
    canvas.outline(box, theme.PEN if is_hovered else theme.RULE, 3)
    style = theme.BOLD.sized(min(14, box.height * 0.66))
    ink = theme.PEN if control.is_own else theme.INK
    canvas.text(box.inset(2, 0), control.text, style.coloured(ink), "centre")
    if control.action:
        offer(canvas, box, control, skin)


def _entry(canvas: Canvas, box: Region, entry: Entry, skin: Skin) -> None:
    inside, writing = box.inset(14, 0), theme.BOLD.sized(skin.size).coloured(theme.PEN)
    canvas.fill(box, theme.PAPER, 7)
    if entry.look is Look.CHOSEN:
        canvas.outline(box, palette.BLUE, 7, 4)
    style = writing if entry.text else skin.style().coloured(theme.FAINT_INK)
    canvas.text(inside, entry.text or entry.label, style)
    if canvas.frame.screen.typing == entry.name:
        x = inside.x + min(inside.width, writing.width(entry.text)) + (1 if entry.text else -3)
        canvas.fill(Region(x, box.y + 11, 2, box.height - 22), theme.INK)
    offer(canvas, box, entry, skin)


def _notes(canvas: Canvas, box: Region, entry: Entry, skin: Skin) -> None:
    """Long ones unfold up the page while they are pointed at or written."""
    style, is_typing = skin.style().coloured(theme.PEN), canvas.frame.screen.typing == entry.name
    is_lit = is_typing or entry.name == canvas.frame.hovered
    lines = style.wrap(entry.text + ("|" if is_typing else ""), box.width - 24)
    lines = lines[-(_MOST_LINES if is_lit else entry.lines) :]
    sheet = box.cut_bottom(max(box.height, len(lines) * style.leading + 6))[0]
    canvas.fill(sheet, palette.WHITE, 3)
    canvas.outline(sheet, theme.PEN if is_lit else theme.RULE, 3, 1 + is_typing)
    if not (entry.text or is_typing):
        lines, style = [entry.label], style._replace(font=Font.ITALIC, colour=theme.FAINT_INK)
    canvas.paragraph(sheet.inset(8, 3), "\n".join(lines), style)
    canvas.hotspot(entry.name, sheet if is_typing else box, entry)


def panel(canvas: Canvas, box: Region) -> None:
    canvas.fill(box, theme.PANEL, theme.RADIUS)
    canvas.outline(box, theme.PANEL_EDGE, theme.RADIUS)


def paper(canvas: Canvas, box: Region) -> None:
    canvas.shadow(box.moved(0, 4), theme.RADIUS, 12)
    canvas.fill(box, theme.PAPER, theme.RADIUS)


def folder(canvas: Canvas, box: Region, tabs: Sequence[Button]) -> Region:
    """Paper with tabs along its top. Returns the page."""
    row, page = box.cut_top(_TAB_HEIGHT)
    canvas.shadow(page.moved(0, 4), theme.RADIUS, 12)
    for tab, place in zip(tabs, row.grid(len(tabs), 1, 4), strict=True):
        dullness = 0 if tab.look is Look.CHOSEN else 0.6
        if tab.action:
            canvas.hotspot(tab.name, place, tab)
            dullness /= 1 + (canvas.frame.hovered == tab.name)
        colour = palette.mix(theme.PAPER, theme.FOLDER, dullness)
        canvas.fill(place._replace(height=place.height + 2 * theme.RADIUS), colour, theme.RADIUS)
        ink = theme.INK if tab.action else palette.shade(colour, 0.35)
        canvas.text(place.inset(8, 0), tab.label.upper(), theme.HEADLINE.coloured(ink), "centre")
    canvas.fill(page, theme.PAPER, theme.RADIUS)
    canvas.fill(page.cut_top(2 * theme.RADIUS)[0], theme.PAPER)
    return page
