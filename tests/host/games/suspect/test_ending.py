import pytest

from detective.games.suspect import cast, luck
from detective_host.games.suspect.ending import par, summary
from detective_host.games.suspect.ending.proof import catches
from detective_host.games.suspect.rivals.choice import PLAYERS
from detective_host.session.screen.phases import Phase
from detective_host.session.set_up import Seat, SetUp, Strength
from rigs.player import set_up
from rigs.suspect_match import Match
from support.suspect_table import SuspectGame, seated


@pytest.fixture
def solo():
    """Ann has proved and arrested 35, and has 27 within reach with no clue against her."""
    game = seated("Ann").choose(2).press("42 31 27 18 24 18 35 18 35 ACCUSE 35")
    assert game.table.sheet.arrested == [35], game.table.history
    return game


@pytest.mark.parametrize("case", range(1, 9))
def test_a_proof_leaves_the_gangster_alone_and_no_earlier_turn_did(case):
    table = Match(case, 3, list(PLAYERS.values())).play().table
    for index, catch in enumerate(catches(table)):
        gang, proof = luck.gang(case), catch.proof
        fitting = {n for n in cast.NUMBERS if set(proof.tiles) <= set(cast.sketch_of(n))}
        left = fitting - {*gang[:index], *proof.cleared}
        assert catch.gangster == gang[index]
        assert catch.gangster in left
        assert proof.is_by_tail or len(left) == proof.candidates
        before = [w.turns_played + 1 < (catch.sure_in or catch.turns[-1]) for w in table.whens]
        assert len(table.rewound(sum(before)).sheet.suspects()) > 1


def test_the_ending_explains_each_arrest_and_gives_par(solo):
    page, best = solo.press("ACCUSE 27").page, par.play(2006, 1)
    proved, guessed = summary.ending_of(solo.state, best).accounts
    assert proved.proof.startswith("4 suspects had parted hair and a broad nose.")
    assert "A tail proved it." in proved.proof
    assert guessed.proof == "There was no sketch. The arrest was a guess among 35."
    assert guessed.timing == f"Never certain; arrested in turn {solo.table.turns_played}."
    assert proved.par.startswith("Par took")
    assert all(sentence in page for sentence in (*proved[1:], *guessed[1:]))
    assert f"under the par of {best.turns_played}" in page
    assert solo.results == [(2006, True, solo.table.turns_played, best.turns_played, (), "")]


@pytest.mark.parametrize("killed_in_the_verdict", [False, True])
def test_a_finished_game_keeps_its_ending_and_is_recorded_once(solo, killed_in_the_verdict):
    solo.press("ACCUSE 2").key("7").wait(100 if killed_in_the_verdict else 8000)
    SuspectGame(set_up(1, 5, "", ""), backend=solo.backend)
    again = solo.reopened().tap("Games", "Suspect: Last ending")
    assert again.page.startswith("Case closed!")
    assert "Ann: 9" in again.page.splitlines()
    assert [result.case for result in again.results] == [2006]
    assert again.tap("Games", "Suspect: Continue").hear_out().phase is Phase.OPEN


def test_who_fits_counts_as_help_even_after_closing(solo):
    again = solo.tap("Who fits?").reopened().press("ACCUSE 27")
    assert again.results[0].help == ('the "Who fits?" marks',)
    assert 'with the "Who fits?" marks. Your' in again.key("y").session.take_copied()


def test_a_person_can_lose():
    game = SuspectGame(SetUp(1, (Seat("Ann"), Seat("Hal", Strength.SERGEANT)), 2006))
    game.hear_out().choose(0)
    while game.let_rivals_play().phase is not Phase.CLOSED:
        game.tap("End turn")
    assert game.page.startswith("Hal wins!")
    assert game.results == [(2006, False, game.table.turns_played // 2, None, (), "Hal")]


def test_a_game_on_the_printed_board_is_explained_and_recorded_with_no_turns():
    game = SuspectGame(case=2006).press("1 53 42 ACCUSE 35 ACCUSE 27")
    assert "12 suspects had parted hair." in game.page
    assert game.results == [(2006, True, None, None, (), "")]


def test_an_arrest_on_the_printed_board_and_one_on_screen_can_share_a_turn():
    game = seated("Ann").choose(2).tap("Printed board").press("ACCUSE 35").tap("Board on screen")
    assert "arrested in turn 1." in game.press("ACCUSE 27").page
