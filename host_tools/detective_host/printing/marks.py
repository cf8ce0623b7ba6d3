"""Where to cut and fold, and boxes to write in."""

from collections.abc import Iterable, Sequence

from detective_host.drawing import palette
from detective_host.drawing.drawing import Drawing, Item, Shape, Text, area, line
from detective_host.drawing.fonts import Font
from detective_host.drawing.geometry import Point, Rect, dashes, rectangle

HAIRLINE = 0.15
MARK_GAP = 1
MARK_REACH = 3.6
PEN = palette.BLUE

_DASH = 2.6
_TICK = ((0.1, -0.45), (0.42, -0.05), (1.1, -1.05))


def cut_marks(box: Rect, xs: Iterable[float] = (), ys: Iterable[float] = ()) -> list[Shape]:
    """Around a box, in line with its edges and with any further cuts across it."""
    outward = ((-MARK_GAP, -MARK_REACH), (MARK_GAP, MARK_REACH))
    return [
        *(
            line([(x, edge + step) for step in steps], HAIRLINE)
            for x in (box.x, *xs, box.right)
            for edge, steps in zip((box.y, box.bottom), outward, strict=True)
        ),
        *(
            line([(edge + step, y) for step in steps], HAIRLINE)
            for y in (box.y, *ys, box.bottom)
            for edge, steps in zip((box.x, box.right), outward, strict=True)
        ),
    ]


def cutting_grid(
    pieces: Sequence[Drawing], columns: int, x: float, y: float, scale: float = 1
) -> list[Item]:
    """Pieces of one width with cut marks, edge to edge so that one cut separates two."""
    width = pieces[0].width * scale
    items: list[Item] = []
    tops = [y]
    for first in range(0, len(pieces), columns):
        for column, piece in enumerate(pieces[first : first + columns]):
            cell = Rect(x + column * width, tops[-1], width, piece.height * scale)
            items += piece.placed(cell.x, cell.y, scale)
            items.append(area(rectangle(cell), None, HAIRLINE / 2, palette.GREY))
        tops.append(tops[-1] + pieces[first].height * scale)
    whole = Rect(x, y, columns * width, tops[-1] - y)
    return items + cut_marks(whole, (x + n * width for n in range(1, columns)), tops[1:-1])


def fold_line(start: Point, end: Point) -> list[Shape]:
    return [line(dash, 0.25) for dash in dashes(start, end, _DASH, (0.2, 0.8))]


def frame(box: Rect, fill: palette.Colour | None = None) -> Shape:
    return area(rectangle(box), fill, 0.2, palette.GREY)


def blank(
    label: str, x: float, y: float, right: float, size: float = 3, *, written: str = ""
) -> list[Item]:
    """A label, and a line to write on."""
    text = Text(label, x, y, size, Font.BOLD)
    start = x + text.width + 1.5
    items: list[Item] = [text, line([(start, y + 0.5), (right, y + 0.5)], 0.2, palette.GREY)]
    return items + [Text(written, start + 2, y - 0.3, size * 1.2, Font.ITALIC, PEN)] * bool(written)


def choices(
    names: Iterable[str], x: float, y: float, size: float = 3, *, ticked: str = ""
) -> list[Item]:
    """A row of boxes to tick."""
    items: list[Item] = []
    for name in names:
        text = Text(name, x + size + 0.9, y, size)
        items += [area(rectangle(Rect(x, y - size * 0.86, size, size)), palette.WHITE, 0.25), text]
        if name == ticked:
            items.append(line([(x + dx * size, y + dy * size) for dx, dy in _TICK], 0.6, PEN))
        x = text.box.right + size * 0.75
    return items


def caption(text: str, x: float, y: float) -> Text:
    """The heading above a group of pieces."""
    return Text(text, x, y, 3.2, Font.BOLD)
