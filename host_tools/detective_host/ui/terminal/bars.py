"""The title bar, the messages and the footer, which run across the whole terminal."""

from rich.text import Text

from detective_host.session.screen.screen import Screen
from detective_host.ui.terminal import theme
from detective_host.ui.terminal.lines import Lines, fit, hanging, styled
from detective_host.ui.terminal.pen import Pen


def title(pen: Pen, width: int) -> Text:
    """It has those of the bar's buttons that the footer has not."""
    screen = pen.screen
    name, heading = (screen.title, screen.heading) if screen.console else (screen.heading, "")
    in_footer = {key for key, _, _ in screen.footer}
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
    """Where they do not all fit, the longest go first."""
    entries = [
        Text.assemble(" ", (key, theme.ACCENT), f" {words} ", style=theme.stands_for(name))
        for key, words, name in screen.footer
    ]
    leave = Text.assemble(" ", ("Ctrl-C", theme.ACCENT), " quit")
    while sum(map(len, entries)) + len(leave) > width:
        entries.remove(max(entries, key=len))
    return Text.assemble(fit(Text.assemble(*entries, leave), width), style=theme.BAR)
