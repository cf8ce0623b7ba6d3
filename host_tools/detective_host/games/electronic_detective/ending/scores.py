"""The end of a game. The solution is dealt again from the case number that the verdict reports."""

from typing import NamedTuple

from detective.games.electronic_detective.case import UNNUMBERED, Case
from detective.games.electronic_detective.dealer import deal
from detective_host.games.electronic_detective import words
from detective_host.games.electronic_detective.cases import solution
from detective_host.games.electronic_detective.cases.par import solve
from detective_host.games.electronic_detective.deduction.evidence import Evidence
from detective_host.games.electronic_detective.deduction.knowledge import Knowledge
from detective_host.games.electronic_detective.ending import explanation
from detective_host.games.electronic_detective.notebooks import ClosedCase, Notebook, Notebooks
from detective_host.games.electronic_detective.state.seats import Seats
from detective_host.session.storage.records import Result
from detective_host.support.wording import listed


class Ending(NamedTuple):
    """All that is shown once a case is closed.

    case, par: None, and `who_was_where` and `share` empty, if the case has no number.
    scores: a sentence for each detective, with their turns against par.
    certainty: for each person, a sentence on when they could first have been sure.
    evidence: for each person, what they had heard by then, from which a proof can be made.
    result: for the records.
    """

    title: str
    winner: int | None
    headline: str
    case: Case | None
    who_was_where: list[str]
    par: int | None
    scores: list[str]
    share: str
    seats: Seats
    certainty: dict[int, str]
    evidence: dict[int, Evidence]
    result: Result


def ending_of(closed: ClosedCase) -> Ending:
    notebooks, number, murderer = closed
    case = None if number == UNNUMBERED else deal(number)
    seats = Seats(notebooks.set_up)
    detectives = seats.detectives
    winner = next((each for each in detectives if notebooks.of(each).accused == murderer), None)
    par = solve(number, notebooks.game.level).turns if case else None
    if winner and winner == seats.only_person:
        title = "You win!" if len(detectives) > 1 else "Case solved!"
    elif winner:
        title = f"{seats.title(winner)} wins!"
    else:
        title = "The murderer got away" if murderer else "Case closed"
    verdict = f"{words.person(murderer)} did it." if murderer else ""
    return Ending(
        title,
        winner,
        solution.headline(case) if case else verdict,
        case,
        solution.who_was_where(case) if case else [],
        par,
        [_score(notebooks, each, par, has_won=each == winner) for each in detectives],
        f"Case {number}. To share it: detective play --case {number}" if case else "",
        seats,
        {each: explanation.when_sure(notebooks, each) for each in seats.people},
        {each: _heard_by(notebooks, each) for each in seats.people},
        _result(notebooks, number if case else None, winner, par),
    )


def result_if_lost(notebooks: Notebooks) -> Result | None:
    """Of an open case in which every person has accused wrongly, and only rivals play on."""
    if not all(notebooks.of(each).accused for each in Seats(notebooks.set_up).people):
        return None
    number = notebooks.set_up.case_number
    par = solve(number, notebooks.game.level).turns if number else None
    return _result(notebooks, number, None, par)


def _heard_by(notebooks: Notebooks, detective: int) -> Evidence:
    return notebooks.evidence(None).only(each.statement for each in notebooks.history(detective))


def _result(
    notebooks: Notebooks, number: int | None, winner: int | None, par: int | None
) -> Result:
    seats = Seats(notebooks.set_up)
    books = [notebooks.of(each) for each in seats.people]
    has_won = winner in seats.people
    turns = notebooks.of(winner).turns if winner and has_won else max(b.turns for b in books)
    together = Notebook(
        hints=sum(b.hints for b in books), has_deduced=any(b.has_deduced for b in books)
    )
    name = seats.title(winner) if winner and len(seats.detectives) > 1 else ""
    return Result(
        number, has_won, None if notebooks.joined_late else turns, par, together.help, name
    )


def _score(notebooks: Notebooks, detective: int, par: int | None, *, has_won: bool) -> str:
    book = notebooks.of(detective)
    seats = Seats(notebooks.set_up)
    who, is_alone = seats.subject(detective), detective == seats.only_person
    if has_won:
        deed = "solved it in"
    elif book.accused:  # Other players are not told who was accused.
        deed = f"accused {words.person(book.accused) if is_alone else 'wrongly'} after"
    else:
        deed = "took"
    turns = words.count(book.turns, "turn")
    if notebooks.joined_late:
        turns = f"at least {turns}" if book.turns else "an unknown number of turns"
    helped = f", with {listed(book.help, 'and')}" if book.help else ""
    score = f"{who} {deed} {turns}{helped}."
    if seats.rival(detective):
        return score if book.accused else f"{score} {_how_close(notebooks, detective)}"
    if par is None:
        return score
    if not has_won or notebooks.joined_late:
        return f"{score} Par is {par}."
    margin = f"{abs(book.turns - par)} {'over' if book.turns > par else 'under'}"
    return f"{score} Par is {par}, so that is {'level' if book.turns == par else margin}."


def _how_close(notebooks: Notebooks, rival: int) -> str:
    left = len(Knowledge(notebooks.evidence(rival)).candidates)
    return "It had heard enough to be sure." if left == 1 else f"Its clues left {left} suspects."
