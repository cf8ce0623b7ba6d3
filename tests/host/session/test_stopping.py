"""However and whenever the program stops, the console's save and the host's files agree."""

import errno
import os
import shutil
import signal
from contextlib import contextmanager
from pathlib import Path

import pytest
from detective_host.cli.save_lock import open_save_folder
from detective_host.session.save_folder import SaveFolder
from detective_host.session.session_manager import SessionManager

from detective import keys
from detective_host.games import GAMES
from detective_host.games.suspect.state.table import Placed
from detective_host.session import launch
from detective_host.session.console.key_script import parse_script
from detective_host.session.set_up import Seat, SetUp, Strength

# In case 1979, 19 did it.
ONE_TURN = "1 1 ENTER ENTER SUSPECT 5 ENTER END"


def opened(folder, case=None):
    manager = SessionManager(launch.simulate(GAMES, GAMES.default, case, SaveFolder(folder)))
    manager.advance(5000)
    return manager


def press(manager, script):
    for each in parse_script(script):
        manager.console.tap(each.key)
        manager.advance(200)


@contextmanager
def copied_before_each_write(folder, monkeypatch):
    """Each copy is what a kill at that moment would leave."""
    copies, replace = [], Path.replace

    def copy_and_replace(path, target):
        copies.append(shutil.copytree(folder, folder.with_name(str(len(copies)))))
        return replace(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", copy_and_replace)
        yield copies


@pytest.mark.parametrize("accused", [5, 19])
@pytest.mark.parametrize("stop", ["kill", "close", keys.ON, keys.OFF])
def test_an_ending_is_kept_when_its_verdict_is_cut_off(tmp_path, accused, stop):
    manager = opened(tmp_path, 1979)
    press(manager, f"{ONE_TURN} ACCUSE {accused} ENTER")
    assert manager.console.is_waiting == (accused != 19)  # The siren follows its verdict.
    if stop == "close":
        manager.close()
    elif stop != "kill":
        manager.console.tap(stop)
        manager.advance(200)
    ending = opened(tmp_path).sessions[GAMES.default.name].solution()
    assert ending.winner == (1 if accused == 19 else None)
    assert not (tmp_path / "withheld.json").exists()


def test_a_kill_at_any_write_leaves_the_console_and_notebooks_agreeing(tmp_path, monkeypatch):
    live = tmp_path / "live"
    live.mkdir()
    manager = opened(live, 1979)
    press(manager, "2 3 ENTER ENTER SUSPECT 3 ENTER")
    with copied_before_each_write(live, monkeypatch) as copies:
        press(manager, "QUESTION 3 ENTER END ACCUSE 5 ENTER")
    seen = set()
    for folder in [*copies, live]:
        status = opened(folder).current.status
        books = SaveFolder(folder).load("notebooks.json", lambda file: file["games"][-1]["books"])
        has_asked = status.detective > 1 or status.questions_left == 1
        assert (len(books[0]["answers"]), books[1]["accused"]) == (has_asked, 5 * status.is_out(2))
        seen.add((has_asked, status.is_out(2)))
    assert len(seen) == 3


@pytest.mark.slow
def test_a_kill_in_the_last_turns_changes_nothing_in_a_game_of_suspect_with_a_rival(
    tmp_path, monkeypatch
):
    def start(folder, set_up=None):
        started = launch.simulate(GAMES, GAMES.named("suspect"), None, SaveFolder(folder))
        return SessionManager(started.as_asked(set_up))

    def play_to_the_end(manager):
        """The person only passes."""
        session = manager.current
        for _ in range(2000):
            manager.advance(1000)
            if session.ending:
                break
            if session.rival_to_play:
                session.hurry()
            elif session.table and session.table.is_setting_up:
                session.play(Placed(2))
            elif session.table:
                session.end_turn()
        return [record.result for record in manager.records]

    live = tmp_path / "live"
    live.mkdir()
    seats = (Seat(), Seat(rival=Strength.SERGEANT))
    with copied_before_each_write(live, monkeypatch) as copies:
        (result,) = play_to_the_end(start(live, SetUp(1, seats, 1979)))
    for folder in copies[-8:]:
        manager = start(folder)
        manager.advance(5000)
        if not list(manager.records):
            play_to_the_end(manager)
        assert [record.result for record in manager.records] == [result], folder


def test_ctrl_c_between_the_console_and_a_session_saves_neither(tmp_path):
    started = launch.simulate(GAMES, GAMES.default, 1979, SaveFolder(tmp_path))
    manager = SessionManager(started)
    manager.advance(5000)
    press(manager, "1 1 ENTER ENTER SUSPECT 3 ENTER QUESTION 3")
    manager.console.listen(lambda _: signal.default_int_handler(signal.SIGINT, None))
    with pytest.raises(KeyboardInterrupt):
        press(manager, "ENTER")
    started.device.close()
    assert opened(tmp_path).current.status.questions_left == 1


def test_the_warning_lasts_while_saving_fails_and_nothing_is_lost(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    manager = opened(tmp_path, 1979)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        press(manager, ONE_TURN)
        manager.advance(60_000)
        assert "(no space left on device). Make room" in manager.faults[0]
    press(manager, "SUSPECT 3 ENTER")
    assert manager.faults == []
    assert [alibi.suspect for alibi in opened(tmp_path).current.alibis] == [5, 3]


def test_the_warning_is_repeated_at_exit(tmp_path, capsys):
    (tmp_path / "file").touch()
    with open_save_folder(tmp_path / "file") as saves:
        saves.save("notes.json", 1)
    assert "not being saved" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["console.save", "notebooks.json"])
def test_a_file_that_may_not_be_read_is_named_and_all_are_left_alone(tmp_path, monkeypatch, name):
    def denied(path, *arguments, **options):
        if path.name == name:
            raise PermissionError(errno.EACCES, "Permission denied")
        return path_open(path, *arguments, **options)

    press(opened(tmp_path, 1979), ONE_TURN)
    before, path_open = {path: path.read_bytes() for path in tmp_path.iterdir()}, Path.open
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", denied)
        manager = opened(tmp_path)
        press(manager, "ON 1 1 ENTER ENTER SUSPECT 1 ENTER SUSPECT 2 ENTER")
    assert f"{name} (permission denied)" in manager.faults[0]
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
