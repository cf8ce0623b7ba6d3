"""Key scripts: names of keys apart by spaces, commas or lines, with `#` for comments."""

import difflib
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from detective import keys
from detective_host.devices.panel import legend
from detective_host.support.errors import UserError

SIZE_LIMIT = 16 << 20

_HOLD = "HOLD"
_KEYS_BY_NAME = {name: key for key, name in enumerate(keys.NAMES)}
_KEYS_BY_LEGEND = {
    legend(key).replace(" ", joint): key for key in _KEYS_BY_NAME.values() for joint in " _-"
}
_TWO_WORD_LEGENDS = "|".join(name.replace(" ", r"\s+") for name in _KEYS_BY_LEGEND if " " in name)
_WORD = re.compile(rf"(?:{_TWO_WORD_LEGENDS})(?![^\s,])|[^\s,]+", re.IGNORECASE)
_LONGEST_QUOTE = 30


class Press(NamedTuple):
    """One key press in a script."""

    key: int
    is_long: bool = False


_TAPS = tuple(Press(key) for key in range(len(keys.NAMES)))


def parse_script(text: str) -> list[Press]:
    """`12` is two presses, and HOLD keeps the next key down for five seconds."""
    presses = []
    holding = False
    for key in _keys_in(text):
        if key is None:
            holding = True
        else:
            presses.append(Press(key, is_long=True) if holding else _TAPS[key])
            holding = False
    if holding:
        raise UserError("HOLD needs a key after it, as in HOLD ACCUSE.")
    return presses


def _keys_in(text: str) -> Iterator[int | None]:
    """Each key, with None for HOLD."""
    # Each character alone, because normalising a run of accents takes the square of its length.
    plain = {ord(character): unicodedata.normalize("NFKC", character) for character in set(text)}
    lines = re.split("[\r\n]", text.translate(plain))
    script = "\n".join(line.partition("#")[0] for line in lines)
    for match in _WORD.finditer(script):
        word = " ".join(match[0].upper().split())
        if word.isascii() and word.isdigit():
            yield from map(int, word)
        elif word == _HOLD:
            yield None
        elif (key := _KEYS_BY_NAME.get(word, _KEYS_BY_LEGEND.get(word))) is not None:
            yield key
        else:
            raise _unknown_key(match[0])


def _unknown_key(word: str) -> UserError:
    word = word[:_LONGEST_QUOTE]
    named_keys = keys.NAMES[keys.SUSPECT :]
    spellings = [*named_keys, *(name for name in _KEYS_BY_LEGEND if " " in name), _HOLD]
    guesses = difflib.get_close_matches(word.upper(), spellings, n=1, cutoff=0.5)
    suggestion = f" Did you mean {guesses[0]}?" if guesses else ""
    return UserError(
        f"There is no key called {word!r}.{suggestion}\nThe keys are 0-9, {', '.join(named_keys)}."
    )
