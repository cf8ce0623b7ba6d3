"""A game in two lines, for the start screen."""

from detective_host.games.electronic_detective import words
from detective_host.games.electronic_detective.notebooks import ClosedCase, Notebooks
from detective_host.games.electronic_detective.state.seats import Seats
from detective_host.session.game_session import Summary
from detective_host.support.wording import listed


def of_open_case(notebooks: Notebooks) -> Summary:
    seats = Seats(notebooks.set_up)
    turns = words.count(max(book.turns for book in notebooks.books), "turn")
    detail = f"Who shot {words.PEOPLE[notebooks.game.victim].name}?"
    if len(seats.detectives) > 1:
        detail += f" {listed(map(seats.label, seats.detectives), 'and')} are on the case."
    kind = "The lesson" if notebooks.set_up.is_lesson else words.LEVELS[notebooks.game.level]
    return Summary(f"{kind}, after {turns}", detail)


def of_closed_case(closed: ClosedCase) -> Summary:
    """It names nobody, as a friend may be about to play the same case."""
    number = f"Case {closed.number}" if closed.number else "A closed case"
    return Summary(number, words.LEVELS[closed.notebooks.game.level])
