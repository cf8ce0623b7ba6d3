"""Format 2 of the save record, which has the speaker's settings, and the last set-up."""

import shutil
from pathlib import Path

import pytest
from detective_host.session.save_folder import SaveFolder
from detective_host.session.start.last_choices import LastChoices

from detective.console.save_record import SaveRecord
from detective_host.session.set_up import Strength


@pytest.fixture
def saves(data_folder):
    saves = SaveFolder(shutil.copytree(Path(__file__).with_name("stored-settings"), data_folder))
    yield saves
    assert saves.notices.take() == []


def test_the_speakers_settings_open_with_both_games(saves):
    record = SaveRecord(saves)
    assert (record.settings.volume, record.settings.reads_aloud) == (3, True)
    assert [game.case_number for game in record.games] == [2006, 7]


def test_the_last_set_up_opens(saves):
    set_up = LastChoices(saves).by_game["suspect"]
    assert (set_up.level, set_up.seats[0].name, set_up.rivals) == (1, "Zoë", [Strength.ROOKIE])
