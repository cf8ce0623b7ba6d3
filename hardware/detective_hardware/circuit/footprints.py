"""Each package's holes and outline, in millimetres, seen from the part's own side with y up.

`hardware/checks.md` names what each was checked against. Holes and pads are a little larger
than they need be, to be easy to solder.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from detective_hardware import dimensions
from detective_hardware.dimensions import Point

Line = tuple[Point, ...]
Area = tuple[float, float, float, float]  # Left, bottom, right, top.

PITCH = 2.54
MODULE_ROWS_APART = 7 * PITCH


@dataclass(frozen=True)
class Hole:
    """A drilled hole in the circuit board, with its copper pad."""

    at: Point
    drill: float
    pad: float = 0.0  # No pad means an unplated hole.


@dataclass(frozen=True)
class Footprint:
    """The holes, outline and silkscreen that one package needs on the board."""

    name: str
    pads: tuple[Hole, ...]  # From pin 1.
    body: Line
    silk: tuple[Line, ...]
    reference_at: Point
    value_at: Point | None = None
    polarised: bool = True  # Pin 1 then has a square pad.
    holes: tuple[Hole, ...] = ()
    bare: Area | None = None  # Metal lies on the board here, so no copper may.
    sockets: tuple[Line, ...] = ()  # The body stands on these, so low parts can lie under it.

    @property
    def courtyard(self) -> Area:
        lands = [point for hole in self.pads for point in rectangle(hole.pad, hole.pad, hole.at)]
        left, bottom, right, top = bounds([*self.body, *lands])
        return (left - 0.1, bottom - 0.1, right + 0.1, top + 0.1)

    @property
    def floor_space(self) -> tuple[Line, ...]:
        """What no other part may share."""
        return self.sockets or (corners(self.courtyard),)


def corners(area: Area) -> Line:
    left, bottom, right, top = area
    return ((left, bottom), (right, bottom), (right, top), (left, top), (left, bottom))


def bounds(points: Iterable[Point]) -> Area:
    xs, ys = zip(*points, strict=True)
    return (min(xs), min(ys), max(xs), max(ys))


def rectangle(width: float, height: float, centre: Point = (0, 0)) -> Line:
    x, y = centre
    return corners((x - width / 2, y - height / 2, x + width / 2, y + height / 2))


def arc(radius: float, start: int = 0, end: int = 360, centre: Point = (0, 0)) -> Line:
    turns = (math.radians(degrees) for degrees in range(start, end + 1, 10))
    return tuple(
        (centre[0] + radius * math.cos(turn), centre[1] + radius * math.sin(turn)) for turn in turns
    )


def _row(count: int, drill: float, pad: float, pitch: float = PITCH) -> tuple[Hole, ...]:
    return tuple(Hole(((n - (count - 1) / 2) * pitch, 0), drill, pad) for n in range(count))


def _two_rows(count: int, apart: float, drill: float) -> tuple[Hole, ...]:
    """Numbered anticlockwise from the lower left, as on a chip."""
    lower = [Hole((hole.at[0], -apart / 2), drill, 1.7) for hole in _row(count, drill, 0)]
    return (*lower, *(Hole((-hole.at[0], apart / 2), drill, hole.pad) for hole in lower))


def _diode(name: str, pads: tuple[Hole, ...], length: float, width: float) -> Footprint:
    body = rectangle(length, width)
    band = [rectangle(0.15, width, (0.7 + step * 0.25 - length / 2, 0)) for step in range(3)]
    return Footprint(name, pads, body, (body, *band), (-3.6, 2.4), (2.0, 2.4))


def _socket(count: int, y: float = 0) -> Line:
    return rectangle(count * PITCH, PITCH, (0, y))


def _module(name: str, count: int, size: Point, reference_at: Point, *marks: Line) -> Footprint:
    end = size[0] / 2 - 0.5
    edges = [((-end, y), (end, y)) for y in (-10.3, -7.5, 7.5, 10.3)]
    return Footprint(
        name,
        _two_rows(count, MODULE_ROWS_APART, 1.05),
        rectangle(*size),
        (*edges, *marks),
        reference_at,
        sockets=tuple(_socket(count, side * MODULE_ROWS_APART / 2) for side in (-1, 1)),
    )


def _electrolytic(diameter: float, pitch: float) -> Footprint:
    radius = diameter / 2
    x, y = -radius - 0.8, 0.76 * radius
    plus = (((x - 0.6, y), (x + 0.6, y)), ((x, y - 0.6), (x, y + 0.6)))
    return Footprint(
        f"Electrolytic_D{diameter:g}_P{pitch:g}",
        _row(2, 0.8, 1.5, pitch),
        arc(radius),
        (arc(radius + 0.2), *plus),
        (0, radius + 1.3),
        (0, -radius - 1.3),
    )


_RESISTOR_BODY = rectangle(6.3, 2.5)
RESISTOR = Footprint(
    "Resistor_P10.16",
    _row(2, 0.9, 1.8, 10.16),
    _RESISTOR_BODY,
    (_RESISTOR_BODY,),
    (0, 2.3),
    (0, 0),
    polarised=False,
)
DO_35 = _diode("DO-35_P7.62", _row(2, 0.9, 1.8, 7.62), 4.0, 2.0)
DO_41 = _diode("DO-41_P10.16", _row(2, 1.1, 2.2, 10.16), 5.2, 2.7)
CERAMIC = Footprint(
    "Ceramic_P5",
    _row(2, 0.9, 1.8, 5.0),
    rectangle(5.0, 2.6),
    (rectangle(7.6, 2.6),),
    (-2.5, 2.4),
    (2.0, 2.4),
    polarised=False,
)
ELECTROLYTIC = _electrolytic(5, 2)
WIDE_ELECTROLYTIC = _electrolytic(6.3, 2.5)
FUSE = Footprint(
    "Fuse_MF-RHT050",
    (Hole((-2.55, 0.6), 0.9, 1.8), Hole((2.55, -0.6), 0.9, 1.8)),
    rectangle(7.4, 3.0),
    (rectangle(7.8, 3.8),),
    (-5.6, 0),
    (7.2, 0),
    polarised=False,
)
_TO_92_BODY = (*arc(2.5, -40, 220), arc(2.5, -40, 220)[0])
TO_92 = Footprint(
    "TO-92_Wide",
    _row(3, 0.9, 1.7),
    _TO_92_BODY,
    (arc(2.7, 30, 150), ((-2.3, -1.2), (-1.8, -1.9), (1.8, -1.9), (2.3, -1.2))),
    (-4.0, 2.2),
    (0, -3.0),
)
_TO_220_AREA = (-5.1, 3.8, 5.1, 19.5)
TO_220 = Footprint(
    "TO-220_Flat",
    _row(3, 1.2, 1.9),
    corners(_TO_220_AREA),
    (corners(_TO_220_AREA), ((-5.1, 13.0), (5.1, 13.0)), arc(1.8, centre=(0, 16.66))),
    (0, 10.0),
    (0, 7.0),
    bare=(-5.6, 3.0, 5.6, 21.0),
)
_TERMINAL_BODY = corners((-5.1, -4.6, 5.1, 5.2))
TERMINAL = Footprint(
    "Terminal_2_P5.08",
    _row(2, 1.4, 2.6, 5.08),
    _TERMINAL_BODY,
    (_TERMINAL_BODY, *(rectangle(3, 1.6, (x, -3.4)) for x in (-PITCH, PITCH))),
    (0, 3.4),
)
JUMPER = Footprint(
    "Header_1x2",
    _row(2, 1.05, 1.7),
    _socket(2),
    (rectangle(5.4, 2.8),),
    (0, 2.5),
    polarised=False,
)
TEST_PADS = Footprint(
    "Test_Pads_1x4", _row(4, 1.2, 2.4, 4.0), rectangle(14.4, 2.4), (), (0, 2.6), polarised=False
)
_PIEZO_BODY = arc(dimensions.PIEZO.size[0] / 2)
PIEZO = Footprint(
    "Piezo_PS1440", _row(2, 1.0, 2.0, 5.0), _PIEZO_BODY, (_PIEZO_BODY,), (0, 3.0), polarised=False
)
SWITCH = Footprint(
    "Switch_B3F-4050",
    tuple(Hole((x, y), 1.3, 2.3) for y in (2.5, -2.5) for x in (-6.25, 6.25)),
    rectangle(*dimensions.SWITCH_BODY_SIZE),
    tuple(((-6, y * 4.2), (-6, y * 6), (6, y * 6), (6, y * 4.2)) for y in (-1, 1)),
    (0, 0),
    (0, -7.4),
    polarised=False,
    holes=(Hole((0, -4.5), 1.8), Hole((0, 4.5), 1.8)),
)
SMALL_SWITCH = Footprint(
    "Switch_B3F-1000",
    tuple(Hole((x, y), 1.1, 2.0) for y in (2.25, -2.25) for x in (-3.25, 3.25)),
    rectangle(*dimensions.CUT_OFF_SWITCH.size),
    (arc(dimensions.CUT_OFF_PLUNGER_DIAMETER / 2), *(((-2, y), (2, y)) for y in (-3, 3))),
    (0, 4.6),
    (0, -4.6),
    polarised=False,
)
_DIGIT_EIGHT = ((-3.4, 0), (-2.7, 5), (3.3, 5), (2.0, -5), (-4.0, -5), (-3.4, 0), (2.65, 0))
DIGIT = Footprint(
    "Digit_0.56in",
    _two_rows(5, 15.24, 0.9),
    rectangle(*dimensions.DIGIT_SIZE),
    (rectangle(12.6, 19.05), _DIGIT_EIGHT, arc(0.6, centre=(4.2, -5))),
    (0, 11.0),
)
# Both modules lie with their pin 1 end to the left.
PICO_USB_MARK = (-22, 0)
PICO = _module("Pico", 20, dimensions.PICO.size, (-12, 1.8), rectangle(5, 8, PICO_USB_MARK))
BREAKOUT = _module("HT16K33_Breakout", 14, dimensions.BREAKOUT.size, (0, 1.2))
# The amplifier's pins run along its lower edge, from the right.
_AMPLIFIER_CENTRE = (0, dimensions.AMPLIFIER.centre[1] - dimensions.AMPLIFIER_SOCKET[1])
AMPLIFIER = Footprint(
    "MAX98357A_Breakout",
    _row(7, 1.05, 1.7)[::-1],
    rectangle(*dimensions.AMPLIFIER.size, _AMPLIFIER_CENTRE),
    (rectangle(18, 2.7),),
    (-7.5, -2.5),
    sockets=(_socket(7),),
)
