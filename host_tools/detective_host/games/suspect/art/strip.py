"""The strip under the display, which decodes what headquarters says."""

from functools import cache

from detective_host.devices import panel
from detective_host.drawing import palette, segments
from detective_host.drawing.drawing import Drawing, Item, Text, area
from detective_host.drawing.geometry import Rect, rectangle
from detective_host.drawing.strip import RULE, field_heading
from detective_host.games.suspect import legend

_HEAD_HEIGHT = 6.8
_GLYPH_HEIGHT = 2.4
_GLYPH_PITCH = 1.95
_TEXT_SIZE = 2.5
_ROWS = 4
_FOOT_MARGIN = 0.7
_DISTRICT_EXAMPLES = tuple(
    (code, f"in the {code[0]}0s") for code, _ in (legend.DISTRICTS[1], legend.DISTRICTS[-1])
)
_COLUMN_WIDTHS = (20, 21, 31, 27)


@cache
def legend_strip(
    size: tuple[float, float] = panel.STRIP_SIZE_MM,
    digit_centres: tuple[float, ...] = panel.STRIP_DIGIT_CENTRES_MM,
) -> Drawing:
    width, height = size
    # A code has the colour of its display field, whichever heading it is under.
    codes = Rect(0, _HEAD_HEIGHT, width, height - _HEAD_HEIGHT)
    row_height = (codes.height - _FOOT_MARGIN) / _ROWS
    top = codes.y + (_ROWS - len(_DISTRICT_EXAMPLES)) * row_height
    district = Rect(width - _COLUMN_WIDTHS[-1], top, _COLUMN_WIDTHS[-1], height - top)
    items: list[Item] = [
        area(rectangle(codes), palette.tint(palette.YELLOW, 0.7)),
        area(rectangle(district), palette.tint(palette.ORANGE, 0.45)),
        area(rectangle(codes), None, RULE),
    ]
    first, left = 0, 0.0
    colours = (palette.NAVY, palette.YELLOW, palette.ORANGE)
    for title, count, colour in zip(legend.FIELDS, panel.DIGIT_GROUPS, colours, strict=True):
        last = first + count - 1
        beyond = digit_centres[last + 1 :]
        right = (digit_centres[last] + beyond[0]) / 2 if beyond else width
        items.append(area(rectangle(Rect(left, 0, right - left, _HEAD_HEIGHT)), colour, RULE))
        ink = palette.legible_on(colour)
        items += field_heading(title.upper(), digit_centres[first], digit_centres[last], ink)
        first, left = last + 1, right
    entries = (*legend.TRAITS, *legend.REPLIES, *_DISTRICT_EXAMPLES)
    x = width - sum(_COLUMN_WIDTHS)
    for column, column_width in enumerate(_COLUMN_WIDTHS):
        items += _column(entries[column * _ROWS :][:_ROWS], x, row_height)
        x += column_width
    return Drawing(width, height, tuple(items))


def _column(entries: tuple[tuple[str, str], ...], left: float, row_height: float) -> list[Item]:
    """Codes and their meanings."""
    items: list[Item] = []
    x = left + 1
    indent = max(len(code) for code, _ in entries) * _GLYPH_PITCH + 1
    for row, (code, meaning) in enumerate(entries):
        y = _HEAD_HEIGHT + (row + 0.5) * row_height - _GLYPH_HEIGHT / 2
        for at, character in enumerate(code):
            items += segments.glyph(character, x + at * _GLYPH_PITCH, y, _GLYPH_HEIGHT, palette.INK)
        items.append(Text(meaning, x + indent, y + _GLYPH_HEIGHT - 0.3, _TEXT_SIZE))
    return items
