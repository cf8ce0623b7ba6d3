"""Two detectives at one window: each pixel that one may see is the same whatever the other saw."""

import hashlib
import itertools

import pytest

from detective.games.electronic_detective import cards, testimony
from detective.games.electronic_detective.dealer import deal
from detective_host.session.screen.phases import Phase
from detective_host.session.set_up import Strength
from rigs.player import MemoryBackend, launch, set_up
from rigs.window_driver import playing

pytestmark = pytest.mark.slow

PAGES = ("Sheet 1–2", "Sheet 3–4", "Statements", "Hint", "Suspects")


def twin_of(number, suspect, question):
    """A case that looks the same in public, in which the suspect answers otherwise."""

    def public(case):
        return case.victim, case.scene, case.victim == suspect or testimony.alibi(case, suspect)

    def private(case):
        return testimony.answer(case, suspect, question)

    case = deal(number)
    return next(
        other
        for other in itertools.count(1)
        if public(twin := deal(other)) == public(case) and private(twin) != private(case)
    )


class Camera:
    """Notes every picture that the window shows, not only those at which it comes to rest."""

    def __init__(self, player):
        self.player = player
        self.film = []
        display = player.app.display
        show = display.show

        def show_and_note(frame):
            show(frame)
            self.film.append(hashlib.sha1(display.surface.get_buffer().raw).digest())

        display.show = show_and_note

    def take_film(self):
        self.player.look()
        film, self.film = self.film, []
        assert film
        return film

    def leaf_through(self):
        for page in PAGES:
            self.player.click(page)
        self.player.point_at("suspect 3")
        return self.take_film()


def two_turns(open_window, folder, case, note):
    seen = {}
    with open_window(case, folder=folder) as player:
        player.press("3 2 ENTER")
        camera = Camera(player)
        player.click("suspect 3")
        player.click(f"question {cards.MURDERER_AREA}")
        seen["while 1 asks"] = camera.leaf_through()

        player.hold("space")
        seen["1 peeks"] = camera.take_film()
        player.click("Sheet 3–4")
        player.click("notes")
        player.type(" ")
        player.release("space")
        player.type(note)
        assert f"{note}|" in player.app.frame.words
        camera.take_film()
        player.tap("enter")
        seen["after the peek"] = camera.leaf_through()

        player.hold("space")
        player.tap("t")
        player.press("END")
        camera.film = camera.film[-1:]
        assert "OVER TO DETECTIVE 2" in player.read()
        player.release("space")
        player.wait(1000)
        player.click("I am Detective 2")
        seen["handed over"] = camera.leaf_through()

        player.hold("space")
        player.click("suspect 3")
        seen["2 peeks"] = camera.leaf_through()
    with open_window(None, folder=folder) as player:
        camera = Camera(player)
        player.wait(1000)
        player.tap("enter")
        player.hold("space")
        seen["2 peeks after resuming"] = camera.leaf_through()
    return seen


def test_answers_hints_and_notes_show_only_to_their_owner(open_window, tmp_path):
    twin = twin_of(1979, 3, cards.MURDERER_AREA)
    one = two_turns(open_window, tmp_path / "one", 1979, "It was Candy")
    other = two_turns(open_window, tmp_path / "other", twin, "No idea")
    assert [moment for moment in one if one[moment] != other[moment]] == ["1 peeks"]


def test_an_accusation_shows_only_to_the_accuser(open_window, tmp_path):
    def accusing(suspect, peeks):
        with open_window(folder=tmp_path / f"{suspect} {peeks}") as player:
            player.press("3 2 ENTER")
            camera = Camera(player)
            if peeks:
                player.hold("space")
            player.click("Accuse…")
            player.click(f"suspect {suspect}")
            player.press(f"ACCUSE {suspect} ENTER")
            assert "Detective 1 out" in player.read()
            player.release("space")
            player.wait(1000)
            player.tap("enter")
            player.hold("space")
            return camera.leaf_through()

    assert accusing(4, peeks=False) == accusing(7, peeks=False)
    assert accusing(4, peeks=True) != accusing(7, peeks=True)


def test_a_rivals_answer_shows_in_no_frame_of_its_turn_and_on_no_page():
    def watching(case):
        chosen = set_up(2, case, Strength.CHIEF, "")
        with playing(launch(MemoryBackend(), "electronic-detective", chosen), (800, 500)) as player:
            camera = Camera(player)
            while player.screen.phase is Phase.RIVAL:
                player.wait(150)
            return camera.leaf_through(), player.session.table.play.state.evidence(1).answers[0]

    film, answer = watching(1979)
    other_film, other_answer = watching(twin_of(1979, answer.suspect, answer.question))
    assert answer.reply != other_answer.reply
    assert film == other_film
