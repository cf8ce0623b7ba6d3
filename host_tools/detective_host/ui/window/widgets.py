"""Buttons, tabs and panels. Each draws itself and registers its hotspot in one call."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from detective_host.drawing import palette
from detective_host.session.game_session import Action, Emphasis
from detective_host.ui.window import theme
from detective_host.ui.window.canvas import Canvas, Handler
from detective_host.ui.window.region import STAGE, Region


class Look(NamedTuple):
    """A button's colours."""

    face: palette.Colour
    ink: palette.Colour


PLAIN = Look((60, 68, 87), theme.BRIGHT)
PRIMARY = Look(theme.ACCENT, theme.INK)
DANGER = Look(palette.RED, palette.WHITE)
ON_PAPER = Look(theme.PAPER_SHADE, theme.INK)
CHOSEN = Look(palette.BLUE, palette.WHITE)

LOOKS = {
    Emphasis.PLAIN: PLAIN,
    Emphasis.PRIMARY: PRIMARY,
    Emphasis.DANGER: DANGER,
    Emphasis.CHOSEN: CHOSEN,
}
_BUTTON_RADIUS = 7
_TAB_HEIGHT = 36


def button(
    canvas: Canvas,
    box: Region,
    label: str,
    press: Handler | None,
    look: Look = PLAIN,
    release: Handler | None = None,
    *,
    name: str = "",
) -> None:
    """Its label names its hotspot, if `name` does not. With no action it is greyed out."""
    face, ink = look
    if press is None:
        canvas.outline(box, (*theme.DIM, 70), _BUTTON_RADIUS)
        ink = palette.mix(theme.DIM, theme.PANEL, 0.4)
    else:
        if canvas.hotspot(name or label, box, press, release):
            face = palette.tint(face, 0.18)
        canvas.fill(box, face, _BUTTON_RADIUS, to=palette.shade(face, 0.1))
    canvas.text(box.inset(min(7, box.width / 14), 0), label, theme.BUTTON.coloured(ink), "centre")


def action_buttons(canvas: Canvas, boxes: Iterable[Region], actions: Iterable[Action]) -> None:
    for box, action in zip(boxes, actions, strict=True):
        button(canvas, box, action.label, action.run, LOOKS[action.emphasis], action.release)


def panel(canvas: Canvas, box: Region) -> None:
    canvas.fill(box, theme.PANEL, theme.RADIUS)
    canvas.outline(box, theme.PANEL_EDGE, theme.RADIUS)


def paper(canvas: Canvas, box: Region) -> None:
    canvas.shadow(box.moved(0, 4), theme.RADIUS, 12)
    canvas.fill(box, theme.PAPER, theme.RADIUS)


def folder(
    canvas: Canvas, box: Region, tabs: Sequence[str], chosen: str, choose: Callable[[str], object]
) -> Region:
    """Paper with tabs along its top. Returns the page."""
    row, page = box.cut_top(_TAB_HEIGHT)
    canvas.shadow(page.moved(0, 4), theme.RADIUS, 12)
    for name, tab in zip(tabs, row.grid(len(tabs), 1, 4), strict=True):
        is_hovered = canvas.hotspot(name, tab, partial(choose, name))
        dullness = 0 if name == chosen else 0.3 if is_hovered else 0.6
        colour = palette.mix(theme.PAPER, palette.shade(palette.TAN, 0.25), dullness)
        canvas.fill(tab._replace(height=tab.height + 2 * theme.RADIUS), colour, theme.RADIUS)
        canvas.text(tab.inset(8, 0), name.upper(), theme.HEADING, "centre")
    canvas.fill(page, theme.PAPER, theme.RADIUS)
    canvas.fill(page.cut_top(2 * theme.RADIUS)[0], theme.PAPER)
    return page


def dialog(canvas: Canvas, width: float, height: float) -> Region:
    """A panel in the middle, with all else veiled. Returns the room inside it."""
    canvas.veil(theme.VEIL)
    box = Region.around(STAGE.centre, width, height)
    panel(canvas, box)
    return box.inset(32, 26)


def key_hint(canvas: Canvas, box: Region, name: str) -> None:
    """A key of the computer's keyboard."""
    canvas.fill(box, PLAIN.face, 5)
    canvas.text(box.inset(4, 0), name, theme.BUTTON, "centre")


def blank_page(canvas: Canvas, page: Region, text: str) -> Region:
    """A few words in the middle of a page. Returns a place for a button under them."""
    room = Region.around(page.centre, page.width - 100, 200)
    style = theme.BODY.coloured(theme.FAINT_INK)
    bottom = canvas.paragraph(room, text, style, "centre")
    return Region.around((room.centre[0], bottom + 44), 180, 42)
