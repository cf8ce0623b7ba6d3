"""`detective play` on a real X server, and the choice of whether there is a screen."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from detective_host.session.storage.folder import open_store
from detective_host.support.folders import data_folder
from rigs.player import Player
from screenshots.__main__ import FOLDER, SIZE_LIMIT, photograph
from support.command import COMMAND
from support.needs import need

pytestmark = pytest.mark.slow

_PATIENCE_S = 60
_CTRL, _THREE, _RETURN = "37", "12", "36"  # Keys by their place, as X numbers them.


@pytest.fixture
def bare_environment(monkeypatch):
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def x_server(bare_environment, monkeypatch):
    need(shutil.which("Xvfb") and shutil.which("xdotool"), "Xvfb with xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
        yield
        server.terminate()


def has_screen(**environment):
    program = "from detective_host.ui import window; print(window.has_screen())"
    done = subprocess.run(
        [sys.executable, "-c", program], env=os.environ | environment, capture_output=True
    )
    assert done.stderr == b""
    return {b"True": True, b"False": False}[done.stdout.strip()]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_a_driver_that_shows_nothing_is_no_screen(bare_environment, tmp_path):
    assert not has_screen()
    assert not has_screen(WAYLAND_DISPLAY=str(tmp_path / "no server"))
    assert not has_screen(SDL_VIDEODRIVER="dummy")


@pytest.mark.parametrize(("layout", "q"), [("us", "24"), ("gr", "24"), ("ru", "24"), ("fr", "38")])
def test_real_keys_play_a_turn_and_close_the_window(x_server, open_window, monkeypatch, layout, q):
    def xdotool(*arguments):
        return subprocess.check_output(["xdotool", *arguments], timeout=_PATIENCE_S, text=True)

    def play(*keys, until=lambda: True):
        """The key in Q's place is the first letter that the window meets."""
        with subprocess.Popen([*COMMAND, "play"], stderr=subprocess.PIPE) as game:
            try:
                window = xdotool("search", "--sync", "--onlyvisible", "--pid", str(game.pid))
                xdotool("windowfocus", "--sync", window.strip())
                for key in keys:
                    xdotool("key", key)
                deadline = time.monotonic() + _PATIENCE_S
                while not until():
                    assert time.monotonic() < deadline
                    time.sleep(0.1)
                xdotool("keydown", _CTRL, "key", q, "keyup", _CTRL)
                assert (game.wait(_PATIENCE_S), game.stderr.read()) == (0, b"")
            finally:
                game.kill()

    need(shutil.which("setxkbmap"), "setxkbmap")
    subprocess.run(["setxkbmap", layout], check=True)
    with open_store(data_folder()) as store:
        Player(backend=store.backend, case=1979).press("3 1 ENTER  SUSPECT 3 ENTER")
    play()
    play(q, _THREE, _RETURN, until=lambda: b'"answer",3,3,5' in _logs())
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    with open_window(case=None) as player:
        assert "“Downtown.”" in player.read()


def _logs():
    return b"".join(path.read_bytes() for path in data_folder().glob("games/*.jsonl"))


@pytest.mark.parametrize("script", sorted(FOLDER.glob("*.keys")), ids=lambda path: path.stem)
def test_each_screenshots_script_still_plays(script):
    assert photograph(script, (800, 500)).entropy() > 5
    assert script.with_suffix(".png").stat().st_size < SIZE_LIMIT
