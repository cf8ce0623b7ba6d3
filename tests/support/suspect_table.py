"""A player of Suspect, who can also look at the table behind the screen."""

from random import Random

from detective_host.games.suspect.board import SPACE_OF
from detective_host.games.suspect.replies import Request
from detective_host.games.suspect.screens.actions import Actions
from detective_host.games.suspect.screens.evidence import space_name
from detective_host.games.suspect.state.table import Moved, Passed, Placed, SirenUsed
from detective_host.session.screen.phases import Phase
from rigs.player import Player, set_up, texts_in
from rigs.suspect_players import investigator


def next_step(table):
    """What a good player would do next."""
    if table.is_setting_up:
        return Placed(table.free_metro_spaces()[0])
    return investigator(table, Random(table.turns_played)).next_step(table)


def seated(*seats, level=1, case=2006, **options):
    """Case 2006's gangsters are 35 and 27."""
    return SuspectGame(set_up(level, case, *seats), **options).hear_out()


def two_on_the_board(**options):
    """Red is beside 49 and Blue beside 23."""
    return seated("", "", **options).choose(13).choose(2)


class SuspectGame(Player):
    def __init__(self, chosen=None, **options):
        super().__init__("suspect", chosen, **options)

    def reopened(self, **options):
        return SuspectGame(backend=self.backend, **options).hear_out()

    @property
    def state(self):
        return self.session.table.play.state

    @property
    def table(self):
        return self.state.table

    @property
    def phase(self):
        return self.session.table.access.phase

    @property
    def actions(self):
        return Actions(self.session.table.moment(), self.state)

    @property
    def results(self):
        return [record.result for record in self.think().session.history.records()]

    @property
    def page(self):
        return "\n".join(filter(None, texts_in(self.think().screen.page)))

    def ranks(self):
        return [pawn.rank for pawn in self.table.pawns]

    def choose(self, space):
        return self.tap(space_name(space))

    def go_to(self, number):
        return self.choose(SPACE_OF[number])

    def request(self, ask, number=0):
        self.session.do(self.actions.requesting(Request(ask, number)))
        return self.hear_out()

    def tick(self):
        """As a front end sleeps and wakes."""
        self.session.advance(max(1, self.session.due_in()))
        assert self.session.console.now < 3_600_000, "what is awaited does not happen"

    def let_rivals_play(self):
        return self.wait_while(Phase.RIVAL, Phase.VERDICT)

    def take_a_step(self):
        match next_step(self.table):
            case Request() as request:
                self.request(*request)
            case Placed(space) | Moved(space):
                self.choose(space)
            case SirenUsed():
                self.tap("Siren +3")
            case Passed():
                self.session.do(self.actions.playing("pass"))

    def play_to_the_end(self):
        while self.let_rivals_play().phase is not Phase.CLOSED:
            self.take_a_step()
        return self
