"""Lines of styled text: cutting, wrapping, framing, and setting them side by side."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rich.cells import set_cell_size
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from detective_host.ui.terminal import theme

Lines = list[Text]
FRAME_WIDTH = 4

_RICH = Console(force_terminal=True, legacy_windows=False)


def fit(line: Text, width: int) -> Text:
    """Padded or cut to exactly this width."""
    fitted = Text.assemble(line)
    fitted.truncate(max(0, width), overflow="ellipsis" if width > 1 else "crop", pad=True)
    return fitted


def padded(lines: Lines, height: int) -> Lines:
    return lines + [Text()] * (height - len(lines))


def indented(lines: Lines) -> Lines:
    return [Text.assemble(" ", line) for line in lines]


def widest(lines: Iterable[Text]) -> int:
    return max((line.cell_len for line in lines), default=0)


def wrap(text: Text, width: int) -> Lines:
    is_short = text.cell_len <= width and "\n" not in text.plain
    return [text] if is_short else list(text.wrap(_RICH, max(1, width), overflow="fold"))


def hanging(lead: Text, text: Text, width: int) -> Lines:
    rest = width - lead.cell_len
    return beside([[lead], wrap(text, rest)], [lead.cell_len, rest], gap=0)


def flow(items: Iterable[Text], width: int, gap: str = " ") -> Lines:
    """As many on each line as fit."""
    lines: Lines = []
    for item in items:
        if lines and lines[-1].cell_len + len(gap) + item.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], gap, item)
        else:
            lines.append(item)
    return lines


def beside(columns: Sequence[Lines], widths: Sequence[int], gap: int = 1) -> Lines:
    rows = zip_longest(*columns, fillvalue=Text())
    return [Text(" " * gap).join(map(fit, row, widths)) for row in rows]


def grid(cells: Sequence[Lines], across: int, width: int, gap: int = 1) -> Lines:
    rows = (cells[at : at + across] for at in range(0, len(cells), across))
    return [line for row in rows for line in beside(row, [width] * across, gap)]


def spread(left: Text, right: Text, width: int, filler: str = " ") -> Text:
    """One at each end. The right one is left out if there is no room for both."""
    right = right if left.cell_len + right.cell_len <= width else Text()
    between = filler * (width - left.cell_len - right.cell_len)
    return fit(Text.assemble(left, (between, theme.FAINT), right), width)


def edge(corners: str, left: Text, right: Text, width: int) -> Text:
    """The top or the bottom of a frame, with words let into it."""
    half = len(corners) // 2
    left, right = (
        Text.assemble(" ", words, " ") if 0 < len(words) <= width - 2 * half - 2 else words
        for words in (left, right)
    )
    middle = spread(left, right, width - len(corners), "─")
    return Text.assemble((corners[:half], theme.FAINT), middle, (corners[half:], theme.FAINT))


def sides(lines: Lines, width: int) -> Lines:
    return [
        Text.assemble(("│ ", theme.FAINT), fit(line, width - FRAME_WIDTH), (" │", theme.FAINT))
        for line in lines
    ]


def framed(lines: Lines, width: int, title: Text, note: str = "") -> Lines:
    bottom = edge("╰──╯", Text(), Text(note, theme.QUIET), width)
    return [edge("╭──╮", title, Text(), width), *sides(lines, width), bottom]


def styled(lines: Lines, style: Style) -> Lines:
    """The style goes under those that they have."""
    return [Text.assemble(line, style=style) for line in lines]


def find(lines: Lines, style: Style) -> tuple[int, int] | None:
    """The column and row where text that was given this very style ends."""
    spans = ((span, row) for row, line in enumerate(lines) for span in line.spans)
    return next(((span.end, row) for span, row in spans if span.style == style), None)


def lay_over(lines: Lines, top: Lines, column: int, row: int) -> Lines:
    covered = lines.copy()
    for at, (under, over) in enumerate(zip(lines[row:], top, strict=False), row):
        left, end = (len(set_cell_size(under.plain, x)) for x in (column, column + over.cell_len))
        covered[at] = Text.assemble(fit(under[:left], column), over, under[end:])
    return covered


def segments(line: Text, width: int) -> list[Segment]:
    return list(Segment.simplify(Segment.apply_style(fit(line, width).render(_RICH), theme.PLAIN)))
