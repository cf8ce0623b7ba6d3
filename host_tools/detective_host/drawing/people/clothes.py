"""Shoulders, and what is worn on them. Each outfit takes its main colour."""

from detective_host.drawing import palette
from detective_host.drawing.drawing import Shape
from detective_host.drawing.geometry import Rect, rectangle, symmetric
from detective_host.drawing.palette import CREAM, GOLD, INK, WHITE, Colour
from detective_host.drawing.pen import (
    disc,
    dot,
    flat,
    inked,
    scalloped,
    spaced,
    stroke,
    symmetric_shape,
    with_mirror,
)
from detective_host.drawing.people.face import shadow_of

_SHOULDER = "Q 17 97 34 101 Q 45 104 47 122 L 0 122"


def neck(skin: Colour, half_width: float) -> list[Shape]:
    x = half_width
    return [
        symmetric_shape(
            f"M 0 77 L {x} 77 L {x} 90 Q {x + 1} 98 32 102 Q 43 105 45 122 L 0 122", skin
        ),
        flat(f"M {0.5 - x} 80 L {x - 0.5} 80 L {x - 0.5} 92 Q 2 98 {0.5 - x} 88", shadow_of(skin)),
    ]


def _top(neckline: float, colour: Colour) -> Shape:
    return symmetric_shape(f"M 0 {neckline} L 11.5 91 {_SHOULDER}", colour)


def _jacket(colour: Colour) -> list[Shape]:
    return with_mirror(
        inked(f"M 12.5 91.5 {_SHOULDER} Q 10 108 12.5 91.5", colour),
        inked("M 12.5 91 L 22 99 L 19 104 L 25 106 L 9 122 L 1 122", palette.tint(colour, 0.2)),
    )


def shirt(colour: Colour) -> list[Shape]:
    collar = inked("M 0 98 L 11 89.5 L 14 93.5 L 9 106", palette.tint(colour, 0.6))
    return [_top(98, colour), *with_mirror(collar)]


def blazer(colour: Colour) -> list[Shape]:
    return shirt(WHITE) + _jacket(colour)


def suit(colour: Colour) -> list[Shape]:
    tie = [
        symmetric_shape("M 0 103 L 2 103 L 5 122 L 0 122", palette.RED),
        symmetric_shape("M 0 98 L 3.4 99 L 2 104 L 0 104", palette.RED),
    ]
    return shirt(WHITE) + tie + _jacket(colour)


def waistcoat(colour: Colour) -> list[Shape]:
    return [
        *shirt(WHITE),
        *with_mirror(inked("M 16 95.5 L 30 100 Q 28 112 33 122 L 2 122", colour)),
    ]


def open_collar(colour: Colour) -> list[Shape]:
    wing = inked("M 11 89 L 16 93 L 29 109 L 13 105 L 0 115 Q 10 100 11 89", CREAM)
    return [_top(115, colour), *with_mirror(wing), stroke("M 0 115 L 0 122")]


def roll_neck(colour: Colour) -> list[Shape]:
    ribs = [stroke(f"M {x} 92 L {x} 98", 0.6, palette.shade(colour, 0.5)) for x in (2, 6, 10)]
    return [
        _top(96, colour),
        symmetric_shape("M 0 89 L 12 86 L 13.5 97 Q 7 101 0 101", palette.tint(colour, 0.15)),
        *with_mirror(*ribs),
    ]


def striped_jersey(colour: Colour) -> list[Shape]:
    stripes = ("M 0 106 Q 14 106 25 100.5", "M 0 112 Q 24 112 38 105", "M 0 118 Q 28 118 43 112")
    return [
        symmetric_shape(f"M 0 101 Q 10 101 12.5 92 {_SHOULDER}", WHITE),
        *with_mirror(*(stroke(stripe, 2.6, colour) for stripe in stripes)),
    ]


def singlet(colour: Colour) -> list[Shape]:
    return [
        symmetric_shape("M 0 108 Q 14 108 16 96 L 26 100 Q 25 114 32 122 L 0 122", WHITE),
        flat(symmetric("M 0 110.5 Q 15 110.5 18 98 L 23.5 100 Q 23 114 29 122 L 0 122"), colour),
    ]


def gown(colour: Colour) -> list[Shape]:
    return [
        symmetric_shape(
            "M 0 119 Q 10 110 19 111 L 21 98.5 L 26 100.5 Q 27 114 33 122 L 0 122", colour
        ),
        *with_mirror(stroke("M 4 102 Q 9 100 14 101", 0.6)),
    ]


def blouse(colour: Colour) -> list[Shape]:
    return [
        _top(100, colour),
        *with_mirror(inked("M 0 100 L 10 91 C 24 96 14 116 0 100", WHITE)),
        *(disc(0, y, 1.3, WHITE) for y in (109, 116)),
    ]


def fur(colour: Colour) -> list[Shape]:
    stole = scalloped("M 7 124 Q 18 108 15 94 C 30 90 48 102 48 124", 6)
    tufts = (
        stroke(f"M {x} {y} L {x + 1} {y + 4}", 0.6) for x, y in ((23, 100), (22, 111), (33, 106))
    )
    return [*gown(colour), *with_mirror(inked(stole, WHITE), *tufts)]


def trench_coat(colour: Colour) -> list[Shape]:
    collar = inked("M 12 88 L 21 84 L 28 100 L 21 103 L 26 109 L 8 122 L 1 122", colour)
    return [*suit(colour), *with_mirror(collar)]


def bow_tie(colour: Colour) -> list[Shape]:
    """Edged in white, to stand out from any coat."""
    wings = symmetric("M 0 101.4 L 11.5 96.6 Q 13 102.4 11.5 108.2 L 0 103.4")
    return [
        stroke([*wings, wings[0]], 3, WHITE),
        inked(wings, colour),
        inked(rectangle(Rect(-2.3, 99.6, 4.6, 5.6), 1.2), colour),
        *with_mirror(
            dot(8.6, 100.6, 0.8, WHITE), dot(8.6, 104.4, 0.8, WHITE), dot(5.4, 102.4, 0.8, WHITE)
        ),
    ]


def pearls() -> list[Shape]:
    return [
        shape
        for x, y in spaced("M -10.5 93 C -9 108 9 108 10.5 93", 3.7)
        for shape in (dot(x, y, 2.2, INK), dot(x, y, 1.6, WHITE))
    ]


def medallion() -> list[Shape]:
    return [stroke("M -9 95 Q -5 103 0 105 Q 5 103 9 95", 0.9), disc(0, 107, 3, GOLD)]
