"""What the window does the same for every game, through real events."""

import os
from datetime import date

import pygame
import pytest
from detective_host.session.save_folder import SaveFolder

from detective.console.console import AUTO_OFF_MS
from detective_host.games import GAMES
from detective_host.session import launch
from detective_host.session.set_up import Seat, SetUp
from detective_host.session.storage.records import Result
from detective_host.ui.window.keyboard import Layout
from rigs.window_driver import playing


@pytest.fixture
def newcomer(tmp_path):
    started = launch.simulate(GAMES, GAMES.default, None, SaveFolder(tmp_path))
    with playing(started.as_asked(None), (640, 400)) as player:
        yield player


def test_a_game_is_set_up_by_mouse_and_the_other_is_reached_by_keyboard(newcomer):
    for name in ("Electronic Detective: Friend’s case", "Sleuth", "Add a person", "Seat 2: name"):
        newcomer.click(name)
    newcomer.tap(pygame.K_s)  # A letter of the name, and no key of the console.
    newcomer.post(pygame.TEXTINPUT, text="Sam")
    newcomer.click("Case number")
    pygame.scrap.put_text("detective play --case 1979")
    newcomer.hold(pygame.K_v, pygame.KMOD_LCTRL)
    assert {"Sam", "1979"} <= set(newcomer.read().splitlines())
    newcomer.click("Start")
    assert "Ivy Little (11) was found" in newcomer.read()
    assert newcomer.app.console.state.values[:2] == (2, 2)
    for key in (pygame.K_l, pygame.K_DOWN, pygame.K_RETURN, pygame.K_RETURN):
        newcomer.tap(key)
    assert newcomer.app.console.scope == "suspect"
    newcomer.click("Games")
    assert "CHOOSE YOUR CASE" in newcomer.read()


def test_the_consoles_keys_start_a_game_from_the_start_screen(newcomer):
    newcomer.press("1 3 ENTER")
    assert newcomer.app.console.state.values[:2] == (1, 3)
    assert "CHOOSE YOUR CASE" not in newcomer.read()


def test_a_record_is_shown_and_copied(newcomer):
    for case in range(1, 11):
        result = Result(case, True, 5, 6)
        newcomer.app.manager.records.add("suspect", SetUp(1, (Seat(),)), result, date.today())
    for name in ("Records", "Older", "Copy game 2"):
        newcomer.click(name)
    assert pygame.scrap.get_text().endswith("--game suspect --case 2 --level 1")
    assert {"Copied", "Won 10 of 10 · streak 10 (best 10) · -1.0 turns against par"} <= set(
        newcomer.read().splitlines()
    )


@pytest.mark.parametrize("script", ["", "1 1 ENTER", "SUSPECT 1"])
def test_notices_cover_nothing(newcomer, script):
    newcomer.press(script)
    texts = ["There is no sound device.", "Cannot write to " + os.sep.join(["a folder"] * 40)]
    for text in texts:
        newcomer.app.manager.notices.add(text)
    newcomer.wait(0)
    spots = newcomer.app.frame.hotspots
    top = min(spot.rect.top for spot in spots if spot.name in texts)
    assert 0 < max(spot.rect.bottom for spot in spots if spot.name not in texts) <= top


@pytest.mark.parametrize(
    ("kind", "attributes"),
    [
        (pygame.TEXTINPUT, {"text": "a"}),
        (pygame.KEYDOWN, {"key": pygame.K_LSHIFT, "mod": 0, "unicode": ""}),
        (pygame.MOUSEMOTION, {"pos": (1, 1)}),
    ],
)
def test_any_input_keeps_the_console_on(newcomer, kind, attributes):
    newcomer.press("1 1 ENTER")
    newcomer.wait(AUTO_OFF_MS - 60_000)
    newcomer.post(kind, **attributes)
    newcomer.wait(AUTO_OFF_MS - 60_000)
    assert newcomer.app.console.scope == "electronic-detective"
    newcomer.wait(61_000)
    assert newcomer.app.console.scope == "off"


@pytest.mark.parametrize(
    ("typed", "places", "meant"),
    [
        ("ыйфуд", "SQAEL", "sqael"),  # Russian
        ("\N{GREEK SMALL LETTER SIGMA};", "SQ", "sq"),  # Greek
        ("ד/", "SQ", "sq"),  # Hebrew
        ("aq,&é", "QAM12", "aq,12"),  # French
        ("o.'", "SEQ", "o.'"),  # Dvorak
        ("ыs.", "SSE", "ss."),  # A change of layout
    ],
)
def test_letters_and_digits_on_any_layout(typed, places, meant):
    layout = Layout()
    events = [
        pygame.Event(pygame.KEYDOWN, key=ord(letter), scancode=getattr(pygame, f"KSCAN_{place}"))
        for letter, place in zip(typed, places, strict=True)
    ]
    assert "".join(chr(layout.key_down(event)) for event in events) == meant


def test_a_russian_key_goes_down_and_up_on_the_console(newcomer):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        newcomer.post(kind, key=ord("ы"), scancode=pygame.KSCAN_S, mod=0, unicode="ы")
    newcomer.settle()
    newcomer.wait(500)
    assert (newcomer.app.console.scope, newcomer.app.console.lit_keys) == ("suspect", set())


def test_a_name_in_another_alphabet_has_its_own_letters_in_a_headline(tmp_path):
    def headline(name):
        started = launch.simulate(GAMES, GAMES.default, None, SaveFolder(tmp_path / name))
        with playing(started.as_asked(SetUp(1, (Seat(), Seat(name)), 7)), (640, 400)) as player:
            player.press("SUSPECT 3 ENTER END")
            assert f"OVER TO {name.upper()}" in player.read()
            return pygame.image.tobytes(player.look().subsurface(0, 225, 360, 35), "RGB")

    assert headline("Зоя") != headline("Лев")
