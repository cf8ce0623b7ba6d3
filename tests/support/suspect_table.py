"""Suspect's session, played with no screen."""

from random import Random

from detective_host.session.save_folder import SaveFolder
from detective_host.session.session_manager import SessionManager

from detective import keys
from detective_host.games import GAMES
from detective_host.games.suspect.replies import Request
from detective_host.games.suspect.state.table import Placed
from detective_host.session import launch
from detective_host.session.console.key_script import parse_script
from detective_host.session.set_up import SetUp
from rigs.suspect_players import investigator


def next_step(table):
    """What a good player would do next."""
    if table.is_setting_up:
        return Placed(table.free_metro_spaces()[0])
    return investigator(table, Random(table.turns_played)).next_step(table)


class SuspectGame:
    """The simulator with no screen. Case 2006's gangsters are 35 and 27."""

    def __init__(self, folder, case=None, is_compact=False):
        folder.mkdir(exist_ok=True)
        started = launch.simulate(GAMES, GAMES.named("suspect"), case, SaveFolder(folder))
        self.device = started.device
        self.manager = SessionManager(started, is_compact=is_compact)
        self.console, self.session = self.manager.console, self.manager.current
        self.wait()

    @property
    def table(self):
        return self.session.table

    def wait(self):
        self.console.advance(8000)

    def press(self, script):
        for press in parse_script(script):
            self.console.set_key(press.key, True)
            self.console.advance(40 + keys.LONG_HOLD_MS * press.is_long)
            self.console.set_key(press.key, False)
            self.wait()

    def request(self, ask, number=0):
        self.session.request(Request(ask, number))
        self.wait()

    def ranks(self):
        return [pawn.rank for pawn in self.table.pawns]

    def start(self, *seats, case=2006, level=1):
        self.session.start_game(SetUp(level, seats, case))
        self.wait()
        return self

    def tick(self):
        """As a front end sleeps and wakes."""
        self.manager.advance(self.manager.due_in())
        assert self.console.now < 3_600_000, "what is awaited does not happen"

    def let_rivals_play(self):
        while self.session.rival_to_play or self.console.is_busy:
            self.tick()

    def take_a_step(self):
        step = next_step(self.table)
        (self.session.request if isinstance(step, Request) else self.session.play)(step)
        while self.console.is_busy:
            self.tick()

    def play_to_the_end(self):
        while self.session.is_in_play:
            if not self.session.rival_to_play:
                self.take_a_step()
            self.let_rivals_play()
        return self.session.ending
