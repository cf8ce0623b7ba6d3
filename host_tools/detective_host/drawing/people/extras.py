"""Hats, spectacles, jewellery and marks."""

from detective_host.drawing import palette
from detective_host.drawing.drawing import Shape, area
from detective_host.drawing.geometry import Rect, arc, circle, ellipse, path, rectangle, star
from detective_host.drawing.palette import CREAM, GOLD, INK, RED, WHITE, YELLOW, Colour
from detective_host.drawing.pen import (
    disc,
    dot,
    flat,
    inked,
    outlined_line,
    ring,
    scalloped,
    spaced,
    stroke,
    symmetric_shape,
    with_mirror,
)


def fedora(colour: Colour) -> list[Shape]:
    return [
        inked("M -24 33 Q -23 12 -14 7 Q -2 13 12 6 Q 23 11 25 31", colour),
        inked("M -23.5 24 Q 0 28 24 22 L 25 32 L -24 34", INK),
        inked("M -40 36 Q -32 28 -22 31 Q 0 34 24 28 Q 35 24 41 29 C 30 43 -20 44 -40 36", colour),
        stroke("M -9 13 Q -11 18 -10 22", 0.8),
    ]


def cordovan_hat(colour: Colour) -> list[Shape]:
    return [
        inked(ellipse(0, 31, 42, 5.5), colour),
        symmetric_shape("M 0 10 Q 14 10 20.5 12 L 23 30 Q 10 33 0 33", colour),
        symmetric_shape("M 0 27 Q 10 27 22.3 24.5 L 23 30 Q 10 33 0 33", RED),
    ]


def watch_cap(colour: Colour) -> list[Shape]:
    ribs = (
        stroke(f"M {x} {28 + x * x / 190} L {x} {35 + x * x / 190}", 0.7) for x in range(2, 25, 4)
    )
    return [
        symmetric_shape("M 0 10 C 16 10 25 20 25 33 L 0 33", colour),
        symmetric_shape(
            "M 0 26 Q 16 26 26.5 30 L 26.5 41 Q 16 37 0 37", palette.tint(colour, 0.18)
        ),
        *with_mirror(*ribs),
    ]


def police_cap(colour: Colour) -> list[Shape]:
    return [
        symmetric_shape("M 0 7 L 17 10 L 32 20 L 25 31 L 0 31", colour),
        symmetric_shape("M 0 27 L 25 28 L 25 36 L 0 36", palette.shade(colour, 0.4)),
        symmetric_shape("M 0 33 Q 16 33 25.5 36 Q 18 42.5 0 42.5", INK),
        stroke("M -23 34 Q 0 30.5 23 34", 1.2, GOLD),
        symmetric_shape("M 0 13 Q 3 15 5 14.5 Q 6 23 0 26 ", YELLOW),
    ]


def beret(colour: Colour) -> list[Shape]:
    return [
        stroke("M 3 14 L 5 8", 2),
        inked("M -24 35 C -34 18 -6 10 12 13 C 36 16 42 34 25 36 Q 0 26 -24 35", colour),
    ]


def plumed_hat(colour: Colour) -> list[Shape]:
    return [
        inked(scalloped("M 14 26 C 12 8 28 2 44 5 C 40 18 28 24 14 26", 5), WHITE),
        stroke("M 16 24 Q 26 10 40 7", 0.7),
        inked("M -23 31 C -26 8 14 3 21 24", colour),
        inked("M -23 26 Q 0 26 19 19 L 22 26 L -23 33", CREAM),
        inked("M -44 42 Q -38 30 -22 31 Q 4 30 22 24 Q 36 21 43 26 C 30 38 -16 42 -44 42", colour),
    ]


def waitress_cap() -> list[Shape]:
    crest = scalloped("M -16 22 C -16 6 16 6 16 22", 5.5)
    return [inked(crest + path("M 16 22 Q 0 16 -16 22"), WHITE)]


def headband(colour: Colour) -> list[Shape]:
    return [
        symmetric_shape("M 0 29.5 Q 14 29.5 24.5 34 L 25 40.5 Q 14 36 0 36", WHITE),
        stroke("M -24 37.2 Q -14 32.8 0 32.8 Q 14 32.8 24 37.2", 2, colour),
    ]


def headscarf(colour: Colour) -> list[Shape]:
    spots = spaced("M -22 31 C -14 16 14 16 22 31", 8)
    return [
        *with_mirror(inked("M 0 16 C 4 2 20 2 17 9 Q 12 16 0 16", colour)),
        symmetric_shape("M 0 14 C 20 13 32 26 27 43 Q 18 26 0 26", colour),
        disc(0, 16, 3.4, colour),
        *(dot(x, y + 1, 1.3, WHITE) for x, y in spots),
    ]


def tiara() -> list[Shape]:
    return [symmetric_shape("M 0 15 L 4 23 L 8.5 19 L 11 25 L 16 23 L 17 30 Q 8 27 0 27", YELLOW)]


def flower(x: float, y: float, colour: Colour) -> list[Shape]:
    return [inked(scalloped(arc(x, y, 5.5, 5.5, 0, 360), 6), colour), disc(x, y, 2.3, YELLOW)]


def daisy_chain() -> list[Shape]:
    daisies = spaced("M -24 36 Q 0 20 24 36", 12.5)
    return [s.placed(x, y, 0.68) for x, y in daisies for s in flower(0, 0, WHITE)]


def _spectacles(rim: list[tuple[float, float]], width: float, colour: Colour) -> list[Shape]:
    arms = with_mirror(stroke("M 20 48.5 L 25 47.5", width, colour))
    bridge = stroke("M -2.5 49.5 Q 0 47.5 2.5 49.5", width, colour)
    return [*arms, bridge, *with_mirror(area(rim, None, width, colour))]


def horn_rims(colour: Colour) -> list[Shape]:
    return _spectacles(rectangle(Rect(2.4, 43.6, 18, 15), 5), 2, colour)


def wire_rims() -> list[Shape]:
    return _spectacles(circle(11, 51.5, 8.4), 1, INK)


def cat_eye_rims(colour: Colour) -> list[Shape]:
    rim = path("M 2.6 50 C 4 44 16 46 23 43 C 22 60 3 61 2.6 50")
    return _spectacles(rim, 1.7, colour)


def sunglasses() -> list[Shape]:
    lens = path("M 2.4 47 Q 11 44 20 46.5 C 23 62 4 62 2.4 47")
    return [
        *_spectacles(lens, 1.2, INK),
        *with_mirror(flat(lens, palette.shade(palette.PLUM, 0.55))),
        *(stroke(f"M {x} 54 L {x + 4} 48.5", 1, WHITE) for x in (-16, 8)),
    ]


def monocle() -> list[Shape]:
    return [stroke("M -17 56 Q -30 76 -22 100", 0.6), *ring(-10.5, 51.5, 7.4, 0.8, GOLD)]


def hoop() -> list[Shape]:
    """An earring, on the ear to the viewer's left."""
    return ring(-27.5, 69, 5.2, 2.1, YELLOW)


def hoops() -> list[Shape]:
    return with_mirror(*ring(26, 69, 5, 1.1, YELLOW))


def ear_drops(colour: Colour) -> list[Shape]:
    return with_mirror(inked("M 25.5 63 L 28.5 70 L 25.5 74 L 22.5 70", colour))


def tattoo() -> list[Shape]:
    outline = star(-15.5, 65.5, 6)
    return [area(outline, None, 1.2, CREAM), flat(outline, palette.NAVY)]


def scar() -> list[Shape]:
    stitches = spaced("M 19.4 60.6 L 14.6 69.4", 4.6)
    return [
        *outlined_line("M 20.5 58.5 L 13.5 71.5", 0.3, RED),
        *(stroke([(x - 2.6, y - 1.4), (x + 2.6, y + 1.4)]) for x, y in stitches),
    ]


def beauty_spot() -> list[Shape]:
    return [dot(-12, 70, 0.9)]


def freckles() -> list[Shape]:
    spots = ((10, 61), (13.5, 60), (16, 62.5), (12.5, 63.5))
    return with_mirror(*(dot(x, y, 0.55, palette.BROWN) for x, y in spots))


def laugh_lines() -> list[Shape]:
    return with_mirror(stroke("M 8 66 Q 12.5 70 13 76", 0.6))


def stubble() -> list[Shape]:
    rows = ("M -19 70 C -16 91 16 91 19 70", "M -15 71 C -13 87 13 87 15 71")
    return [dot(x, y, 0.42) for row in rows for x, y in spaced(row, 3)]


def cigar() -> list[Shape]:
    return [
        stroke("M -25 77 C -32 72 -26 68 -32 62", 1, WHITE),
        *outlined_line("M -7 76 L -22 80.5", 2.6, palette.BROWN),
        stroke("M -21 80.2 L -22 80.5", 2.6, palette.ORANGE),
    ]
