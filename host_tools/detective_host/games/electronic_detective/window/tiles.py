"""Small pictures of suspects, for every page."""

from detective.games.electronic_detective import cards
from detective_host.drawing import palette
from detective_host.drawing.fonts import Font
from detective_host.games.electronic_detective import words
from detective_host.games.electronic_detective.art.portraits import portrait
from detective_host.ui.window import theme
from detective_host.ui.window.canvas import Canvas
from detective_host.ui.window.region import Region
from detective_host.ui.window.type_setting import Style

_FADE = (*theme.PAPER, 175)


def hotspot_name(suspect: int) -> str:
    """Pointing at any hotspot of this name puts the suspect's card in the tray."""
    return f"suspect {suspect}"


def colour_of(suspect: int) -> palette.Colour:
    """As on the card."""
    return palette.NAVY if cards.is_male(suspect) else palette.RED


def face(canvas: Canvas, box: Region, suspect: int, is_faded: bool = False) -> Region:
    """A portrait with its number in the corner. Returns where it went."""
    picture = canvas.drawing(box, portrait(suspect))
    if is_faded:
        canvas.fill(picture, _FADE)
    side = max(19.0, picture.width * 0.3)
    badge = Region(picture.x, picture.bottom - side, side, side)
    canvas.fill(badge, palette.GREY if is_faded else colour_of(suspect))
    canvas.text(badge, str(suspect), Style(Font.BOLD, side * 0.68, palette.WHITE), "centre")
    return picture


def place_title(canvas: Canvas, box: Region, place: int) -> None:
    letter, name = box.cut_left(20, 6)
    stamp(canvas, Region.around(letter.centre, 20, 20), words.PLACE_LETTERS[place], palette.BROWN)
    canvas.text(name, words.PLACE_NAMES[place].upper(), theme.HEADING)


def cross_out(canvas: Canvas, box: Region) -> None:
    colour = (*theme.RED_PEN, 150)
    canvas.line((box.x, box.y), (box.right, box.bottom), colour, 2)
    canvas.line((box.x, box.bottom), (box.right, box.y), colour, 2)


def cursor(canvas: Canvas, box: Region) -> None:
    """Around the box that the arrow keys have reached."""
    canvas.outline(box.inset(-2.5), palette.GOLD, 5, 3)


def speech_bubble(canvas: Canvas, box: Region) -> None:
    """The sign that a suspect has been questioned."""
    body = box._replace(height=box.height * 0.75)
    x, y = body.centre
    canvas.polygon([(x - 4, y), (x + 5, y), (x + 4, box.bottom)], theme.INK)
    canvas.fill(body, theme.ACCENT, 5)
    canvas.outline(body, theme.INK, 5)
    for offset in (-4, 0, 4):
        canvas.disc((x + offset, y), 1.2, theme.INK)


def strike_button(canvas: Canvas, box: Region, *, is_lit: bool) -> None:
    canvas.fill(box, theme.RED_PEN if is_lit else (*palette.WHITE, 215), 4)
    ink = palette.WHITE if is_lit else theme.FAINT_INK
    canvas.text(box, "×", Style(Font.BOLD, 17, ink), "centre")


def stamp(canvas: Canvas, box: Region, word: str, colour: palette.Colour) -> None:
    canvas.fill(box, colour, box.height / 6)
    style = Style(Font.HEADLINE, box.height * 0.62, palette.WHITE)
    canvas.text(box.inset(4, 0), word, style, "centre")
