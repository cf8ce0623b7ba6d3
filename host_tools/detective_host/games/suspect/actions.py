"""What the players can do at this moment."""

from functools import partial

from detective import keys
from detective.games.suspect import cast
from detective.games.suspect.manhunt import GANGSTERS_AT_LEVEL
from detective_host.games.suspect import words
from detective_host.games.suspect.ending.summary import Ending
from detective_host.games.suspect.session import SuspectSession
from detective_host.games.suspect.state.replies import Ask, Request
from detective_host.games.suspect.state.table import PLAYER_COUNTS, Table
from detective_host.games.suspect.table_tracker import Page
from detective_host.session.game_session import Action, Emphasis, chosen_if, primary_if

_GO_BACK = "Back to the game"
_CALL_LABELS = {
    Ask.TAIL: "Tail a suspect",
    Ask.REMOTE_CALL: "Call a witness",
    Ask.LABORATORY: "Ask the laboratory",
}


def turn_actions(session: SuspectSession, table: Table) -> list[Action]:
    """For a person, always five: ask, arrest, use a Siren token, undo, and end the turn."""
    undo = Action("Undo", session.undo if session.can_undo else None)
    if session.rival_to_play:
        hurry = None if session.rivals.is_hurried else session.hurry
        return [undo, Action("Hurry", hurry, Emphasis.PRIMARY)]
    if table.is_setting_up:
        return [undo]
    number, request = table.number_here, table.request_here
    ask, arrest = Action("Question", None), Action("Arrest", None)
    if number in table.sheet.arrested:
        arrest = Action("Behind bars", None)
    elif number in cast.NUMBERS:
        run = partial(session.request, Request(Ask.ARREST, number))
        arrest = Action(f"Arrest {words.NAMES[number]}", run, Emphasis.DANGER)
    if session.console.is_waiting:
        ask = session.skip_action()
    elif session.open_ask:
        ask = Action("Cancel", session.cancel)
    elif request and not table.is_chasing:
        label = _CALL_LABELS.get(request.ask) or f"Question {words.NAMES[number]}"
        ask = Action(label, partial(session.request, request), primary_if(table.can_ask_here))
    siren = Action("Siren +3", session.use_siren if table.has_siren_to_use else None)
    is_stuck = not (table.points or arrest.run or table.can_ask_here)
    return [ask, arrest, siren, undo, Action("End turn", session.end_turn, primary_if(is_stuck))]


def headquarters_actions(session: SuspectSession) -> list[Action]:
    """With a printed board, where all else is dialled."""
    if session.console.is_waiting:
        return [session.skip_action()]
    if session.ending:
        return [session.start_screen_action("Play again", Emphasis.PRIMARY)]
    return [Action("Repeat", session.repeat)] if session.status else closed_actions(session)


def toolbar_actions(session: SuspectSession) -> list[Action]:
    is_in_play = session.is_in_play
    return [
        Action("Faces", partial(session.open_page, Page.CAST) if is_in_play else None),
        Action("Turns", partial(session.open_page, Page.LOG) if is_in_play else None),
        who_fits_action(session),
    ]


def who_fits_action(session: SuspectSession) -> Action:
    emphasis = chosen_if(session.shows_who_fits)
    return Action("Who fits?", session.toggle_who_fits if session.is_in_play else None, emphasis)


def close_page_action(session: SuspectSession) -> Action:
    return Action("Back to the board", partial(session.open_page, Page.HOME), Emphasis.PRIMARY)


def closed_actions(session: SuspectSession) -> list[Action]:
    """While the console is off, or at its prompt."""
    if session.can_go_back:
        back = Action(_GO_BACK, session.go_back, Emphasis.PRIMARY)
        return [Action("Start afresh", session.new_game), back]
    switch_on = [Action("Switch on", session.typing(keys.ON))] * (session.console.scope == "off")
    resume = [Action("Resume", session.typing(keys.END))] * session.can_resume
    return [*switch_on, *resume, Action("Play Suspect", session.new_game, Emphasis.PRIMARY)]


def step_between_games(session: SuspectSession) -> str:
    """Empty unless a game has ended, or the console is at a prompt that is the other game's."""
    if session.ending:
        return "N starts a new game."
    if session.console.scope != "prompt" or session.is_typing_case:
        return ""
    resume = " END TURN resumes your last game." * session.can_resume
    return f"Press SUSPECT for a new game of Suspect, or L for the list of games.{resume}"


def player_count_actions(session: SuspectSession) -> list[Action]:
    return [Action.choice(str(count), session, "players", count) for count in PLAYER_COUNTS]


def level_actions(session: SuspectSession) -> list[Action]:
    return [
        Action.choice(f"Level {level}: {gangsters} gangsters", session, "level", level)
        for level, gangsters in GANGSTERS_AT_LEVEL.items()
    ]


def set_up_actions(session: SuspectSession) -> list[Action]:
    has_begun = session.status and session.status.has_begun
    back = [Action(_GO_BACK, session.go_back)] * (session.can_go_back and not has_begun)
    more = [session.start_screen_action("Rivals and names")] * (not has_begun)
    return [*back, *more, Action("Start", session.start, Emphasis.PRIMARY)]


def ending_actions(session: SuspectSession, ending: Ending) -> list[Action]:
    set_up, table = ending.saved.set_up, session.table
    offered = [session.share_action(set_up)] if set_up else []
    if table and not table.is_over:
        offered.append(Action(_GO_BACK, session.close_last_ending))
    elif table and not ending.result.case:  # An older console tells it only when asked.
        offered.append(Action("Case number", session.typing(keys.ACCUSE)))
    other = next(game for game in session.games if game != session.game)
    return [
        *offered,
        Action(other.title, partial(session.offer_game, other)),
        session.start_screen_action("Play again", Emphasis.PRIMARY),
    ]
