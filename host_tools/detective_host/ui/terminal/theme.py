"""The terminal's colours, and the marks that text can carry for the mouse to act on."""

from rich.color import Color
from rich.style import Style

from detective_host.drawing import palette
from detective_host.drawing.palette import Colour

BACKGROUND = (28, 28, 28)
CASING = (208, 208, 208)
PENCIL = (158, 158, 158)
GLASS = (8, 8, 8)
GHOST = (48, 30, 30)
GLOW = (255, 40, 20)
ORANGE = (255, 135, 0)  # In 256 colours, the printed orange would turn pink.


def ink(colour: Colour | None, on: Colour | None = None, *, bold: bool | None = None) -> Style:
    return Style(
        color=colour and Color.from_rgb(*colour), bgcolor=on and Color.from_rgb(*on), bold=bold
    )


def label_on(colour: Colour, *, bold: bool | None = None) -> Style:
    return ink(palette.legible_on(colour), colour, bold=bold)


PLAIN = ink(palette.MIST, BACKGROUND)
STRONG = ink(palette.WHITE, bold=True)
QUIET = ink(PENCIL)
FAINT = ink((118, 118, 118))
ACCENT = ink(palette.YELLOW, bold=True)
SECRET = ink((135, 215, 255), bold=True)
STRUCK = FAINT + Style(strike=True)
BAR = label_on(palette.NAVY)
NOTICE = label_on(ORANGE)

DIGITS = ink(GLOW, GLASS, bold=True)
POINTED_OUT = label_on(ORANGE, bold=True) + Style(reverse=False, underline=True)
# Reversed, so that it shows without colour too. A pane scrolls to keep it in view.
CURSOR = ink(palette.WHITE, palette.INK, bold=True) + Style(reverse=True)


def control(name: str) -> Style:
    """A click on text in this style presses the control, and the mouse over it points at it."""
    return Style(meta={"control": name})


def row(name: str) -> Style:
    """The mouse over text in this style points at this, unless it is over a control."""
    return Style(meta={"row": name})


def pane(name: str) -> Style:
    """The wheel over text in this style scrolls this pane."""
    return Style(meta={"pane": name})


def stands_for(key: str) -> Style:
    """A click on text in this style is as good as this key of the computer."""
    return Style(meta={"key": key})
