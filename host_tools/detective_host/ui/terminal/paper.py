"""Turns any block into lines of a given width."""

from collections.abc import Iterable

from rich.style import Style as Ink
from rich.text import Text

from detective_host.drawing import palette
from detective_host.session.screen import blocks
from detective_host.session.screen.blocks import Block, Cell, Style
from detective_host.ui.terminal import tables, theme
from detective_host.ui.terminal.lines import (
    FRAME_WIDTH,
    Lines,
    beside,
    edge,
    fit,
    flow,
    framed,
    grid,
    hanging,
    spread,
    widest,
    wrap,
)
from detective_host.ui.terminal.pen import Pen

_INKS = {
    Style.TITLE: theme.ACCENT,
    Style.SUCCESS: theme.ink((135, 215, 95), bold=True),
    Style.FAILURE: theme.ink((255, 95, 95), bold=True),
    Style.SECTION: theme.ACCENT,
    Style.HEADING: theme.ACCENT,
    Style.LEAD: theme.STRONG,
    Style.BODY: Ink(),
    Style.STRONG: theme.SECRET,
    Style.ASIDE: theme.QUIET,
    Style.STATUS: theme.ink(palette.YELLOW),
    Style.WARNING: theme.ink(theme.ORANGE, bold=True),
    Style.DIGITS: theme.DIGITS,
}
_NARROWEST_COLUMN = 36
_NARROWEST_PROSE = 50
_BADGE_WIDTH = 4  # A face's number and its two signs.
_BAR_WIDTH = 20


def draw_all(pen: Pen, parts: Iterable[Block], width: int, *, has_gaps: bool = True) -> Lines:
    """Where there is room, a gap parts them, except under a heading."""
    lines: Lines = []
    is_joined = True
    for part in parts:
        if drawn := draw(pen, part, width):
            lines += [Text()] * (has_gaps and not pen.is_tight and not is_joined) + drawn
            is_joined = isinstance(part, blocks.Text) and part.style is Style.HEADING
    return lines


def draw(pen: Pen, block: Block, width: int) -> Lines:
    match block:
        case blocks.Text():
            lines = _text(pen, block, width)
        case blocks.Buttons():
            lines = pen.buttons(block, width)
        case blocks.Progress():
            done = round(block.share * _BAR_WIDTH)
            bar = Text.assemble(
                ("═" * done, theme.ACCENT), ("─" * (_BAR_WIDTH - done), theme.FAINT)
            )
            lines = [spread(Text(block.label, theme.ACCENT), bar, width)]
        case blocks.Picture():
            lines = wrap(Text(block.words, theme.SECRET), width) if block.words else []
        case blocks.Faces():
            lines = _faces(pen, block, width)
        case blocks.Boxes():
            lines = _boxes(pen, block, width)
        case blocks.Ticks():
            lines = _ticks(pen, block, width)
        case blocks.Table():
            lines = tables.draw(block, width, lambda cell, room: _cell(pen, cell, room))
        case blocks.Card():
            lines = _card(pen, block, width)
        case blocks.Panel():
            inside = draw_all(pen, block.blocks, width - FRAME_WIDTH, has_gaps=False)
            lines = _sheet(pen, inside, width, Text(block.title, theme.ACCENT), block.note)
        case blocks.Columns():
            lines = _columns(pen, block, width)
    return lines


def _cell(pen: Pen, cell: Cell, width: int) -> Lines:
    match cell:
        case blocks.Button():
            return [pen.button(cell, is_small=True)]
        case blocks.Buttons():
            return pen.buttons(cell._replace(is_small=True), width)
        case blocks.Entry():
            return pen.entry(cell, width)
        case blocks.Box():
            return [pen.box(cell)]
        case blocks.Face():
            return [pen.face(cell, "")]
    return draw(pen, cell, width)


def _text(pen: Pen, block: blocks.Text, width: int) -> Lines:
    words = (
        block.text.replace("\n", " ") if pen.is_tight and block.style is Style.LEAD else block.text
    )
    text = Text(words, _INKS[block.style])
    if block.style is Style.SECTION:
        note = f"  {block.note}" if block.note else ""
        return [spread(Text.assemble(text, note, " "), Text(), width, "─")]
    if not words and pen.is_tight:
        return []
    first, *others = wrap(text, width)
    return [spread(first, Text(block.note, theme.QUIET), width) if block.note else first, *others]


def _sheet(pen: Pen, lines: Lines, width: int, title: Text, note: str) -> Lines:
    """In a frame, or under a rule. On a start page there is always room for the frame."""
    if pen.is_tight and pen.screen.console:
        return [edge("", title, Text(note, theme.QUIET), width), *lines]
    return framed(lines, width, title, note)


def _columns(pen: Pen, block: blocks.Columns, width: int) -> Lines:
    each = (width + 1) // block.columns - 1
    is_one_row = len(block.blocks) <= block.columns
    if each < (_NARROWEST_PROSE if is_one_row else _NARROWEST_COLUMN):
        return draw_all(pen, block.blocks, width, has_gaps=False)
    return grid([draw(pen, part, each) for part in block.blocks], block.columns, each)


def _faces(pen: Pen, block: blocks.Faces, width: int) -> Lines:
    """In the block's own rows, which the arrows follow, unless each needs a line to itself."""
    faces, each = block.faces, (width + 1) // block.columns
    if any(face.details for face in faces):
        return _described(pen, faces, width)
    names = [face.label.partition(" ") for face in faces]
    room, cells = each - _BADGE_WIDTH - 1, []
    for face, (first, _, rest) in zip(faces, names, strict=True):
        if all(len(other.label) <= room for other in faces):
            upper, lower = face.label, None
        elif any(len(name[0]) > room for name in names):
            upper, lower = "", Text.assemble(" ", pen.label(face, first))
        elif block.is_small or pen.is_brief:
            upper, lower = first, None
        else:
            upper, lower = first, Text.assemble(" " * _BADGE_WIDTH, pen.label(face, rest))
        under = [pen.marked(fit(lower, each), face.name)] if lower else []
        cells.append([pen.face(face, upper, each), *under])
    return grid(cells, block.columns, each, gap=0)


def _described(pen: Pen, faces: tuple[blocks.Face, ...], width: int) -> Lines:
    names = [pen.face(face, face.label) for face in faces]
    captions = [Text(face.stamp, theme.ACCENT) or Text(face.caption, theme.QUIET) for face in faces]
    widths = [widest(names), widest(captions)]
    widths.append(width - sum(widths) - len(widths))
    return [
        line
        for face, name, caption in zip(faces, names, captions, strict=True)
        for line in beside([[name], [caption], wrap(Text(face.details), widths[-1])], widths)
    ]


def _boxes(pen: Pen, block: blocks.Boxes, width: int) -> Lines:
    each = (width + 1) // block.columns - 1
    cells = []
    for index, box in enumerate(block.boxes):
        column = block.boxes[index % block.columns :: block.columns]
        label = Text(box.label.ljust(max(len(other.label) for other in column) + 1), theme.QUIET)
        cells.append(hanging(label, pen.box(box), each))
    return grid(cells, block.columns, each)


def _ticks(pen: Pen, block: blocks.Ticks, width: int) -> Lines:
    label = Text(f"{block.label} ", theme.QUIET)
    ticks = [
        Text(f"✓ {tick.label}", theme.ACCENT)
        if tick.is_ticked
        else Text(f"· {tick.label}", theme.FAINT)
        for tick in block.ticks
        if tick.is_ticked or not pen.is_tight
    ]
    if pen.is_tight:
        return flow([label, *(ticks or [Text("–", theme.FAINT)])], width)
    across = min(block.columns, width // (widest(ticks) + 1))
    return [label, *grid([[tick] for tick in ticks], across, width // across, gap=0)]


def _card(pen: Pen, card: blocks.Card, width: int) -> Lines:
    """Its buttons are left out: they are for a finger, which cannot point without pressing."""
    if not (face := card.face):
        return wrap(Text(" ".join(card.lines), theme.QUIET), width)
    title = Text.assemble((f"{face.number} {face.label}", theme.ACCENT))
    title.append(f" {face.stamp}" if face.stamp else "", _INKS[Style.FAILURE])
    about = Text(" · ".join(card.lines))
    if pen.is_tight and not card.questions:
        return wrap(Text.assemble(title, "  ", about), width)
    room = width if pen.is_tight else width - FRAME_WIDTH
    is_in_title = title.cell_len + about.cell_len + 2 * FRAME_WIDTH <= width
    lines = [] if is_in_title else wrap(about, room)
    if not pen.is_brief or card.quote or card.is_pointed_at:
        lines += (line for each in card.questions for line in _question(pen, each, room))
        lines += wrap(Text(f"“{card.quote}”", theme.QUIET), room) if card.quote else []
    return _sheet(
        pen, lines, width, Text.assemble(title, " · ", about) if is_in_title else title, ""
    )


def _question(pen: Pen, question: blocks.Question, width: int) -> Lines:
    number = Text(f"{question.number:2}  ", theme.ACCENT if question.action else theme.QUIET)
    text = Text.assemble(question.text, "  " * bool(question.reply), (question.reply, theme.SECRET))
    lines = hanging(number, text, width)
    return [pen.marked(line, question.name) for line in lines] if question.action else lines
