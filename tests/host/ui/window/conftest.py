from contextlib import closing, contextmanager

import pytest

from detective_host.session.storage.folder import Folder
from rigs.player import launch
from rigs.window_driver import playing


@pytest.fixture
def open_window(data_folder):
    """In case 1979, 19 shot 11 at the Factory with the .38, and fled Downtown."""

    @contextmanager
    def opened(case=1979, size=(800, 500), folder=data_folder):
        with closing(Folder(folder)) as files, playing(launch(files, case=case), size) as player:
            yield player

    return opened


@pytest.fixture
def player(open_window):
    with open_window() as player:
        yield player
