import json

import pytest
from detective_host.games.suspect.table_file import FILE_NAME

from detective.games.suspect import cast, luck
from detective_host.games.suspect.ending import par
from detective_host.games.suspect.ending.proof import catches
from detective_host.games.suspect.rivals.choice import PLAYERS
from detective_host.games.suspect.state.table import Placed
from detective_host.session.set_up import Seat, Strength
from rigs.suspect_match import Match
from support.suspect_table import SuspectGame


@pytest.fixture
def solo(data_folder):
    """Ann has proved and arrested 35, and has 27 within reach with no clue against her."""
    game = SuspectGame(data_folder).start(Seat("Ann"))
    game.session.play(Placed(2))
    game.press("42 31 27 18 24 18 35 18 35 ACCUSE 35")
    assert game.table.sheet.arrested == [35], game.table.history
    return game


def results(game):
    return [record.result for record in game.manager.records]


def test_the_ending_explains_each_arrest_and_gives_par(solo):
    solo.press("ACCUSE 27")
    ending, best = solo.session.ending, par.play(2006, 1).turns_played
    proved, guessed = ending.accounts
    assert proved.proof.startswith("4 suspects had parted hair and a broad nose.")
    assert "A tail proved it." in proved.proof
    assert guessed.proof == "There was no sketch. The arrest was a guess among 35."
    assert guessed.timing == f"Never certain; arrested in turn {solo.table.turns_played}."
    assert proved.par.startswith("Par took")
    assert f"under the par of {best}" in ending.detail
    assert results(solo) == [(2006, True, solo.table.turns_played, best, (), "")]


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


@pytest.mark.parametrize("killed_in_the_verdict", [False, True])
def test_a_finished_game_keeps_its_ending_and_is_recorded_once(
    solo, data_folder, killed_in_the_verdict
):
    solo.press("ACCUSE 2")
    solo.console.tap(7)
    solo.console.advance(100 if killed_in_the_verdict else 8000)
    SuspectGame(data_folder).start(Seat(), Seat(), case=5)
    again = SuspectGame(data_folder)
    assert again.session.last_ending().headline == "Case closed!"
    again.session.show_last_ending()
    assert [(each.name, each.rank) for each in again.session.ending.standings] == [("Ann", 9)]
    assert [result.case for result in results(again)] == [2006]
    again.session.close_last_ending()
    assert again.session.is_in_play


def test_who_fits_counts_as_help_even_after_closing(solo, data_folder):
    solo.session.toggle_who_fits()
    again = SuspectGame(data_folder)
    again.press("ACCUSE 27")
    assert results(again)[0].help == ('the "Who fits?" marks',)
    assert 'with the "Who fits?" marks. Your' in again.session.share_line(again.session.set_up)


def test_a_person_can_lose(data_folder):
    game = SuspectGame(data_folder).start(Seat("Ann"), Seat("Hal", Strength.SERGEANT))
    game.session.play(Placed(0))
    while game.session.is_in_play:
        game.let_rivals_play()
        game.session.end_turn()
    assert game.session.ending.headline == "Hal wins!"
    assert results(game) == [(2006, False, game.table.turns_played // 2, None, (), "Hal")]


def test_a_game_on_the_printed_board_is_explained_and_recorded_with_no_turns(data_folder):
    game = SuspectGame(data_folder, 2006, is_compact=True)
    game.press("1 53 42 ACCUSE 35 ACCUSE 27")
    assert game.session.ending.accounts[0].proof.startswith("12 suspects had parted hair.")
    assert results(game) == [(2006, True, None, None, (), "")]


def test_a_finished_table_of_the_first_release_shows_its_standings(solo, data_folder):
    solo.press("ACCUSE 27")
    file = json.loads((data_folder / FILE_NAME).read_text())
    released = {key: file[key] for key in ("level", "tag", "players", "events")}
    (data_folder / FILE_NAME).write_text(json.dumps({"format": 1, **released}))
    session = SuspectGame(data_folder).session
    session.show_last_ending()
    assert [(each.name, each.rank) for each in session.ending.standings] == [("Red", 9)]
