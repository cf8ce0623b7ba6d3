"""A tool of each suspect's trade, within 13 of the origin."""

from detective_host.drawing.drawing import Shape, area
from detective_host.drawing.geometry import arc, circle, ellipse, polar, star
from detective_host.drawing.palette import (
    BLUE,
    BROWN,
    GOLD,
    GREEN,
    GREY,
    INK,
    OLIVE,
    ORANGE,
    PINK,
    RED,
    SILVER,
    TAN,
    TEAL,
    WHITE,
    YELLOW,
    tint,
)
from detective_host.drawing.pen import (
    disc,
    dot,
    flat,
    inked,
    moved,
    outlined_line,
    ring,
    rounded_box,
    stroke,
    symmetric_shape,
    turned,
    with_mirror,
)


def _stem() -> list[Shape]:
    return [stroke("M 0 1 L 0 10", 1.4), stroke("M -5 10.5 L 5 10.5", 1.6)]


def cocktail() -> list[Shape]:
    glass = symmetric_shape("M 0 -8 L 9.5 -8 L 0 3", tint(TEAL, 0.7))
    return [*_stem(), glass, stroke("M -1.5 -2 L 5 -12", 0.8), disc(0, -4.2, 1.9, OLIVE)]


def money_bag() -> list[Shape]:
    return [
        symmetric_shape("M 0 -10 L 5 -11.5 L 3 -6 C 13 1 12 11 0 11", TAN),
        stroke("M -3.6 -6 L 3.6 -6", 1.8),
        stroke("M 3 0 C -5 -4 -5 2.5 0 3 C 5 3.5 5 10 -3 6.4", 1.3),
        stroke("M 0 -3 L 0 9.2", 0.9),
    ]


def fan() -> list[Shape]:
    ribs = (stroke([(0, 8), polar(0, 8, 16, angle)], 0.7) for angle in range(222, 320, 16))
    return [inked([(0, 8), *arc(0, 8, 16, 16, 222, 318)], RED), *ribs, disc(0, 8, 1.5, GOLD)]


def boxing_glove() -> list[Shape]:
    glove = [
        inked("M -5 5 C -12 -14 12 -17 7 5", RED),
        inked("M -4 5 C -14 2 -11 -7 -5 -3 Q -3 -1 -3 1", RED),
        rounded_box(-5.5, 5, 13, 6, WHITE),
        stroke("M 0 -8 Q 4 -8 4.6 -4", 1, WHITE),
    ]
    return turned(glove, 15)


def badge() -> list[Shape]:
    shield = symmetric_shape("M 0 -12 Q 4 -8 9 -9 C 11 2 8 8 0 12", YELLOW)
    return [shield, flat(star(0, -0.3, 6.2), INK)]


def clapperboard() -> list[Shape]:
    bars = (flat(f"M {x} -4 L {x + 2.5} -4 L {x + 1} 0 L {x - 1.5} 0", INK) for x in (3, 8.5, 14))
    clapper = turned([rounded_box(0, -4, 18, 4, WHITE), *bars], -18)
    chalk = (stroke(f"M -6 {y} L {x} {y}", 0.9, WHITE) for x, y in ((6, 2), (2, 5.5)))
    return [rounded_box(-9, -2, 18, 11, INK), *chalk, *moved(clapper, -9, -2)]


def anchor() -> list[Shape]:
    return [
        area(circle(0, -9, 2.3), None, 1.5),
        *(stroke(part, 2) for part in ("M 0 -6.5 L 0 10", "M -5 -3.5 L 5 -3.5")),
        *with_mirror(stroke("M 0 10.5 Q 7 9.5 8.5 3", 2), flat("M 9.5 -0.5 L 11 5.5 L 5.5 4", INK)),
    ]


def basketball() -> list[Shape]:
    seams = ("M 0 -11 L 0 11", "M -11 0 L 11 0", "M 7.6 -8 Q 1 0 7.6 8")
    return turned(
        [disc(0, 0, 11, ORANGE), *with_mirror(*(stroke(seam, 0.9) for seam in seams))], 20
    )


def guitar() -> list[Shape]:
    parts = [
        symmetric_shape("M 0 -2 C 7 -3 5 2 4.4 3.4 C 9 8 7 13 0 13", ORANGE),
        stroke("M 0 2 L 0 -10", 2.2),
        rounded_box(-1.7, -13.5, 3.4, 4.4, BROWN),
        dot(0, 4, 2),
        stroke("M -2.4 9 L 2.4 9", 1.2),
    ]
    return turned(parts, 38)


def cloche() -> list[Shape]:
    return [
        disc(0, -7.5, 1.7, SILVER),
        inked(arc(0, 4.5, 10, 10.5, 180, 360), SILVER),
        stroke(arc(0, 4.5, 7, 7.5, 200, 250), 1.2, WHITE),
        rounded_box(-12, 4.5, 24, 2.4, WHITE),
    ]


def keys() -> list[Shape]:
    key = [
        *outlined_line("M 0 7 L 0 17 L 3 17 L 0 17 L 0 14 L 2.4 14", 1.2, YELLOW),
        *ring(0, 5, 2.4, 1.2, YELLOW),
    ]
    bunch = [area(circle(0, 0, 4.6), None, 1.2), *turned(key, 34), *turned(key, -24)]
    return moved(bunch, 0, -7)


def typewriter() -> list[Shape]:
    caps = (dot(x, y, 0.85, WHITE) for y in (3.4, 6.4) for x in (-6, -3, 0, 3, 6))
    return [
        rounded_box(-5.5, -11, 11, 9, WHITE),
        *(stroke(f"M -3 {y} L 3 {y}", 0.6) for y in (-8.4, -6.2)),
        rounded_box(-11, -3.6, 22, 3, GREY),
        symmetric_shape("M 0 -0.6 L 8 -0.6 L 10 8.8 L 0 8.8", TEAL),
        *caps,
    ]


def music_notes() -> list[Shape]:
    return [
        *(flat(ellipse(x, y, 3.6, 2.8), INK) for x, y in ((-6, 7), (5, 5))),
        stroke("M -3.1 7 L -3.1 -7 L 7.9 -9 L 7.9 5", 1.4),
        flat("M -3.1 -7 L 7.9 -9 L 7.9 -5 L -3.1 -3", INK),
    ]


def diamond() -> list[Shape]:
    return [
        symmetric_shape("M 0 -7.5 L 6 -7.5 L 11 -2 L 0 11", tint(BLUE, 0.75)),
        *with_mirror(stroke("M 11 -2 L 0 -2", 0.7), stroke("M 0 11 L 4.4 -2 L 0 -7.5", 0.7)),
        *with_mirror(stroke("M 4.4 -2 L 6 -7.5", 0.7)),
    ]


def stage_mask() -> list[Shape]:
    mask = [
        symmetric_shape("M 0 -8.5 Q 5 -8.5 8.5 -10.5 C 11 2 6 11.5 0 11.5", YELLOW),
        *with_mirror(flat("M 1.8 -2 Q 4.4 -6.4 7 -2 Q 4.4 -3.2 1.8 -2", INK)),
        flat("M -5 2.5 Q 0 4.5 5 2.5 C 4 9.5 -4 9.5 -5 2.5", INK),
    ]
    return turned(mask, -12)


def calculator() -> list[Shape]:
    buttons = (dot(x, y, 1.25, WHITE) for y in (-0.5, 3.3, 7.1) for x in (-4, 0, 4))
    return [
        rounded_box(-7.5, -10.5, 15, 21, GREY),
        rounded_box(-5.2, -8, 10.4, 4.4, tint(GREEN, 0.7)),
        *buttons,
    ]


def notebook() -> list[Shape]:
    return [
        rounded_box(-8.5, -9, 14, 19, WHITE),
        *(stroke(f"M {x} -10.6 L {x} -7.4", 1) for x in (-5.5, -1.5, 2.5)),
        *(stroke(f"M -6 {y} L 2 {y}", 0.6) for y in (-3.5, 0, 3.5)),
        *outlined_line("M 10 -6 L 4 4", 1.8, PINK),
        flat("M 2.4 3.4 L 5.4 5.2 L 1.6 8.2", INK),
    ]


def microphone() -> list[Shape]:
    parts = [
        symmetric_shape("M 0 -2 L 2.6 -2 L 1.7 12.5 L 0 12.5", INK),
        disc(0, -7, 5.2, SILVER),
        *(stroke(f"M -4.4 {y} L 4.4 {y}", 0.6) for y in (-9, -7, -5)),
        rounded_box(-4.4, -1.6, 8.8, 5.4, RED),
    ]
    return turned(parts, 25)


def record() -> list[Shape]:
    grooves = (
        stroke(arc(0, 0, radius, radius, start, start + 60), 0.6, WHITE)
        for radius in (6.6, 9)
        for start in (20, 200)
    )
    return [dot(0, 0, 11.5), *grooves, dot(0, 0, 4.2, ORANGE), dot(0, 0, 0.9)]


def coffee() -> list[Shape]:
    return [
        area(circle(7.4, 2, 3), None, 1.4),
        inked("M -8 -2.5 L 6.5 -2.5 C 7 12 -8.5 12 -8 -2.5", WHITE),
        stroke("M -7.2 0.6 L 5.8 0.6", 1.4, RED),
        stroke("M -9 9 L 8 9", 1.6),
        *(stroke(f"M {x} -5 C {x - 3} -8 {x + 3} -8 {x} -11", 0.9) for x in (-3.5, 1.5)),
    ]
