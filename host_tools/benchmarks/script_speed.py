"""How soon `detective run` starts, and how many presses it handles in a second."""

import statistics
import subprocess
import sys
import time

from detective_host.session.console.key_script import parse_script

_RUNS = 11
_GAME = (
    "ON 3 2 ENTER SUSPECT 7 ENTER QUESTION 2 ENTER QUESTION 5 ENTER QUESTION 13 ENTER END"
    " SUSPECT 12 ENTER QUESTION 14 ENTER END ACCUSE 3 ENTER ACCUSE 20 ENTER OFF\n"
)


def seconds_for(script: str) -> float:
    command = [sys.executable, "-m", "detective_host", "run", "--case", "1", "--json", "-"]
    start = time.perf_counter()
    subprocess.run(command, input=script.encode(), stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def main() -> None:
    start_up = statistics.median(seconds_for("ON") for _ in range(_RUNS))
    print(f"Start, one press and exit: {start_up:.2f} s (median of {_RUNS})")
    script = _GAME * 500
    presses = len(parse_script(script))
    rate = presses / seconds_for(script)
    print(f"{presses:,} presses of whole games, start included: {rate:,.0f} a second")


if __name__ == "__main__":
    main()
