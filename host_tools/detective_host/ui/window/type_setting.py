"""Text, set large and scaled down, so that its shape and spacing are the same at every size."""

import re
from functools import lru_cache
from typing import NamedTuple

import pygame

from detective_host.drawing import lettering
from detective_host.drawing.fonts import Font
from detective_host.ui.window import sprites
from detective_host.ui.window.sprites import OVERSAMPLING, Colour

# As in "Al Farook (2)", "the .45" and "I ACCUSE".
_BOUND_SPACE = re.compile(r" (?=\(\w\w?\)|\.\d)|(?<=\bI) ")


class Style(NamedTuple):
    """A font, size and colour, which can measure and wrap text."""

    font: Font
    size: float
    colour: Colour

    @property
    def leading(self) -> float:
        return self.size * lettering.LEADING

    def scaled(self, scale: float) -> "Style":
        return Style(self.font, self.size * scale, self.colour)

    def sized(self, size: float) -> "Style":
        return Style(self.font, size, self.colour)

    def coloured(self, colour: Colour) -> "Style":
        return Style(self.font, self.size, colour)

    def width(self, text: str) -> float:
        return _width(self.font, text) * self.size

    def wrap(self, text: str, width: float) -> list[str]:
        return _wrap(text, self.font, self.size, width)

    def height(self, text: str, width: float) -> float:
        return len(self.wrap(text, width)) * self.leading


@lru_cache(maxsize=1024)
def _width(font: Font, text: str) -> float:
    return font.width(text, 1)


@lru_cache(maxsize=2048)
def _wrap(text: str, font: Font, size: float, width: float) -> list[str]:
    text = _BOUND_SPACE.sub("\N{NO-BREAK SPACE}", text)
    lines = (
        line for part in text.split("\n") for line in lettering.wrapped(part, width, size, font)
    )
    return [piece for line in lines for piece in _break_up(line, font, width / size)]


def _break_up(line: str, font: Font, width: float) -> list[str]:
    """A single word, such as a path, may be wider than a line."""
    if font.width(line, 1) <= width:
        return [line]
    pieces = [""]
    for letter in line:
        if pieces[-1] and font.width(pieces[-1] + letter, 1) > width:
            pieces.append("")
        pieces[-1] += letter
    return pieces


@lru_cache(maxsize=48)
def _face(font: Font, size: int) -> pygame.font.Font:
    return pygame.font.Font(font.path, size)


def render_plain(text: str, style: Style) -> tuple[pygame.Surface, int]:
    """The picture, and how far down it the baseline is."""
    face = _face(style.font, max(1, round(style.size)))
    text = text.encode(errors="replace").decode()  # A path need not be valid Unicode.
    if not face.size(text)[0]:
        text = " "  # SDL refuses to set a lone accent, which has no width.
    return face.render(text, True, style.colour), face.get_ascent()


@lru_cache(maxsize=1024)
def render(text: str, style: Style) -> tuple[pygame.Surface, int]:
    """The same, oversampled. The baseline falls between two rows of pixels, to keep it crisp."""
    large, ascent = render_plain(text, style.scaled(OVERSAMPLING))
    size = (large.width // OVERSAMPLING + 1, large.height // OVERSAMPLING + 2)
    padded = sprites.blank((size[0] * OVERSAMPLING, size[1] * OVERSAMPLING), style.colour)
    drop = -ascent % OVERSAMPLING
    padded.blit(large, (0, drop), special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.smoothscale(padded, size), (ascent + drop) // OVERSAMPLING
