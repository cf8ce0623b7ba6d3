"""Remembers how far each part of the screen has been scrolled."""

from dataclasses import dataclass

from rich.text import Text

from detective_host.ui.terminal import theme
from detective_host.ui.terminal.lines import Lines, find, padded

_MARGIN = 2


@dataclass
class Pane:
    """A window onto lines that may be too many. It keeps the cursor in view as that moves."""

    top: int = 0
    _content: object = None
    _cursor: tuple[int, int] | None = None
    _hidden: int = 0

    def show(self, lines: Lines, height: int, content: object, *, is_hovering: bool) -> Lines:
        """It starts from the top when `content` changes. Nothing scrolls away from the mouse."""
        if content != self._content:
            self.top, self._content, self._cursor = 0, content, None
        cursor = find(lines, theme.CURSOR)
        if cursor and cursor != self._cursor and not is_hovering:
            margin = min(_MARGIN, (height - 1) // 2)
            self.top = min(max(self.top, cursor[1] + margin + 1 - height), cursor[1] - margin)
        self._cursor, self._hidden = cursor, max(0, len(lines) - height)
        self.top = max(0, min(self.top, self._hidden))
        return padded(lines[self.top : self.top + height], height)

    def more(self) -> Text:
        """Says which way there is more to see. A click goes that way."""
        ways = [("↑ more", "pageup")] if self.top > 0 else []
        ways += [("↓ more", "pagedown")] if self.top < self._hidden else []
        return Text(" ").join(
            Text(sign, theme.ACCENT + theme.stands_for(key)) for sign, key in ways
        )
