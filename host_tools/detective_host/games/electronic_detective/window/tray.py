"""The tray in front of the console, and the card that lies in it."""

from collections.abc import Callable, Sequence
from functools import partial

from detective_host.devices import panel
from detective_host.drawing import palette
from detective_host.drawing.fonts import Font
from detective_host.drawing.geometry import Rect
from detective_host.games.electronic_detective import words
from detective_host.games.electronic_detective.art import card
from detective_host.games.electronic_detective.deduction.evidence import Answer
from detective_host.games.electronic_detective.window import tiles
from detective_host.ui.window import console_face, theme
from detective_host.ui.window.canvas import Canvas
from detective_host.ui.window.region import Region
from detective_host.ui.window.type_setting import Style

_TRAY = Region(30, 290, 346, 496)
_UNITS_PER_MM = 5.05
_CARD = Region(44, 331, *(mm * _UNITS_PER_MM for mm in panel.CARD_SIZE_MM))
_ANSWER = Style(Font.BOLD, 15, theme.INK)
_CORNER = 15


def draw_tray(canvas: Canvas) -> None:
    canvas.shadow(_TRAY.moved(0, 5), 16, 14, (0, 0, 0, 150))
    canvas.fill(_TRAY, console_face.CASE_SHADE, 16, to=console_face.CASE)
    well = _CARD.inset(-4)
    canvas.fill(well, palette.shade(console_face.CASE_SHADE, 0.3), 18, to=console_face.CASE_SHADE)


def draw_card_back(canvas: Canvas) -> None:
    """With nobody being questioned, a card lies face down."""
    canvas.shadow(_CARD.moved(0, 2), _CORNER, 5)
    canvas.fill(_CARD, theme.PAPER, _CORNER)
    canvas.fill(_CARD.inset(10), palette.NAVY, 8, to=palette.shade(palette.NAVY, 0.5))
    canvas.outline(_CARD.inset(18), palette.GOLD, 4, 1.5)
    picture, room = _CARD.inset(36, 46).cut_top(190, 10)
    x, y = picture.centre
    lens = Region.around((x - 14, y - 16), 132, 132)
    canvas.line((x + 30, y + 28), (x + 78, y + 76), palette.GOLD, 17)
    canvas.fill(lens, palette.tint(palette.NAVY, 0.25), lens.width / 2, to=palette.NAVY)
    canvas.outline(lens, palette.GOLD, lens.width / 2, 10)
    canvas.text(lens, "?", theme.TITLE._replace(size=76), "centre")
    title, room = room.cut_top(44, 10)
    canvas.text(title, "WHO DID IT?", theme.TITLE.coloured(theme.ACCENT), "centre")
    premise = "One of twenty people is shot. Question the rest, and name the murderer."
    canvas.paragraph(room, premise, theme.BODY._replace(size=17), "centre")


def draw_card(
    canvas: Canvas,
    suspect: int,
    answers: Sequence[Answer],
    ask: Callable[[int], object] | None,
    verdict: str = "",
) -> None:
    """With `ask`, its questions can be clicked. A verdict is stamped on the portrait."""
    canvas.shadow(_CARD.moved(0, 2), _CORNER, 5)
    canvas.drawing(_CARD, card.card_face(suspect))
    replies = {answer.question: answer.reply for answer in answers}
    for question, place in card.question_boxes(suspect).items():
        row = _on_card(place)
        is_open = question not in replies  # Asking again would waste a question.
        if ask and is_open and canvas.hotspot(f"question {question}", row, partial(ask, question)):
            canvas.fill(row.inset(-5, 1), (*palette.BLUE, 30), 6)
            canvas.outline(row.inset(-5, 1), palette.BLUE, 6, 2)
        if question in replies:
            _, line = row.inset(0, 2).cut_left(5.9 * _UNITS_PER_MM)
            line, _ = line.cut_bottom(22)
            canvas.fill(line, theme.ACCENT, 4)
            canvas.text(
                line.inset(8, 0), f"“{words.answer(question, replies[question])}.”", _ANSWER
            )
    if verdict:
        label, _ = _on_card(card.PORTRAIT_BOX).cut_top(30)
        tiles.stamp(canvas, label, verdict, palette.INK)


def _on_card(place: Rect) -> Region:
    return Region(*(mm * _UNITS_PER_MM for mm in place)).moved(_CARD.x, _CARD.y)
