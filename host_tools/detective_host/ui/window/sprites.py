"""Anti-aliased shapes at their real size in pixels.

They are cached, which also lets the display tell by identity that a shape has not changed.
"""

from functools import lru_cache

import pygame

Colour = tuple[int, int, int] | tuple[int, int, int, int]
Size = tuple[int, int]

OVERSAMPLING = 4

_WHITE = (255, 255, 255)
_BLUR_PIXELS = 4  # A blur is worked out at whatever size makes it this wide, then stretched.


def blank(size: Size, colour: Colour = _WHITE) -> pygame.Surface:
    """Transparent, but of the colour to come, so that scaling leaves no dark fringe."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill((*colour[:3], 0))
    return surface


@lru_cache(maxsize=512)
def rounded(size: Size, radius: int, top: Colour, bottom: Colour, line: int = 0) -> pygame.Surface:
    """A rounded rectangle that shades from `top` to `bottom`, or its outline if `line` is set."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    if top == bottom:
        surface.fill(top)
    else:
        for y in range(size[1]):
            surface.fill(pygame.Color(top).lerp(bottom, y / size[1]), (0, y, size[0], 1))
    radius = min(radius, min(size) // 2)
    if line:
        surface.fill((0, 0, 0, 0), surface.get_rect().inflate(-2 * line, -2 * line))
    if radius:
        _round_corners(surface, radius, top if line else None, line)
    return surface


def _round_corners(surface: pygame.Surface, radius: int, ink: Colour | None, line: int) -> None:
    disc = blank((2 * radius * OVERSAMPLING,) * 2)
    reach = radius * OVERSAMPLING
    pygame.draw.circle(disc, _WHITE, (reach, reach), reach, line * OVERSAMPLING)
    disc = pygame.transform.smoothscale(disc, (2 * radius, 2 * radius))
    for across in (0, 1):
        for down in (0, 1):
            corner = (across * (surface.width - radius), down * (surface.height - radius))
            if ink:
                surface.fill(ink, (*corner, radius, radius))
            quarter = (across * radius, down * radius, radius, radius)
            surface.blit(disc, corner, quarter, pygame.BLEND_RGBA_MULT)


def blurred(surface: pygame.Surface, blur: float) -> pygame.Surface:
    shrink = max(1.0, blur / _BLUR_PIXELS)
    small = pygame.transform.smoothscale_by(surface, 1 / shrink)
    soft = pygame.transform.gaussian_blur(small, max(1, round(blur / shrink / 2)))
    return pygame.transform.smoothscale(soft, surface.size)


@lru_cache(maxsize=64)
def shadow(size: Size, radius: int, blur: int, colour: Colour) -> pygame.Surface:
    """It is larger than `size` by `blur` on every side."""
    surface = blank((size[0] + 2 * blur, size[1] + 2 * blur), colour)
    pygame.draw.rect(surface, colour, (blur, blur, *size), border_radius=radius)
    return blurred(surface, blur)


@lru_cache(maxsize=512)
def polygon(points: tuple[Size, ...], colour: Colour) -> pygame.Surface:
    """The points are in oversampled pixels from the top left corner."""
    width, height = (max(axis) // OVERSAMPLING + 1 for axis in zip(*points, strict=True))
    surface = blank((width * OVERSAMPLING, height * OVERSAMPLING), colour)
    pygame.draw.polygon(surface, colour, points)
    return pygame.transform.smoothscale(surface, (width, height))


@lru_cache(maxsize=1)
def backdrop(size: Size, lit: Colour, dark: Colour) -> pygame.Surface:
    """A pool of lamplight."""
    steps = 48
    small = pygame.Surface((steps, steps))
    for x in range(steps):
        for y in range(steps):
            distance = pygame.Vector2(x / steps - 0.4, y / steps - 0.3).length() / 0.85
            small.set_at((x, y), pygame.Color(lit).lerp(dark, min(1.0, distance)))
    return pygame.transform.smoothscale(small, size)
