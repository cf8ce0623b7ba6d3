"""Opens terminals on a virtual clock, each with a storage of its own unless it is given one."""

from contextlib import ExitStack

import pytest
from rich.cells import cell_len

from detective_host.games import GAMES
from detective_host.session.screen.phases import Phase
from detective_host.session.storage.store import MemoryBackend
from rigs.player import launch
from stories.drivers.terminal import TerminalPlayer


class Typist(TerminalPlayer):
    @property
    def text(self):
        lines = ["".join(part.text for part in line) for line in self.frame()]
        assert [cell_len(line) for line in lines] == [self.size[0]] * self.size[1]
        return "\n".join(lines)

    @property
    def words(self):
        return " ".join(self.text.replace("│", " ").split())

    @property
    def phase(self):
        return self.session.screen().phase

    def after(self, names, wait_ms=6000):
        for name in names.split():
            self.terminal.press(name)
            self.wait(wait_ms)
        return self.words

    def click(self, label):
        self.tap(label)
        return self.words

    def where(self, text):
        """Its column and row."""
        rows = enumerate(self.text.splitlines())
        return next((line.index(text), row) for row, line in rows if text in line)

    def wait_for_rivals(self):
        while self.phase in (Phase.RIVAL, Phase.VERDICT):
            self.wait(1000)
        return self.words


@pytest.fixture
def open_terminal():
    with ExitStack() as stack:

        def opened(set_up=None, *, game=GAMES.default.name, case=None, size=(80, 24), backend=None):
            typist = Typist(None)
            stack.callback(typist.dispose)
            typist.size, typist.backend = size, backend or MemoryBackend()
            typist._open(launch(typist.backend, game, set_up, case=case))
            typist.wait(8000)
            return typist

        yield opened
