"""Paints a `Drawing`: large and hard-edged, and then scaled down to smooth it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame

from detective_host.drawing.drawing import Drawing, Shape, Text
from detective_host.drawing.geometry import Point
from detective_host.ui.window import sprites, type_setting
from detective_host.ui.window.sprites import OVERSAMPLING, Colour, Size

_LARGE_PICTURE = 250_000  # In pixels. Beyond it, half the oversampling looks as good.


@lru_cache(maxsize=256)
def render(drawing: Drawing, size: Size) -> pygame.Surface:
    """With premultiplied alpha."""
    fineness = OVERSAMPLING // 2 if size[0] * size[1] > _LARGE_PICTURE else OVERSAMPLING
    scale = fineness * size[0] / drawing.width
    large = sprites.blank((round(drawing.width * scale), round(drawing.height * scale)))
    for item in drawing.placed(0, 0, scale):
        if isinstance(item, Shape):
            _paint(large, item)
        else:
            _write(large, item)
    return pygame.transform.smoothscale(large.premul_alpha(), size)


def _paint(surface: pygame.Surface, shape: Shape) -> None:
    if shape.fill and len(shape.points) > 2:
        pygame.draw.polygon(surface, shape.fill, shape.points)
    if shape.stroke:
        path = shape.points + shape.points[:1] if shape.closed else shape.points
        _stroke(surface, path, shape.stroke, shape.stroke_width)


def _stroke(surface: pygame.Surface, path: Sequence[Point], colour: Colour, width: float) -> None:
    reach = max(0.0, width - 1) / 2  # pygame fills a polygon's edge too, which adds one pixel.
    for start, end in pairwise(path):
        along = pygame.Vector2(end) - start
        if along:
            aside = along.rotate(90) * reach / along.length()
            corners = (aside + start, aside + end, -aside + end, -aside + start)
            pygame.draw.polygon(surface, colour, corners)
    for x, y in path:
        pygame.draw.circle(surface, colour, (x + 0.5, y + 0.5), width / 2)


def _write(surface: pygame.Surface, text: Text) -> None:
    style = type_setting.Style(text.font, text.size, text.colour)
    image, ascent = type_setting.render_plain(text.text, style)
    if image.width > text.width:  # Font sizes are rounded, so text can come out too wide.
        image = pygame.transform.smoothscale(image, (max(1, round(text.width)), image.height))
    surface.blit(image, (text.x - image.width * text.align.value, text.y - ascent))
