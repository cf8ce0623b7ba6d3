"""A record in format 1, as release 1.0.0 wrote it, is read and then written in format 2."""

from pathlib import Path
from types import SimpleNamespace

from detective.console.save_record import SaveRecord

FORMAT_1 = (Path(__file__).with_name("stored-1.0.0") / "console.save").read_bytes()


def test_format_1_is_left_alone_until_a_change_and_then_keeps_its_games():
    written = []
    record = SaveRecord(SimpleNamespace(read=lambda: [FORMAT_1], write=written.append))
    record.flush()
    assert (FORMAT_1[0], written) == (1, [])
    record.settings.brightness = 3
    record.flush()
    assert written[0][:-4] == bytes((2, 3, 0, 6, 0)) + FORMAT_1[3:-4]
