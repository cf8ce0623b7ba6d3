"""The panel under the board: what headquarters says, whose turn it is, and what they can do."""

from detective_host.drawing import palette
from detective_host.games.suspect import actions
from detective_host.games.suspect.art import pieces
from detective_host.games.suspect.screens import advice
from detective_host.games.suspect.session import SuspectSession
from detective_host.games.suspect.state.table import Table
from detective_host.ui.window import theme, widgets
from detective_host.ui.window.canvas import Canvas
from detective_host.ui.window.region import Region

_PANEL = Region(528, 580, 736, 206)
_MOVES_WIDTH = 270
_REFUSAL = theme.BODY.coloured(palette.tint(palette.RED, 0.55))
_TO_PLAY = theme.TITLE.scaled(0.72)
_SET_UP_ADVICE = {  # Keyed by whether the game has begun.
    False: "Left and right choose the detectives, up and down the level, and Enter starts."
    " A digit key starts that level at once.",
    True: "Left and right choose the detectives, and Enter starts.",
}


def draw(canvas: Canvas, session: SuspectSession, pointed_at: int | None) -> None:
    widgets.panel(canvas, _PANEL)
    room = _PANEL.inset(18, 14)
    table = session.table
    if table and session.is_in_play:
        moves, room = room.cut_right(_MOVES_WIDTH, 22)
        _draw_turn(canvas, moves, session, table)
    label, room = room.cut_top(20, 2)
    canvas.text(label, _heading(table), theme.LABEL)
    said, below = room.cut_top(96, 4)
    reply = table.last_reply if table and not session.console.is_waiting else None
    last = session.captions.sentence(reply.said) if reply else ""  # It stays while keys are typed.
    canvas.paragraph(said, session.caption or last, theme.CAPTION.scaled(0.95))
    if table and last and session.caption in ("", last):
        asker = advice.last_asker(table, session.names)
        canvas.text(label.cut_right(210)[0], asker, theme.BUTTON, "right")
    style = _REFUSAL if session.refusal else theme.BODY.coloured(theme.DIM)
    if session.rival_to_play and not session.refusal:
        style = theme.BODY.coloured(theme.ACCENT)
    canvas.paragraph(below, session.refusal or _what_next(session, pointed_at), style)


def _what_next(session: SuspectSession, pointed_at: int | None) -> str:
    table = session.table
    if step := actions.step_between_games(session):
        return step
    if table is None and session.status:
        return _SET_UP_ADVICE[session.status.has_begun]
    if table is None or session.rival_to_play or session.console.is_waiting:
        return session.next_step
    if session.open_ask:
        return "Click a character, or dial their number."
    return advice.directions(table, pointed_at) or session.next_step


def _heading(table: Table | None) -> str:
    if table is None or table.is_over:
        return "HEADQUARTERS"
    return f"{table.at_large} AT LARGE  ·  TURN {table.turns_played + 1}"


def _draw_turn(canvas: Canvas, room: Region, session: SuspectSession, table: Table) -> None:
    heading, room = room.cut_top(38, 8)
    pawn, heading = heading.cut_left(38, 10)
    canvas.drawing(pawn, pieces.pawn(table.seat))
    offered = actions.turn_actions(session, table)
    name = session.names[table.seat].upper()
    if not table.is_setting_up:
        points, heading = heading.cut_right(62, 6)
        canvas.text(points, advice.points_left(table), theme.BODY, "right")
    canvas.text(heading, f"{name} TO {'START' if table.is_setting_up else 'PLAY'}", _TO_PLAY)
    rows = room.grid(1, 3, 7)
    boxes = [*rows[:2], *rows[2].grid(3, 1, 6)]
    if len(offered) < len(boxes):  # Where a click that comes too late spends nobody's turn.
        boxes = rows[2].grid(len(offered), 1, 6)
    widgets.action_buttons(canvas, boxes, offered)
