"""The whole table as text: the map, the detectives, the clues, the moves and the latest turns."""

from collections.abc import Collection, Iterator

from rich.console import Group, RenderableType
from rich.table import Table as Grid
from rich.text import Text

from detective.games.suspect import cast
from detective_host.games.suspect import actions, board, words
from detective_host.games.suspect.rules import SPECIAL_SPACES
from detective_host.games.suspect.screens import advice, turn_log
from detective_host.games.suspect.session import SuspectSession
from detective_host.games.suspect.state.clue_sheet import ClueSheet
from detective_host.games.suspect.state.table import Pawn, Table
from detective_host.games.suspect.terminal import city_map
from detective_host.ui.terminal import theme

_NAME_WIDTH = 14
_LABEL_WIDTH = 10
_NUMBERS_IN_A_ROW = 23
_KEYS = ("Space", "A", "B", "U", "E")  # For a person's actions, in their order.


def page(session: SuspectSession, table: Table, cursor: int | None, height: int) -> RenderableType:
    lit: Collection[int] = table.free_metro_spaces() if table.is_setting_up else table.reachable()
    if session.rival_to_play:
        lit, cursor = (), session.rivals.move and session.rivals.move.space
    city = city_map.lines(table, lit, cursor)
    top = Grid.grid(padding=(0, 1))
    top.add_column(width=city_map.WIDTH)
    top.add_row(Group(*city), Group(*_detectives(table, session.names)))
    lines = [
        Text("T taxi  M metro  18 tail  25 remote call  42 laboratory  × asked", theme.FAINT),
        Text("  ".join(_trait_key()), theme.FAINT),
        *_clues(table.sheet, session.shows_who_fits),
        *(() if session.rival_to_play else _choices(session, table, cursor)),
    ]
    for line in lines:
        line.no_wrap, line.overflow = True, "ellipsis"
    latest = log(turn_log.entries(table), session.names, max(0, height - len(city) - len(lines)))
    return Group(top, *lines, latest)


def log(entries: list[turn_log.Entry], names: list[str], most: int | None = None) -> RenderableType:
    return Group(
        *(
            Text.assemble(
                (f"{entry.turn:3} ", theme.FAINT),
                city_map.pawn(entry.seat),
                (f" {names[entry.seat]} {entry.text}", theme.QUIET),
                no_wrap=True,
                overflow="ellipsis",
            )
            for entry in entries[::-1][:most]
        )
    )


def _trait_key() -> Iterator[str]:
    return (f"{city_map.TRAIT_LETTERS[trait]} {word}" for trait, word in words.TRAITS.items())


def _detectives(table: Table, names: list[str]) -> Iterator[Text]:
    yield Text(f"{'rank':>{_NAME_WIDTH + 6}} tokens", theme.FAINT)
    for seat, name in enumerate(names):
        pawn = table.pawns[seat] if seat < len(table.pawns) else Pawn(0)
        is_playing = seat == table.seat
        label = Text(name, theme.ACCENT if is_playing else "")
        label.truncate(_NAME_WIDTH, overflow="ellipsis", pad=True)
        yield Text.assemble(
            (">" if is_playing else " ", theme.ACCENT),
            city_map.pawn(seat),
            " ",
            label,
            (f"{pawn.rank:3} ", theme.STRONG),
            (f"{'S' * pawn.sirens:2} {'I' * pawn.tokens}", theme.QUIET),
        )
    yield Text("   S Siren, I Investigation", theme.FAINT, no_wrap=True)


def _row(label: str, *parts: str | Text) -> Text:
    return Text.assemble((label.ljust(_LABEL_WIDTH), theme.QUIET), *parts)


def _clues(sheet: ClueSheet, shows_who_fits: bool) -> Iterator[Text]:
    search = sheet.search
    informer = [words.TRAITS[trait] for trait in sorted(search.traits)]
    if search.district:
        informer.append(f"in the {search.district}0s")
    sketch = list(map(words.tile_name, sorted(sheet.tiles)))
    if sheet.tailed:
        sketch = [f"{words.person(sheet.tailed)} is GUILTY"]
    elif sheet.cleared:
        sketch.append(f"not {' '.join(map(str, sorted(sheet.cleared)))}")
    if sheet.is_sketch_complete:
        informer = ["none: the sketch is complete"]
    informers, suspects = advice.who_fits(sheet) if shows_who_fits else ([], [])
    yield _clue_row("Informer", informer, informers)
    yield _clue_row("Gangster", sketch, suspects)


def _clue_row(label: str, clues: list[str], fitting: list[int]) -> Text:
    known = Text(", ".join(clues), theme.ACCENT) if clues else Text("no clue yet", theme.FAINT)
    fits = f"  → {' '.join(map(str, fitting))}" if fitting else ""
    return _row(label, known, Text(fits, theme.SECRET))


def _choices(session: SuspectSession, table: Table, cursor: int | None) -> Iterator[Text]:
    if table.is_setting_up:
        return
    number = cast.NOBODY if cursor is None else board.SPACES[cursor].number
    if number in cast.NUMBERS:
        face = ", ".join(map(words.tile_name, cast.sketch_of(number)))
        yield Text.assemble((words.person(number), theme.STRONG), f"  {face}")
    elif number:
        yield Text(SPECIAL_SPACES[number])
    else:
        numbers = sorted(n for n in board.SPACE_OF if table.can_reach(n))
        yield _row("In reach", " ".join(map(str, numbers[:_NUMBERS_IN_A_ROW])))
        if rest := numbers[_NUMBERS_IN_A_ROW:]:
            yield _row("", " ".join(map(str, rest)))
    moves = Text.assemble((advice.points_left(table).ljust(_LABEL_WIDTH - 1), theme.STRONG))
    for key, action in zip(_KEYS, actions.turn_actions(session, table), strict=True):
        label = action.label
        if key == "Space" and cursor not in (None, table.pawn.space):
            label = "Go there"
        elif key == "A" and action.run:
            label = f"{table.number_here} Arrest"
        elif not action.run:
            continue
        entry = Text.assemble(" ", (key, theme.ACCENT), f" {label} ")
        entry.stylize(theme.stands_for(key.lower()))
        moves += entry
    yield moves
