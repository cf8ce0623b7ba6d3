"""Tokens, figures and pawns, and the signs of the special spaces."""

from functools import cache

from detective.games.suspect.phrases import LABORATORY, REMOTE_CALL, TAIL
from detective_host.drawing import palette
from detective_host.drawing.drawing import Drawing, Item, Shape, area
from detective_host.drawing.fonts import Font
from detective_host.drawing.geometry import arc, circle, polar
from detective_host.drawing.lettering import centred
from detective_host.drawing.palette import INK, WHITE, Colour
from detective_host.drawing.pen import (
    disc,
    dot,
    inked,
    moved,
    rounded_box,
    stroke,
    symmetric_shape,
    turned,
    with_mirror,
)
from detective_host.games.suspect import words

_TOKEN_RADIUS = 20


def _microscope() -> list[Shape]:
    tube = [
        rounded_box(-2.2, -10, 4.4, 11, WHITE),
        rounded_box(-3, -12, 6, 2.6, INK),
        rounded_box(-1.2, 1, 2.4, 2, INK),
    ]
    return [
        stroke("M 1 -5 C 10 -3 10 8 1 9.5", 2.6),
        *moved(turned(tube, 22), -2, 0),
        stroke("M -8 5.4 L 1 5.4", 1.6),
        rounded_box(-8, 9, 16, 2.4, INK),
    ]


def _radio() -> list[Shape]:
    waves = (arc(-4, -9, 4, 4, start, start + 70) for start in (-35, 145))
    return [
        stroke("M -4 -2 L -4 -9", 1.3),
        dot(-4, -9, 1.4),
        *(stroke(wave) for wave in waves),
        rounded_box(-9.5, -2.5, 19, 13, INK),
        dot(-3.8, 4, 3.8, WHITE),
        dot(-3.8, 4, 1.4),
        *(stroke(f"M 2.8 {y} L 7 {y}", 1.2, WHITE) for y in (1, 4, 7)),
    ]


def _magnifying_glass() -> list[Shape]:
    return [
        stroke("M 3 3 L 9.5 9.5", 3.8),
        area(circle(-2.5, -2.5, 7.2), WHITE, 2.2),
        stroke(arc(-2.5, -2.5, 4.2, 4.2, 180, 260), 1),
    ]


_SIGNS = {LABORATORY: _microscope, REMOTE_CALL: _radio, TAIL: _magnifying_glass}


@cache
def special_sign(number: int) -> Drawing:
    """The sign of a special space, 26 square."""
    return Drawing(26, 26, tuple(moved(_SIGNS[number](), 13, 13)))


def _token(title: str, colour: Colour, picture: list[Shape]) -> Drawing:
    items: list[Item] = [
        disc(0, 0, _TOKEN_RADIUS - 0.6, colour),
        *moved(picture, 0, -5),
        centred(title, (0, 9), 4.9, Font.HEADLINE, palette.legible_on(colour)),
    ]
    size = 2 * _TOKEN_RADIUS
    return Drawing(size, size, tuple(item.placed(_TOKEN_RADIUS, _TOKEN_RADIUS) for item in items))


@cache
def siren_token() -> Drawing:
    rays = (
        stroke([polar(0, 1, 9, angle), polar(0, 1, 12.5, angle)], 1.3, WHITE)
        for angle in range(180, 361, 30)
    )
    lamp = [
        *rays,
        symmetric_shape("M 0 -5.5 C 6 -5.5 6 0 6.4 6 L 0 6", palette.tint(palette.RED, 0.25)),
        stroke("M -3.4 3 Q -3.6 -2 -1 -2.8", 1.1, WHITE),
        rounded_box(-8.5, 6, 17, 3.2, WHITE),
    ]
    return _token("SIREN", palette.BLUE, lamp)


@cache
def investigation_token() -> Drawing:
    ridges = ((1.2, 100, 400), (3.3, 130, 430), (5.4, 100, 290), (5.4, 312, 425), (7.5, 140, 400))
    fingerprint = [stroke(arc(0, 0, r, r + 2, start, end), 1.15) for r, start, end in ridges]
    return _token("INVESTIGATION", palette.YELLOW, fingerprint)


@cache
def pawn(seat: int) -> Drawing:
    """A disc, 20 across, with the detective's initial. Seats count from 0."""
    name, colour = words.DETECTIVES[seat]
    initial = centred(name[0], (10, 10), 12, Font.BOLD, palette.legible_on(colour))
    return Drawing(20, 20, (disc(10, 10, 9.4, WHITE), dot(10, 10, 7.9, colour), initial))


@cache
def detective_figure(seat: int) -> Drawing:
    """A detective in a trench coat, 28 wide and 56 high."""
    name, colour = words.DETECTIVES[seat]
    light = palette.tint(colour, 0.4)
    items: list[Item] = [
        *with_mirror(inked("M 1.5 46 L 6 46 L 6 52 Q 10 52.5 10 55 L 1.5 55", INK)),
        symmetric_shape("M 0 19 L 10 21 Q 13.5 28 13 35 L 9 38 L 11.5 48 L 0 48", colour),
        disc(0, 13.5, 5.6, palette.tint(palette.TAN, 0.5)),
        *with_mirror(dot(2.2, 13.4, 0.9), inked("M 0 22 L 7.5 15 L 9 21.5 L 3 26", light)),
        symmetric_shape("M 0 2.4 L 4 1 Q 6.4 3 6.6 9 L 0 9", colour),
        stroke("M -6 7.4 L 6 7.4", 1.8),
        symmetric_shape("M 0 8.8 L 11 8.6 Q 7 11.6 0 11.4", light),
        disc(0, 36, 7, WHITE),
        centred(name[0], (0, 36), 10.5),
    ]
    return Drawing(28, 56, tuple(item.placed(14, 0) for item in items))
