"""The decoding strip as text. Each band starts under its own digit."""

from detective.games.electronic_detective import cards, cues
from detective_host.drawing.palette import ORANGE, RED, WHITE, YELLOW
from detective_host.games.electronic_detective import words
from detective_host.session.screen.screen import Band

_SIDES = [*(f" {side} {name}" for side, name in words.SIDES.items()), ""]
_AREAS = [f" {area} {name}" for area, name in words.AREAS.items()]
_PLACES = [
    f" {cues.answer_text(cards.PLACE_OF_38, place).strip()} {name}"
    for place, name in words.PLACE_NAMES.items()
]
_HEADINGS = (" SIDE", "   AREA", " PLACE", " I WAS WITH", "   AND WITH")

BANDS = (
    tuple(map(Band, _HEADINGS, (7, 11, 7, 14, 15), (RED, ORANGE, YELLOW, WHITE, WHITE))),
    *(
        tuple(map(Band, row, (7, 11, 18, 18), (RED, ORANGE, YELLOW, YELLOW)))
        for row in zip(_SIDES, _AREAS, _PLACES[:3], _PLACES[3:], strict=True)
    ),
)
