"""Whose turn it is and who is out, and the screen that hands the seat over."""

from detective_host.drawing import palette
from detective_host.drawing.fonts import Font
from detective_host.games.electronic_detective import words
from detective_host.games.electronic_detective.session import DetectiveSession
from detective_host.games.electronic_detective.state.seats import Seats
from detective_host.games.electronic_detective.status import Status
from detective_host.ui.window import theme, widgets
from detective_host.ui.window.canvas import Canvas
from detective_host.ui.window.region import Region
from detective_host.ui.window.scene import TOOLBAR

_ROSTER = Region(768, TOOLBAR.y, TOOLBAR.x - 768 - theme.GAP, TOOLBAR.height)
_HAND_OVER = Region(16, 336, 736, 450)
_SEAT = theme.BUTTON._replace(size=14)


def draw_roster(canvas: Canvas, session: DetectiveSession, status: Status, seats: Seats) -> None:
    if status.players == 1:
        stage = "case closed" if session.is_closed else f"turn {session.turn_number}"
        name = seats.set_up.name_of(0, "")
        text = " · ".join(filter(None, (name, words.LEVELS[status.level].upper(), stage.upper())))
        canvas.text(_ROSTER, text, theme.HEADING.coloured(theme.BRIGHT))
        return
    for detective, box in zip(seats.detectives, _ROSTER.grid(status.players, 1, 4), strict=True):
        is_playing = detective == status.detective and not session.is_closed
        face, ink = widgets.PRIMARY if is_playing else widgets.PLAIN
        stage = f"turn {session.turn_number}"
        if status.is_out(detective):
            face, ink, stage = palette.shade(palette.RED, 0.4), theme.BRIGHT, "out"
        elif not is_playing:
            stage = words.count(session.turns_taken(detective), "turn")
        canvas.fill(box, face, 7)
        label, note = box.inset(3, 2).grid(1, 2)
        canvas.text(label, seats.label(detective), _SEAT.coloured(ink), "centre")
        canvas.text(note, stage, _SEAT._replace(font=Font.BODY, size=12).coloured(ink), "centre")


def draw_hand_over(canvas: Canvas, session: DetectiveSession, status: Status, seats: Seats) -> None:
    """It leaves room for the console, which may be flashing a false accusation."""
    canvas.veil(theme.VEIL)
    draw_roster(canvas, session, status, seats)
    widgets.panel(canvas, _HAND_OVER)
    room = _HAND_OVER.inset(70, 40)
    caption, room = room.cut_top(80, 6)
    canvas.paragraph(caption, session.caption, theme.CAPTION.coloured(theme.DIM), "centre")
    title, room = room.cut_top(70, 14)
    canvas.text(title, f"OVER TO {session.name_to_play.upper()}", theme.TITLE.scaled(1.7), "centre")
    canvas.paragraph(
        room,
        "Alibis are for everybody.\nLook away while another detective holds Space to peek.",
        theme.CAPTION,
        "centre",
    )
    row, _ = room.cut_bottom(84)
    button, aside = row.cut_top(52, 10)
    label = f"I am {session.name_to_play}"
    widgets.button(canvas, button.inset(150, 0), label, session.take_seat, widgets.PRIMARY)
    canvas.text(aside, "or press Enter", theme.ASIDE, "centre")
