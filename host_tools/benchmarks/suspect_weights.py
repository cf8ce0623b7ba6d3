"""`python -m benchmarks.suspect_weights` fits the strongest rival's weights, and prints them.

The rival plays itself and the others. At each turn, the estimate of the position is moved towards
the worth of the best move from it: temporal-difference learning, with a linear model.
"""

import argparse
from operator import mul
from random import Random

from detective_host.games.suspect.rivals import lookahead, simple
from detective_host.games.suspect.rivals.lookahead import Prospects
from detective_host.games.suspect.rivals.outcomes import Forecast
from detective_host.games.suspect.rivals.turn import Move
from detective_host.games.suspect.rivals.weights import WEIGHTS
from detective_host.games.suspect.state.table import Table
from rigs.suspect_match import Match
from rigs.suspect_players import investigator

FIRST_CASE = 100_001  # Far from the cases that the benchmark reports.
_FIRST_RATE, _LAST_RATE = 0.4, 0.02
_EXPLORES = 0.25  # How often another player's move is made, so that all kinds of position are met.


class Learner:
    """A player who improves its weights with every turn."""

    def __init__(self) -> None:
        self.weights = [[0.0] * len(row) for row in WEIGHTS]
        self.rate = _FIRST_RATE

    def play(self, table: Table, random: Random) -> Move:
        worth, move = lookahead.best_move(table, self.weights)
        if not table.is_chasing:
            self._learn(table, worth)
        if random.random() < _EXPLORES:
            return random.choice((investigator, simple.methodical))(table, random)
        return move

    def _learn(self, table: Table, worth: float) -> None:
        known = Forecast(table.sheet)
        player, other = Prospects.of(table.pawn), Prospects.of(table.pawns[1 - table.seat])
        features = lookahead.features(player, other, known.suspects, known.informers)
        row = self.weights[lookahead.stage(known.suspects)]
        error = worth - sum(map(mul, row, features))
        step = self.rate * error / sum(map(mul, features, features))
        row[:] = (weight + step * feature for weight, feature in zip(row, features, strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the weights of Suspect's strongest rival.")
    parser.add_argument("--games", type=int, default=2000, help="at level 1 (default 2000)")
    games = parser.parse_args().games
    learner = Learner()
    for game in range(games):
        learner.rate = _FIRST_RATE + (_LAST_RATE - _FIRST_RATE) * game / games
        Match(FIRST_CASE + game, 1, [learner.play] * 2).play()
    for row in learner.weights:
        print(f"    {tuple(round(100 * weight) for weight in row)},")


if __name__ == "__main__":
    main()
