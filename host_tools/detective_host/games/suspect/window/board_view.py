"""The city, with the pawns on it, the spaces within reach lit, and marks on the portraits."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from itertools import pairwise

from detective.games.suspect import cast
from detective_host.drawing import palette
from detective_host.drawing.fonts import Font
from detective_host.drawing.geometry import Point, between, polar
from detective_host.games.suspect import board, movement
from detective_host.games.suspect.art import pieces
from detective_host.games.suspect.art.city import SCREEN_KEY_HEIGHT, city, screen_key, space_centre
from detective_host.games.suspect.screens import advice
from detective_host.games.suspect.session import SuspectSession, Walk
from detective_host.games.suspect.state.clue_sheet import ClueSheet
from detective_host.games.suspect.state.table import Table
from detective_host.ui.window import theme
from detective_host.ui.window.canvas import Canvas
from detective_host.ui.window.region import Region
from detective_host.ui.window.type_setting import Style

Layout = Callable[[int], Region]  # Where something is drawn, by the character's number.

BOARD = Region(0, 0, board.WIDTH, board.HEIGHT)
STEP_MS = 170

_LIGHT = (30, 190, 90)
_PAWN_SIZES = (31, 26, 22, 21, 20, 19)  # By the number of pawns on the space.
_RANK_PAWN_SIZE = 22
_WEST, _NORTH = 180, 270
_BADGE = Style(Font.BOLD, 12, palette.WHITE)
_BAR_COUNT = 4


def space_name(space: int) -> str:
    return f"space {space}"


def portrait_name(number: int) -> str:
    return f"character {number}"


SPACE_POINTED_AT = {
    **{space_name(space): space for space in range(len(board.SPACES))},
    **{portrait_name(number): board.SPACE_OF[number] for number in cast.NUMBERS},
}


def is_walking(walk: Walk | None, now: int) -> bool:
    return walk is not None and now - walk.began < STEP_MS * len(walk.route)


def draw(
    canvas: Canvas,
    session: SuspectSession,
    pointed_at: int | None,
) -> None:
    """In the board's own units."""
    canvas.shadow(BOARD.moved(0, 5), 4, 14)
    canvas.drawing(BOARD, city())
    canvas.drawing(BOARD.moved(0, BOARD.height)._replace(height=SCREEN_KEY_HEIGHT), screen_key())
    table = session.table
    if table is None:
        return
    for number in cast.NUMBERS:
        press = partial(session.choose_space, board.SPACE_OF[number])
        canvas.hotspot(portrait_name(number), _portrait(number), press)
    for space in range(len(board.SPACES)):
        canvas.hotspot(space_name(space), _around(space, 6), partial(session.choose_space, space))
    if session.shows_who_fits and not table.is_over:
        show_who_fits(canvas, table.sheet, _portrait)
    if not table.is_over:
        _light(canvas, session, table, pointed_at)
    mark_portraits(canvas, table.sheet, _portrait, _name)
    _rank_pawns(canvas, table)
    _pawns(canvas, table, session.walk, session.console.now)


def _portrait(number: int) -> Region:
    return Region(*board.portrait_box(number))


def _name(number: int) -> Region:
    return Region(*board.name_box(number)).inset(4, 1)


def _around(space: int, margin: float) -> Region:
    is_special = board.SPACES[space].number in board.SPECIAL_NAMES
    size = 2 * ((board.SPECIAL_RADIUS if is_special else board.SPACE_RADIUS) + margin)
    return Region.around(space_centre(space), size, size)


def _ring(canvas: Canvas, space: int, colour: palette.Colour, margin: float, width: float) -> None:
    box = _around(space, margin)
    canvas.outline(box, colour, box.width / 2, width)


def _light(canvas: Canvas, session: SuspectSession, table: Table, pointed_at: int | None) -> None:
    routes = {} if table.is_setting_up or session.open_ask else table.reachable()
    lit: Collection[int] = table.free_metro_spaces() if table.is_setting_up else routes
    if session.rival_to_play:
        lit = ()
    if pointed_at in routes:
        stops = [table.pawn.space, *(step.space for step in routes[pointed_at])]
        for start, end in pairwise(map(space_centre, stops)):
            canvas.line(start, end, (*_LIGHT, 150), board.ROAD_WIDTH - 8)
    for space in lit:
        _ring(canvas, space, palette.shade(_LIGHT, 0.55), 7.5, 7)
        _ring(canvas, space, _LIGHT, 6.5, 5)
    if pointed_at is not None:
        _ring(canvas, pointed_at, palette.INK, 8.5, 6)
        _ring(canvas, pointed_at, palette.WHITE, 7.5, 4)
        if (number := board.SPACES[pointed_at].number) in cast.NUMBERS:
            canvas.outline(_portrait(number).inset(-3), palette.WHITE, 6, 3)
    for number in board.SPECIAL_NAMES:
        space = board.SPACE_OF[number]
        if space in lit or space == pointed_at:  # The highlight hides the number, so redraw it.
            plate = Region.around(space_centre(space), 24, 16).moved(0, board.SPECIAL_RADIUS + 1)
            canvas.fill(plate, palette.INK, 5)
            canvas.text(plate, str(number), _BADGE.scaled(1.15), "centre")


def show_who_fits(canvas: Canvas, sheet: ClueSheet, portrait: Layout) -> None:
    informers, suspects = advice.who_fits(sheet)
    for number in cast.NUMBERS if informers or suspects else ():
        box = portrait(number)
        if number in suspects:
            canvas.outline(box.inset(-2), palette.RED, 5, 4)
            _badge(canvas, (box.right - 6, box.y + 6), "!", palette.RED)
        if number in informers:
            _badge(canvas, (box.x + 6, box.y + 6), "?", palette.BLUE)
        elif number not in suspects:
            canvas.fill(box, (*palette.NAVY, 140), 3)


def mark_portraits(canvas: Canvas, sheet: ClueSheet, portrait: Layout, name: Layout) -> None:
    for number in sheet.arrested:
        box = portrait(number)
        for bar in box.inset(0.14 * box.width, 0).grid(_BAR_COUNT, 1, 0.18 * box.width):
            canvas.fill(bar, palette.INK)
    # On the portrait's top edge and over the name, where they hide neither a clue nor each other.
    for number in sheet.search.questioned:
        _label(
            canvas, portrait(number).cut_top(14)[0].inset(8, 0).moved(0, -6), "asked", palette.NAVY
        )
    for number in sheet.cleared:
        _label(canvas, name(number), "innocent", palette.shade(palette.GREEN, 0.3))
    if sheet.tailed:
        _label(canvas, name(sheet.tailed), "GUILTY", palette.RED)


def _label(canvas: Canvas, box: Region, text: str, colour: palette.Colour) -> None:
    canvas.fill(box, colour, 7)
    canvas.text(box.inset(2, 0), text, _BADGE.scaled(0.95), "centre")


def _badge(canvas: Canvas, centre: Point, sign: str, colour: palette.Colour) -> None:
    canvas.disc(centre, 10.5, palette.WHITE)
    canvas.disc(centre, 9, colour)
    canvas.text(Region.around(centre, 14, 14), sign, _BADGE.scaled(1.2), "centre")


def _gathered(places: Iterable[tuple[int, int]]) -> dict[int, list[int]]:
    """The seats at each place."""
    seats = defaultdict(list)
    for seat, place in places:
        seats[place].append(seat)
    return seats


def _huddle(
    centre: Point, seats: Sequence[int], reach: float, first: float = _WEST
) -> Iterable[tuple[int, Point]]:
    for index, seat in enumerate(seats):
        yield seat, polar(*centre, reach * (len(seats) > 1), first + 360 * index / len(seats))


def _rank_pawns(canvas: Canvas, table: Table) -> None:
    ranks = enumerate(min(pawn.rank, board.TOP_RANK) for pawn in table.pawns)
    for rank, seats in _gathered(ranks).items():
        size = _RANK_PAWN_SIZE + 3 if len(seats) == 1 else _RANK_PAWN_SIZE - len(seats)
        for seat, at in _huddle(board.rank_position(rank), seats, 5 + len(seats)):
            canvas.drawing(Region.around(at, size, size), pieces.pawn(seat))


def _pawns(canvas: Canvas, table: Table, walk: Walk | None, now: int) -> None:
    boxes = {}
    for space, seats in _gathered(enumerate(pawn.space for pawn in table.pawns)).items():
        size = _PAWN_SIZES[len(seats) - 1]
        # Two stand along the road, where they hide no portrait.
        first = _WEST if board.SPACES[space].number in cast.NUMBERS else _NORTH
        for seat, at in _huddle(space_centre(space), seats, 11 + len(seats), first):
            boxes[seat] = Region.around(at, size, size)
    if walk and is_walking(walk, now):
        at = _along(walk.start, walk.route, (now - walk.began) / STEP_MS)
        boxes[walk.seat] = Region.around(at, _PAWN_SIZES[0], _PAWN_SIZES[0])
    for seat in sorted(boxes, key=lambda seat: seat == table.seat):
        box, is_playing = boxes[seat], seat == table.seat and not table.is_over
        canvas.shadow(box.moved(0, 2), box.width / 2, 5, (0, 0, 0, 170))
        canvas.fill(box.inset(-1.5 - 3.5 * is_playing), palette.INK, box.width)
        if is_playing:
            canvas.fill(box.inset(-3.5), theme.ACCENT, box.width)
        canvas.drawing(box, pieces.pawn(seat))


def _along(start: int, route: movement.Route, steps: float) -> Point:
    stops = [start, *(step.space for step in route)]
    index, share = divmod(steps, 1)
    return between(space_centre(stops[int(index)]), space_centre(stops[int(index) + 1]), share)
