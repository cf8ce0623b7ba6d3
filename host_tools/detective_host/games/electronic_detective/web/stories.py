"""The pages that are mostly words: the statements, a hint, and the ending."""

from functools import partial

from detective_host.games.electronic_detective import actions, words
from detective_host.games.electronic_detective.cases.solution import Whereabouts, whereabouts
from detective_host.games.electronic_detective.ending.scores import Ending
from detective_host.games.electronic_detective.pages import Page
from detective_host.games.electronic_detective.session import DetectiveSession
from detective_host.games.electronic_detective.web.suspects import portrait
from detective_host.session.game_session import Action, Emphasis
from detective_host.support.wording import listed
from detective_host.ui.web import widgets
from detective_host.ui.web.elements import Child, Element, element

_ENDING_PARTS = {Page.SOLUTION: "Who was where", Page.PROOF: "The proof", Page.PAR: "Par’s way"}
_ABOUT_HINTS = (
    "A hint tells you who could still have done it, and a good next move. Each one counts as help"
    " in your result."
)


def statements(session: DetectiveSession) -> Child:
    items = [
        element(
            "li",
            portrait(each.suspect),
            element(
                "div",
                element("h3", words.person(each.suspect)),
                element("p", each.alibi),
                (element("p", f"{ask} ", element("strong", said)) for ask, said in each.answers),
            ),
        )
        for each in session.testimonies()
    ]
    nothing = element("p.aside", "Nobody has been questioned yet.")
    return element("h2", "Statements"), element("ul.testimonies", items) if items else nothing


def hint(session: DetectiveSession) -> Child:
    title, shown = element("h2", "Hint"), session.pages.hint()
    if shown is None and session.pages.is_hint_wanted:
        return title, element("p", "A hint is private. Peek to read it.")
    if shown is None:
        request = Action("Give me a hint", partial(session.pages.open, Page.HINT), Emphasis.PRIMARY)
        return title, element("p", _ABOUT_HINTS), widgets.button(request)
    follow = Action("Do it", partial(actions.go, session) if shown.keys else None, Emphasis.PRIMARY)
    return (
        title,
        element("p", shown.summary),
        element("h3", "A good next move"),
        element("p", shown.advice),
        widgets.button(follow),
        _reasons("Why the others are cleared", shown.reasons()),
    )


def ending(session: DetectiveSession, finished: Ending) -> Child:
    is_result = session.pages.current is Page.SOLUTION
    parts = _result(session, finished) if is_result else _explanation(session, finished)
    return (
        element("h2", finished.title),
        element("p", finished.headline),
        widgets.buttons(actions.page_actions(session, _ENDING_PARTS), "Parts of the ending"),
        parts,
    )


def verdict(session: DetectiveSession, finished: Ending) -> Element:
    """Beside the console, as the case closes."""
    show = partial(session.pages.open, Page.SOLUTION)
    explain = Action("See how it was done", show, Emphasis.PRIMARY)
    scores = (element("p", score) for score in finished.scores)
    return element(
        "section.paper.verdict", element("h2", finished.title), widgets.button(explain), scores
    )


def _result(session: DetectiveSession, finished: Ending) -> Child:
    certainty = finished.certainty.values() if finished.seats.only_person else ()
    return (
        (element("p", line) for line in (*finished.scores, *certainty)),
        element("ul.lines", map(_whereabouts, whereabouts(finished.case)) if finished.case else ()),
        widgets.share(session, finished.seats.set_up),
    )


def _whereabouts(place: Whereabouts) -> Element:
    found = listed([*map(words.person, place.suspects), *place.guns], "and")
    where = element("h3", place.name, " ", element("span.aside", place.address))
    return element("li", where, found if place.suspects else "The body")


def _explanation(session: DetectiveSession, finished: Ending) -> Child:
    people = actions.proof_actions(session, finished) if session.pages.current is Page.PROOF else []
    explanation = session.pages.explanation(finished)
    steps = (
        element("li", step.text, element("p.aside", step.left) if step.left else None)
        for step in explanation.steps
    )
    return (
        widgets.buttons(people, "Whose proof") if people else None,
        element("p", explanation.summary),
        element("ol.lines", steps),
        _reasons("Why they are cleared", explanation.reasons),
    )


def _reasons(title: str, reasons: list[tuple[list[int], str]]) -> Child:
    items = [
        element("li", element("strong", ", ".join(map(str, who))), f" {why}")
        for who, why in reasons
    ]
    return (element("h3", title), element("ul.lines", items)) if items else None
