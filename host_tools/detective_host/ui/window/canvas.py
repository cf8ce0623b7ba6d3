"""What scenes draw on. It takes logical units, and lists sprites and hotspots in real pixels.

A scene draws all of itself for every frame and keeps no widgets. That is cheap, because sprites
are cached and the screen repaints only those that changed.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import pygame

from detective_host.drawing.drawing import Drawing
from detective_host.drawing.fonts import Font
from detective_host.drawing.geometry import Point
from detective_host.ui.window import sprites, type_setting, vector
from detective_host.ui.window.region import STAGE, Region
from detective_host.ui.window.sprites import OVERSAMPLING, Colour, Size
from detective_host.ui.window.type_setting import Style

Handler = Callable[[], object]
Align = Literal["left", "centre", "right"]

_ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_SHRINK = 0.95
_SHADOW = (0, 0, 0, 110)


class Sprite(NamedTuple):
    """An image at its place in a frame."""

    image: pygame.Surface
    x: int
    y: int
    blend: int = 0

    @property
    def rect(self) -> pygame.Rect:
        return self.image.get_rect(topleft=(self.x, self.y))


class Hotspot(NamedTuple):
    """A clickable rectangle, and what clicking it does."""

    name: str
    rect: pygame.Rect
    press: Handler
    release: Handler | None


@dataclass
class Frame:
    """Everything that one drawing of a scene produced."""

    size: Size
    hovered: str | None = None
    """The name of the hotspot under the mouse."""
    sprites: list[Sprite] = field(default_factory=list)
    hotspots: list[Hotspot] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    """All the text in the frame, for whatever reads the screen instead of looking at it."""

    def hotspot_at(self, position: tuple[int, int]) -> Hotspot | None:
        return next((s for s in reversed(self.hotspots) if s.rect.collidepoint(position)), None)


class Canvas:
    """Adds shapes, text and hotspots to a frame."""

    def __init__(self, frame: Frame, scale: float, origin: Point) -> None:
        self.frame = frame
        self.scale = scale
        self._origin = origin

    @classmethod
    def of_stage(cls, frame: Frame, reserved: int = 0) -> "Canvas":
        """`reserved` pixels are left free along the bottom."""
        width, height = frame.size[0], frame.size[1] - reserved
        scale = min(width / STAGE.width, height / STAGE.height)
        margins = (width - STAGE.width * scale) // 2, (height - STAGE.height * scale) // 2
        return cls(frame, scale, margins)

    def placed(self, corner: Point, scale: float = 1) -> "Canvas":
        """A canvas on the same frame, with its origin at `corner` and its units scaled."""
        return Canvas(self.frame, self.scale * scale, self._exact(corner))

    def pixels(self, box: Region) -> pygame.Rect:
        left, top = map(round, self._exact((box.x, box.y)))
        right, bottom = map(round, self._exact((box.right, box.bottom)))
        return pygame.Rect(left, top, max(1, right - left), max(1, bottom - top))

    def image(self, box: Region, make: Callable[[Size], pygame.Surface], blend: int = 0) -> None:
        """`make` is given the box's size in pixels, and should be cached."""
        rect = self.pixels(box)
        self.frame.sprites.append(Sprite(make(rect.size), rect.x, rect.y, blend))

    def fill(
        self, box: Region, colour: Colour, radius: float = 0, to: Colour | None = None
    ) -> None:
        """With `to`, the colour shades into that one at the bottom."""
        corner = round(radius * self.scale)
        self.image(box, lambda size: sprites.rounded(size, corner, colour, to or colour))

    def outline(self, box: Region, colour: Colour, radius: float = 0, width: float = 1) -> None:
        corner, line = round(radius * self.scale), max(1, round(width * self.scale))
        self.image(box, lambda size: sprites.rounded(size, corner, colour, colour, line))

    def shadow(self, box: Region, radius: float, blur: float, colour: Colour = _SHADOW) -> None:
        rect = self.pixels(box)
        reach = max(1, round(blur * self.scale))
        image = sprites.shadow(rect.size, round(radius * self.scale), reach, colour)
        self.frame.sprites.append(Sprite(image, rect.x - reach, rect.y - reach))

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        reach = max(1, round(radius * self.scale))
        x, y = map(round, self._exact(centre))
        image = sprites.rounded((2 * reach, 2 * reach), reach, colour, colour)
        self.frame.sprites.append(Sprite(image, x - reach, y - reach))

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        exact = [self._exact(point) for point in points]
        left, top = (math.floor(min(axis)) for axis in zip(*exact, strict=True))
        fine = tuple(
            (round((x - left) * OVERSAMPLING), round((y - top) * OVERSAMPLING)) for x, y in exact
        )
        self.frame.sprites.append(Sprite(sprites.polygon(fine, colour), left, top))

    def line(self, start: Point, end: Point, colour: Colour, width: float = 1) -> None:
        aside = (pygame.Vector2(end) - start).normalize().rotate(90) * width / 2
        corners = (aside + start, aside + end, -aside + end, -aside + start)
        self.polygon([(corner.x, corner.y) for corner in corners], colour)

    def drawing(self, box: Region, drawing: Drawing) -> Region:
        """As large as fits in the middle of the box. Returns where it went."""
        scale = min(box.width / drawing.width, box.height / drawing.height)
        box = Region.around(box.centre, drawing.width * scale, drawing.height * scale)
        self.image(box, lambda size: vector.render(drawing, size), pygame.BLEND_PREMULTIPLIED)
        return box

    def text(self, box: Region, text: str, style: Style, align: Align = "left") -> None:
        """One line, in the middle of the box's height. It shrinks if it would not fit."""
        if style.font is Font.HEADLINE and not style.font.can_set(text):
            style = style._replace(font=Font.BOLD)  # It has Greek and Cyrillic, for names.
        if style.width(text) > box.width:
            style = style.scaled(box.width / style.width(text))
        self.frame.words.append(text)
        self._letter(box, text, style, align)

    def paragraph(self, box: Region, text: str, style: Style, align: Align = "left") -> float:
        """Wrapped from the top of the box, shrinking to fit it. Returns where it ends."""
        while style.height(text, box.width) > box.height and style.size > 1:
            style = style.scaled(_SHRINK)
        self.frame.words.append(text)
        for line in style.wrap(text, box.width):
            row, box = box.cut_top(style.leading)
            self._letter(row, line, style, align)
        return box.y

    def hotspot(
        self, name: str, box: Region, press: Handler, release: Handler | None = None
    ) -> bool:
        """Make a box clickable, under a name unique in the frame. True if the mouse is over it."""
        self.frame.hotspots.append(Hotspot(name, self.pixels(box), press, release))
        return self.frame.hovered == name

    def veil(self, colour: Colour) -> None:
        """Cover the whole window, so that nothing drawn so far can be clicked."""
        self.frame.hotspots.clear()
        self.frame.sprites.append(Sprite(sprites.rounded(self.frame.size, 0, colour, colour), 0, 0))

    def _exact(self, point: Point) -> Point:
        return self._origin[0] + point[0] * self.scale, self._origin[1] + point[1] * self.scale

    def _letter(self, box: Region, text: str, style: Style, align: Align) -> None:
        if text:
            image, ascent = type_setting.render(text, style.scaled(self.scale))
            share = _ALIGNMENT[align]
            baseline = box.centre[1] + style.size * style.font.cap_height / 2
            x, y = self._exact((box.x + box.width * share, baseline))
            sprite = Sprite(image, round(x - image.width * share), round(y) - ascent)
            self.frame.sprites.append(sprite)
