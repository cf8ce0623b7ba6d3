"""Escape sequences that prompt_toolkit does not know, which it hands over a character at a time."""

import re

FOCUS_LOST = "focus lost"

_LONGEST_MS = 250  # Alt+O and Alt+[ look like beginnings, and must not swallow the next key.
# After the Esc: the beginning of an ECMA-48 control sequence or string, or of a keypad key.
_UNFINISHED = re.compile(r"\[\[|\[[ -#%-?]*|[NO][0-9;]*|[\]P^_X][^\a]*")
_KEYPAD = re.compile(r"O[0-9;]*(.)")
_ON_THE_KEYPAD = {
    **dict(zip("pqrstuvwxyjklmnoX", "0123456789*+,-./=", strict=True)),
    "M": "enter",
    "I": "tab",
    " ": "space",
}
_MOUSE_REPORT = re.compile(r"\x1b\[(<?\d+;\d+;\d+[mM]|M[ -#@-C`a]..)", re.DOTALL)


def is_mouse_report(sequence: str) -> bool:
    """prompt_toolkit takes any that ends in m or M for one, and raises if it is not."""
    return bool(_MOUSE_REPORT.fullmatch(sequence))


class EscapeSequences:
    """Reads one to its end, so that none of its letters acts as a command."""

    def __init__(self) -> None:
        self._text: str | None = None
        self._ends = 0

    def begin(self, now_ms: int) -> None:
        """An Esc has come with more behind it."""
        self._text, self._ends = "", now_ms + _LONGEST_MS

    def is_open(self, now_ms: int) -> bool:
        return self._text is not None and now_ms < self._ends

    def take(self, character: str) -> str | None:
        """Once the sequence is whole: the name of a key of the keypad, or `FOCUS_LOST`."""
        text = (self._text or "") + character
        self._text = text if _UNFINISHED.fullmatch(text) else None
        if text == "[O":
            return FOCUS_LOST
        keypad = _KEYPAD.fullmatch(text)
        return _ON_THE_KEYPAD.get(keypad[1]) if keypad else None
