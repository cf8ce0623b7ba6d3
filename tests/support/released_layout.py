"""A board's files as they were named while `detective/boards/` had no folders."""

import re


def as_released(contents):
    """`boards/micropython/pico.mpy` was `boards/micropython.mpy`, and the rest had its prefix."""
    return {
        re.sub(r"(boards/\w+)/", r"\1_", path).replace("_pico.", "."): data
        for path, data in contents.items()
        if not re.search(r"boards/\w+/__init__", path)
    }
