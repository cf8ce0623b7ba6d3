"""The boards' storage over models of their flash. `benchmarks.stress` tries every fault."""

import pytest

from detective.boards.circuitpython.crash_area import CrashArea
from detective.boards.circuitpython.storage import Journal
from detective.boards.micropython import storage as micropython_storage
from rigs.stress import storage_faults
from rigs.stress.noisy_keys import ConsoleFaultError
from rigs.stress.storage_faults import Flash, Nvm

BLANK_NVM = b"\xff" * 4096


def test_no_cut_or_flipped_bit_gives_a_wrong_game():
    counts = storage_faults.storage_faults(step=7)
    for storage in ("littlefs", "nvm"):
        assert counts[f"{storage}: saves that erased"]
        assert counts[f"{storage}: cuts that left the old save"] > 100
        assert counts[f"{storage}: cuts that left the new save"]
        assert counts[f"{storage}: flips that left the old save"] > 1000
    assert not any(outcome.startswith("littlefs") and "no save" in outcome for outcome in counts)


def test_the_sweep_catches_a_file_that_is_emptied_before_it_is_written(monkeypatch):
    replace = micropython_storage.FileStorage._replace

    def carelessly(self, record):
        replace(self, b"")
        replace(self, record)

    monkeypatch.setattr(micropython_storage.FileStorage, "_replace", carelessly)
    with pytest.raises(ConsoleFaultError, match="gave save 0 in place of 2"):
        storage_faults.storage_faults()


def test_the_journal_erases_once_in_48_saves():
    flash = Flash(BLANK_NVM)
    journal = Journal(Nvm(flash))
    for number in range(97):
        record = bytes([number]) * (1 + number % 63)
        journal.write(record)
        assert next(journal.read()) == next(Journal(Nvm(flash)).read()) == record
        assert flash.erasures == number // 48


def test_the_journal_takes_over_from_another_programs_data():
    nvm = Nvm(Flash(bytes(range(256)) * 16))
    Journal(nvm).write(b"ours")
    assert list(Journal(nvm).read()) == [b"ours"]


def test_the_layout_of_nvm_is_frozen():
    stored = (b"\x03old".ljust(64, b"\xff") + b"\x05newer").ljust(3072, b"\xff") + b"Crash"
    nvm = Nvm(Flash(stored.ljust(4096, b"\xff")))
    assert list(Journal(nvm).read()) == [b"newer", b"old"]
    assert CrashArea(nvm).read() == [b"Crash"]


def test_a_cut_while_a_crash_is_logged_never_brings_back_an_older_save():
    flash = Flash(BLANK_NVM)
    journal = Journal(Nvm(flash))
    records = [b"first", b"second", b"third"]
    for record in records:
        journal.write(record)
    CrashArea(Nvm(flash)).write(b"one crash")
    assert flash.erasures == 0

    state = bytearray(flash.bytes)
    flash.changes.clear()
    CrashArea(Nvm(flash)).write(b"another")
    for at, byte in flash.changes:
        state[at] = byte
        whole = [found for found in Journal(Nvm(Flash(state))).read() if found in records]
        assert whole[:1] in ([], [b"third"])
    assert (whole, CrashArea(Nvm(flash)).read()) == ([b"third"], [b"another"])

    journal.write(b"fourth")
    assert list(Journal(Nvm(flash)).read()) == [b"fourth", b"third"]
