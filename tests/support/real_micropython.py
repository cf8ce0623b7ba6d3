"""Compares key scripts on real MicroPython and on CPython."""

import subprocess
import sys
from pathlib import Path

from detective_host.session.console.key_script import parse_script
from rigs.real_micropython import find_micropython, run_on_micropython
from support.needs import need

_REPLAY = Path(__file__).with_name("replay.py")


def assert_same_on_micropython(scripts):
    """`scripts` holds pairs of a case number and a key script."""
    need(find_micropython(), "micropython")
    parsed = [(number, parse_script(script)) for number, script in scripts]
    stdin = "\n".join(
        " ".join([str(number), *(str(press.key + 100 * press.is_long) for press in presses)])
        for number, presses in parsed
    )
    on_cpython = subprocess.run(
        [sys.executable, _REPLAY], input=stdin, capture_output=True, text=True, check=True
    ).stdout.splitlines()
    assert len(on_cpython) == sum(len(presses) for _, presses in parsed)
    assert run_on_micropython(_REPLAY, stdin).splitlines() == on_cpython
