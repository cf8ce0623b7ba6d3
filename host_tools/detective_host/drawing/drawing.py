"""The whole drawing model: a `Drawing` is `Shape`s and `Text`s, painted in order.

A renderer needs only to fill a polygon, stroke a line with round joins and ends, and set one line
of upright text. Curves are already flat and colours are opaque. The origin is at the top left, y
runs down, and the unit is a millimetre when the drawing is printed at scale 1.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum

from detective_host.drawing import geometry
from detective_host.drawing.fonts import Font
from detective_host.drawing.geometry import Outline, Point, Rect
from detective_host.drawing.palette import INK, Colour


class Align(Enum):
    """How a text lines up with its x. The value is the share of its width left of x."""

    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


@dataclass(frozen=True)
class Shape:
    """A polygon or line to paint: filled, then stroked. It may be concave, and has no holes."""

    points: tuple[Point, ...]
    fill: Colour | None = None
    stroke: Colour | None = None
    stroke_width: float = 0
    closed: bool = True

    def placed(self, x: float, y: float, scale: float = 1) -> "Shape":
        points = tuple((x + px * scale, y + py * scale) for px, py in self.points)
        return Shape(points, self.fill, self.stroke, self.stroke_width * scale, self.closed)


@dataclass(frozen=True)
class Text:
    """One line of text to paint, with its baseline at y and an em of `size`."""

    text: str
    x: float
    y: float
    size: float
    font: Font = Font.BODY
    colour: Colour = INK
    align: Align = Align.LEFT

    @property
    def width(self) -> float:
        return self.font.width(self.text, self.size)

    @property
    def left(self) -> float:
        return self.x - self.width * self.align.value

    @property
    def box(self) -> Rect:
        """From the baseline to the top of a capital."""
        height = self.size * self.font.cap_height
        return Rect(self.left, self.y - height, self.width, height)

    def placed(self, x: float, y: float, scale: float = 1) -> "Text":
        return replace(self, x=x + self.x * scale, y=y + self.y * scale, size=self.size * scale)


Item = Shape | Text


@dataclass(frozen=True, eq=False)
class Drawing:
    """A picture that any renderer can paint. Hashed by identity, so that it is cheap to cache."""

    width: float
    height: float
    items: tuple[Item, ...]

    def placed(self, x: float, y: float, scale: float = 1) -> list[Item]:
        """The items, with the drawing's top left corner at x, y."""
        return [item.placed(x, y, scale) for item in self.items]

    def fitted(self, box: Rect) -> list[Item]:
        """The items, as large as they fit in the middle of a box."""
        scale = min(box.width / self.width, box.height / self.height)
        x, y = box.centre
        return self.placed(x - self.width * scale / 2, y - self.height * scale / 2, scale)


def area(
    outline: Outline, fill: Colour | None, stroke_width: float = 0, stroke: Colour = INK
) -> Shape:
    return Shape(tuple(outline), fill, stroke if stroke_width else None, stroke_width)


def line(points: Outline, width: float, colour: Colour = INK) -> Shape:
    return Shape(tuple(points), None, colour, width, closed=False)


def cropped(shapes: Iterable[Shape], window: Outline) -> Iterator[Shape]:
    """What shows of some shapes through a convex, clockwise window."""
    for shape in shapes:
        filled = geometry.clip_area(shape.points, window)
        if filled == list(shape.points):
            yield shape
            continue
        if shape.fill and filled:
            yield area(filled, shape.fill)
        if shape.stroke:
            edge = shape.points + shape.points[:1] if shape.closed else shape.points
            for piece in geometry.clip_line(edge, window):
                yield line(piece, shape.stroke_width, shape.stroke)
