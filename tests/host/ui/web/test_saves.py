"""What the page stores, and what a reload makes of it."""

import json
from pathlib import Path

import pytest

from detective.games.electronic_detective.dealer import deal
from support.web_player import WebPlayer

DETECTIVE, SUSPECT = "Electronic Detective: ", "Suspect: "
RELEASED_FILES = Path(__file__).parents[3] / "promises" / "stored-1.0.0"


def with_a_save(game):
    player = WebPlayer()
    player.tap(f"{game}New game", *["Printed board"] * (game == SUSPECT), "Start")
    player.press("53" if game == SUSPECT else "SUSPECT 3 ENTER END SUSPECT 4 ENTER")
    player.tap("Games")
    return player


@pytest.mark.parametrize(("saved", "agree"), [(SUSPECT, ()), (DETECTIVE, ("Replace it",))])
def test_it_is_the_same_case_with_the_same_people(saved, agree):
    player = with_a_save(saved)
    player.tap(f"{DETECTIVE}New game", "Add a person")
    player.enter("Seat 2: name", "Maud")
    player.tap("Start", *agree)
    again = player.reloaded().reloaded()
    assert again.state == player.state
    assert "Maud" in again.text
    assert "0 turns" in again.text


@pytest.mark.parametrize(("saved", "agree"), [(SUSPECT, ()), (DETECTIVE, ("Replace it",))])
def test_its_notes_are_kept_but_not_for_a_new_game_of_the_same_case(saved, agree):
    def notes(player):
        player.tap("Sheet 3–4")
        return player.find("notes")[1]["value"]

    player = with_a_save(saved).reloaded("?case=1979")
    player.tap("Start", *agree, "Sheet 3–4")
    player.enter("notes", "Ask Pepe first")
    player = player.reloaded().reloaded()
    assert notes(player) == "Ask Pepe first"
    player = player.reloaded("?case=1979")
    player.tap("Start", "Replace it")
    assert notes(player) == ""


def test_suspect_and_the_lesson_are_kept_too():
    player = with_a_save(DETECTIVE)
    player.tap(f"{SUSPECT}New game", "Level 3", "Start")
    player = player.reloaded()
    assert "5 at large" in player.text
    player.tap("Games", f"{DETECTIVE}Lesson", "Replace it")
    assert "step 1 of" in player.reloaded().text


def test_after_its_first_move_it_resumes_and_is_not_begun_again():
    player = with_a_save(SUSPECT).reloaded("?case=1979")
    player.tap("Start")
    player = player.reloaded()
    player.press("SUSPECT 3 ENTER")
    assert "I was at the Card Party" in player.reloaded().text


def test_it_is_not_begun_again_once_it_is_won_with_the_first_move():
    player = with_a_save(SUSPECT).reloaded("?case=1979")
    player.tap("Start")
    player.press(f"ACCUSE {deal(1979).murderer} ENTER")
    assert player.reloaded().state.scope == "suspect"


def test_a_reload_does_not_take_back_a_wrong_accusation():
    player = with_a_save(SUSPECT).reloaded("?case=1979")
    player.tap("Start")
    player.press("ACCUSE 2")
    player.wait(0, "key_down", "enter")
    assert player.app.session.console.heard.is_waiting
    again = player.reloaded()
    assert again.state.scope == "suspect"
    again.tap("Games")
    assert "Won 0 of 1" in again.text


def test_it_is_not_begun_again_once_it_is_left_for_the_saved_game():
    player = with_a_save(SUSPECT)
    player.tap(f"{DETECTIVE}New game", "Start", "Games", f"{SUSPECT}Continue")
    assert player.reloaded().state.scope == "suspect"


def test_a_game_begun_on_the_keys_afterwards_is_another_case():
    player = WebPlayer("?case=1979")
    player.tap("Start")
    first = player.state
    player.press("ON 3 1 ENTER")
    assert player.state.scope == first.scope
    assert player.state != first


def test_a_move_stores_only_its_own_game():
    player = with_a_save(SUSPECT).tap(f"{DETECTIVE}New game", "Start")
    player.frames.clear()
    player.press("SUSPECT 3 ENTER")
    assert len({name for frame in player.frames for name, _ in frame["stored"]}) == 1


def test_the_released_files_open():
    files = {path.name: path.read_bytes().decode("latin-1") for path in RELEASED_FILES.iterdir()}
    player = WebPlayer(released=json.dumps({"format": 1, "files": files})).reloaded()
    assert player.tap("Games").text.count("In progress") == 2


@pytest.mark.parametrize("released", ["{", '{"format": 2, "files": {}}', "[]"])
def test_storage_that_cannot_be_read_is_set_aside_whole(released):
    player = WebPlayer(released=released)
    assert "set aside" in player.text
    assert player.stored["storage.json.damaged-1"] == released


def test_a_damaged_start_is_set_aside():
    files = {"unsaved-game.json": json.dumps({"game": "chess", "case_number": 1})}
    player = WebPlayer(released=json.dumps({"format": 1, "files": files}))
    assert "set aside" in player.text
    assert "Choose your case" in player.text
