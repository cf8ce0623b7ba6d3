"""The title bar, the messages and the footer, which run across the whole terminal."""

from itertools import accumulate

from rich.text import Text

from detective_host.session.screen.screen import Screen
from detective_host.ui.terminal import theme
from detective_host.ui.terminal.lines import Lines, fit, hanging, styled
from detective_host.ui.terminal.pen import Pen

_LEAVE = Text.assemble(" ", ("Ctrl-C", theme.ACCENT), " quit")


def title(pen: Pen, width: int) -> Text:
    """It has those of the bar's buttons that the footer has not."""
    screen = pen.screen
    name, heading = (screen.title, screen.heading) if screen.console else (screen.heading, "")
    in_footer = {key for key, _, _ in _fitting(screen, width)}
    buttons = (button for button in screen.bar if pen.key_for(button) not in in_footer)
    right = Text().join(pen.button(button, is_small=True) for button in buttons)
    left = Text.assemble(" ", (name.upper(), theme.STRONG), "   ", heading)
    return Text.assemble(fit(left, width - right.cell_len), right, style=theme.BAR)


def messages(pen: Pen, width: int) -> Lines:
    lines: Lines = []
    for text, button in pen.screen.messages:
        lead = Text.assemble(pen.button(button) if button else "", " ")
        lines += hanging(lead, Text(text), width)
    return styled(lines, theme.NOTICE)


def footer(screen: Screen, width: int) -> Text:
    entries = (
        Text.assemble(" ", (key, theme.ACCENT), f" {words} ", style=theme.stands_for(name))
        for key, words, name in _fitting(screen, width)
    )
    return Text.assemble(fit(Text.assemble(*entries, _LEAVE), width), style=theme.BAR)


def _fitting(screen: Screen, width: int) -> list[tuple[str, str, str]]:
    """The last go first, since the title bar can take them."""
    ends = accumulate(len(f" {key} {words} ") for key, words, _ in screen.footer)
    room = width - len(_LEAVE)
    return [entry for entry, end in zip(screen.footer, ends, strict=True) if end <= room]
