"""The suspect cards, eight to a sheet."""

from detective_host.games.electronic_detective import words
from detective_host.games.electronic_detective.art import card
from detective_host.printing import marks
from detective_host.printing.sheets import SIDEWAYS, Sheet

_COLUMNS, _ROWS = 4, 2


def card_sheets() -> list[Sheet]:
    faces = [card.card_face(suspect) for suspect in words.PEOPLE]
    x = (SIDEWAYS.width - _COLUMNS * card.WIDTH) / 2
    y = (SIDEWAYS.height - _ROWS * card.HEIGHT) / 2
    note = f"Print on card and cut along the marks. Each is {card.WIDTH:g} × {card.HEIGHT:g} mm."
    each = _COLUMNS * _ROWS
    return [
        Sheet(SIDEWAYS, marks.cutting_grid(faces[first : first + each], _COLUMNS, x, y), note)
        for first in range(0, len(faces), each)
    ]
