"""What every game's strip under the display has in common."""

from detective_host.drawing import palette
from detective_host.drawing.drawing import Item, area, line
from detective_host.drawing.fonts import Font
from detective_host.drawing.lettering import centred
from detective_host.drawing.palette import Colour

RULE = 0.25


def field_heading(
    title: str, first: float, last: float, colour: Colour = palette.INK
) -> list[Item]:
    """A title under pointers to the digits at `first` and `last`."""
    items: list[Item] = [
        area([(x, 0.7), (x + 1.4, 2.5), (x - 1.4, 2.5)], colour) for x in sorted({first, last})
    ]
    if last != first:
        items.append(line([(first, 2.35), (last, 2.35)], 0.3, colour))
    return [*items, centred(title, ((first + last) / 2, 4.9), 2.9, Font.HEADLINE, colour)]
