"""The site's icon."""

from io import BytesIO

from detective import glyphs
from detective_host.drawing import palette, segments
from detective_host.drawing.drawing import Drawing, area
from detective_host.drawing.geometry import Rect, rectangle
from detective_host.ui import sdl
from detective_host.ui.web.console_face import LIT


def png(side: int) -> bytes:
    """A PNG. Its letter is small enough for a phone to crop it to a circle."""
    with sdl.quietly():
        import pygame

        from detective_host.ui.window import vector

    height = 0.56
    left, top = (1 - height * segments.DIGIT_WIDTH) / 2, (1 - height) / 2
    letter = segments.digit(glyphs.encode("d")[0], left, top, height, LIT)
    drawing = Drawing(1, 1, (area(rectangle(Rect(0, 0, 1, 1)), palette.DISPLAY), *letter))
    stream = BytesIO()
    pygame.image.save(vector.render(drawing, (side, side)), stream, "icon.png")
    return stream.getvalue()
