"""One whole game between simulated players, against the firmware's own headquarters."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from detective.games.suspect import game, phrases
from detective_host.games.suspect.board import SPACE_OF
from detective_host.games.suspect.ending.par import reply_to
from detective_host.games.suspect.movement import distance
from detective_host.games.suspect.replies import Reply, Request
from detective_host.games.suspect.rivals.turn import Player
from detective_host.games.suspect.state.table import Answered, Placed, Table

TURN_LIMIT = 1000


class Arrest(NamedTuple):
    """Who made an arrest, for measuring how much luck decides."""

    by_nearest: bool
    """By the one pawn that stood nearest when the clues first left a single suspect."""
    had_earned_nothing: bool
    """By a detective who had scored nothing towards this gangster."""


class Match:
    """Plays one game to its end, and records its requests and arrests."""

    def __init__(self, case_number: int, level: int, players: Sequence[Player]) -> None:
        self.table = Table(len(players))
        self.requests: list[Request] = []
        self.arrests: list[Arrest] = []
        self._players = players
        self._random = Random(case_number)
        self._headquarters = game.start(case_number, "")
        self._headquarters.press(level)
        self._earners: set[int] = set()
        self._nearest: list[int] = []

    def play(self) -> "Match":
        table = self.table
        while table.is_setting_up:
            table.play(Placed(self._random.choice(table.free_metro_spaces())))
        while not table.is_over:
            if table.turns_played > TURN_LIMIT:
                raise RuntimeError("the game does not end")
            move = self._players[table.seat](table, self._random)
            if request := move.walk(table):
                self._make_request(request)
        return self

    def _make_request(self, request: Request) -> None:
        self.table.check(request)
        self.requests.append(request)
        reply = reply_to(request, self._headquarters)
        seat = self.table.seat
        self.table.play(Answered(request.ask, reply))
        self._keep_score(seat, reply)

    def _keep_score(self, seat: int, reply: Reply) -> None:
        if reply.phrase == phrases.ARREST:
            self.arrests.append(Arrest(self._nearest == [seat], seat not in self._earners))
            self._earners, self._nearest = set(), []
        elif reply.phrase in (phrases.TILE, phrases.LAB_TILE, phrases.GUILTY):
            self._earners.add(seat)
        if not self._nearest and len(suspects := self.table.sheet.suspects()) == 1:
            away = [distance(pawn.space, SPACE_OF[suspects[0]]) for pawn in self.table.pawns]
            self._nearest = [seat for seat, points in enumerate(away) if points == min(away)]
