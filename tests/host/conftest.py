import pytest
from detective_host.session.save_folder import SaveFolder

from detective_host.games import GAMES
from detective_host.session import launch
from rigs.window_driver import playing


@pytest.fixture(autouse=True)
def no_screen_or_sound(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture
def open_window(data_folder):
    """In case 1979, 19 shot 11 at the Factory with the .38, and fled Downtown."""

    def opened(case=1979, size=(800, 500), folder=data_folder):
        folder.mkdir(exist_ok=True)
        return playing(launch.simulate(GAMES, GAMES.default, case, SaveFolder(folder)), size)

    return opened


@pytest.fixture
def player(open_window):
    with open_window() as player:
        yield player
