"""The window's colours and type: a dark desk, with paper and a grey console on it."""

from detective_host.drawing import palette
from detective_host.drawing.fonts import Font
from detective_host.ui.window.type_setting import Style

DESK = (14, 17, 25)
DESK_LIT = (48, 55, 71)
VEIL = (8, 10, 16, 215)

PANEL = (20, 24, 34)
PANEL_EDGE = (66, 74, 93)
BRIGHT = (244, 241, 234)
DIM = (165, 173, 190)
ACCENT = palette.YELLOW

PAPER = palette.CREAM
PAPER_SHADE = palette.mix(palette.CREAM, palette.TAN, 0.28)
RULE = palette.mix(palette.CREAM, palette.BROWN, 0.35)
INK = palette.INK
FAINT_INK = palette.GREY
PEN = palette.BLUE
RED_PEN = palette.RED

RADIUS = 10
GAP = 12

# On the desk.
TITLE = Style(Font.HEADLINE, 32, BRIGHT)
CAPTION = Style(Font.BODY, 20, BRIGHT)
BODY = Style(Font.BODY, 16, BRIGHT)
ASIDE = Style(Font.BODY, 14, DIM)
LABEL = Style(Font.HEADLINE, 14, ACCENT)
BUTTON = Style(Font.BOLD, 15, BRIGHT)

# On paper.
HEADING = Style(Font.HEADLINE, 16, INK)
PRINT = Style(Font.BODY, 14, INK)
SMALL_PRINT = Style(Font.BODY, 13, FAINT_INK)
WRITING = Style(Font.BOLD, 14, PEN)
