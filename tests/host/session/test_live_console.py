import pytest

from detective import keys
from detective_host.devices.reports import Pressed, Said
from detective_host.devices.virtual.console import VirtualConsole
from detective_host.session.console.live_console import LiveConsole
from detective_host.session.console.transcript import read_display
from rigs.player import Player, set_up
from support.plugged_in import Cable


class Listener:
    def __init__(self):
        self.decided, self.shown, self.real_keys = [], [], []
        self.device = VirtualConsole(case_number=7)
        self.console = LiveConsole(
            self.device, self.decided.append, self.shown.append, self.real_keys.append
        )
        self.console.press([keys.ON])
        self.console.advance(5000)


@pytest.fixture
def heard():
    return Listener()


def test_the_opening_keys_are_pressed_and_heard():
    player = Player(case=7).wait(5000)
    assert player.session.console.heard.state.scope == "prompt"
    assert "The case that you chose is next." in player.text
    assert "Press a level" in player.text
    assert any(pitch for _, pitch in player.session.console.device.take_tones())


def test_keys_keep_their_order(heard):
    heard.console.press([1, 2], gap_ms=200)
    heard.console.press([3])
    heard.console.advance(2000)
    pressed = [report.key for report in heard.shown if isinstance(report, Pressed)]
    assert (pressed, heard.real_keys) == ([keys.ON, 1, 2, 3], [])


def test_slow_keys_light_one_by_one_at_a_pace_that_can_be_watched(heard):
    console, lit = heard.console, []
    console.press([keys.QUESTION, 1, 1, 2], gap_ms=200)
    while console.is_busy:
        console.advance(10)
        lit.append(console.lit_keys)
    assert all(len(each) <= 1 for each in lit)
    assert lit.count({keys.QUESTION}) * 10 >= 100
    assert lit.index({keys.QUESTION}) < lit.index({1}) < lit.index({2})
    assert read_display(console.segments()) == "    112"


def test_a_crime_is_decided_once_and_before_it_is_shown(heard):
    def crimes():
        lists = heard.decided, heard.shown
        return [sum(isinstance(r, Said) and r.word == "crime" for r in each) for each in lists]

    heard.console.press([1, 1, keys.ENTER])
    assert crimes() == [1, 0]
    heard.console.advance(20_000)
    assert crimes() == [1, 1]


def test_a_move_does_not_skip_the_crime_but_the_enter_key_does():
    player, crime = Player(None, set_up(1, 7, "")), "Candy Roll (19) was found at the Factory."
    player.key("s", "1").wait(1000)
    assert (player.session.console.heard.is_waiting, crime in player.text) == (True, False)
    assert crime in player.key("enter").wait(50).text


def test_an_idle_console_lets_the_front_end_sleep_with_nothing_to_draw():
    player = Player(case=7).wait(5000)
    session, before = player.session, player.screen
    assert player.wait(10_000).screen is before
    assert max(session.advance(session.due_in()) or session.due_in() for _ in range(3)) >= 500


def test_keys_pressed_on_a_real_console_light_up(heard):
    heard.device.send("press OFF")
    heard.console.advance(10)
    assert (heard.console.lit_keys, heard.real_keys) == ({keys.OFF}, [keys.OFF])
    heard.console.advance(1000)
    assert heard.console.lit_keys == set()


def test_a_real_consoles_fault_shows_until_it_is_mended():
    player = Player(device=(cable := Cable()))
    cable.far_end.noise = b"fault display\r\n"
    assert "cannot reach its display" in player.wait(10).text
    cable.far_end.noise = b"mended display\r\n"
    assert player.wait(10).screen.messages == ()


@pytest.mark.parametrize("is_released", [False, True])
def test_a_key_is_held_for_long_only_if_it_stays_down(heard, is_released):
    heard.console.press([keys.SUSPECT, 1])
    heard.console.advance(20_000)
    heard.console.hold(keys.ACCUSE)
    heard.console.press([keys.ACCUSE])
    if is_released:
        heard.console.release(keys.ACCUSE)
    heard.console.advance(keys.LONG_HOLD_MS)
    assert read_display(heard.console.segments()).startswith("LEUEL") != is_released
