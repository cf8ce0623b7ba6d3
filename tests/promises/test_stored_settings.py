"""Format 2 of the save record, which has the speaker's settings, and the last set-up."""

from pathlib import Path

import pytest

from detective_host.session.set_up import Strength
from rigs.player import Player
from support.stored import backend_with


@pytest.fixture
def session():
    session = Player(backend=backend_with(Path(__file__).with_name("stored-settings"))).session
    assert session.history.store.notices == []
    return session


def test_the_speakers_settings_open_with_both_games(session):
    record = session.console.device.firmware.record
    assert (record.settings.volume, record.settings.reads_aloud) == (3, True)
    assert [game.case_number for game in record.games] == [2006, 7]


def test_the_last_set_up_opens(session):
    set_up = session.history.settings.choices["suspect"]
    assert (set_up.level, set_up.seats[0].name, set_up.rivals) == (1, "Zoë", (Strength.ROOKIE,))
