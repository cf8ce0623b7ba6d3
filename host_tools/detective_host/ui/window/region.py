"""Rectangles in the logical units in which every screen is laid out."""

from collections.abc import Sequence

from detective_host.drawing import geometry
from detective_host.drawing.geometry import Point


class Region(geometry.Rect):
    """A rectangle that can be cut up to lay out a screen."""

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Region":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    def inset(self, margin: float, down: float | None = None) -> "Region":
        """`down` is the margin at the top and the bottom, if that differs."""
        down = margin if down is None else down
        return Region(
            self.x + margin, self.y + down, self.width - 2 * margin, self.height - 2 * down
        )

    def moved(self, across: float, down: float) -> "Region":
        return Region(self.x + across, self.y + down, self.width, self.height)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Region", "Region"]:
        """The piece cut off, and the rest. So too for the other three sides."""
        rest = Region(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return self._replace(height=height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Region", "Region"]:
        rest, piece = self.cut_top(self.height - height - gap, gap)
        return piece, rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Region", "Region"]:
        rest = Region(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return self._replace(width=width), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple["Region", "Region"]:
        rest, piece = self.cut_left(self.width - width - gap, gap)
        return piece, rest

    def split(self, shares: Sequence[float], gap: float = 0) -> list["Region"]:
        """Side by side, with widths in these proportions."""
        unit = (self.width - gap * (len(shares) - 1)) / (sum(shares) or 1)
        pieces, rest = [], self
        for share in shares:
            piece, rest = rest.cut_left(share * unit, gap)
            pieces.append(piece)
        return pieces

    def middle(self, height: float) -> "Region":
        """A band across it, of this height at most."""
        return Region.around(self.centre, self.width, min(height, self.height))

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Region"]:
        """Equal cells, row by row."""
        width = (self.width - gap * (columns - 1)) / columns
        height = (self.height - gap * (rows - 1)) / rows
        return [
            Region(self.x + column * (width + gap), self.y + row * (height + gap), width, height)
            for row in range(rows)
            for column in range(columns)
        ]


STAGE = Region(0, 0, 1280, 800)
"""What every screen is drawn on. It is scaled to fit the window, and centred."""
