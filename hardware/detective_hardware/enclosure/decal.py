"""Lays a drawing from the printed kit on a level surface, for the pictures."""

from collections.abc import Iterator
from itertools import pairwise

from manifold3d import CrossSection, Manifold

from detective_hardware.dimensions import Point
from detective_hardware.enclosure.lettering import typeset
from detective_hardware.enclosure.solids import disc, prism
from detective_host.drawing.drawing import Drawing, Item, Text
from detective_host.drawing.palette import Colour

INK_THICKNESS = 0.002
_TOLERANCE = 0.03  # A quarter of a pixel in the largest picture.


def _marks(item: Item) -> Iterator[tuple[CrossSection, Colour]]:
    """A drawing's coloured outlines, with y flipped to run up."""
    if isinstance(item, Text):
        words = typeset(item.text, item.font.path).scale((item.size, item.size))
        yield words.translate((item.left, -item.y)), item.colour
        return
    points = [(x, -y) for x, y in item.points]
    if item.fill:
        yield CrossSection.non_zero([points]), item.fill
    if item.stroke:
        for ends in pairwise(points + points[:1] if item.closed else points):
            caps = [disc(end, item.stroke_width) for end in ends]
            yield CrossSection.batch_hull(caps), item.stroke


def decal(drawing: Drawing, centre: Point, z: float) -> list[tuple[Manifold, str]]:
    """One flat solid for each colour, where no later mark covers it."""
    inks: dict[Colour, CrossSection] = {}
    for item in drawing.items:
        for mark, colour in _marks(item):
            inks = {other: area - mark for other, area in inks.items()}
            inks[colour] = inks.get(colour, CrossSection()) + mark
    corner = (centre[0] - drawing.width / 2, centre[1] + drawing.height / 2)
    return [
        (prism(area.simplify(_TOLERANCE).translate(corner), z, z + INK_THICKNESS), f"rgb{colour}")
        for colour, area in inks.items()
        if not area.is_empty()
    ]
