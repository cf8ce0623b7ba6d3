"""Something that has been measured for a width, and the ways to put such pieces together."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from detective_host.ui.window.canvas import Canvas
from detective_host.ui.window.region import Region

Draw = Callable[[Canvas, Region], object]

ENDLESS = 10_000
"""The stretch of a piece that takes all the room that there is."""


class Piece(NamedTuple):
    """It needs `height`, and can use `stretch` more."""

    height: float
    draw: Draw
    stretch: float = 0


Measure = Callable[[float], Piece]
"""Is given the width."""


def space(height: float, stretch: float = 0) -> Piece:
    return Piece(height, lambda *_: None, stretch)


def stack(parts: Iterable[Piece], gap: float) -> Piece:
    """One under another. Spare room is shared among those that can use it."""
    pieces = list(parts)
    height = sum(piece.height for piece in pieces) + gap * max(0, len(pieces) - 1)
    stretch = sum(piece.stretch for piece in pieces)

    def draw(canvas: Canvas, room: Region) -> None:
        share = min(1, max(0, room.height - height) / stretch) if stretch else 0
        for piece in pieces:
            box, room = room.cut_top(piece.height + piece.stretch * share, gap)
            piece.draw(canvas, box)

    return Piece(height, draw, stretch)


def beside(pieces: Sequence[Piece], columns: Sequence[Region]) -> Piece:
    """All at one height. Of each column, only its left edge and its width matter."""
    height = max(piece.height for piece in pieces)

    def draw(canvas: Canvas, room: Region) -> None:
        for piece, column in zip(pieces, columns, strict=False):
            piece.draw(canvas, room._replace(x=room.x + column.x, width=column.width))

    return Piece(height, draw, max(piece.height + piece.stretch for piece in pieces) - height)


def framed(piece: Piece, across: float, down: float, behind: Draw) -> Piece:
    """With margins, over what `behind` draws."""

    def draw(canvas: Canvas, room: Region) -> None:
        behind(canvas, room)
        piece.draw(canvas, room.inset(across, down))

    return Piece(piece.height + 2 * down, draw, piece.stretch)


def draw_fitted(canvas: Canvas, room: Region, measure: Measure, smallest: int = 40) -> bool:
    """Shrinks it until it fits. False, with nothing drawn, if `smallest` percent is too large."""
    for percent in range(100, smallest - 1, -4):
        scale = percent / 100
        box = Region(0, 0, room.width / scale, room.height / scale)
        if (piece := measure(box.width)).height <= box.height:
            piece.draw(canvas.placed((room.x, room.y), scale), box)
            return True
    return False
