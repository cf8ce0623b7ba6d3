"""Heads, eyes, noses and mouths. A feature keeps to its own band, so that sketch tiles stack."""

from typing import NamedTuple

from detective_host.drawing import palette
from detective_host.drawing.drawing import Shape, area, cropped
from detective_host.drawing.geometry import circle, ellipse, path, symmetric
from detective_host.drawing.palette import INK, WHITE, Colour
from detective_host.drawing.pen import WEIGHT, dot, flat, inked, moved, stroke, with_mirror

# Even the darkest leaves the ink of the features clear in black and white.
FAIR = (253, 222, 198)
PEACH = (246, 202, 166)
HONEY = (232, 184, 136)
BRONZE = (204, 148, 102)
UMBER = (166, 112, 76)

# Jaws, from the right ear to the chin.
OVAL = "C 24 72 15 88 0 88"
ROUND = "C 28 74 17 88 0 88"
SQUARE = "L 23.5 70 Q 22 82 12 87 Q 7 89 0 89"
HEART = "C 25 66 19 78 7 86 Q 4 88 0 88"
LONG = "C 23 68 20 91 0 91"
HEAVY = "C 25 58 29 68 25 78 C 21 87 10 90 0 90"

_SKULL = "M 0 21 C 15 21 24 30 24 48"
_EYE_X, _EYE_Y = 10.5, 51


def shadow_of(skin: Colour) -> Colour:
    return palette.mix(skin, (112, 52, 52), 0.24)


def lipstick_for(skin: Colour) -> Colour:
    return palette.mix((110, 24, 44), (214, 60, 66), palette.lightness(skin) ** 3)


def head(jaw: str, skin: Colour) -> list[Shape]:
    """The head, lit from the left."""
    outline = symmetric(f"{_SKULL} {jaw}")
    return [
        *with_mirror(
            inked("M 22 51 C 31 43 32 61 23 65", skin),
            stroke("M 25.5 53 Q 28 52 26 59", 0.7),
        ),
        flat(outline, shadow_of(skin)),
        flat([(x * 0.78 if x > 0 else x, y) for x, y in outline], skin),
        area(outline, None, WEIGHT),
    ]


class Eyes(NamedTuple):
    """The shape of a pair of eyes, given as the right eye about its own centre."""

    upper_lid: str
    lower_lid: str
    brow: str
    iris: float = 2.7
    creases: tuple[str, ...] = ()


_ALMOND = ("M -5.5 1 C -3 -3.8 3 -3.8 5.5 0.3", "C 3 3.2 -3 3.2 -5.5 1")
CALM = Eyes(*_ALMOND, "M -5.5 -6 Q 1 -9 7 -5.5")
ARCH = Eyes(*_ALMOND, "M -5.5 -5.5 Q 3 -11 7.5 -5.5")
STERN = Eyes(*_ALMOND, "M -6.5 -3.8 L 3 -7 L 7.5 -5.5", creases=("M -3 4.6 Q 1 5.8 4.5 3.6",))
MERRY = Eyes(*_ALMOND, "M -5.5 -7.5 Q 1 -9.5 7 -5", creases=("M 7 1 L 9.5 0", "M 7 2.4 L 9.2 3.4"))
WIDE = Eyes(
    "M -5.4 0 C -5.4 -7 5.4 -7 5.4 0", "C 5.4 7 -5.4 7 -5.4 0", "M -5 -7.4 Q 0 -10.4 5.5 -7.2", 2.3
)
NARROW = Eyes("M -6.5 0.2 L 6.5 -0.8", "Q 1 3.6 -6.5 0.2", "M -7.5 -2.2 L 7.5 -6", 2.2)
SLEEPY = Eyes(
    "M -5.8 0.4 L 5.8 1",
    "C 4 5 -4 5 -5.8 0.4",
    "M -5.5 -8.2 Q 2 -8.4 7.5 -4.6",
    creases=("M -5.8 0.4 C -5 -6 5 -6 5.8 1", "M -4 5 Q 0 6.8 4.5 5"),
)


def eyes(kind: Eyes, glance: float, brows: Colour, lashes: bool) -> list[Shape]:
    """`glance` is how far to our right they look."""
    white = path(f"{kind.upper_lid} {kind.lower_lid}")
    lines = [
        area(white, None, 0.7),
        stroke(kind.upper_lid, 1.6 if lashes else 1.3),
        stroke(kind.brow, 1.3 if lashes else 2.2, palette.shade(brows, 0.6)),
        *(stroke(crease, 0.7) for crease in kind.creases),
    ]
    if lashes:
        x, y = path(kind.upper_lid)[-1]
        lines.append(flat([(x - 1.4, y - 1.6), (x + 3.4, y - 2.4), (x, y + 1)], INK))
    balls = []
    for side in (1, -1):
        iris = [dot(glance * side, 0, kind.iris), dot(glance * side - side, -0.6, 0.65, WHITE)]
        ball = [flat(white, WHITE), *cropped(iris, white[:-1])]
        pair = with_mirror(*moved(ball, _EYE_X, _EYE_Y))
        balls += pair[: len(ball)] if side == 1 else pair[len(ball) :]
    return balls + with_mirror(*moved(lines, _EYE_X, _EYE_Y))


def straight_nose(skin: Colour) -> list[Shape]:
    return [
        flat("M 1.5 51 L 6 65 L 0 68 L 2 64", shadow_of(skin)),
        stroke("M 2 55 L 4.8 64.5 Q 3 68 -0.5 67.2 Q -3 67.4 -4.2 65.4"),
    ]


def small_nose(skin: Colour) -> list[Shape]:
    return [
        flat("M 1.5 54 L 4.4 65 L 0 67 L 1.8 63.5", shadow_of(skin)),
        stroke("M 3.4 64.6 Q 0 68.2 -3.2 65.2"),
    ]


def round_nose(skin: Colour) -> list[Shape]:
    return [
        area(circle(0, 63.2, 4.9), palette.mix(skin, palette.RED, 0.1), 1.3),
        flat(ellipse(-1.5, 61.5, 1.4, 1.1), palette.tint(skin, 0.7)),
    ]


def pointed_nose(skin: Colour) -> list[Shape]:
    return [
        flat("M 9.5 66.4 L -1.5 68 L 1.5 69.2", shadow_of(skin)),
        stroke("M 0 57.8 L 9.5 66.4 L -1.5 68", 1.4),
    ]


def broad_nose(skin: Colour) -> list[Shape]:
    wing = "M 3.6 58.4 Q 4 61 6.5 62 C 10.5 63.5 9.5 67.6 6 67 Q 4 66 3 67.4 Q 1.5 68.4 0 68.4"
    return [flat(symmetric(wing), shadow_of(skin)), *with_mirror(stroke(wing, 1.4))]


def smile(lipstick: Colour | None) -> list[Shape]:
    lips = [flat("M -9 74.4 Q 0 76 9 74.4 C 6 84 -6 84 -9 74.4", lipstick)] if lipstick else []
    return [
        *lips,
        stroke("M -10.5 72.8 Q 0 83.5 10.5 72.8", 1.6),
        *with_mirror(stroke("M 9.2 71.4 L 12.2 73.6", 0.9)),
    ]


def frown(lipstick: Colour | None) -> list[Shape]:
    lips = "M -8.5 78.4 C -6 69 6 69 8.5 78.4 Q 0 76.6 -8.5 78.4"
    return [
        *([flat(lips, lipstick)] if lipstick else []),
        stroke("M -10 79.4 Q 0 69.8 10 79.4", 1.6),
        stroke("M -2.8 81 Q 0 79.8 2.8 81", 0.9),
    ]


def toothy(lipstick: Colour | None) -> list[Shape]:
    outline = path("M -11 72 Q 0 73 11 72 C 10.5 83.5 -10.5 83.5 -11 72")
    gaps = [stroke(f"M {x} 70 L {x} 84", 0.7) for x in (-5.4, -1.8, 1.8, 5.4)]
    return [
        *([area(outline, None, 3.2, lipstick)] if lipstick else []),
        area(outline, WHITE, 1.2),
        *cropped(gaps, outline[:-1]),
        stroke("M -9.4 75.8 Q 0 77.4 9.4 75.8", 0.6),
    ]


def grin(lipstick: Colour | None) -> list[Shape]:
    outline = path("M -8.5 73 Q 0 74.6 8.5 73 C 6 81 -6 81 -8.5 73")
    if lipstick:
        return [area(outline, None, 2.8, lipstick), area(outline, WHITE, 0.7)]
    return [inked(outline, WHITE), stroke("M -2.5 82 Q 0 82.8 2.5 82", 0.8)]


def smirk(lipstick: Colour | None) -> list[Shape]:
    seam = "M -7.5 75 Q 1 77.4 8.5 73.2"
    if lipstick:
        lips = "M -7.5 75 Q -3 70.8 0 73 Q 3 70.2 8.5 73.2 C 6 82 -4 82 -7.5 75"
        return [flat(lips, lipstick), stroke(seam, 0.9)]
    return [stroke(seam, 1.3), stroke("M 8 71.8 L 10 74", 0.8), stroke("M -2 80 L 3 79.8", 0.8)]


def set_mouth(lipstick: Colour | None) -> list[Shape]:
    if lipstick:
        lips = symmetric("M 0 72.8 Q 3 70.6 7 75.2 Q 4 80.4 0 80.2")
        return [flat(lips, lipstick), stroke("M -7 75.2 Q 0 76 7 75.2", 0.9)]
    return [stroke("M -8 76.4 Q 0 74.6 8 76.4", 1.3), stroke("M -3 80 Q 0 79.2 3 80", 0.8)]
