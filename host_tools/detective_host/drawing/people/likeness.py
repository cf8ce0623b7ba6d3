"""Putting the parts of one person together."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from detective_host.drawing import palette
from detective_host.drawing.drawing import Drawing, Shape, area, cropped
from detective_host.drawing.geometry import Rect, rectangle
from detective_host.drawing.palette import Colour
from detective_host.drawing.pen import WEIGHT, dot, flat, moved
from detective_host.drawing.people import clothes, face, hair

_GLANCE = 1.6
_SLAT_PITCH = 13


class Likeness(NamedTuple):
    """The features and clothes from which one person's portrait is drawn."""

    skin: Colour
    jaw: str
    eyes: face.Eyes
    nose: Callable[[Colour], list[Shape]]
    mouth: Callable[[Colour | None], list[Shape]]
    hairstyle: hair.Style
    hair_colour: Colour
    outfit: Sequence[Shape]
    extras: Sequence[Shape] = ()
    """Painted last."""


def figure(likeness: Likeness, is_woman: bool, looks_left: bool) -> list[Shape]:
    skin, hair_colour = likeness.skin, likeness.hair_colour
    lipstick = face.lipstick_for(skin) if is_woman else None
    return [
        *hair.behind(likeness.hairstyle, hair_colour),
        *clothes.neck(skin, 8.5 if is_woman else 11),
        *likeness.outfit,
        *face.head(likeness.jaw, skin),
        *face.eyes(likeness.eyes, -_GLANCE if looks_left else _GLANCE, hair_colour, is_woman),
        *likeness.nose(skin),
        *likeness.mouth(lipstick),
        *hair.in_front(likeness.hairstyle, hair_colour),
        *likeness.extras,
    ]


def backdrop(colour: Colour) -> list[Shape]:
    """A spotlight on a wall, beyond the shadow of a venetian blind."""
    slats = (
        flat(f"M -60 {y + 26} L 60 {y} L 60 {y + 6} L -60 {y + 32}", colour)
        for y in range(-26, 120, _SLAT_PITCH)
    )
    wall = flat(rectangle(Rect(-60, -10, 120, 140)), palette.tint(colour, 0.22))
    return [wall, *slats, dot(0, 52, 43, palette.tint(colour, 0.62))]


def framed(shapes: Sequence[Shape], view: Rect) -> Drawing:
    """The part of a figure that is in view, with a line around it."""
    window = rectangle(view.inset(WEIGHT / 2))
    # Cut a little short, so that the frame covers the round ends of the lines.
    picture = [*cropped(shapes, rectangle(view.inset(WEIGHT))), area(window, None, 1.4 * WEIGHT)]
    return Drawing(view.width, view.height, tuple(moved(picture, -view.x, -view.y)))
