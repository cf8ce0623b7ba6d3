"""Outlines as lists of points. x runs right and y down, and angles are clockwise degrees."""

import math
import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from operator import mul
from typing import NamedTuple

Point = tuple[float, float]
Outline = Sequence[Point]

_CURVE_STEPS = 10
_DEGREES_PER_STEP = 9


class Rect(NamedTuple):
    """A rectangle for laying things out, given by its top left corner and size."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, margin: float) -> "Rect":
        x, y, width, height = self
        return Rect(x + margin, y + margin, width - 2 * margin, height - 2 * margin)

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] <= self.right and self.y <= point[1] <= self.bottom


def bounds(points: Iterable[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def polar(x: float, y: float, radius: float, angle: float) -> Point:
    return x + radius * math.cos(math.radians(angle)), y + radius * math.sin(math.radians(angle))


def arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> list[Point]:
    steps = math.ceil(abs(end - start) / _DEGREES_PER_STEP)
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + rx * math.cos(angle), y + ry * math.sin(angle)) for angle in angles]


def ellipse(x: float, y: float, rx: float, ry: float) -> list[Point]:
    return arc(x, y, rx, ry, 0, 360)[:-1]


def circle(x: float, y: float, radius: float) -> list[Point]:
    return ellipse(x, y, radius, radius)


def rectangle(box: Rect, radius: float = 0) -> list[Point]:
    x, y, _, _ = inner = box.inset(radius)
    corners = [(x, y), (inner.right, y), (inner.right, inner.bottom), (x, inner.bottom)]
    if not radius:
        return corners
    return [
        point
        for corner, start in zip(corners, (180, 270, 0, 90), strict=True)
        for point in arc(*corner, radius, radius, start, start + 90)
    ]


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.45) -> list[Point]:
    return [
        polar(x, y, radius * (waist if step % 2 else 1), step * 180 / points - 90)
        for step in range(2 * points)
    ]


def path(data: str) -> list[Point]:
    """One outline in SVG's notation, with the absolute commands M, L, Q and C."""
    points: list[Point] = []
    for command, arguments in re.findall(r"([MLQC])([^MLQC]+)", data):
        numbers = [float(number) for number in arguments.split()]
        pairs = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command in "ML":
            points += pairs
            continue
        order = 2 if command == "Q" else 3
        for first in range(0, len(pairs), order):
            points += _bezier([points[-1], *pairs[first : first + order]])
    return points


def _bezier(controls: list[Point]) -> list[Point]:
    xs, ys = zip(*controls, strict=True)
    return [
        (sum(map(mul, weights, xs)), sum(map(mul, weights, ys)))
        for weights in _bernstein_weights(len(controls) - 1)
    ]


@cache
def _bernstein_weights(order: int) -> list[list[float]]:
    shares = (step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1))
    return [
        [math.comb(order, n) * t**n * (1 - t) ** (order - n) for n in range(order + 1)]
        for t in shares
    ]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def dashes(start: Point, end: Point, pitch: float, inked: tuple[float, float]) -> list[list[Point]]:
    """A line cut into equal steps of about `pitch`, each inked between two shares of its length."""
    count = round(math.dist(start, end) / pitch)
    return [[between(start, end, (step + part) / count) for part in inked] for step in range(count)]


def mirrored(outline: Outline) -> list[Point]:
    return [(-x, y) for x, y in outline]


def symmetric(half: str) -> list[Point]:
    """A path, and then the way back along its mirror image in x = 0."""
    points = path(half)
    return points + mirrored(points)[::-1]


def rotated(outline: Outline, angle: float) -> list[Point]:
    cos, sin = polar(0, 0, 1, angle)
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in outline]


def clip_area(outline: Outline, window: Outline) -> list[Point]:
    """The part of an area inside a convex, clockwise window (Sutherland and Hodgman)."""
    points = list(outline)
    for edge in pairwise([*window, window[0]]):
        depths = _depths(points, *edge)
        if min(depths, default=0) >= 0:
            continue
        kept = []
        corners = list(zip(points, depths, strict=True))
        for (start, before), (end, after) in pairwise(corners + corners[:1]):
            if before >= 0:
                kept.append(start)
            if before * after < 0:
                kept.append(between(start, end, before / (before - after)))
        points = kept
    return points


def clip_line(line: Outline, window: Outline) -> list[list[Point]]:
    """The pieces of a line inside a convex, clockwise window."""
    pieces = [list(line)]
    for edge in pairwise([*window, window[0]]):
        pieces = [run for piece in pieces for run in _runs_inside(piece, edge)]
    return pieces


def _runs_inside(line: list[Point], edge: tuple[Point, Point]) -> list[list[Point]]:
    depths = _depths(line, *edge)
    runs = [line[:1] if depths[0] >= 0 else []]
    for (start, before), (end, after) in pairwise(zip(line, depths, strict=True)):
        if before * after < 0:
            runs[-1].append(between(start, end, before / (before - after)))
        if after >= 0:
            runs[-1].append(end)
        elif runs[-1]:
            runs.append([])
    return [run for run in runs if len(run) > 1]


def _depths(points: list[Point], start: Point, end: Point) -> list[float]:
    """Positive on the inner side of an edge."""
    (x0, y0), (x1, y1) = start, end
    return [(x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) for x, y in points]
