"""Paper, and what every sheet carries: its title, a note, the disclaimer and a ruler.

Nothing is ever scaled to fit. Each sheet is laid out once, in the room that A4 and Letter share.
"""

from collections.abc import Sequence
from typing import NamedTuple

from detective_host.drawing import palette
from detective_host.drawing.drawing import Align, Drawing, Item, Text, line
from detective_host.drawing.fonts import Font
from detective_host.drawing.geometry import Rect

Size = tuple[float, float]


class Paper(NamedTuple):
    """A paper format: the sizes of its ordinary sheet and its poster, in millimetres."""

    size: Size
    poster_size: Size


PAPERS = {
    "a4": Paper((210, 297), (420, 594)),
    "letter": Paper((215.9, 279.4), (431.8, 558.8)),
}
MARGIN = 7
FOOTER_HEIGHT = 12

_SHORT_SIDE = min(paper.size[0] for paper in PAPERS.values()) - 2 * MARGIN
_LONG_SIDE = min(paper.size[1] for paper in PAPERS.values()) - 2 * MARGIN
UPRIGHT = Rect(0, 0, _SHORT_SIDE, _LONG_SIDE - FOOTER_HEIGHT)
SIDEWAYS = Rect(0, 0, _LONG_SIDE, _SHORT_SIDE - FOOTER_HEIGHT)

DISCLAIMER = "We are not affiliated with the owners of Electronic Detective or of Suspect."
RULER_MM = 50

_SMALL_PRINT = 2.4
_MM_PER_INCH = 25.4


class Sheet(NamedTuple):
    """The content of one printed page, whatever the paper."""

    room: Rect
    items: Sequence[Item]
    note: str
    is_poster: bool = False


def pages(title: str, sheets: Sequence[Sheet], paper: Paper) -> list[Drawing]:
    count = len(sheets)
    return [
        _page(f"{title}, sheet {number} of {count}" if count > 1 else title, sheet, paper)
        for number, sheet in enumerate(sheets, 1)
    ]


def _page(title: str, sheet: Sheet, paper: Paper) -> Drawing:
    room = sheet.room
    size = paper.poster_size if sheet.is_poster else paper.size
    width, height = sorted(size, reverse=room.width > room.height)
    x, y = (width - room.width) / 2, (height - room.height - FOOTER_HEIGHT) / 2
    footer = [
        Text(title, 0, room.bottom + 4.6, 2.7, Font.BOLD),
        Text(sheet.note, 0, room.bottom + 8, _SMALL_PRINT),
        Text(DISCLAIMER, 0, room.bottom + 11.2, _SMALL_PRINT, Font.ITALIC, palette.GREY),
        *(item.placed(room.right - 2 * _MM_PER_INCH - 0.5, room.bottom) for item in _ruler()),
    ]
    return Drawing(width, height, tuple(item.placed(x, y) for item in (*sheet.items, *footer)))


def _ruler() -> list[Item]:
    """Millimetres above the line, and two inches below it."""
    y, inches = 6, 2 * _MM_PER_INCH
    ticks = [(x, -0.9 if x % 10 else -2.2) for x in range(0, RULER_MM + 1, 2)]
    inch_ticks = [(q * _MM_PER_INCH / 4, 0.9 if q % 4 else 2.2) for q in range(9)]
    caption = f"At actual size: {RULER_MM} mm above, 2 in below"
    return [
        line([(0, y), (inches, y)], 0.15),
        *(line([(x, y), (x, y + length)], 0.15) for x, length in (*ticks, *inch_ticks)),
        Text(caption, inches / 2, 11.2, _SMALL_PRINT, align=Align.CENTRE),
    ]
