"""The terminal's screen as plain text, in this process."""

import re
from contextlib import closing
from itertools import groupby

from detective_host.session.session_manager import SessionManager

from detective_host.ui.terminal.screen import Screen
from stories.drivers.desktop import DesktopPlayer
from stories.drivers.player import Seen, best_match, plain

_SIZE = (100, 70)  # So tall that no page scrolls.
_FIRST_REPEAT_MS, _NEXT_REPEAT_MS = 500, 100
_LONGEST_STEP_MS = 500
# What the terminal has only as keys. A button with the label is preferred.
_KEYS_FOR = {
    "Games": "home",
    "Help": "h",
    "Hint": "t",
    "End turn": "e",
    "Accuse…": "a",
    "Accuse!": "enter",
    "Not yet": "s",
    "Keep peeking": "p",
    "Hide": "p",
    "Hurry": "space",
    "Siren +3": "b",
    "Undo": "u",
    **{f"I am Detective {seat}": "enter" for seat in range(1, 5)},
}
_PAGES = {"Suspects": "cards", "Sheet 1–2": "sheet", "Sheet 3–4": "3–4", "Statements": "statements"}


class TerminalPlayer(DesktopPlayer):
    """A terminal reports no release and no loss of focus: a held key only stops repeating."""

    front_end = "terminal"

    def _open(self, started):
        manager = SessionManager(started, is_compact=True)
        self._manager = self._stack.enter_context(closing(manager))
        self._screen = Screen(manager, toggle_sound=lambda: True)
        self._held, self._repeat_in = None, 0

    def see(self):
        lines = self._screen.frame(*_SIZE)
        text = "\n".join("".join(part.text for part in line).rstrip() for line in lines)
        text = text.replace("Pass the keyboard to", "Over to")
        is_covered = self._manager.start_screen.is_open
        segments = b"" if is_covered else bytes(self._manager.current.segments())
        return Seen(text, segments, frozenset(map(int, re.findall(r"× ?(\d+)[ •][A-Z]", text))))

    def place_of(self, label, under=""):
        named, is_under = [], not under
        for row, line in enumerate(self._screen.frame(*_SIZE)):
            column = 0
            if under and "╭" in (whole := "".join(part.text for part in line)):
                is_under = plain(under) in plain(whole)
            for meta, parts in groupby(line, lambda part: part.style and part.style.meta):
                text = "".join(part.text for part in parts)
                if meta and is_under and not ("key" in meta and label in _KEYS_FOR):
                    name = re.sub(r"^\d+  +", "", text.strip(" •×"))
                    named.append((name, (row, column + len(text) // 2)))
                column += len(text)
        is_key = label in _KEYS_FOR or label in _PAGES
        return best_match(label, named) or (label if is_key else None)

    def _pass(self, ms):
        while True:
            step = min(ms, self._repeat_in if self._held else _LONGEST_STEP_MS)
            self._screen.advance(step)
            ms, self._repeat_in = ms - step, self._repeat_in - step
            if self._held and not self._repeat_in:
                self._repeat_in = _NEXT_REPEAT_MS
                self._screen.press(self._held)
            if not ms:
                return

    def _key_down(self, key, types):
        self._held, self._repeat_in = types or key, _FIRST_REPEAT_MS
        self._screen.press(self._held)

    def _key_up(self, key):
        self._held = None

    def _type(self, text):
        for letter in text:
            self._screen.press(letter.replace(" ", "space"))

    def _paste(self, text):
        self._screen.paste(text)

    def _lose_focus(self):
        self._held = None

    def _touch(self, place):
        if place in _KEYS_FOR:
            self._screen.press(_KEYS_FOR[place])
        elif place in _PAGES:
            for _ in range(10):
                if self._screen._view.page_name() != _PAGES[place]:
                    self._screen.press("tab")
        else:
            row, column = place
            styles = [part.style for part in self._screen.frame(*_SIZE)[row] for _ in part.text]
            self._screen.click(styles[column])

    def _lift(self):
        """A click acts as the button goes down."""
