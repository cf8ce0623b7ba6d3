"""The lesson in place of the briefing, and a ring round the key or box that it wants."""

from functools import partial

from detective import keys
from detective_host.devices import panel
from detective_host.drawing import palette
from detective_host.games.electronic_detective.lesson.guide import LessonPage
from detective_host.games.electronic_detective.window.briefing import PANEL
from detective_host.session.game_session import GameSession
from detective_host.ui.window import theme, widgets
from detective_host.ui.window.canvas import Canvas
from detective_host.ui.window.region import Region

_SAYS = theme.CAPTION._replace(size=21)
_INSTRUCTION = theme.BUTTON._replace(size=17, colour=theme.ACCENT)
_NUDGE = theme.BUTTON._replace(colour=theme.INK)
_MEANING = theme.ASIDE._replace(size=15)
POINTER = (255, 122, 0)
_KEY_GAP = 6
_DONE = widgets.Look(theme.PANEL_EDGE, theme.DIM)


def draw(canvas: Canvas, session: GameSession, page: LessonPage) -> None:
    widgets.panel(canvas, PANEL)
    heading, room = PANEL.inset(20, 16).cut_top(22, 10)
    bar, label = heading.cut_right(150, 8)
    canvas.text(label, page.heading.upper(), theme.LABEL)
    bar = bar.inset(0, 8)
    canvas.fill(bar, theme.PANEL_EDGE, 3)
    if page.progress:
        canvas.fill(bar._replace(width=bar.width * page.progress), theme.ACCENT, 3)

    row, room = room.cut_bottom(34, 12)
    widgets.action_buttons(canvas, row.grid(len(page.actions), 1, 8), page.actions)
    if page.instruction:
        row, room = room.cut_bottom(38, 6)
        if page.keys:
            _draw_keys(canvas, row, session, page)
        else:
            canvas.text(row, "Click inside the orange ring.", theme.BODY)
        row, room = room.cut_bottom(_INSTRUCTION.height(page.instruction, room.width) + 1, 8)
        canvas.paragraph(row, page.instruction, _INSTRUCTION)
    if page.nudge:
        row, room = room.cut_bottom(_NUDGE.height(page.nudge, room.width - 20) + 13, 6)
        canvas.fill(row, palette.tint(POINTER, 0.35), 6)
        canvas.paragraph(row.inset(10, 6), page.nudge, _NUDGE)
    row, room = room.cut_top(2 * _MEANING.leading + 1, 8)
    canvas.paragraph(row, session.caption.replace("? ", "?\n"), _MEANING)
    canvas.paragraph(room, page.says, _SAYS)


def point_out(canvas: Canvas, page: LessonPage, tab: str) -> None:
    """Call it once all is drawn. `tab` leads to the box, if that is on a page that is not open."""
    name = (tab or page.box) if page.key is None else f"key {keys.NAMES[page.key]}"
    in_pixels, scale = Canvas(canvas.frame, 1, (0, 0)), canvas.scale
    for hotspot in canvas.frame.hotspots:
        if hotspot.name == name:
            # A box has its label close above it.
            ring = Region(*hotspot.rect).inset(-5 * scale, -(2 if page.box else 5) * scale)
            in_pixels.outline(ring, POINTER, 9 * scale, 5 * scale)


def _draw_keys(canvas: Canvas, row: Region, session: GameSession, page: LessonPage) -> None:
    """They look like the console's keys, so they work like them."""
    for index, key in enumerate(page.keys):
        legend = "number?" if key is None else panel.legend(key)
        cap, row = row.cut_left(max(34, theme.BUTTON.width(legend) + 18), _KEY_GAP)
        if key is None:
            canvas.text(cap, legend, theme.BUTTON, "centre")
        else:
            look = _DONE if index < page.pressed else widgets.CHOSEN
            press = partial(session.console.tap, key)
            widgets.button(canvas, cap, legend, press, look, name=f"lesson key {index}")
        if index == page.pressed:
            canvas.outline(cap.inset(-2), POINTER, 9, 3)
