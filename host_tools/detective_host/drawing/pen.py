"""Shortcuts for the artwork's style: flat colour inside a dark outline of one width."""

import math
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from detective_host.drawing import geometry
from detective_host.drawing.drawing import Shape, area, line
from detective_host.drawing.geometry import Outline, Point, Rect
from detective_host.drawing.palette import INK, Colour

WEIGHT = 1.1

Path = str | Outline


def _points(outline: Path) -> Outline:
    return geometry.path(outline) if isinstance(outline, str) else outline


def inked(outline: Path, colour: Colour) -> Shape:
    return area(_points(outline), colour, WEIGHT)


def flat(outline: Path, colour: Colour) -> Shape:
    return area(_points(outline), colour)


def stroke(outline: Path, width: float = WEIGHT, colour: Colour = INK) -> Shape:
    return line(_points(outline), width, colour)


def outlined_line(outline: Path, width: float, colour: Colour) -> list[Shape]:
    """A coloured line with ink on either side."""
    return [stroke(outline, width + 1.5 * WEIGHT), stroke(outline, width, colour)]


def symmetric_shape(half: str, colour: Colour) -> Shape:
    return inked(geometry.symmetric(half), colour)


def disc(x: float, y: float, radius: float, colour: Colour) -> Shape:
    return inked(geometry.circle(x, y, radius), colour)


def dot(x: float, y: float, radius: float, colour: Colour = INK) -> Shape:
    return flat(geometry.circle(x, y, radius), colour)


def ring(x: float, y: float, radius: float, width: float, colour: Colour) -> list[Shape]:
    return outlined_line(geometry.arc(x, y, radius, radius, 0, 360), width, colour)


def rounded_box(x: float, y: float, width: float, height: float, colour: Colour) -> Shape:
    return inked(geometry.rectangle(Rect(x, y, width, height), min(width, height, 4) / 4), colour)


def with_mirror(*shapes: Shape) -> list[Shape]:
    """The shapes, and their mirror images in x = 0."""
    return [*shapes, *(replace(s, points=tuple(geometry.mirrored(s.points))) for s in shapes)]


def moved(shapes: Iterable[Shape], x: float, y: float, scale: float = 1) -> list[Shape]:
    return [shape.placed(x, y, scale) for shape in shapes]


def turned(shapes: Iterable[Shape], angle: float) -> list[Shape]:
    return [replace(s, points=tuple(geometry.rotated(s.points, angle))) for s in shapes]


def spaced(outline: Path, gap: float) -> list[Point]:
    """Evenly spaced points from one end of a path to the other, about `gap` apart."""
    points = _points(outline)
    length = sum(math.dist(*pair) for pair in pairwise(points))
    step = length / round(length / gap)
    found, due = [], 0.0
    for start, end in pairwise(points):
        stretch = math.dist(start, end)
        while due < stretch:
            found.append(geometry.between(start, end, due / stretch))
            due += step
        due -= stretch
    return [*found[: round(length / gap)], points[-1]]


def scalloped(outline: Path, gap: float) -> list[Point]:
    """A clockwise path as a row of outward bumps, for curls, fur and leaves."""
    points: list[Point] = []
    for start, end in pairwise(spaced(outline, gap)):
        heading = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        half = math.dist(start, end) / 2
        bump = geometry.rotated(geometry.arc(0, 0, half, half * 0.7, 180, 360)[::3], heading)
        x, y = geometry.between(start, end, 0.5)
        points += [(x + dx, y + dy) for dx, dy in bump]
    return points
