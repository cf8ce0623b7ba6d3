"""The coloured bands under the display, which decode an alibi."""

from collections.abc import Mapping
from functools import cache

from detective.games.electronic_detective import cards, cues
from detective_host.devices import panel
from detective_host.drawing import palette, segments
from detective_host.drawing.drawing import Drawing, Item, Text, area
from detective_host.drawing.fonts import Font
from detective_host.drawing.geometry import Rect, rectangle
from detective_host.drawing.palette import Colour
from detective_host.drawing.strip import RULE, field_heading
from detective_host.games.electronic_detective import words

_TEXT_SIZE = 2.5
_GLYPH_HEIGHT = 2.9
_HEAD_HEIGHT = 7.6


@cache
def decoding_strip(
    size: tuple[float, float] = panel.STRIP_SIZE_MM,
    digit_centres: tuple[float, ...] = panel.STRIP_DIGIT_CENTRES_MM,
) -> Drawing:
    width, height = size
    side, district, place, *company = digit_centres
    area_left = side + 5.6
    place_left = (district + place) / 2 + 0.6
    company_left = (place + company[0]) / 2
    bands = (
        (Rect(0, 0, area_left, height), palette.RED),
        (Rect(area_left, 0, place_left - area_left, height), palette.ORANGE),
        (Rect(place_left, 0, width - place_left, height), palette.YELLOW),
        (Rect(company_left, 0, width - company_left, _HEAD_HEIGHT), palette.WHITE),
    )
    items: list[Item] = [area(rectangle(box), colour, RULE) for box, colour in bands]
    items += field_heading("SIDE", side, side, palette.WHITE)
    items += field_heading("AREA", district, district)
    items += field_heading("PLACE", place, place)
    items += field_heading("I WAS WITH", company[0], company[1])
    items += field_heading("AND WITH", company[2], company[3])
    items += _column(words.SIDES, 1.4, palette.WHITE)
    items += _column(words.AREAS, area_left + 1, palette.INK)
    pitch = (width - place_left - 2) / 3
    for index, (number, name) in enumerate(words.PLACE_NAMES.items()):
        letter = cues.answer_text(cards.PLACE_OF_38, number).strip()
        x, y = place_left + 3 + index % 3 * pitch, _HEAD_HEIGHT + 2 + index // 3 * 5.2
        items += meaning(letter, name, x, y, scale=1.2)
    return Drawing(width, height, tuple(items))


def meaning(
    character: str, name: str, x: float, y: float, colour: Colour = palette.INK, scale: float = 1
) -> list[Item]:
    """A glyph with its top left corner at x, y, and what it stands for."""
    items: list[Item] = [
        *segments.glyph(character, 0, 0, _GLYPH_HEIGHT, colour),
        Text(name, 2.6, _GLYPH_HEIGHT - 0.55, _TEXT_SIZE, Font.BOLD, colour),
    ]
    return [item.placed(x, y, scale) for item in items]


def _column(names: Mapping[int, str], x: float, colour: Colour) -> list[Item]:
    return [
        item
        for row, (number, name) in enumerate(names.items())
        for item in meaning(str(number), name, x, _HEAD_HEIGHT + 0.2 + row * 3.9, colour)
    ]
