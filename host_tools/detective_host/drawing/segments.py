"""Seven-segment digits, lit from the firmware's own glyph table."""

from functools import cache

from detective import glyphs
from detective_host.devices import panel
from detective_host.drawing import palette
from detective_host.drawing.drawing import Drawing, Shape, area
from detective_host.drawing.geometry import Point, Rect, circle, rectangle
from detective_host.drawing.palette import Colour

# Of a digit that is 1 high.
DIGIT_WIDTH = 0.66
_PITCH = 0.8
_GROUP_GAP = 0.22
_HALF_STROKE = 0.068
_SLANT = 0.09
_JOINT = 0.016
_PADDING = 0.24


def _bar(start: Point, end: Point) -> tuple[Point, ...]:
    (x0, y0), (x1, y1) = start, end
    dx, dy = (1, 0) if y0 == y1 else (0, 1)
    length = x1 - x0 + y1 - y0
    shoulder = _JOINT + _HALF_STROKE
    side = [(shoulder, _HALF_STROKE), (length - shoulder, _HALF_STROKE)]
    outline = [(_JOINT, 0), *side, (length - _JOINT, 0), *((a, -b) for a, b in side[::-1])]
    upright = [(x0 + a * dx + b * dy, y0 + a * dy + b * dx) for a, b in outline]
    return tuple((x + (1 - y) * _SLANT, y) for x, y in upright)


def _outlines() -> tuple[tuple[Point, ...], ...]:
    left, right = _HALF_STROKE, DIGIT_WIDTH - _SLANT - _HALF_STROKE
    top, middle, bottom = _HALF_STROKE, 0.5, 1 - _HALF_STROKE
    return (
        _bar((left, top), (right, top)),
        _bar((right, top), (right, middle)),
        _bar((right, middle), (right, bottom)),
        _bar((left, bottom), (right, bottom)),
        _bar((left, middle), (left, bottom)),
        _bar((left, top), (left, middle)),
        _bar((left, middle), (right, middle)),
        tuple(circle(DIGIT_WIDTH + 0.02, bottom, _HALF_STROKE)),
    )


# Segments a-g and the point, in the order of a pattern's bits.
SEGMENT_OUTLINES = _outlines()


def digit(
    pattern: int, x: float, y: float, height: float, lit: Colour, unlit: Colour | None = None
) -> list[Shape]:
    """One digit with its top left corner at x, y."""
    return [
        area(outline, colour).placed(x, y, height)
        for bit, outline in enumerate(SEGMENT_OUTLINES)
        if (colour := lit if pattern >> bit & 1 else unlit)
    ]


def glyph(character: str, x: float, y: float, height: float, colour: Colour) -> list[Shape]:
    return digit(glyphs.encode(character)[0], x, y, height, colour)


@cache
def readout(text: str, height: float) -> Drawing:
    """A small display, `height` high in all. Seven digits are grouped as on the console."""
    count = len(text.replace(".", ""))
    groups = panel.DIGIT_GROUPS if count == glyphs.DIGIT_COUNT else (count,)
    group_of = [group for group, size in enumerate(groups) for _ in range(size)]
    lefts = [_PADDING + at * _PITCH + group * _GROUP_GAP for at, group in enumerate(group_of)]
    window = Rect(0, 0, lefts[-1] + DIGIT_WIDTH + _PADDING, 1 + 2 * _PADDING)
    shapes = [area(rectangle(window, _PADDING), palette.DISPLAY)]
    # Unlit digits are drawn faintly, and only where position matters.
    unlit = palette.mix(palette.DISPLAY, palette.LIT, 0.11) if " " in text else None
    for left, pattern in zip(lefts, glyphs.encode(text), strict=False):
        shapes += digit(pattern, left, _PADDING, 1, palette.LIT, None if pattern else unlit)
    scale = height / window.height
    return Drawing(window.width * scale, height, tuple(s.placed(0, 0, scale) for s in shapes))
