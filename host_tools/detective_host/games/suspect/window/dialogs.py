"""What lies over the board between games: the set-up, the ending, and the console's prompt."""

from detective_host.games.suspect import actions, words
from detective_host.games.suspect.art import pieces
from detective_host.games.suspect.art.portraits import portrait
from detective_host.games.suspect.ending.summary import Account, Ending, Standing
from detective_host.games.suspect.session import SuspectSession
from detective_host.session.game_session import Action
from detective_host.ui.window import theme, widgets
from detective_host.ui.window.canvas import Canvas
from detective_host.ui.window.region import Region

_BUTTON_HEIGHT = 44
_ACCOUNT_HEIGHT = 92
_DIMMING = (*theme.VEIL[:3], 150)


class Dialogs:
    """Draws whichever dialog the session calls for, in the middle of the board."""

    def __init__(self, session: SuspectSession, board: Region) -> None:
        self._session = session
        self._board = board

    def draw(self, canvas: Canvas) -> None:
        status, table = self._session.status, self._session.table
        if ending := self._session.ending:
            self._draw_ending(canvas, ending)
        elif self._session.is_starting:
            return
        elif status is None:
            self._draw_prompt(canvas)
        elif table is None:
            self._draw_set_up(canvas, asks_level=not status.has_begun)

    def _open(self, canvas: Canvas, height: float, title: str, width: float = 620) -> Region:
        canvas.fill(self._board, _DIMMING)
        canvas.hotspot("dialog", self._board, lambda: None)
        box = Region.around(self._board.centre, width, height)
        canvas.shadow(box.moved(0, 6), theme.RADIUS, 18)
        widgets.panel(canvas, box)
        heading, room = box.inset(24, 18).cut_top(44, 6)
        canvas.text(heading, title.upper(), theme.TITLE, "centre")
        return room

    def _draw_prompt(self, canvas: Canvas) -> None:
        room = self._open(canvas, 160, "Headquarters is closed")
        _buttons(canvas, room, actions.closed_actions(self._session))

    def _draw_ending(self, canvas: Canvas, ending: Ending) -> None:
        row_height = min(_ACCOUNT_HEIGHT, 310 / max(1, len(ending.accounts)))
        room = self._open(canvas, 242 + row_height * len(ending.accounts), ending.headline, 780)
        detail, room = room.cut_top(22, 4)
        canvas.text(detail, ending.detail, theme.BODY, "centre")
        ranks, room = room.cut_top(28, 6)
        _standings(canvas, ranks, ending.standings)
        for account in ending.accounts:
            row, room = room.cut_top(row_height)
            _account(canvas, row.inset(0, 2), account)
        if set_up := ending.saved.set_up:
            line = room.cut_top(42)[0].inset(0, 2)
            canvas.paragraph(line, self._session.share_line(set_up), theme.ASIDE, "centre")
        _buttons(canvas, room, actions.ending_actions(self._session, ending))

    def _draw_set_up(self, canvas: Canvas, asks_level: bool) -> None:
        title = "The bank has been robbed!" if asks_level else "Join the game in progress"
        room = self._open(canvas, 410 if asks_level else 322, title)
        row, room = _section(canvas, room, "How many detectives?", 128)
        counts = actions.player_count_actions(self._session)
        cells = [cell.cut_bottom(38, 6) for cell in row.grid(len(counts), 1, 8)]
        for seat, (_, above) in enumerate(cells):
            figure = canvas.drawing(above, pieces.detective_figure(seat))
            if seat >= self._session.players:
                canvas.fill(figure.inset(-2), (*theme.PANEL, 205))
        widgets.action_buttons(canvas, (box for box, _ in cells), counts)
        if asks_level:
            row, room = _section(canvas, room, "How big a gang?", _BUTTON_HEIGHT)
            levels = actions.level_actions(self._session)
            widgets.action_buttons(canvas, row.grid(len(levels), 1, 8), levels)
        _buttons(canvas, room, actions.set_up_actions(self._session))


def _standings(canvas: Canvas, row: Region, standings: list[Standing]) -> None:
    row = Region.around(row.centre, min(row.width, 170 * len(standings)), row.height)
    for standing, cell in zip(standings, row.grid(max(1, len(standings)), 1, 6), strict=False):
        style = theme.BUTTON.coloured(theme.ACCENT if standing.has_won else theme.BRIGHT)
        text = f"{standing.name}: {standing.rank}"
        cell = Region.around(cell.centre, min(cell.width, style.width(text) + 30), cell.height)
        pawn, label = cell.cut_left(24, 5)
        canvas.drawing(pawn, pieces.pawn(standing.seat))
        canvas.text(label, text, style)


def _account(canvas: Canvas, row: Region, account: Account) -> None:
    picture, room = row.cut_left(row.height, 10)
    canvas.drawing(picture, portrait(account.gangster))
    heading, room = room.cut_top(row.height / 3)
    name, timing = heading.cut_left(112, 6)
    canvas.text(name, words.person(account.gangster), theme.BUTTON.coloured(theme.ACCENT))
    canvas.text(timing, account.timing, theme.BODY.scaled(0.95))
    proof, par = room.grid(1, 2)
    canvas.text(proof, account.proof, theme.BODY.scaled(0.95))
    canvas.paragraph(par, account.par, theme.ASIDE)


def _section(canvas: Canvas, room: Region, title: str, height: float) -> tuple[Region, Region]:
    label, room = room.cut_top(22, 6)
    canvas.text(label, title.upper(), theme.LABEL, "centre")
    return room.cut_top(height, 12)


def _buttons(canvas: Canvas, room: Region, offered: list[Action]) -> None:
    row, _ = room.cut_bottom(_BUTTON_HEIGHT)
    cells = Region.around(row.centre, min(row.width, 200 * len(offered)), row.height).grid(
        len(offered), 1, 8
    )
    widgets.action_buttons(canvas, cells, offered)
