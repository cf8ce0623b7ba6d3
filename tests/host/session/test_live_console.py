import pytest
from detective_host.session.save_folder import SaveFolder
from detective_host.session.session_manager import SessionManager

from detective import keys
from detective_host.devices.reports import Pressed
from detective_host.devices.virtual.console import VirtualConsole
from detective_host.games import GAMES
from detective_host.session import launch
from detective_host.session.console.key_script import Press
from detective_host.session.console.live_console import LiveConsole
from detective_host.session.console.transcript import Operator, read_display
from detective_host.session.launch import Launch


@pytest.fixture
def device():
    return VirtualConsole()


@pytest.fixture
def manager(device, tmp_path):
    opening = launch.keys_for_new_game(GAMES.default, 7)
    manager = SessionManager(Launch(device, GAMES, GAMES.default, SaveFolder(tmp_path), opening))
    manager.advance(5000)
    return manager


@pytest.fixture
def console(manager):
    return manager.console


@pytest.fixture
def mirror(device):
    return LiveConsole(device)


def test_the_opening_keys_are_pressed_and_heard(manager, console):
    assert (console.scope, manager.current.caption) == (
        "prompt",
        "The case that you chose is next.",
    )
    assert manager.current.next_step.startswith("Press a level")
    assert any(pitch for _, pitch in console.take_tones())


def test_keys_scripts_and_actions_keep_their_order(console):
    seen = []
    console.listen(lambda report: isinstance(report, Pressed) and seen.append(report.key))
    console.type_keys([1, 2])
    console.after_keys(lambda: console.type_keys([3]))
    console.set_key(4, True)
    console.set_key(4, False)
    console.after_keys(lambda: seen.append("last"))
    console.advance(2000)
    assert seen == [1, 2, 3, 4, "last"]


def test_scripted_keys_light_one_by_one_at_a_pace_that_can_be_watched(console):
    console.type_keys([keys.QUESTION, 1, 1, 2])
    lit = []
    while console.is_typing:
        console.advance(10)
        lit.append(console.lit_keys)
    assert all(len(each) <= 1 for each in lit)
    assert lit.count({keys.QUESTION}) * 10 >= 100
    assert lit.index({keys.QUESTION}) < lit.index({1}) < lit.index({2})
    assert read_display(console.segments()) == "    112"


def test_a_script_does_not_skip_the_crime_but_the_enter_key_does(manager, console):
    console.type_keys([1, 1, keys.ENTER])
    console.advance(1000)
    console.type_keys([keys.SUSPECT, 1, keys.ENTER])
    console.advance(1000)
    assert (console.is_waiting, manager.current.caption) == (True, "")
    console.tap(keys.ENTER)
    console.advance(50)
    assert manager.current.caption == "Candy Roll (19) was found at the Factory."


def test_an_idle_console_lets_the_front_end_sleep_with_nothing_to_draw(manager, console):
    before = manager.revision, manager.lights
    console.advance(10_000)
    assert (manager.revision, manager.lights) == before
    assert max(console.advance(console.due_in()) or console.due_in() for _ in range(3)) >= 500


def test_keys_pressed_on_a_real_console_light_up(device, mirror):
    heard = []
    mirror.listen(heard.append)
    device.send("press ON")
    mirror.advance(10)
    assert mirror.lit_keys == {keys.ON}
    assert Pressed(keys.ON) in heard
    mirror.advance(1000)
    assert mirror.lit_keys == set()


def test_a_real_consoles_fault_shows_until_it_is_mended(device, mirror, monkeypatch):
    lines = [["mended display"], ["fault display"]]
    monkeypatch.setattr(device, "take_lines", lines.pop)
    mirror.advance(10)
    assert "cannot reach its display" in mirror.faults[0]
    mirror.advance(10)
    assert mirror.faults == []


def test_closing_releases_every_key(device, console):
    console.set_key(5, True)
    console.close()
    assert Operator(device, GAMES).press(Press(6)).display == "     5b"
    assert not device.switches.closed
