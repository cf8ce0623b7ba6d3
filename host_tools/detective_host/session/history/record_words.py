"""Finished games in words. Nothing here names a suspect, so nothing spoils a case."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from detective_host.session.game import GameList
from detective_host.session.history import streaks
from detective_host.session.storage.records import Record, Result
from detective_host.support.wording import counted, listed, title_of

COLUMNS = ("Date", "Game", "Case", "Level", "Result", "Turns", "Par", "Seats", "Help")


def share_line(record: Record, games: GameList) -> str:
    """For a friend: how it went, and the command that plays the same case."""
    result = record.result
    case = f"case {result.case}" if result.case else "a case"
    if record.daily:
        case = f"daily case {record.daily}"
    counts = Counter(rival.label for rival in record.rivals).items()
    rivals = listed((f"a {label}" if n == 1 else counted(n, label) for label, n in counts), "and")
    how = outcome(result).lower() + (f" against {rivals}" if rivals else "")
    helped = f"with {listed(result.help, 'and')}" if result.help else "with no help"
    line = f"{title_of(record.game)}, {case}, level {record.level}: {how}, {helped}."
    if not result.case:
        return line
    game = "" if record.game == games.default.name else f" --game {record.game}"
    return f"{line} Your turn: detective play{game} --case {result.case} --level {record.level}"


def outcome(result: Result) -> str:
    verb = "Won" if result.won else "Lost"
    if result.turns is None:
        return verb
    par = "" if result.par is None else f" (par {result.par})"
    return f"{verb} {'in' if result.won else 'after'} {counted(result.turns, 'turn')}{par}"


def cells(record: Record) -> tuple[str, ...]:
    """One for each of `COLUMNS`."""
    result = record.result
    turns, par, case = (
        "?" if n is None else str(n) for n in (result.turns, result.par, result.case)
    )
    if result.case and result.par is None:
        par = "–"  # Not unknown: there is no par for that seating.
    people = ["1 person" if record.people == 1 else f"{record.people} people"]
    return (
        record.finished.isoformat(),
        title_of(record.game),
        "Daily" if record.daily else case,
        str(record.level),
        "Won" if result.won else "Lost",
        turns,
        par,
        ", ".join(people + [rival.label for rival in record.rivals]),
        ", ".join(result.help) or "none",
    )


def totals(records: Sequence[Record], today: date) -> str:
    """Of one game's records."""
    wins = [record.result for record in records if record.result.won]
    parts = [f"Won {len(wins)} of {len(records)}"]
    if wins:
        now, best = streaks.wins_in_a_row(records), streaks.most_wins_in_a_row(records)
        parts.append(f"streak {now} (best {best})")
    if margins := [win.turns - win.par for win in wins if win.turns and win.par]:
        parts.append(f"{sum(margins) / len(margins):+.1f} turns against par")
    if days := streaks.days_in_a_row(records, today):
        parts.append(f"daily streak {days}")
    return " · ".join(parts)
