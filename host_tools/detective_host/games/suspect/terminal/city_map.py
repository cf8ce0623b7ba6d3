"""The board as text: each street is a line, with its people's traits on the line above."""

from collections.abc import Collection

from rich.style import Style
from rich.text import Text

from detective.games.suspect import cast
from detective_host.games.suspect import board, words
from detective_host.games.suspect.board import SPACES, Way
from detective_host.games.suspect.state.table import Table
from detective_host.ui.terminal import theme

TRAIT_LETTERS = dict(zip(cast.TRAITS, "begtsw", strict=True))
LIT = theme.label_on((0, 135, 0), bold=True)

_CELL = 4
_XS, _YS = sorted({space.x for space in SPACES}), sorted({space.y for space in SPACES})
_AT = {(space.x, space.y): index for index, space in enumerate(SPACES)}
_METRO = [(SPACES[start], SPACES[end]) for start, end in board.HOPS[Way.METRO]]

WIDTH = _CELL * len(_XS)


def pawn(seat: int) -> Text:
    name, colour = words.DETECTIVES[seat]
    return Text(name[0], theme.label_on(colour, bold=True))


def lines(table: Table, lit: Collection[int], cursor: int | None) -> list[Text]:
    rows = []
    for y, below in zip(_YS, [*_YS[1:], 0], strict=True):
        row = Text(no_wrap=True)
        for x in _XS:
            if (space := _AT.get((x, y))) is not None:
                style = theme.CURSOR if space == cursor else LIT if space in lit else Style()
                row += _space(table, space, style)
            else:
                row += _traits(table, _AT.get((x, below)))
        rows.append(row)
    return rows


def _space(table: Table, index: int, style: Style) -> Text:
    """Its number or sign, any pawns, and then the road eastwards."""
    space = SPACES[index]
    sign = str(space.number or ("M" if space.has_metro else "T" if space.has_taxi else "·"))
    cell = Text.assemble((sign, style + theme.item("space", index)))
    if space.number in board.SPECIAL_NAMES and not style:
        cell.stylize(theme.ACCENT)
    seats = [seat for seat, each in enumerate(table.pawns) if each.space == index]
    seats.sort(key=lambda seat: seat != table.seat)
    room = _CELL - len(cell)
    cell += Text().join(map(pawn, seats[:room] if len(seats) <= room else seats[: room - 1]))
    cell += "+" * (len(seats) > room)
    has_road = space.x != _XS[-1] and (_XS[_XS.index(space.x) + 1], space.y) in _AT
    is_metro = any(a.y == b.y == space.y and a.x <= space.x < b.x for a, b in _METRO)
    road = " " if not has_road else "═" if is_metro else "─"
    return cell.append(road * (_CELL - len(cell)), theme.FAINT)


def _traits(table: Table, index: int | None) -> Text:
    """A trait on the clue sheet is in capitals. Somebody who has been asked has a cross."""
    number, search = cast.NOBODY if index is None else SPACES[index].number, table.sheet.search
    cell = Text()
    for trait in cast.traits_of(number) if number in cast.NUMBERS else ():
        letter, is_ticked = TRAIT_LETTERS[trait], trait in search.traits
        cell.append(*((letter.upper(), theme.ACCENT) if is_ticked else (letter, theme.QUIET)))
    cell.append("×" * (number in search.questioned), theme.QUIET)
    return cell.append(" " * (_CELL - len(cell)))
