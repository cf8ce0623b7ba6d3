"""Released programs rely on these lines: add to them, but never change one."""

import pytest

from detective import __version__, keys
from detective.console.console import AUTO_OFF_MS
from detective.console.save_record import SaveRecord
from detective_host.devices.virtual.console import VirtualConsole
from detective_host.devices.virtual.ports import RamStorage


def exchange(console, *lines):
    for line in lines:
        console.send(line)
        console.advance(6000)
    return console.take_lines()


@pytest.fixture
def console():
    console = VirtualConsole()
    exchange(console, "case 1", "press ON")
    return console


def test_hello_tells_the_version_the_display_and_the_state(console):
    assert exchange(console, "hello") == [
        f"hello 1 {__version__} simulator",
        "show 00000000003f37",
        "state prompt 0 0",
    ]


def test_a_game_as_it_is_reported(console):
    exchange(console, "press 2", "press 3")
    assert exchange(console, "press ENTER") == [
        "key ENTER",
        "show 00000000000000",
        "wait",
        "play shots dirge",
        "show 064f7700000000",
        "state electronic-detective 2 3 1 0 0 2 0 0 13 1 1",
        "say electronic-detective crime 13 1",
        "done",
    ]
    exchange(console, "press ACCUSE", "press 2", "press 0")
    assert exchange(console, "press ENTER") == [
        "key ENTER",
        "show 5b3f66796d0000 440 140",
        "play siren",
        "state electronic-detective 2 3 1 0 0 2 3 0 13 1 1",
        "say electronic-detective solved 1 20 1",
        "done",
    ]


def test_hello_does_not_give_a_verdict_away(console):
    exchange(console, "press 1", "press 1", "press ENTER", "press ACCUSE", "press 1")
    console.send("press ENTER")
    console.take_lines()
    console.send("hello")
    assert console.take_lines()[1:] == ["show 00000000000000", "wait"]


def test_after_bye_nothing_is_reported(console):
    assert exchange(console, "bye", "press 1") == []
    assert console.segments()[-1] == 0x06


def test_keytest_reports_keys_without_acting_until_on(console):
    assert exchange(console, "keytest", "press OFF") == ["key OFF", "done"]
    exchange(console, "press ON", "press OFF")
    assert not any(console.segments())


@pytest.mark.parametrize(
    "noise",
    [b"press", b"press 12", b"press 1 2", b"\xff\xfepress 1", b"case x", b" " * 200 + b"press 1"],
)
def test_garbage_and_long_lines_are_dropped_whole(console, noise):
    console.send_bytes(noise + b"\r\npress 2\r\n")
    assert [line for line in console.take_lines() if line.startswith("key")] == ["key 2"]


def test_a_line_may_arrive_in_pieces(console):
    for byte in b"press 7\r":
        console.send_bytes(bytes([byte]))
    assert console.take_lines()[0] == "key 7"


def test_a_listener_that_stops_reading_is_dropped_and_play_goes_on(console):
    offered = []
    console.serial.write = lambda data: offered.append(len(data)) or 0
    for _ in range(100):
        console.key_down(5)
        console.key_up(5)
        console.advance(30)
    assert console.segments()[-2:] == b"\x6d\x6d"
    assert max(offered) < 1200
    del console.serial.write
    console.key_down(keys.ENTER)
    assert console.take_lines() == [""]
    assert exchange(console, "hello")[0].startswith("hello")


def test_keep_saves_a_game_that_has_had_no_move_in_place_of_the_last():
    storage = RamStorage()
    console = VirtualConsole(storage=storage)

    def start(case):
        exchange(console, f"case {case}", "press ON", "press 1", "press 1", "press ENTER")
        console.advance(20_000)
        console.take_lines()

    def saved_cases():
        return [game.case_number for game in SaveRecord(storage).games]

    start(7)
    start(8)
    assert saved_cases() == [7]
    assert (exchange(console, "keep"), saved_cases()) == ([], [8])
    start(9)
    exchange(console, "press ON")
    assert (exchange(console, "keep"), saved_cases()) == ([], [8])


def test_awake_puts_off_switching_off(console):
    console.advance(AUTO_OFF_MS - 60_000)
    exchange(console, "awake")
    console.advance(AUTO_OFF_MS - 60_000)
    assert console.take_lines() == []
    console.advance(60_000)
    assert "say off off" in console.take_lines()
