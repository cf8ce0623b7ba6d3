"""The first page: a row for each game, with whatever is in progress."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from detective_host.session.game_session import Action, GameSession, primary_if
from detective_host.session.start.page import Control, Kind, Page, Row, button
from detective_host.session.start.set_up_form import Case
from detective_host.session.storage import record_words, streaks

if TYPE_CHECKING:
    from detective_host.session.start.start_screen import StartScreen


def home_page(screen: "StartScreen", at: GameSession) -> Page:
    """The focus begins on the first button of the game `at`."""
    games = {session: _game_row(screen, session) for session in screen.sessions}
    is_playing = at.console.scope == at.game.name and (
        screen.in_progress(at) or at is screen.last_opened
    )
    leave = Action("Back to the game" if is_playing else "Go to the console", screen.close)
    last = (
        button(Action("Records", screen.show_records), "Every finished game, and your streaks."),
        button(leave, "The console’s own keys start and resume games too."),
    )
    rows, first = (*games.values(), Row(last)), games[at].controls[0].name
    text = at.caption if at.console.scope == "prompt" else ""
    return Page(Kind.HOME, "Choose your case", rows, first, text)


def _game_row(screen: "StartScreen", session: GameSession) -> Row:
    game, options = session.game, session.options
    progress, ending = screen.in_progress(session), session.last_ending()
    records = session.records.of(game.name)
    daily = streaks.daily_results(records).get(date.today())
    set_up = partial(screen.show_set_up, session)
    offers = []
    if progress:
        offers.append(("Continue", partial(screen.resume, session), "Go on where you left off."))
    if game.lesson:
        lesson = ("Learn to play", partial(screen.begin_lesson, session), "A guided first case.")
        offers += [lesson] * screen.is_first_start
    offers.append(
        ("New game", partial(set_up, Case.NEW), "Alone, with friends, or against rivals.")
    )
    if options:
        offers += [
            ("Daily case", partial(set_up, Case.DAILY), "Today’s case is the same for everybody."),
            ("Friend’s case", partial(set_up, Case.FRIEND), "Play a case by its number."),
        ]
    if ending:
        about = " ".join(line if line[-1] in ".!?" else f"{line}." for line in ending if line)
        offers.append(("Last ending", partial(screen.show_last_ending, session), about))
    if game.lesson and not screen.is_first_start:
        offers.append(("Lesson", *lesson[1:]))

    news = []
    if progress:
        news.append(f"In progress: {' · '.join(filter(None, progress))}")
    if daily:
        news.append(f"Today’s case: {record_words.outcome(daily.result).lower()}")
    if records:
        news.append(record_words.totals(records, date.today()))
    controls = tuple(
        Control(f"{game.title}: {label}", Action(label, run, primary_if(index == 0)), about)
        for index, (label, run, about) in enumerate(offers)
    )
    return Row(controls, game.title, options.about if options else "", game.name, tuple(news))
