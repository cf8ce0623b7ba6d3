import json

import pytest
from detective_host.cli.save_lock import open_save_folder
from detective_host.session.save_folder import SaveFolder

from detective_host.games import GAMES
from detective_host.session import launch
from detective_host.session.console.key_script import Press
from detective_host.session.console.transcript import Operator
from detective_host.support import files
from detective_host.support.errors import UserError
from support.bench import Bench


def opened(saves, case_number=None):
    started = launch.simulate(GAMES, GAMES.default, case_number, saves)
    operator = Operator(started.device, GAMES)
    last = [operator.press(Press(key)) for key in started.opening_keys][-1]
    return Bench(started.device), last.display


def test_a_closed_simulator_resumes_unless_a_case_is_asked_for(tmp_path):
    bench, display = opened(SaveFolder(tmp_path), case_number=1)
    assert display == "     0N"
    bench.press("1 1 ENTER SUSPECT 7 ENTER")
    bench.console.close()

    bench, _ = opened(SaveFolder(tmp_path), case_number=2)
    bench.check("1 1 ENTER [1bE    ] shots dirge")
    bench.console.close()

    bench, display = opened(SaveFolder(tmp_path))
    assert display == "13A    "
    bench.check("QUESTION 5 ENTER [  C    ]")


def test_damaged_files_are_set_aside_and_never_overwritten(tmp_path):
    for damage in (b"first", b"second"):
        (tmp_path / "console.save").write_bytes(damage)
        saves = SaveFolder(tmp_path)
        assert opened(saves)[1] == "     0N"
        (notice,) = saves.notices.take()
        assert "set aside" in notice
    assert [path.read_bytes() for path in sorted(tmp_path.iterdir())] == [b"first", b"second"]


@pytest.mark.parametrize(
    "entries",
    [{"": "00"}, {"..": None}, {"a\0": "00"}, {"a/b": "00"}, {"old.json": ""}, {"old.json": 0}, []],
)
def test_a_damaged_journal_is_set_aside_and_saving_goes_on(tmp_path, entries):
    (tmp_path / "old.json").write_text("1")
    (tmp_path / "journal.json").write_text(json.dumps({"format": 1, "files": entries}))
    saves = SaveFolder(tmp_path)
    saves.save("new.json", 2)
    assert (saves.problem, len(saves.notices.take())) == ("", 1)
    assert (tmp_path / "journal.json.damaged-1").exists()
    assert [SaveFolder(tmp_path).load(name, int) for name in ("old.json", "new.json")] == [1, 2]


def test_two_simulators_keep_separate_games(tmp_path):
    with open_save_folder(tmp_path) as first, open_save_folder(tmp_path) as second:
        first.save("notes.json", 1)
        second.save("notes.json", 2)
        assert first.notices.take() == []
        assert "Another simulator" in second.notices.take()[0]
    with open_save_folder(tmp_path) as again:
        assert again.load("notes.json", int) == 1


def test_a_folder_that_cannot_be_made_is_a_lasting_warning_and_play_goes_on(tmp_path):
    (tmp_path / "file").touch()
    with open_save_folder(tmp_path / "file" / "folder") as saves:
        bench, _ = opened(saves, case_number=1)
        bench.check("1 1 ENTER SUSPECT 7 ENTER OFF ON END [13A    ] bong")
        assert "not being saved" in saves.problem
        assert "Make room" not in saves.problem


@pytest.mark.parametrize(
    ("failure", "raised"),
    [(OSError(28, "No space"), UserError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, failure, raised):
    def write_half():
        with files.replacing(path) as stream:
            stream.write(b"new")
            raise failure

    path = tmp_path / "kept"
    path.write_bytes(b"old")
    with pytest.raises(raised):
        write_half()
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [("kept", b"old")]
