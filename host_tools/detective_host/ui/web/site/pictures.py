"""The games' pictures and the site's icon, from the drawings that the window and the kit use."""

from collections.abc import Sequence
from io import BytesIO

from detective import glyphs
from detective_host.drawing import palette, segments
from detective_host.drawing.drawing import Drawing, Item, area
from detective_host.drawing.geometry import Rect, rectangle
from detective_host.session.game import GameList
from detective_host.ui import sdl
from detective_host.ui.web.console_face import LIT
from detective_host.ui.web.start_pages import poster_name

_FACE_GAP = 0.06  # Of a face's width.


def drawings(games: GameList) -> dict[str, Drawing]:
    named: dict[str, Drawing] = {}
    for game in games:
        own = dict(game.load(game.pictures) or {})
        if game.poster:
            own[poster_name(game.name)] = _side_by_side(game.load(game.poster))
        assert named.keys().isdisjoint(own), "Two games have a picture of the same name."
        named |= own
    return named


def icon(side: int) -> bytes:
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


def _side_by_side(faces: Sequence[Drawing]) -> Drawing:
    width, height = faces[0].width, faces[0].height
    pitch = width * (1 + _FACE_GAP)
    items: list[Item] = []
    for index, face in enumerate(faces):
        items += face.fitted(Rect(index * pitch, 0, width, height))
    return Drawing(pitch * (len(faces) - 1) + width, height, tuple(items))
