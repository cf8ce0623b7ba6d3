"""A game added to a copy of the source, by the steps in firmware/docs/extending.md."""

import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import detective as firmware
import detective_host
from detective_host.session.storage.folder import Folder
from rigs.player import Player
from support.command import detective, json_lines

pytestmark = pytest.mark.slow

HERE = Path(__file__).parent
OTHER_GAMES = "ON 1 1 ENTER SUSPECT 7 ENTER  ON SUSPECT 1 47  OFF"


def add_game(package, entry_goes_before, entry, module, source):
    games = package / "games"
    (games / "tally").mkdir()
    (games / "tally" / "__init__.py").touch()
    shutil.copy(HERE / source, games / "tally" / module)
    head, end, tail = (games / "__init__.py").read_text("utf-8").rpartition(entry_goes_before)
    (games / "__init__.py").write_text(head + entry + end + tail, "utf-8")
    return games / "__init__.py"


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    root = tmp_path_factory.mktemp("source")
    for package in (firmware, detective_host):
        shutil.copytree(package.__path__[0], root / package.__name__)
    # Not the page's own digit, nor the next save id: a real third game will have those.
    entry = ', TALLY := GameEntry("tally", save_id=99, start_key=keys.ENTER)'
    add_game(root / "detective", ")", entry, "game.py", "firmware_game.py")
    entry = "Game(TALLY, start_keys=(9, 9, keys.ENTER)),"
    path = add_game(root / "detective_host", ")", entry, "parts.py", "host_parts.py")
    path.write_text(path.read_text("utf-8").replace("import ELEC", "import TALLY, ELEC"), "utf-8")
    return root


@pytest.fixture(autouse=True)
def with_third_game(source, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(source), str(HERE.parents[2])]))


def play_the_other_games(data_folder):
    """So that Tally's save is the oldest of three."""
    with closing(Folder(data_folder)) as folder:
        Player(backend=folder).press(OTHER_GAMES)


def in_window(script):
    command = [sys.executable, HERE / "play_in_window.py", script]
    return subprocess.check_output(command, text=True, encoding="utf-8", env=utf8())


def utf8():
    return os.environ | {"PYTHONUTF8": "1"}


def test_run_plays_it_and_resumes_each_of_three_saves():
    rows = json_lines("run", "--case", 1, "ON 99 ENTER 3 4", OTHER_GAMES, "ON 3 END 0 ON 3 END")
    assert rows[5]["says"] == rows[-4]["says"] == "The total is 7."
    assert "Back on the case" in rows[-1]["says"]


def test_with_no_screen_it_is_this_game_that_plays():
    done = detective("play", "--game", "tally", "--terminal")
    assert "The total is 0." in done.stdout


def test_the_window_plays_saves_and_resumes_it(data_folder):
    assert "The total is 7." in in_window("3 4")
    play_the_other_games(data_folder)
    assert "The total is 9." in in_window("2")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
def test_the_terminal_plays_saves_and_resumes_it(data_folder):
    from support.pty_terminal import Terminal

    with Terminal("--game", "tally") as terminal:
        terminal.wait_for("Press a digit to add it.")
        terminal.type("34", until="The total is 7.")
    play_the_other_games(data_folder)
    with Terminal("--game", "tally") as terminal:
        terminal.wait_for("The total is 7.")


def test_the_web_page_plays_saves_and_resumes_it(tmp_path):
    command = [sys.executable, HERE / "play_on_page.py", tmp_path]
    assert "The total is 9." in subprocess.check_output(command, encoding="utf-8", env=utf8())


def test_it_has_no_printed_kit_and_spoils_no_other(tmp_path):
    assert detective("print", "-o", tmp_path / "kit", "--game", "tally").returncode == 0
    assert list((tmp_path / "kit").iterdir()) == []
