"""The Case Fact Sheet."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.style import Style
from rich.table import Table
from rich.text import Text

from detective_host.games.electronic_detective import words
from detective_host.games.electronic_detective.options import OPTIONS
from detective_host.games.electronic_detective.session import DetectiveSession
from detective_host.games.electronic_detective.sheet.fact_sheet import (
    SECTION_TITLES,
    FactSheet,
    Field,
    SheetKind,
    SuspectRow,
    suspect_of_box,
)
from detective_host.games.electronic_detective.statements import Testimony
from detective_host.games.electronic_detective.terminal import card_pages
from detective_host.ui.terminal import theme

_FACTS_IN_A_ROW = 3
_SUSPECTS_IN_A_COLUMN = 10
_BLANK = "·"


def front_boxes(sheet: FactSheet, groups: list[Field]) -> list[list[Field]]:
    """The boxes as they lie on the page, for the cursor to move among."""
    places = ([place.cleared, *place.boxes] for place in sheet.places if not place.is_scene)
    return [*card_pages.strike_boxes(sheet), groups, *_fact_rows(sheet), *places]


def back_boxes(sheet: FactSheet) -> list[list[Field]]:
    pairs = (
        [box for row in pair if not row.is_victim for box in (row.cleared, *row.boxes)]
        for pair in _pairs(sheet)
    )
    return [*pairs, [sheet.murderer]]


def statements(testimonies: list[Testimony]) -> RenderableType:
    """The suspects' own words."""
    table = Table.grid(padding=(0, 1))
    table.add_column(justify="right", style=theme.ACCENT, width=2)
    for suspect, alibi, answers in testimonies:
        said = [Text(f"{words.PEOPLE[suspect].name}: {alibi}")]
        said += [
            Text.assemble((f"{q} ", theme.QUIET), (reply, theme.SECRET)) for q, reply in answers
        ]
        table.add_row(str(suspect), Group(*said))
    body = table if testimonies else Text("Nobody has been questioned yet.", theme.QUIET)
    return theme.framed(body, "Statements")


class SheetPages:
    """Lays out the two pages of the fact sheet, each of which fits the smallest terminal."""

    def __init__(self, session: DetectiveSession, sheet: FactSheet, cursor: str | None) -> None:
        self._session = session
        self._sheet = sheet
        self._cursor = cursor

    def front(self) -> RenderableType:
        sheet, sought = self._sheet, self._session.pages.sought
        names = card_pages.names(sheet, suspect_of_box(self._cursor), sought)
        body = Group(
            names, self._groups(), _rule(1, sheet.crime), self._facts(), _rule(2), self._places()
        )
        return self._framed(body, card_pages.sought_note(sheet, sought) or card_pages.MARKS_KEY)

    def back(self) -> RenderableType:
        sheet, is_writing = self._sheet, self._session.is_writing_note
        notes = Text.assemble(("Notes  ", theme.ACCENT), sheet.notes)
        if is_writing:
            notes.append(" ", theme.CURSOR)
        elif sheet.owner and not sheet.notes:
            notes.append("Press N to write here.", theme.FAINT)
        return self._framed(Group(_rule(3), self._suspects(), _rule(4), self._verdict(), notes), "")

    def _framed(self, body: RenderableType, footnote: str) -> RenderableType:
        sheet, seats = self._sheet, self._session.seats
        if not (sheet.owner and seats):
            return theme.framed(body, "Public facts. Peek to see your own sheet", footnote)
        whose = f"{seats.title(sheet.owner)}’s" if self._session.is_shared else "Your"
        if self._session.pages.is_deducing_offered:
            return theme.framed(
                body, "The deducing sheet counts as help. D again takes it", footnote
            )
        helped = ", which counts as help" * (sheet.kind is SheetKind.DEDUCES)
        return theme.framed(
            body, f"{whose} sheet: {OPTIONS.sheets[sheet.kind].label}{helped}", footnote
        )

    def _box(self, box: Field) -> Text:
        """The sheet writes in white, and its owner in blue."""
        look = theme.SECRET if box.mark is not None else theme.STRONG if box.text else theme.FAINT
        return self._pointable(box, Text(box.text or _BLANK), look)

    def _pointable(self, box: Field, text: Text, look: Style) -> Text:
        text.stylize(look + theme.item(box.name, 0))
        if box.name == self._cursor:
            text.stylize(theme.CURSOR)
        return text

    def _groups(self) -> RenderableType:
        groups = self._session.marking.groups(self._sheet)
        line = Text("Strike out all" if groups else "", theme.QUIET)
        for group in groups:
            name = Text(f"{'×' if group.mark else ' '}{group.label}")
            line.append("  ").append(
                self._pointable(group, name, theme.STRUCK if group.mark else theme.PLAIN)
            )
        return line

    def _facts(self) -> RenderableType:
        table = Table.grid(padding=(0, 2))
        for width in (14, 8, 12, 8, 13, 12):
            table.add_column(width=width, no_wrap=True)
        for row in _fact_rows(self._sheet):
            cells = ((Text(box.label, theme.QUIET), self._box(box)) for box in row)
            table.add_row(*(part for cell in cells for part in cell))
        return table

    def _places(self) -> RenderableType:
        table = _table()
        table.add_column()
        for box in self._sheet.places[0].boxes:
            table.add_column(box.label, min_width=max(map(len, box.choices.values())))
        for place in self._sheet.places:
            if place.is_scene:
                table.add_row(Text(place.title, theme.STRUCK), *[_cross()] * len(place.boxes))
            else:
                is_struck = place.cleared.value is not None
                title = Text(place.title + " ×" * is_struck)
                title = self._pointable(
                    place.cleared, title, theme.STRUCK if is_struck else theme.PLAIN
                )
                table.add_row(title, *map(self._box, place.boxes))
        return table

    def _suspects(self) -> RenderableType:
        table = _table()
        for _ in range(2):
            table.add_column()
            for title, width in (("Side", 4), ("Area", 4), ("At", 3), ("With", 8)):
                table.add_column(title, width=width)
        for pair in _pairs(self._sheet):
            table.add_row(*(cell for row in pair for cell in self._suspect_cells(row)))
        return table

    def _suspect_cells(self, row: SuspectRow) -> Iterator[Text]:
        look = theme.STRUCK if row.is_victim or row.cleared.value else theme.PLAIN
        first_name = words.PEOPLE[row.suspect].name.split()[0]
        name = Text(f"{row.suspect:2}{'×' if row.is_struck else ' '}{first_name}")
        yield self._pointable(row.cleared, name, look)
        if row.is_victim:
            yield from [_cross()] * 4
            return
        yield self._box(row.side)
        yield self._box(row.area._replace(choices=words.SHORT_AREAS))
        yield self._box(row.place)
        company = list(map(self._box, row.company))
        for companion in company:
            companion.align("right", 2)
        yield Text(" ").join(company)

    def _verdict(self) -> RenderableType:
        sheet = self._sheet
        verdict = Text.assemble(
            (f"{sheet.murderer.label}  ", theme.QUIET), self._box(sheet.murderer)
        )
        if sheet.accused:
            verdict.append("   Accused  ", theme.QUIET).append(words.person(sheet.accused))
        return verdict


def _rule(section: int, note: str = "") -> Rule:
    title = f"{section}  {SECTION_TITLES[section - 1].upper()}"
    heading = Text.assemble((title, theme.ACCENT), (f"  {note}".rstrip(), theme.PLAIN))
    return Rule(heading, style=theme.FAINT, align="left")


def _fact_rows(sheet: FactSheet) -> list[list[Field]]:
    facts = sheet.murder_facts
    return [list(facts[:_FACTS_IN_A_ROW]), list(facts[_FACTS_IN_A_ROW:])]


def _pairs(sheet: FactSheet) -> Iterator[tuple[SuspectRow, SuspectRow]]:
    rows = sheet.suspects
    return zip(rows[:_SUSPECTS_IN_A_COLUMN], rows[_SUSPECTS_IN_A_COLUMN:], strict=True)


def _table() -> Table:
    return Table(box=None, padding=(0, 1, 0, 0), header_style=theme.QUIET, expand=True)


def _cross() -> Text:
    return Text("×", theme.FAINT)
