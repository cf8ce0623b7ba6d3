"""The terminal's colours, and the marks that text can carry for the screen to act on."""

from rich import box
from rich.color import Color
from rich.console import RenderableType
from rich.panel import Panel
from rich.style import Style
from rich.text import Text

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

# The screen scrolls a page so that text in this style is in view.
CURSOR = Style(reverse=True, meta={"cursor": True})


def console_key(key: int) -> Style:
    """A click on text in this style presses this key of the console."""
    return Style(meta={"console_key": key})


def item(kind: str, number: int) -> Style:
    """A click on text in this style goes to the view's `click`."""
    return Style(meta={"item": (kind, number)})


def control(name: str) -> Style:
    """A click on text in this style goes to this control of the start screen."""
    return Style(meta={"control": name})


def stands_for(key: str) -> Style:
    """A click on text in this style is as good as this key of the computer."""
    return Style(meta={"key": key})


def framed(body: RenderableType, title: str | Text, footnote: str = "") -> Panel:
    return Panel(
        body,
        box.ROUNDED,
        title=Text(title, ACCENT) if isinstance(title, str) else title,
        title_align="left",
        subtitle=Text(footnote, QUIET) if footnote else None,
        subtitle_align="right",
        border_style=FAINT,
    )
