"""The console itself, in half-block pixels: the display, the bands under it, and the keys."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate

from rich.text import Text

from detective import keys
from detective.glyphs import POINT
from detective_host.devices import panel
from detective_host.drawing import palette
from detective_host.drawing.palette import Colour
from detective_host.session.console.transcript import read_display
from detective_host.ui.terminal import theme

WIDTH = 80
DISPLAY_WIDTH = 54
BAND_ROWS = 4

# Each pixel names its segment. The two rows above the digit are casing and glass.
_DIGIT = (
    "       ",
    " aaaa  ",
    "f    b ",
    "f    b ",
    "f    b ",
    " gggg  ",
    "e    c ",
    "e    c ",
    "e    c ",
    " dddd .",
    "       ",
)
_BITS = {name: 1 << bit for bit, name in enumerate("abcdefg")} | {".": POINT}
_GROUP_STARTS = (0, *accumulate(panel.DIGIT_GROUPS[:-1]))
_KEY_WIDTH = 3
_WIDE_KEY_WIDTH = 10


def face(
    segments: bytes,
    bands: Sequence[Text],
    lit_keys: frozenset[int],
    legend: Callable[[int], str],
    *,
    has_ghosts: bool,
) -> list[Text]:
    """`has_ghosts`: whether the terminal can draw dark segments so that they look dark."""
    left = [*_display(segments, has_ghosts), *bands]
    casing = theme.ink(palette.INK, theme.CASING)
    rows = []
    for window, keypad in zip(left, _keypad(lit_keys, legend), strict=True):
        row = Text.assemble(" ", window, style=casing)
        row.align("left", 1 + DISPLAY_WIDTH)
        rows.append(row + Text(" ") + keypad)
        rows[-1].align("left", WIDTH)
    return rows


def bottom_edge() -> Text:
    return Text("▀" * WIDTH, theme.ink(theme.CASING))


def small_display(segments: bytes) -> Text:
    """The seven digits on one line, for when a page needs the room."""
    glyphs = read_display(segments)
    spans = zip(_GROUP_STARTS, panel.DIGIT_GROUPS, strict=True)
    groups = " ".join(glyphs[start : start + size] for start, size in spans)
    point = "." if segments[-1] & POINT else " "
    return Text.assemble((f"[{groups}{point}]", theme.ink(theme.GLOW, theme.GLASS, bold=True)))


def _display(segments: bytes, has_ghosts: bool) -> Iterator[Text]:
    dark = theme.GHOST if has_ghosts else theme.GLASS
    pixels = [[theme.GLASS] * DISPLAY_WIDTH]
    for strokes in _DIGIT:
        row: list[Colour] = []
        for index, pattern in enumerate(segments):
            row += [theme.GLASS] * (2 if index in _GROUP_STARTS[1:] else int(index == 0))
            for name in strokes:
                unlit = dark if name.isalpha() else theme.GLASS
                row.append(theme.GLOW if pattern & _BITS.get(name, 0) else unlit)
        pixels.append(row)
    # The blank row that each digit opens with is half of the margin.
    for upper, lower in zip(pixels[::2], pixels[1::2], strict=True):
        yield Text.assemble(*map(_cell, upper, lower))


def _cell(upper: Colour, lower: Colour) -> Text:
    """What is lit is always the foreground, so the digits read without colour too."""
    if upper == lower:
        return Text("█" if upper == theme.GLOW else " ", theme.ink(upper, upper))
    if lower == theme.GLOW or upper == theme.GLASS:
        return Text("▄", theme.ink(lower, upper))
    return Text("▀", theme.ink(upper, lower))


def _keypad(lit_keys: frozenset[int], legend: Callable[[int], str]) -> Iterator[Text]:
    for row in panel.KEY_LAYOUT:
        tops, caps = Text(), Text()
        for key in row:
            width = _WIDE_KEY_WIDTH if key == row[-1] else _KEY_WIDTH
            if key is None:
                tops.append(" " * width)
                caps.append(" " * width)
            else:
                colour = palette.YELLOW if key in lit_keys else palette.BLUE
                # A legend too long for its key keeps its last word.
                words = legend(key) if len(legend(key)) <= width else legend(key).split()[-1]
                clicked = theme.console_key(key) if key != keys.ENTER else theme.stands_for("enter")
                tops.append("▄" * width, theme.ink(colour) + clicked)
                caps.append(words.center(width), theme.label_on(colour, bold=True) + clicked)
            tops.append(" ")
            caps.append(" ")
        yield from (tops, caps)
