"""Line breaking keeps a player's text as it was typed."""

import pytest

from detective_host.drawing.fonts import Font
from detective_host.drawing.lettering import wrapped, wrapped_runs


@pytest.mark.parametrize("text", ["", "<b>a</b> &amp; <br/> <", "  two  spaces", 'it\'s "so"'])
def test_text_that_fits_is_unchanged(text):
    assert [line.replace("\u00a0", " ") for line in wrapped(text, 1000, 10)] == [text]


def test_lines_break_only_at_ordinary_spaces():
    assert wrapped("a long-winded No.\u00a012", 1, 10) == ["a", "long-winded", "No.\u00a012"]
    assert wrapped("<b> & x", 1, 10) == ["<b>", "&", "x"]


def test_a_word_in_two_fonts_stays_on_one_line():
    runs = [("press ", Font.BODY), ("ON", Font.BOLD), (".", Font.BODY)]
    assert wrapped_runs(runs, 1, 10)[-1] == runs[1:]
