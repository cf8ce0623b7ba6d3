"""The twenty faces, and one suspect's card."""

from functools import lru_cache, partial

from detective.games.electronic_detective import cards
from detective_host.games.electronic_detective import actions, captions, pages, words
from detective_host.games.electronic_detective.session import DetectiveSession
from detective_host.games.electronic_detective.sheet.fact_sheet import FactSheet, SuspectRow
from detective_host.session.game_session import Action, Emphasis
from detective_host.ui.web import svg, widgets
from detective_host.ui.web.elements import Child, Element, element

_FACES_IN_A_ROW = 5


def portrait(suspect: int) -> Element:
    return svg.picture(f"detective-{suspect}")


def line_up(session: DetectiveSession, sheet: FactSheet | None) -> Child:
    """A tap on a face opens its card, under the row that it is in."""
    opened = session.card_pointed_at(None)
    faces = (
        (
            _face(session, suspect, sheet.suspects[suspect - 1] if sheet else None, opened),
            card(session, sheet, opened, is_browsed=True, reveal=opened)
            if opened and suspect == _last_in_row(opened)
            else None,
        )
        for suspect in words.PEOPLE
    )
    return element("div.faces", faces), _question_finder(session), strike_groups(session, sheet)


def strike_groups(session: DetectiveSession, sheet: FactSheet | None) -> Child:
    lesson = session.lesson.page()
    groups = [
        element(
            "button.button" + ".danger" * bool(group.mark),
            group.label,
            aria_pressed=bool(group.mark),
            data_reveal=bool(lesson and lesson.box == group.name),
            on_click=partial(session.marking.turn, group),
        )
        for group in (session.marking.groups(sheet) if sheet else ())
    ]
    label = element("span.label", "Strike out")
    return (
        element("div.buttons.groups", label, groups, role="group", aria_label="Strike out")
        if groups
        else None
    )


def card(
    session: DetectiveSession,
    sheet: FactSheet | None,
    suspect: int,
    *,
    is_browsed: bool = False,
    reveal: int = 0,
) -> Element:
    """It is scrolled into sight whenever `reveal` changes, except to 0."""
    row = sheet.suspects[suspect - 1] if sheet else None
    name, occupation = words.PEOPLE[suspect]
    stamp = session.stamps.get(suspect)
    about = element(
        "div",
        element("h3", f"{suspect} {name}", element("span.stamp", stamp) if stamp else None),
        element("p.aside", f"{occupation} · {words.KINDS[cards.kind_of(suspect)]}"),
        element("p.alibi", captions.alibi_words(*row.alibi[1:])) if row and row.alibi else None,
    )
    return element(
        "article.card.paper",
        element("header", portrait(suspect), about),
        _card_actions(session, row) if row and is_browsed and not row.is_victim else None,
        None if row and row.is_victim else _questions(session, suspect, row),
        id="browsed-card" if is_browsed else "card-in-play",
        tabindex=None if is_browsed else -1,
        data_reveal=reveal or None,
    )


def _last_in_row(suspect: int) -> int:
    return suspect + -suspect % _FACES_IN_A_ROW


def _face(
    session: DetectiveSession, suspect: int, row: SuspectRow | None, opened: int | None
) -> Element:
    sought = session.pages.sought
    states = {
        "victim": bool(row and row.is_victim),
        "questioned": bool(row and row.alibi),
        "struck-out": bool(row and row.is_struck and not row.is_victim),
        "has-the-question": sought in cards.questions_of(suspect) and not (row and row.is_victim),
    }
    classes = tuple(state for state, is_so in states.items() if is_so)
    return _face_button(session, suspect, classes, is_open=suspect == opened)


@lru_cache(maxsize=64)
def _face_button(
    session: DetectiveSession, suspect: int, classes: tuple[str, ...], *, is_open: bool
) -> Element:
    label = ", ".join((f"{suspect} {words.PEOPLE[suspect].name}", *classes))
    return element(
        ".".join(("button.face", *classes)),
        portrait(suspect),
        element("span.number", str(suspect)),
        id=f"face-{suspect}",
        aria_label=label.replace("-", " "),
        aria_expanded=is_open,
        on_click=partial(actions.open_card, session, suspect),
    )


def _card_actions(session: DetectiveSession, row: SuspectRow) -> Element:
    offered = [actions.card_action(session, row.suspect)]
    if row.cleared.is_open:
        label = "Bring back" if row.is_struck else "Strike out"
        offered.append(Action(label, partial(session.marking.turn, row.cleared), Emphasis.PLAIN))
    return widgets.buttons(offered)


def _questions(session: DetectiveSession, suspect: int, row: SuspectRow | None) -> Element:
    replies = {answer.question: answer.reply for answer in row.answers} if row else {}
    ask = actions.asker(session, suspect)
    items = []
    for question in cards.questions_of(suspect):
        is_answered = question in replies
        reply = f"“{words.answer(question, replies[question])}.”" if is_answered else ""
        text = element(
            "span", words.QUESTIONS[question], element("strong", reply) if reply else None
        )
        line = element(
            "button.question" if ask else "div.question",
            element("span.number", f"{question} "),
            text,
            aria_disabled=bool(ask and is_answered) or None,
            on_click=partial(ask, question) if ask and not is_answered else None,
        )
        items.append(element("li", line))
    return element("ul.questions", items)


def _question_finder(session: DetectiveSession) -> Child:
    sought, status = session.pages.sought, session.status
    options = (
        element("option", f"{question}. {words.QUESTIONS[question]}", value=question)
        for question in pages.SOUGHT_QUESTIONS
    )
    choice = element(
        "select",
        element("option", "Choose a question", value=""),
        options,
        value=sought or "",
        on_input=lambda text: session.pages.seek(int(text) if text else None),
    )
    found = pages.sought_in_words(sought, status.victim if status else None) if sought else ""
    label = element("label.field.finder", element("span", "Whose card has it?"), choice)
    return label, widgets.announced("sought", found)
