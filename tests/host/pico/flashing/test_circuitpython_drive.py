import errno
import os
import shutil
import subprocess

import pytest

from detective_host.cli.flash import flash
from detective_host.images import bundle
from detective_host.images.picos import Runtime
from detective_host.pico.flashing.drive_files import DriveFiles
from detective_host.pico.flashing.install import UNFINISHED_MARKER
from detective_host.support.errors import UserError
from support.command import COMMAND, detective, refusal
from support.plugged_in import circuitpython_drive
from support.released_layout import as_released

WANTED = bundle.gather(Runtime.CIRCUITPYTHON, compiled=False)


@pytest.fixture
def drive(tmp_path):
    return circuitpython_drive(tmp_path / "mon lecteur é [bold]")


@pytest.fixture
def written(monkeypatch):
    paths, write = [], DriveFiles.write
    monkeypatch.setattr(
        DriveFiles, "write", lambda self, path, data: paths.append(path) or write(self, path, data)
    )
    return paths


def contents(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.name != "boot_out.txt")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def backups(data_folder):
    return [contents(folder) for folder in sorted(data_folder.glob("backups/*"))]


def on_sync(monkeypatch, number, act):
    """Do this in the middle of writing the file of that number. The marker comes first."""
    calls, sync = iter(range(-2, 1000)), os.fsync
    monkeypatch.setattr(os, "fsync", lambda fd: act() if next(calls) == 2 * number else sync(fd))


def throw(error):
    raise error


def test_a_new_drive_is_filled_without_a_question(drive, data_folder):
    done = detective("flash", "--no-voice", "--drive", drive)
    assert (done.returncode, done.stderr) == (0, "")
    assert str(drive) in done.stdout
    assert "Writing: 50%\nWriting: 75%\nWriting: 100%" in done.stdout
    assert contents(drive) == WANTED
    assert not backups(data_folder)


def test_the_entry_file_is_written_last_and_then_nothing_again(drive, written):
    flash(drive=drive, no_voice=True)
    assert (written[-1], len(written)) == ("code.py", 1 + len(WANTED))
    written.clear()
    flash(drive=drive, no_voice=True)
    assert not written


def test_only_what_differs_is_touched_and_edits_are_kept(drive, written, data_folder):
    flash(drive=drive, no_voice=True)
    others = {
        "notes.txt": b"Mine",
        "lib/mine.py": b"1",
        "detective/._keys.py": b"",
        "boot.py": b"2",
    }
    edits = {"detective/keys.py": b"# Edited", "detective/console/old.py": b"# Gone"}
    for name, data in (
        others | edits | {"detective/old.mpy": b"", "detective/a.py.part": b""}
    ).items():
        (drive / name).write_bytes(data)
    written.clear()
    flash(drive=drive, no_voice=True)
    assert written == [UNFINISHED_MARKER, "detective/keys.py"]
    assert contents(drive) == WANTED | others
    assert backups(data_folder) == [edits]


def test_no_module_of_the_released_layout_is_left_beside_a_package(drive):
    for name, data in as_released(WANTED).items():
        (drive / name).parent.mkdir(parents=True, exist_ok=True)
        (drive / name).write_bytes(data)
    assert (drive / "detective/boards/circuitpython.py").exists()
    flash(drive=drive, no_voice=True)
    assert contents(drive) == WANTED


def test_an_earlier_releases_entry_file_is_known_as_ours(drive, data_folder):
    # Frozen: a later release must not take this for somebody's own program.
    (drive / "code.py").write_bytes(
        b"pass\n# Installed by `detective`, which asks before replacing this file if it is edited: "
        b"9f56e761d79b\n"
    )
    flash(drive=drive, no_voice=True)
    assert (contents(drive), backups(data_folder)) == (WANTED, [])


@pytest.mark.parametrize("answer", [b"", b"\n", b"no\n", b"\xff\xfe\n"])
def test_a_program_of_ones_own_stays_without_a_yes(drive, answer):
    (drive / "code.py").write_bytes(b"import detective  # Mine")
    assert "othing was changed" in refusal("flash", "--no-voice", "--drive", drive, stdin=answer)
    assert contents(drive) == {"code.py": b"import detective  # Mine"}


@pytest.mark.parametrize(
    "program", [b"mine()", WANTED["code.py"].replace(b"import", b"import ")], ids=["own", "edited"]
)
def test_after_a_yes_the_program_is_backed_up(drive, program, data_folder):
    (drive / "code.py").write_bytes(program)
    done = detective("flash", "--no-voice", "--drive", drive, stdin=b" Y\r\n")
    assert str(data_folder / "backups") in done.stdout
    assert (contents(drive), backups(data_folder)) == (WANTED, [{"code.py": program}])


def test_a_program_that_would_run_ahead_of_ours_is_moved_away(drive, data_folder):
    (drive / "code.txt").write_bytes(b"mine()")
    flash(drive=drive, no_voice=True, yes=True)
    assert (contents(drive), backups(data_folder)) == (WANTED, [{"code.txt": b"mine()"}])


def test_a_program_that_ours_would_run_ahead_of_is_asked_about_once(drive):
    (drive / "code.py").rename(drive / "main.py")
    (drive / "main.py").write_bytes(b"mine()")
    assert "--yes" in refusal("flash", "--no-voice", "--drive", drive)
    flash(drive=drive, no_voice=True, yes=True)
    (drive / "detective/keys.py").unlink()
    flash(drive=drive, no_voice=True)
    assert contents(drive) == WANTED | {"main.py": b"mine()"}


def test_nothing_changes_if_no_backup_can_be_kept(drive, data_folder):
    (drive / "code.py").write_bytes(b"mine()")
    data_folder.write_text("A file is in the way.")
    with pytest.raises(UserError, match="Cannot keep a backup"):
        flash(drive=drive, no_voice=True, yes=True)
    assert contents(drive) == {"code.py": b"mine()"}


@pytest.mark.parametrize("number", [0, 7, len(WANTED) - 1])
@pytest.mark.parametrize(
    ("mishap", "outcome", "message"),
    [
        (KeyboardInterrupt(), KeyboardInterrupt, None),
        (OSError(errno.ENOSPC, "No space left on device"), UserError, "Delete some files"),
        (OSError(errno.EROFS, "Read-only file system"), UserError, "boot.py"),
    ],
)
def test_a_mishap_leaves_whole_files_and_a_rerun_mends_it(
    drive, monkeypatch, number, mishap, outcome, message
):
    before = contents(drive)
    on_sync(monkeypatch, number, lambda: throw(mishap))
    with pytest.raises(outcome, match=message):
        flash(drive=drive, no_voice=True)
    assert contents(drive) == before | dict(list(WANTED.items())[:number]) | {
        UNFINISHED_MARKER: b""
    }
    flash(drive=drive, no_voice=True)
    assert contents(drive) == WANTED


def test_after_a_pulled_cable_nothing_is_written_to_the_bare_mount_point(drive, monkeypatch):
    on_sync(monkeypatch, 3, lambda: shutil.rmtree(drive))
    with pytest.raises(UserError, match="Check the cable"):
        flash(drive=drive, no_voice=True)
    assert not drive.exists()


def test_a_file_that_reads_back_wrong_stops_it_before_the_entry_file(drive, monkeypatch):
    on_sync(monkeypatch, 3, lambda: next(drive.rglob("*.py.part")).write_bytes(b"?"))
    with pytest.raises(UserError, match="reads back wrong"):
        flash(drive=drive, no_voice=True)
    assert b"Hello World" in (drive / "code.py").read_bytes()


def test_another_board_is_left_alone(tmp_path):
    drive = circuitpython_drive(tmp_path / "CIRCUITPY", "Adafruit Feather RP2040 with rp2040")
    with pytest.raises(UserError, match="another board"):
        flash(drive=drive, no_voice=True, yes=True)
    assert list(contents(drive)) == ["code.py"]


def test_a_runtime_cannot_be_installed_this_way(drive):
    with pytest.raises(UserError, match="only in BOOTSEL mode"):
        flash(drive=drive, no_voice=True, runtime="circuitpython")


def test_too_old_a_runtime_is_left_alone_and_a_new_one_is_not(tmp_path):
    old = circuitpython_drive(tmp_path / "old", version="7.3.3")
    with pytest.raises(UserError, match=r"7\.3\.3 is too old.*\nHold BOOTSEL"):
        flash(drive=old, yes=True)
    assert list(contents(old)) == ["code.py"]
    new = circuitpython_drive(tmp_path / "new", version="10.1.0-beta.1")
    flash(drive=new, no_voice=True)
    assert contents(new) == WANTED


def test_a_module_listed_in_other_letters_is_not_taken_for_a_stale_one(drive, monkeypatch):
    flash(drive=drive, no_voice=True)
    under = DriveFiles.under
    monkeypatch.setattr(
        DriveFiles, "under", lambda *given: [p.replace("keys", "Keys") for p in under(*given)]
    )
    flash(drive=drive, no_voice=True)
    assert contents(drive) == WANTED


def test_where_reading_back_proves_little_it_does_not_say_verified(drive, monkeypatch, capsys):
    monkeypatch.setattr("detective_host.pico.flashing.drive_files._CAN_DROP_CACHE", False)
    flash(drive=drive, no_voice=True)
    said = capsys.readouterr().out
    assert ("verified" in said, "from its cache" in said) == (False, True)


def test_a_drive_that_has_no_fsync_is_written(drive, monkeypatch):
    def refuse(handle):
        raise OSError(errno.ENOTSUP, "Operation not supported")

    monkeypatch.setattr(os, "fsync", refuse)
    flash(drive=drive, no_voice=True)
    assert bundle.is_our_entry((drive / "code.py").read_bytes())


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe as another error")
def test_a_flash_that_a_closed_pipe_stops_is_no_success(drive):
    (drive / "code.py").write_text("print('mine')")
    reader, writer = os.pipe()
    os.close(reader)
    command = [*COMMAND, "flash", "--drive", drive]
    done = subprocess.run(command, input=b"y\n", stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.returncode == 2
    assert done.stderr.endswith(b"may be unfinished. Run it again.\n")
