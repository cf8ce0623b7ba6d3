"""What a player can do at this moment, and which keys each choice presses."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from detective import keys
from detective.games.electronic_detective import game
from detective_host.games.electronic_detective import moves, words
from detective_host.games.electronic_detective.ending.scores import Ending
from detective_host.games.electronic_detective.options import OPTIONS
from detective_host.games.electronic_detective.pages import Page
from detective_host.games.electronic_detective.session import DetectiveSession
from detective_host.games.electronic_detective.sheet.fact_sheet import Field, SheetKind
from detective_host.session.game_session import Action, Emphasis, chosen_if, primary_if


def main_actions(session: DetectiveSession) -> list[Action]:
    console, status = session.console, session.status
    if console.is_waiting:
        return [session.skip_action()]
    if status is None:
        return _actions_between_games(session)
    if session.is_closed:
        return [
            Action("Case number", session.typing(keys.ACCUSE)),
            session.start_screen_action("New case", Emphasis.PRIMARY),
        ]
    if session.rival_to_play:
        return [Action("Hurry", None if session.rivals.is_hurried else session.rivals.hurry)]
    if session.is_accusing:
        return [
            Action("Not yet", session.typing(keys.SUSPECT)),
            Action("Accuse!", session.typing(keys.ENTER), Emphasis.DANGER),
        ]
    accuse = None if status.suspect else session.typing(keys.ACCUSE)
    is_over = status.phase == game.END_SHOWING or not status.questions_left
    return [
        Action("Accuse…", accuse, primary_if(status.phase == game.MUST_ACCUSE)),
        Action(
            "End turn",
            session.typing(keys.END) if session.can_end_turn else None,
            primary_if(is_over),
        ),
    ]


def peek_actions(session: DetectiveSession) -> list[Action]:
    """A peek that lasts frees the mouse for the sheet and the hint."""
    if not session.can_peek or session.console.is_waiting:
        return []
    show, hide = partial(session.peek, True), partial(session.peek, False)
    latch = Action("Keep peeking", show)
    if session.is_peeking:
        latch = Action("Hide", hide, Emphasis.CHOSEN)
    return [Action("Hold to peek", show, release=hide), latch]


def sheet_actions(session: DetectiveSession) -> list[Action]:
    """The kinds of sheet that the viewer can choose from. Empty while there is no viewer."""
    book = session.notebook
    return [
        Action(
            "Yes"
            if kind is SheetKind.DEDUCES and session.pages.is_deducing_offered
            else OPTIONS.sheets[kind].label,
            partial(request_sheet, session, kind),
            chosen_if(kind is book.sheet),
        )
        for kind in SheetKind
        if book
    ]


def request_sheet(session: DetectiveSession, kind: SheetKind) -> None:
    """Help cannot be given back, so the deducing sheet must be asked for twice."""
    if session.lesson.is_guiding:
        session.lesson.refuse("The lesson keeps to this sheet.")
        return
    book, pages = session.notebook, session.pages
    is_new_help = kind is SheetKind.DEDUCES and book and not (book.has_deduced or session.is_closed)
    pages.is_deducing_offered = bool(is_new_help and not pages.is_deducing_offered)
    if not pages.is_deducing_offered:
        session.choose_sheet(kind)


def toggle_sheet(session: DetectiveSession, kind: SheetKind) -> None:
    """To this kind, or from it back to Records."""
    if book := session.notebook:
        request_sheet(session, SheetKind.RECORDS if book.sheet is kind else kind)


def mark_pointed_at(session: DetectiveSession, boxes: Sequence[Sequence[Field]], step: int) -> None:
    """The box under the cursor, or else strike out the browsed suspect. See `Marking.turn`."""
    sheet, suspect = session.sheet(), session.pages.pointed_at
    if box := session.marking.under_cursor(boxes):
        session.marking.turn(box, step)
    elif sheet and suspect:
        session.marking.turn(sheet.suspects[suspect - 1].cleared, step)


def proof_actions(session: DetectiveSession, ending: Ending) -> list[Action]:
    """Whose proof to show, where several people played."""
    return [
        Action(
            ending.seats.title(each),
            partial(session.pages.explain, each),
            chosen_if(each == session.pages.explained(ending)),
        )
        for each in ending.seats.people
        if not ending.seats.only_person
    ]


def choose_suspect(session: DetectiveSession, suspect: int) -> None:
    if _can_choose(session):
        # An accusation's ENTER is final, so the player presses it.
        move = moves.accuse(suspect)[:-1] if session.is_accusing else moves.interview(suspect)
        session.console.type_keys(move)


def open_card(session: DetectiveSession, suspect: int) -> None:
    """For a touch screen, which cannot point: the card opens, and offers `card_action`."""
    pages = session.pages
    if session.is_accusing and session.viewer is None:
        choose_suspect(session, suspect)  # An open card would give the accusation away.
        pages.close_if_covering()
        return
    if pages.current is not Page.CARDS:
        pages.current, pages.browsed = Page.CARDS, None
    pages.point_at(suspect)


def card_action(session: DetectiveSession, suspect: int) -> Action:
    verb = "Accuse" if session.is_accusing else "Question"
    run = partial(go, session) if _can_choose(session) else None
    return Action(f"{verb} {words.PEOPLE[suspect].name}", run, Emphasis.PRIMARY)


def cards_actions(session: DetectiveSession) -> list[Action]:
    """The way to the cards, on a screen where they are hidden and one is to be chosen."""
    is_due = _can_choose(session) and not (session.status and session.status.suspect)
    if not is_due or session.is_closed or session.pages.current is not Page.HOME:
        return []
    emphasis = primary_if(not session.is_accusing)
    return [Action("Choose a card", partial(session.pages.show, Page.CARDS), emphasis)]


def page_actions(
    session: DetectiveSession, labels: Mapping[Page, str], chosen: Page | None = None
) -> list[Action]:
    pages = session.pages
    return [
        Action(
            label,
            partial(pages.show, page) if pages.can_open(page) else None,
            chosen_if(page is (chosen or pages.current)),
        )
        for page, label in labels.items()
    ]


def _can_choose(session: DetectiveSession) -> bool:
    status = session.status
    if not status or session.rival_to_play or session.console.is_waiting:
        return False
    may_question = status.phase != game.MUST_ACCUSE and not _has_questions_left(session)
    return session.is_accusing or may_question


def what_choosing_does(session: DetectiveSession) -> str:
    if session.rival_to_play:
        return ""
    if session.is_accusing:
        return "Click it to accuse the suspect."
    if session.status and session.status.phase == game.MUST_ACCUSE:
        return "Nobody may be questioned now."
    if _has_questions_left(session):
        return "End the turn to question another."
    return "Click it to question the suspect."


def asker(session: DetectiveSession, suspect: int) -> Callable[[int], None] | None:
    """What puts a question to this suspect, if they are the one being questioned."""
    if not (session.status and session.status.suspect == suspect) or session.rival_to_play:
        return None
    return lambda question: session.console.type_keys(moves.ask(question))


def go(session: DetectiveSession) -> bool:
    """Follow the hint, or choose the card, that is in view. False if neither is."""
    pages = session.pages
    if pages.current is Page.HINT:
        if hint := pages.hint():
            session.console.type_keys(hint.keys)
            pages.close_if_covering()
    elif suspect := pages.pointed_at:
        choose_suspect(session, suspect)
        pages.close_if_covering()
    else:
        return False
    return True


def mouse_tip(session: DetectiveSession) -> str:
    status = session.status
    if (
        not status
        or status.phase != game.PLAYING
        or session.console.is_waiting
        or session.rival_to_play
    ):
        return ""
    if session.is_accusing:
        return "Or click the murderer’s card, then Accuse!"
    if not status.suspect:
        return "Or click a suspect’s card."
    return "Or click a question on the card." if status.questions_left else ""


def _has_questions_left(session: DetectiveSession) -> bool:
    """A stray click on another suspect would forfeit them."""
    status = session.status
    return bool(status and status.suspect and status.questions_left and not session.is_closed)


def _actions_between_games(session: DetectiveSession) -> list[Action]:
    if session.is_typing_case:
        return []
    if session.console.scope != "prompt":
        label = "Switch on" if session.console.scope == "off" else "Back to the start"
        return [Action(label, session.typing(keys.ON), Emphasis.PRIMARY)]
    resume = [Action("Resume", session.typing(keys.END))] * session.can_resume
    return [*resume, session.start_screen_action("New case", Emphasis.PRIMARY)]
