"""Text formatting that every game and screen shares."""

import re
from collections.abc import Iterable

_LINE_END = re.compile(r"\r\n?|[\v\f\x85\u2028\u2029]")
# Control characters, overrides of the writing direction, lone surrogates and byte-order marks.
_UNSAFE = re.compile(r"[\0-\t\v-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")


def listed(items: Iterable[object], conjunction: str) -> str:
    """Join items as in "A, B or C"."""
    names = list(map(str, items))
    return f" {conjunction} ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def title_of(game_name: str) -> str:
    return game_name.replace("-", " ").title()


def printable(text: str) -> str:
    """Plain lines: a tab becomes a space, and whatever a terminal would act on is dropped."""
    return _UNSAFE.sub("", _LINE_END.sub("\n", text).replace("\t", " "))


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"
