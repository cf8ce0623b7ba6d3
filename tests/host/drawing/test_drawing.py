import math
from itertools import pairwise

import pytest

from detective import glyphs
from detective_host.drawing import geometry, lettering, palette, segments
from detective_host.drawing.drawing import Align, Drawing, Text, area, cropped
from detective_host.drawing.fonts import Font
from detective_host.drawing.geometry import Rect, bounds, rectangle
from detective_host.printing import prose
from support.pictures import texts

WINDOW = rectangle(Rect(0, 0, 10, 10))


def test_a_path_follows_its_curves():
    points = geometry.path("M 0 0 Q 5 10 10 0 C 10 -8 0 -8 0 0 L -1 -1")
    assert points[-1] == (-1, -1)
    assert bounds(points) == pytest.approx(Rect(-1, -6, 11, 11))


def test_a_circle_is_round_enough_for_a_token():
    sides = pairwise(geometry.circle(0, 0, 11))
    assert min(math.hypot(*geometry.between(a, b, 0.5)) for a, b in sides) > 10.95


def test_a_drawing_is_fitted_into_the_middle_of_a_box():
    drawing = Drawing(10, 10, (area(WINDOW, palette.RED, 1), Text("A", 5, 5, 4)))
    square, letter = drawing.fitted(Rect(100, 0, 40, 20))
    assert (bounds(square.points), square.stroke_width) == (Rect(110, 0, 20, 20), 2)
    assert (letter.x, letter.y, letter.size) == (120, 10, 8)


def test_cropping_draws_no_line_along_the_cut():
    fill, *lines = cropped([area(rectangle(Rect(5, 2, 10, 4)), palette.RED, 1)], WINDOW)
    assert (bounds(fill.points), fill.stroke) == (Rect(5, 2, 5, 4), None)
    assert [line.points for line in lines] == [((5, 2), (10, 2)), ((10, 6), (5, 6), (5, 2))]


def test_cropping_keeps_what_is_inside_and_drops_what_is_outside():
    inside, beyond = (area(rectangle(Rect(x, 2, 4, 4)), palette.RED, 1) for x in (2, 20))
    assert list(cropped([inside, beyond], WINDOW)) == [inside]


@pytest.mark.parametrize("font", Font)
def test_text_is_aligned_by_its_measured_width(font):
    text = Text("WWW", 50, 0, 10, font, align=Align.RIGHT)
    assert text.box.right == pytest.approx(50)
    assert text.width > 1.5 * font.width("iii", 10)
    assert lettering.shrunk(text, 5).width == pytest.approx(5)


def test_a_paragraph_wraps_and_keeps_its_words_and_its_emphasis():
    runs = texts(prose.paragraph("Go *up 3 ranks*, and then empty the holder.", 25))
    assert [run.text for run in runs if run.font is Font.BOLD] == ["up 3 ranks"]
    assert "".join(run.text for run in runs).replace(" ", "") == "Goup3ranks,andthenemptytheholder."
    assert max(run.box.right for run in runs) <= 25


def test_the_segments_stand_in_the_order_of_the_firmwares_bits():
    centres = [bounds(outline).centre for outline in segments.SEGMENT_OUTLINES[:7]]
    cells = [(round(x / segments.DIGIT_WIDTH * 2), round(y * 4)) for x, y in centres]
    assert cells == [(1, 0), (2, 1), (2, 3), (1, 4), (0, 3), (0, 1), (1, 2)]


@pytest.mark.parametrize("text", ["1bA    ", "4E5", "     0N."])
def test_a_readout_lights_what_the_console_would(text):
    lit = [shape for shape in segments.readout(text, 5).items if shape.fill == palette.LIT]
    assert len(lit) == sum(pattern.bit_count() for pattern in glyphs.encode(text))
