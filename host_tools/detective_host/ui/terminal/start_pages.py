"""The start screen's pages, in a terminal."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from detective_host.drawing import palette
from detective_host.session.game_session import Emphasis
from detective_host.session.start.page import GREETING, Control, Kind, Page, Row
from detective_host.ui.terminal import theme

SHORTCUTS = {"Arrows": "move", "Enter": "choose", "Esc": "back"}

_LOOKS = {
    Emphasis.PLAIN: theme.label_on((68, 68, 68)),
    Emphasis.PRIMARY: theme.label_on(palette.YELLOW, bold=True),
    Emphasis.DANGER: theme.label_on(palette.RED, bold=True),
    Emphasis.CHOSEN: theme.label_on(palette.BLUE, bold=True),
}
_WIDTHS = {"name": 13, "who": 8}
_SEGMENT_BITS = (".0.", "561", "432")
_ROW_WIDTH = 76
_RECORD_COLUMNS = 7  # The seats and the help are in the line to share, under the table.


def body(page: Page, focus: Control) -> RenderableType:
    *rows, last = page.rows
    parts: list[RenderableType] = [Padding(Text(page.text, theme.STRONG), 1)] if page.text else []
    if page.kind is Kind.HOME:
        parts = [_greeting(page.text), *(_game(row, focus) for row in rows)]
    elif page.kind is Kind.SET_UP:
        parts.append(Padding(_form(rows, focus), 1))
    elif page.kind is Kind.RECORDS:
        parts.append(Padding(Group(*_records(page, rows, focus)), (0, 1, 1, 1)))
    else:
        parts += (_game(row, focus) for row in rows)
    return Group(*parts, Padding(_controls(last, focus), (0, 1)))


def about(page: Page, focus: Control) -> RenderableType:
    return Padding(Text(page.problem, theme.ACCENT) if page.problem else Text(focus.about), (0, 1))


def _greeting(text: str) -> RenderableType:
    """Seven segments in three rows of characters."""
    rows = (
        " ".join(
            "".join(
                " " if bit == "." or not digit >> int(bit) & 1 else mark
                for bit, mark in zip(bits, "|_|", strict=True)
            )
            for digit in GREETING
        )
        for bits in _SEGMENT_BITS
    )
    display = Text(
        "\n".join(f" {row} " for row in rows), theme.ink(theme.GLOW, theme.GLASS, bold=True)
    )
    greeting = Table.grid(padding=(0, 1), pad_edge=True)
    greeting.add_row(display, Text(f"\n{text}", theme.QUIET))
    return greeting


def _game(row: Row, focus: Control) -> RenderableType:
    lines = [Text(row.text)] if row.text and not row.news else []
    lines += (Text(line, theme.SECRET) for line in row.news)
    if row.controls:
        lines += (Text(), _controls(row, focus))
    return theme.framed(Group(*lines), row.label.upper())


def _form(rows: list[Row], focus: Control) -> Table:
    form = Table.grid(padding=(0, 1))
    for index, row in enumerate(rows):
        if index in (1, len(rows) - 1):
            form.add_row()
        form.add_row(Text(row.label, theme.ACCENT), _controls(row, focus))
        if row.text:
            form.add_row("", Text(f" {row.text}", theme.QUIET))
    return form


def _records(page: Page, rows: list[Row], focus: Control) -> Iterator[RenderableType]:
    table = Table(*page.columns[:_RECORD_COLUMNS], "", box=None, padding=(0, 1, 0, 0))
    table.header_style = theme.QUIET
    for row in rows:
        if row.cells:
            table.add_row(*map(Text, row.cells[:_RECORD_COLUMNS]), _controls(row, focus))
        else:
            yield Text(row.label.upper(), theme.ACCENT)
            yield Text(row.text)
    if table.rows:
        yield Padding(table, (1, 0, 0, 0))


def _controls(row: Row, focus: Control) -> Text:
    lines = [Text()]
    for control in row.controls:
        text = _control(control, has_focus=control.name == focus.name)
        if lines[-1].cell_len + text.cell_len > _ROW_WIDTH:
            lines.append(Text())
        lines[-1].append(text)
    return Text("\n").join(lines)


def _control(control: Control, *, has_focus: bool) -> Text:
    """Brackets mark the focus and a star the choice, for a terminal with no colours."""
    action, box = control.action, control.box
    look = _LOOKS[action.emphasis] if action.run or box else theme.FAINT
    label = Text("• " * (action.emphasis is Emphasis.CHOSEN) + action.label)
    if box:
        label = Text.assemble(
            box.text, "_" * has_focus, ("" if box.text else action.label, theme.QUIET)
        )
        look = theme.ink(palette.WHITE, theme.GLASS)
    label.pad_right(max(0, _WIDTHS.get(control.group, 0) - label.cell_len))
    left, right = "[]" if has_focus else "  "
    face = Text.assemble(" ", label, " ", style=look + theme.control(control.name))
    edge = theme.ACCENT + theme.CURSOR if has_focus else ""
    return Text.assemble((left, edge), face, (right, edge))
