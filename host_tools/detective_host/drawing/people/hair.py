"""Hairstyles and whiskers."""

from collections.abc import Sequence
from typing import NamedTuple

from detective_host.drawing import palette
from detective_host.drawing.drawing import Shape
from detective_host.drawing.geometry import arc, circle, ellipse, mirrored, path, polar, symmetric
from detective_host.drawing.palette import Colour
from detective_host.drawing.pen import (
    Path,
    flat,
    inked,
    scalloped,
    stroke,
    symmetric_shape,
    with_mirror,
)

BLACK = (48, 42, 52)
DARK = (84, 54, 40)
CHESTNUT = (140, 84, 46)
GINGER = (206, 98, 42)
BLOND = (240, 200, 104)
PLATINUM = (250, 236, 190)
GREY = (176, 174, 178)
SNOW = (238, 236, 234)


class Style(NamedTuple):
    """The outlines that make up one hairstyle."""

    front: Sequence[Path]
    strands: Sequence[Path] = ()
    behind: Sequence[Path] = ()
    """What the head and shoulders hide in part."""


def _pair(*halves: str) -> list[Path]:
    return [*halves, *(mirrored(path(half)) for half in halves)]


def _curls(*centres: tuple[float, float]) -> list[Path]:
    return [arc(x, y, 2.6, 2.6, 40 * x, 40 * x + 250) for x, y in centres]


_HAIRLINE = "Q 20 32 0 32 Q -20 32 -24 48"

PARTED = Style(
    [
        "M -24 52 C -30 36 -26 20 -13 17 C -4 9 20 10 26 26 Q 29 38 24 52 L 21.5 41 L 19 35"
        " Q 2 38 -11 27 Q -15 35 -21 39"
    ],
    [
        "M -11 27 L -13 18",
        "M -8 24 Q 6 32 21 30",
        "M -8 19 Q 8 18 20 24",
        "M -16 23 Q -21 27 -23 35",
    ],
)
CURLY = Style(
    [scalloped(f"M -24 48 C -38 22 -18 12 0 12 C 18 12 38 22 24 48 {_HAIRLINE}", 8.5)],
    _curls((-21, 29), (-13, 20), (-6, 27), (1, 17), (8, 26), (15, 19), (22, 30)),
)
SPIKY = Style(
    [
        symmetric(
            "M 0 7 L 5 18 L 12 8.5 L 14 20 L 24 13 L 22 25 L 32 22 L 26 33 L 33 35 L 25.5 41"
            " L 24 51 L 21 38 L 17 32 L 13.5 36 L 9 30 L 4.5 35.5 L 0 30"
        )
    ],
    ["M 0 15 L 0 25", *_pair("M 10.5 17 L 8 26", "M 19 21 L 16 28")],
)
LONG_PARTED = PARTED._replace(
    behind=[symmetric("M 0 18 C 30 14 31 44 32 66 Q 33 80 37 88 Q 24 96 0 88")]
)
LONG_CURLY = CURLY._replace(
    behind=[scalloped("M -12 88 C -44 92 -36 48 -26 32 L 26 32 C 36 48 44 92 12 88", 9)]
)
LONG_SPIKY = SPIKY._replace(
    behind=[
        symmetric("M 0 30 L 26 36 L 37 49 L 30 52 L 38 66 L 29 66 L 34 81 L 24 77 L 23 90 L 0 80")
    ]
)
SLICK = Style(
    [symmetric("M 0 15 C 18 14 29 26 24.5 53 L 22 53 L 21 40 Q 18 36 18 30 Q 8 28 0 33")],
    ["M 0 29 L 0 18", *_pair("M 7 26 Q 8 21 6 18", "M 14 26 Q 15 22 13 20")],
)
BALDING = Style(_pair("M 19.5 31 Q 31 34 26 51 L 22.5 54 Q 23 42 19.5 31"))
CROP = Style(
    [symmetric("M 0 17 C 18 17 27 26 24.5 54 L 22 54 L 20.5 40 L 18 32 Q 8 30 0 30.5")],
)
SIDEBURNS = Style(_pair("M 19 32 L 26 32 Q 26 50 24 67 L 17.5 68 Q 22 52 19 32"))
QUIFF = Style(
    [
        "M -24 55 C -28 40 -28 24 -17 18 C -12 4 14 4 24 14 Q 27 19 24 24 Q 28 40 24 55 L 21.5 55"
        " Q 22 42 18 33 Q 4 28 -6 33 Q -12 33 -17 31 Q -22 42 -21.5 55"
    ],
    ["M -12 28 C -12 14 4 10 16 14", "M -4 28 C -2 20 10 17 20 21"],
)
AFRO = Style(
    [symmetric("M 0 19 C 18 19 27 28 24.5 52 L 22.5 52 Q 22 31 0 31")],
    _curls((-26, 27), (-15, 14), (0, 11), (15, 14), (26, 27)),
    [scalloped(arc(0, 37, 35, 31, 0, 360), 6.5)],
)
SHAG = Style(
    [
        symmetric(
            "M 0 15 C 24 10 32 34 30 56 L 34 68 L 28 66 L 29 78 Q 20 66 20.5 42 L 16 37 L 15 41"
            " L 9 35 L 6 40 L 0 30"
        )
    ],
    _pair("M 3 20 Q 18 20 24 38", "M 25 46 Q 25 56 27 62"),
    [symmetric("M 0 30 L 28 40 L 37 82 L 32 81 L 37 97 L 0 100")],
)
BOB = Style(
    [symmetric("M 0 15 C 26 14 33 40 31 66 Q 30 78 19 80 Q 23 60 20 40 Q 10 38.5 0 38.5")],
    _pair("M 6 21 Q 9 28 9 35", "M 17 23 Q 28 40 26 68"),
    [symmetric("M 0 30 L 28 50 Q 30 84 0 82")],
)
_SWEPT_BACK = symmetric("M 0 17 C 20 15 30 30 24.5 53 Q 21 36 0 28")
BUN = Style(
    [_SWEPT_BACK],
    ["M 0 28 L 0 19", *_pair("M 4 23 Q 18 26 23 38")],
    [circle(0, 14, 10.5)],
)
PONYTAIL = BUN._replace(
    behind=["M 12 20 C 34 6 44 34 37 56 Q 34 70 40 82 C 24 78 24 58 24 44"],
)
BEEHIVE = Style(
    [
        "M -24.5 53 C -33 34 -26 3 0 3 C 26 3 33 34 24.5 53 Q 22 42 19 37 Q 2 38 -9 29"
        " Q -21 35 -24.5 53"
    ],
    ["M -17 21 Q 0 26 19 15", "M -12 13 Q 0 16 12 9", "M -6 27 Q 10 32 23 25"],
)
FEATHERED = Style(
    [
        symmetric(
            "M 0 16 C 16 8 32 22 32 38 Q 35 42 39 41 Q 38 50 32 52 Q 36 58 42 57 Q 40 67 31 68"
            " Q 34 74 39 75 Q 30 84 23 72 C 20 56 24 38 0 27"
        )
    ],
    _pair("M 4 21 C 22 22 20 44 33 46", "M 24 50 Q 26 62 36 62", "M 25 66 Q 27 76 32 76"),
    [symmetric("M 0 30 L 30 50 Q 36 80 40 92 Q 24 102 0 92")],
)
WAVES = Style(
    [
        "M -9 17 C 8 6 32 18 31 42 C 30 54 38 58 35 70 C 33 80 40 86 35 95 Q 26 102 19 93"
        " C 26 84 18 76 21 64 C 24 52 20 42 10 38 Q -3 35 -9 27 Q -21 35 -24.5 53"
        " C -34 36 -26 17 -9 17"
    ],
    ["M -5 22 C 8 30 28 26 26 52 C 26 62 31 66 28 76 Q 27 84 30 92", "M -13 22 Q -23 27 -25 38"],
    ["M 0 30 L -26 40 C -36 56 -28 62 -34 74 C -38 90 -20 96 0 88 L 26 88 L 26 40"],
)
FLIP = Style(
    [
        "M -7 15 C 20 6 33 30 30 60 Q 31 72 39 68 C 39 86 18 86 21 66 Q 24 50 19 40 Q 2 38 -8 27"
        " C -24 36 -23 52 -21 66 C -18 86 -39 86 -39 68 Q -31 72 -30 60 C -33 34 -26 14 -7 15"
    ],
    ["M -3 21 Q 24 24 26 56 Q 25 76 33 77", "M -13 21 Q -27 30 -26 56 Q -25 76 -33 77"],
    [ellipse(0, 60, 28, 23)],
)
PIXIE = Style(
    [
        "M -24 58 C -32 34 -24 14 0 15 C 24 13 32 34 24 58 L 21 42 Q 15 38 13 31 Q 6 39 -4 40"
        " L -2 35 Q -10 41 -20.5 41"
    ],
    ["M 12 26 Q 4 32 -10 32", "M 8 20 Q -8 20 -19 31"],
)
PERM = Style(
    [scalloped(f"M -24 50 C -42 40 -28 14 0 14 C 28 14 42 40 24 50 L 24 48 {_HAIRLINE}", 6.5)],
    _curls(*(polar(0, 45, 26, angle) for angle in range(190, 360, 20))),
)


def behind(style: Style, colour: Colour) -> list[Shape]:
    shaded = colour if style is AFRO else palette.shade(colour, 0.16)
    return [inked(outline, shaded) for outline in style.behind]


def in_front(style: Style, colour: Colour) -> list[Shape]:
    is_dark = palette.lightness(colour) < 0.3
    sheen = palette.tint(colour, 0.32) if is_dark else palette.shade(colour, 0.42)
    # An afro has no outline where it meets the hair behind.
    paint = flat if style is AFRO else inked
    return [
        *(paint(outline, colour) for outline in style.front),
        *(stroke(strand, 0.85, sheen) for strand in style.strands),
    ]


def pencil_moustache(colour: Colour) -> list[Shape]:
    return with_mirror(
        flat("M 1 69.6 Q 6 69.2 10.5 72.6 Q 5 72 1 71.8", palette.shade(colour, 0.4))
    )


def walrus_moustache(colour: Colour) -> list[Shape]:
    return [symmetric_shape("M 0 68.5 C 8 65.5 14 71 14 77.5 Q 7 76.5 0 73.5", colour)]


def handlebar_moustache(colour: Colour) -> list[Shape]:
    return [symmetric_shape("M 0 69 C 6 65 10 74 16 67.5 C 16 76 5 75 0 72", colour)]


def horseshoe_moustache(colour: Colour) -> list[Shape]:
    return [symmetric_shape("M 0 69 C 12 66.5 14 72 13.5 84 L 10 85 C 10.5 74 9 72 0 72.5", colour)]


def goatee(colour: Colour) -> list[Shape]:
    return [
        symmetric_shape("M 0 82.5 Q 5 82.5 7.5 81 Q 8 92 0 96", colour),
        *pencil_moustache(colour),
    ]


def beard(colour: Colour) -> list[Shape]:
    """A beard that leaves the cheeks and mouth visible, because they may be clues."""
    edge = scalloped("M 25 63 C 30 84 16 96.5 0 96.5 C -16 96.5 -30 84 -25 63", 7)
    inner = path("M -24.5 63 Q -22 73 -15.5 74 C -14 87 14 87 15.5 74 Q 22 73 24.5 63")
    tufts = [
        "M 0 88 L 0 93",
        *_pair("M 8 87 L 7.5 92", "M 15.5 82 L 14.5 88", "M 21.5 76 L 20.5 82"),
    ]
    return in_front(Style([edge + inner], tufts), colour)
