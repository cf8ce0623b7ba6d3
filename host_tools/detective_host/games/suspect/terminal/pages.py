"""The legend, the sketch and the clues so far, the cast and the ending, as text."""

from collections.abc import Iterable

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from detective.games.suspect import cast
from detective_host.drawing import palette
from detective_host.games.suspect import legend, words
from detective_host.games.suspect.ending.summary import Ending
from detective_host.games.suspect.screens import advice
from detective_host.games.suspect.state.clue_sheet import ClueSheet
from detective_host.ui.terminal import theme
from detective_host.ui.terminal.console_face import BAND_ROWS

# Each field's heading starts under its own digits.
_FIELDS = ((16, palette.NAVY), (22, palette.YELLOW), (16, palette.ORANGE))
_TRAIT_WIDTHS, _DISTRICT_WIDTHS = (12, 12), (17, 13)


def bands() -> list[Text]:
    headings = Text.assemble(
        *(
            (field.upper().center(width), theme.label_on(colour, bold=True))
            for field, (width, colour) in zip(legend.FIELDS, _FIELDS, strict=True)
        )
    )
    rows = [headings]
    rows_of_codes = BAND_ROWS - 1
    for row in range(rows_of_codes):
        traits = _codes(legend.TRAITS[row::rows_of_codes], _TRAIT_WIDTHS, palette.YELLOW)
        districts = _codes(legend.DISTRICTS[row::rows_of_codes], _DISTRICT_WIDTHS, palette.ORANGE)
        rows.append(traits + districts)
    return rows


def _codes(codes: Iterable[tuple[str, str]], widths: Iterable[int], colour: palette.Colour) -> Text:
    text = "".join(" ".join(code).ljust(width) for code, width in zip(codes, widths, strict=True))
    return Text(text, theme.label_on(colour))


def desk(sheet: ClueSheet) -> RenderableType:
    columns = Table.grid(expand=True)
    columns.add_column(ratio=2)
    columns.add_column(ratio=3)
    columns.add_row(
        theme.framed(_sketch(sheet), "Sketch of the gangster"),
        theme.framed(_clues(sheet), "Clue sheet"),
    )
    return columns


def _sketch(sheet: ClueSheet) -> RenderableType:
    tiles = {cast.feature_of(tile): tile for tile in sheet.tiles}
    rows = Table.grid(padding=(0, 2))
    for feature, name in words.FEATURES.items():
        if tile := tiles.get(feature):
            rows.add_row(name, Text(words.TILE_KINDS[tile], theme.ACCENT), f"tile {tile}")
        else:
            rows.add_row(name, Text("?", theme.FAINT))
    return rows


def _clues(sheet: ClueSheet) -> RenderableType:
    rows = Table.grid(padding=(0, 2))
    rows.add_column(no_wrap=True)
    for label, note in sheet.in_words().items():
        rows.add_row(label, Text(note, theme.ACCENT) if note else Text("-", theme.FAINT))
    return rows


def examples() -> RenderableType:
    rows = Table.grid(padding=(0, 2))
    rows.add_column(no_wrap=True)
    for shown, meaning in legend.EXAMPLES:
        rows.add_row(Text(shown, theme.ink(theme.GLOW, theme.GLASS, bold=True)), meaning)
    return theme.framed(rows, "Legend")


def line_up(sheet: ClueSheet) -> RenderableType:
    """What matches a tile or a clue stands out."""
    rows = Table(box=None, padding=(0, 1), pad_edge=False, header_style=theme.QUIET)
    for heading in ("", "", "traits", *words.FEATURES.values(), ""):
        rows.add_column(heading, no_wrap=True)
    for number in cast.NUMBERS:
        rows.add_row(
            Text(str(number), theme.ACCENT),
            words.NAMES[number],
            Text(", ").join(
                _marked(words.TRAITS[trait], trait in sheet.search.traits)
                for trait in cast.traits_of(number)
            ),
            *(_marked(words.TILE_KINDS[t], t in sheet.tiles) for t in cast.sketch_of(number)),
            Text(advice.standing_of(sheet, number), theme.QUIET),
        )
    return theme.framed(rows, "Cast")


def _marked(word: str, matches: bool) -> Text:
    return Text(word.upper(), theme.ACCENT) if matches else Text(word)


def ending(finished: Ending, share_line: str) -> RenderableType:
    ranks = (
        Text(f"{each.name}: {each.rank}", theme.ACCENT if each.has_won else "")
        for each in finished.standings
    )
    lines = [Text(finished.detail), Text("   ").join(ranks)]
    for account in finished.accounts:
        name = words.person(account.gangster)
        lines += [
            Text.assemble((name, theme.STRONG), "  ", account.timing),
            Text(account.proof),
            Text(account.par, theme.QUIET),
        ]
    lines.append(Text(share_line, theme.SECRET))
    return theme.framed(Group(*filter(None, lines)), finished.headline)
