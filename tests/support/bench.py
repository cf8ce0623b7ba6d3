"""A virtual console on the bench, driven by key scripts."""

import re
from pathlib import Path

from detective_host.devices.virtual.console import VirtualConsole
from detective_host.games import GAMES
from detective_host.session.console.key_script import parse_script
from detective_host.session.console.transcript import Operator

_STEP = re.compile(r"(?P<keys>[^\[]+)\[(?P<display>.{7})(?P<point>\.?)\](?P<notes>[^#]*)(#.*)?")


class Bench:
    def __init__(self, console=None, **options):
        self.console = console or VirtualConsole(**{"case_number": 1, **options})
        self._operator = Operator(self.console, GAMES)

    def outcomes(self, script):
        return [self._operator.press(press) for press in parse_script(script)]

    def press(self, script):
        """What came of the script's last key."""
        return self.outcomes(script)[-1]

    def check(self, transcript):
        """Each line is keys, the display in brackets, then the last key's sounds and `flashing`."""
        for step in steps_of(transcript):
            outcome = self.press(step["keys"])
            point = "." if outcome.segments[-1] & 0x80 else ""
            notes = outcome.sounds + ["flashing"] * outcome.flashing
            expected = (step["display"], step["point"], step["notes"].split())
            assert (outcome.display, point, notes) == expected, step[0]


def steps_of(transcript):
    lines = [line.strip() for line in transcript.splitlines()]
    steps = [_STEP.fullmatch(line) for line in lines if line and not line.startswith("#")]
    assert steps
    assert all(steps)
    return steps


def transcripts_in(folder):
    """The transcripts of every file, by the title that follows `==`."""
    found = {}
    for path in sorted(Path(folder).glob("*.txt")):
        for section in path.read_text(encoding="utf-8").split("\n== ")[1:]:
            title, _, transcript = section.partition("\n")
            found[f"{path.stem}: {title}"] = transcript
    return found
