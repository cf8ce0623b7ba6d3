"""The coloured bands under the display, which decode an alibi."""

from rich.text import Text

from detective.games.electronic_detective import cards, cues
from detective_host.drawing import palette
from detective_host.drawing.palette import Colour
from detective_host.games.electronic_detective import words
from detective_host.ui.terminal import theme
from detective_host.ui.terminal.console_face import BAND_ROWS, DISPLAY_WIDTH

# Each band starts under its own digit.
_SIDE_WIDTH = 7
_AREA_WIDTH = 11
_PLACE_WIDTH = 7
_PLACE_COLUMNS = 2


def bands() -> list[Text]:
    rest = DISPLAY_WIDTH - _SIDE_WIDTH - _AREA_WIDTH
    sides = [f" {side} {name}" for side, name in words.SIDES.items()]
    areas = [f" {area} {name}" for area, name in words.AREAS.items()]
    places = [
        f" {cues.answer_text(cards.PLACE_OF_38, place).strip()} {name}".ljust(
            rest // _PLACE_COLUMNS
        )
        for place, name in words.PLACE_NAMES.items()
    ]
    pairs = ["".join(places[row :: BAND_ROWS - 1]) for row in range(BAND_ROWS - 1)]
    company = (rest - _PLACE_WIDTH) // 2
    headings = Text.assemble(
        _patch(" SIDE", _SIDE_WIDTH, palette.RED, bold=True),
        _patch("   AREA", _AREA_WIDTH, theme.ORANGE, bold=True),
        _patch(" PLACE", _PLACE_WIDTH, palette.YELLOW, bold=True),
        _patch(" I WAS WITH", company, palette.WHITE, bold=True),
        _patch("   AND WITH", rest - _PLACE_WIDTH - company, palette.WHITE, bold=True),
    )
    return [headings] + [
        Text.assemble(
            _patch(side, _SIDE_WIDTH, palette.RED),
            _patch(area, _AREA_WIDTH, theme.ORANGE),
            _patch(pair, rest, palette.YELLOW),
        )
        for side, area, pair in zip([*sides, ""], areas, pairs, strict=True)
    ]


def _patch(text: str, width: int, colour: Colour, *, bold: bool = False) -> Text:
    return Text(text.ljust(width), theme.label_on(colour, bold=bold))
