import subprocess
import sys

import pytest

from support.bench import Bench


def test_each_game_has_a_save_of_its_own():
    bench = Bench()
    bench.press("ON 1 1 ENTER SUSPECT 7 ENTER")
    reply = bench.press("ON SUSPECT 1 47").display
    assert bench.press("OFF ON END").display == reply
    bench.check("ON 0 END QUESTION 5 ENTER [  C    ]")
    assert bench.press("ON 0 END").display == reply


@pytest.mark.parametrize(
    ("script", "loaded"),
    [("ON", ""), ("ON 11 ENTER", "electronic_detective"), ("ON SUSPECT", "suspect")],
)
def test_a_game_is_imported_only_when_chosen(script, loaded):
    program = f"""
import sys
from detective_host.session.console.key_script import parse_script
from detective_host.devices.virtual.console import VirtualConsole
console = VirtualConsole()
for press in parse_script({script!r}):
    console.firmware.press(press.key, 0)
print(*{{name.split(".")[2] for name in sys.modules if name.startswith("detective.games.")}})
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == loaded
