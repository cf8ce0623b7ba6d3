"""Gives each story a `player` at each front end."""

import shutil
from importlib.util import find_spec

import pytest

from stories.drivers.terminal import TerminalPlayer
from stories.drivers.window import WindowPlayer
from stories.moves import FRONT_ENDS, params
from support.command import detective
from support.needs import need


def pytest_generate_tests(metafunc):
    is_chosen = any(m.args[0] == "player" for m in metafunc.definition.iter_markers("parametrize"))
    if "player" in metafunc.fixturenames and not is_chosen:
        metafunc.parametrize("player", params(*FRONT_ENDS), indirect=True)


@pytest.fixture(autouse=True)
def no_screen_or_sound(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture(scope="package")
def chromium_and_site(tmp_path_factory):
    need(find_spec("playwright"), "playwright")
    from rigs import web

    need(web.find_chromium(), "chromium")
    need(shutil.which("npm"), "npm")
    site = tmp_path_factory.mktemp("host") / "site"
    detective("web", "-o", site).check_returncode()
    with web.file_host(site) as address, web.open_chromium() as browser:
        yield browser, address


@pytest.fixture
def player(request, data_folder):
    if request.param == "browser":
        chromium_and_site = request.getfixturevalue("chromium_and_site")
        from stories.drivers.browser import BrowserPlayer

        player = BrowserPlayer(*chromium_and_site)
    else:
        player = {"window": WindowPlayer, "terminal": TerminalPlayer}[request.param](data_folder)
    yield player
    player.dispose()


@pytest.fixture
def second_player(data_folder):
    """Another simulator on the same computer. It is a terminal, as pygame has only one window."""
    player = TerminalPlayer(data_folder)
    yield player
    player.dispose()
