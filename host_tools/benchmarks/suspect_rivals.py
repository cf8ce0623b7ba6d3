"""`python -m benchmarks.suspect_rivals [--games N] [--first-case N] [--level L]`"""

import argparse
import time
from collections import Counter
from random import Random
from statistics import mean

from detective.games.suspect.manhunt import GANGSTERS_AT_LEVEL
from detective_host.games.suspect.ending import par
from detective_host.games.suspect.rivals import choice
from detective_host.games.suspect.rivals.turn import Move, Player
from detective_host.games.suspect.state.table import Table
from detective_host.session.set_up import Strength
from rigs import suspect_figures
from rigs.suspect_players import at_random, investigator


class TimedRival:
    """Chooses as a rival does in the simulator, and keeps the processor time of every choice."""

    def __init__(self, strength: Strength) -> None:
        self.strength = strength
        self.seconds: list[float] = []

    def __call__(self, table: Table, random: Random) -> Move:
        start = time.process_time()
        move = choice.move(table, self.strength, random.getrandbits(8))
        self.seconds.append(time.process_time() - start)
        return move


def report(cases: range, level: int) -> None:
    rivals = {strength.label: TimedRival(strength) for strength in Strength}
    players: dict[str, Player] = {"random": at_random, "investigator": investigator, **rivals}
    print(f"Level {level}, cases {cases[0]} to {cases[-1]}. A tie is not a win.")
    for first, second in (
        ("Rookie", "random"),
        ("Sergeant", "Rookie"),
        ("Chief", "Sergeant"),
        ("Chief", "investigator"),
    ):
        results: Counter[str] = suspect_figures.duel(cases, level, players[first], players[second])
        shares = ", ".join(f"{name} {count / len(cases):.1%}" for name, count in results.items())
        print(f"  {first} against {second}: {shares}", flush=True)
    for name, rival in rivals.items():
        usual, worst = 1000 * mean(rival.seconds), 1000 * max(rival.seconds)
        print(f"  {name} chooses in {usual:.1f} ms, and {worst:.0f} ms at worst")
    pars = [par.play(case, level).turns_played for case in cases]
    print(f"  Par is {mean(pars):.1f} turns, from {min(pars)} to {max(pars)}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Play Suspect's rivals against each other.")
    parser.add_argument("--games", type=int, default=1000, help="a pairing (default 1000)")
    parser.add_argument("--first-case", type=int, default=1, help="tune from 200001 (default 1)")
    parser.add_argument("--level", type=int, choices=GANGSTERS_AT_LEVEL, help="default: all")
    given = parser.parse_args()
    if min(given.games, given.first_case) < 1:
        parser.error("--games and --first-case must be at least 1")
    for level in [given.level] if given.level else GANGSTERS_AT_LEVEL:
        report(range(given.first_case, given.first_case + given.games), level)


if __name__ == "__main__":
    main()
