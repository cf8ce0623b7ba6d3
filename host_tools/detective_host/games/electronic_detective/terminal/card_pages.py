"""The suspect cards, and the line-up to choose one from."""

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from detective.games.electronic_detective import cards
from detective_host.games.electronic_detective import captions, pages, words
from detective_host.games.electronic_detective.deduction.evidence import SUSPECTS
from detective_host.games.electronic_detective.sheet.fact_sheet import FactSheet, Field, SuspectRow
from detective_host.ui.terminal import theme

MARKS_KEY = "† victim  • questioned  × struck out"

_LINE_UP_ROWS = 5


def card(suspect: int, sheet: FactSheet | None, *, is_questioned: bool) -> RenderableType:
    """With the answers that the sheet's owner has had."""
    row = sheet.suspects[suspect - 1] if sheet else None
    replies = {answer.question: answer.reply for answer in row.answers} if row else {}
    questions = Table.grid(padding=(0, 2))
    questions.add_column(justify="right")
    for question in cards.questions_of(suspect):
        reply = words.answer(question, replies[question]) if question in replies else ""
        questions.add_row(
            Text(str(question), theme.ACCENT),
            Text(words.QUESTIONS[question]),
            Text(reply, theme.SECRET),
            style=theme.item("question", question) if is_questioned else None,
        )
    name, occupation = words.PEOPLE[suspect]
    title = Text.assemble((f"{suspect}  {name}", theme.ACCENT), (f" · {occupation}", theme.PLAIN))
    return theme.framed(
        Group(_statement(row), questions), title, words.KINDS[cards.kind_of(suspect)]
    )


def line_up(sheet: FactSheet | None, chosen: int | None, sought: int | None) -> RenderableType:
    title, key = "The suspects", MARKS_KEY if sheet else ""
    return theme.framed(names(sheet, chosen, sought), title, sought_note(sheet, sought) or key)


def names(sheet: FactSheet | None, chosen: int | None, sought: int | None) -> RenderableType:
    grid = Table.grid(expand=True)
    for first in range(_LINE_UP_ROWS):
        grid.add_row(
            *(_name(each, sheet, chosen, sought) for each in SUSPECTS[first::_LINE_UP_ROWS])
        )
    return grid


def strike_boxes(sheet: FactSheet) -> list[list[Field]]:
    """As `names` lays them out."""
    boxes = [row.cleared for row in sheet.suspects]
    return [boxes[first::_LINE_UP_ROWS] for first in range(_LINE_UP_ROWS)]


def sought_note(sheet: FactSheet | None, sought: int | None) -> str:
    victim = next(row.suspect for row in sheet.suspects if row.is_victim) if sheet else None
    return f"{sought}: {pages.sought_in_words(sought, victim)}" if sought else ""


def _statement(row: SuspectRow | None) -> Text:
    if row and row.is_victim:
        return Text("The victim. This card is set aside.", theme.STRONG)
    return Text(captions.alibi_words(*row.alibi[1:]) if row and row.alibi else "", theme.QUIET)


def _name(suspect: int, sheet: FactSheet | None, chosen: int | None, sought: int | None) -> Text:
    """A click on the number strikes the suspect out, and one on the name questions them."""
    row = sheet.suspects[suspect - 1] if sheet else None
    is_victim, is_struck = bool(row and row.is_victim), bool(row and row.is_struck)
    is_out = is_victim or is_struck
    number = Text.assemble(
        ("†" if is_victim else "×" if is_struck else " ", theme.QUIET),
        (f"{suspect:2}", theme.FAINT if is_out else theme.ACCENT),
        ("•" if row and row.alibi else " ", theme.QUIET),
    )
    name = Text(words.PEOPLE[suspect].name, theme.STRUCK if is_out else theme.PLAIN)
    if sought in cards.questions_of(suspect) and not is_victim:
        name.stylize(theme.NOTICE)
    if row and not is_victim:
        number.stylize(theme.item(row.cleared.name, 0))
        name.stylize(theme.item("suspect", suspect))
    whole = Text.assemble(number, name, no_wrap=True)
    if suspect == chosen:
        whole.stylize(theme.PLAIN + theme.CURSOR)
    return whole
