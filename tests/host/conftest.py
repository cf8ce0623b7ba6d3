import pytest

from detective_host.session.storage.folder import Folder
from rigs.player import launch


@pytest.fixture(autouse=True)
def no_screen_or_sound(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture
def open_window(data_folder):
    """In case 1979, 19 shot 11 at the Factory with the .38, and fled Downtown."""
    from rigs.window_driver import playing  # Only the window's tests need pygame.

    def opened(case=1979, size=(800, 500), folder=data_folder):
        return playing(launch(Folder(folder), case=case), size)

    return opened


@pytest.fixture
def player(open_window):
    with open_window() as player:
        yield player
