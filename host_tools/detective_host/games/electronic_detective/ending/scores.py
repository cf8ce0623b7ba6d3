"""How a closed case came out, for each detective."""

from detective_host.games.electronic_detective import words
from detective_host.games.electronic_detective.deduction.knowledge import Knowledge
from detective_host.games.electronic_detective.ending import explanation
from detective_host.games.electronic_detective.state.investigation import Investigation
from detective_host.support.wording import counted, listed


def title(state: Investigation) -> str:
    if state.winner and state.winner == state.set_up.only_person:
        return "You win!" if len(state.books) > 1 else "Case solved!"
    if state.winner:
        return f"{state.seats.title(state.winner)} wins!"
    return "The murderer got away" if state.murderer else "Case closed"


def lines(state: Investigation, par: int | None) -> list[str]:
    """A sentence for each detective, and for a person alone, when they could have been sure."""
    scores = [_score(state, detective, par) for detective in state.seats.detectives]
    only = state.set_up.only_person
    return [*scores, explanation.when_sure(state, only)] if only else scores


def _score(state: Investigation, detective: int, par: int | None) -> str:
    book, has_won = state.book(detective), detective == state.winner
    if has_won:
        deed = "solved it in"
    elif book.accused_at is not None:
        is_named = book.accused and detective == state.set_up.only_person
        deed = f"accused {words.person(book.accused) if is_named else 'wrongly'} after"
    else:
        deed = "took"
    turns = counted(book.turns, "turn")
    if not state.has_seen_crime:
        turns = f"at least {turns}" if book.turns else "an unknown number of turns"
    helped = f", with {listed(book.help, 'and')}" if book.help else ""
    score = f"{state.seats.subject(detective)} {deed} {turns}{helped}."
    if state.set_up.rival(detective):
        return score if book.accused_at is not None else f"{score} {_how_close(state, detective)}"
    if par is None:
        return score
    if not (has_won and state.has_seen_crime):
        return f"{score} Par is {par}."
    margin = f"{abs(book.turns - par)} {'over' if book.turns > par else 'under'}"
    return f"{score} Par is {par}, so that is {'level' if book.turns == par else margin}."


def _how_close(state: Investigation, rival: int) -> str:
    left = len(Knowledge(state.evidence(rival)).candidates)
    return "It had heard enough to be sure." if left == 1 else f"Its clues left {left} suspects."
