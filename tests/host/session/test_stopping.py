"""However and whenever the program stops, the console's save and the log agree."""

import errno
import os
from contextlib import closing

import pytest

from detective_host.cli import play as play_command
from detective_host.games import GAMES
from detective_host.session.console.key_script import parse_script
from detective_host.session.history.play import Play
from detective_host.session.screen.phases import Phase
from detective_host.session.screen.screen import CONSOLE_KEYS
from detective_host.session.session import Session
from detective_host.session.set_up import Strength
from detective_host.session.storage.folder import Folder
from rigs.player import Player, set_up
from support.stored import Watched

# In case 1979, 19 did it.
ONE_TURN = "1 1 ENTER SUSPECT 5 ENTER END"


def press_at_once(player, script):
    for key, _ in parse_script(script):
        player.controls.press(CONSOLE_KEYS[key])
        player.controls.release()


@pytest.mark.parametrize("accused", [5, 19])
@pytest.mark.parametrize("stop", ["kill", "close", "ON", "OFF"])
def test_an_ending_is_kept_when_its_verdict_is_cut_off(accused, stop):
    player = Player(case=1979).press(ONE_TURN)
    press_at_once(player, f"ACCUSE {accused} ENTER")
    assert player.session.console.heard.is_waiting == (accused != 19)  # The siren follows.
    if stop == "close":
        player.session.close()
    elif stop != "kill":
        press_at_once(player, stop)
    history = player.reopened().session.history
    assert history.play(history.last_finished(GAMES.default)).state.winner == (accused == 19)
    assert [record.result[:4] for record in history.records()] == [(1979, accused == 19, 1, 8)]
    assert history.unfinished(GAMES.default) == []


@pytest.mark.parametrize("stop", ["", "OFF"])
def test_a_game_is_kept_with_its_seats_when_its_crime_is_cut_off(stop):
    chosen = set_up(2, 1979, "Ada", Strength.CHIEF)
    player = Player(None, chosen)
    assert player.session.console.heard.is_waiting
    press_at_once(player, stop)
    state = player.reopened().session.table.play.state
    assert (state.set_up, state.has_seen_crime, state.status.victim) == (chosen, True, 11)


def test_a_kill_at_any_write_leaves_the_console_and_the_log_agreeing():
    player = Player(backend=(backend := Watched()), case=1979).press("2 3 ENTER SUSPECT 3 ENTER")
    backend.kills.clear()
    player.press("QUESTION 3 ENTER END").wait(1000).press("ACCUSE 5 ENTER")
    seen = set()
    for killed in [*backend.kills, backend]:
        state = Player(backend=killed).session.table.play.state
        status, answers = state.status, state.evidence(1).answers
        has_asked = status.detective > 1 or status.questions_left == 1
        assert (len(answers), state.book(2).accused) == (has_asked, 5 * status.is_out(2))
        seen.add((has_asked, status.is_out(2)))
    assert len(seen) == 3


def test_a_kill_while_a_game_is_replaced_leaves_one_of_the_two_in_progress():
    Player(backend=(backend := Watched()), case=7).press(ONE_TURN)
    player = Player(None, set_up(1, 8, ""), backend=backend)
    backend.kills.clear()
    player.tap("Replace it")
    logs = (Player(backend=killed).session.table.play.log for killed in [*backend.kills, backend])
    cases = [log.save.case_number for log in logs]
    assert (cases[0], cases[-1]) == (7, 8)


@pytest.mark.slow
def test_a_kill_in_the_last_turns_changes_nothing_in_a_game_of_suspect_with_a_rival():
    def play_to_the_end(player):
        """The person only passes."""
        table = player.session.table
        while (
            player.wait_while(Phase.RIVAL, Phase.VERDICT).session.table.access.phase is Phase.OPEN
        ):
            player.key("space") if table.play.state.table.is_setting_up else player.tap("End turn")
        return [record.result for record in table.history.records()]

    chosen = set_up(1, 1979, "", Strength.SERGEANT)
    (result,) = play_to_the_end(Player("suspect", chosen, backend=(backend := Watched())))
    for killed in backend.kills[-8:]:
        assert play_to_the_end(Player("suspect", backend=killed)) == [result]


@pytest.mark.parametrize("events_before", [0, 1])
def test_ctrl_c_between_the_console_and_the_log_saves_neither(monkeypatch, events_before):
    def interrupted(play, event, now):
        if not to_go:
            raise KeyboardInterrupt
        return to_go.pop()(play, event, now)

    player = Player(case=1979).press("1 1 ENTER SUSPECT 3 ENTER QUESTION 3")
    to_go = [Play.after] * events_before
    with monkeypatch.context() as patch:
        patch.setattr(Play, "after", interrupted)
        with pytest.raises(KeyboardInterrupt):
            player.press("ENTER")
    player.session.close()
    state = player.reopened().session.table.play.state
    assert (state.status.questions_left, state.evidence(1).answers) == (1, ())


def test_the_warning_lasts_while_saving_fails_and_nothing_is_lost(data_folder, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with closing(Folder(data_folder)) as folder:
        player = Player(backend=folder, case=1979)
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            assert (
                "(no space left on device). Make room" in player.press(ONE_TURN).wait(60_000).text
            )
        assert player.press("SUSPECT 3 ENTER").screen.messages == ()
        alibis = player.reopened().session.table.play.state.evidence(0).alibis
    assert [alibi.suspect for alibi in alibis] == [5, 3]


def test_the_warning_is_repeated_at_exit(data_folder, monkeypatch, capsys):
    data_folder.touch()
    monkeypatch.setattr(play_command, "_front_end", lambda _: lambda it: Session(it).close())
    play_command.play(case_number=None)
    assert "not being saved" in capsys.readouterr().err


def test_a_log_that_may_not_be_read_is_named_and_left_alone(monkeypatch):
    def denied(asked):
        if asked == name:
            raise PermissionError(errno.EACCES, "Permission denied")
        return Watched.read(backend, asked)

    backend = Player(case=1979).press(ONE_TURN).backend
    (name,) = (each for each in backend.contents if each.startswith("games/"))
    before = backend.contents[name]
    monkeypatch.setattr(backend, "read", denied)
    player = Player(backend=backend).press("ON 1 1 ENTER SUSPECT 1 ENTER")
    assert f"{name} (permission denied)" in player.text
    assert backend.contents[name] == before
    assert len(player.reopened().session.table.play.state.heard) == 1
