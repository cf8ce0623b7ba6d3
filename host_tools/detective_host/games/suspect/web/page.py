"""Lays out Suspect's headquarters in a browser: the console, the sketch and the clues."""

from functools import cache, partial
from typing import ClassVar

from detective.games.suspect import cast
from detective_host.games.suspect import actions, legend, words
from detective_host.games.suspect.ending.summary import Ending
from detective_host.games.suspect.rules import RULES
from detective_host.games.suspect.session import SuspectSession
from detective_host.games.suspect.state.clue_sheet import ClueSheet
from detective_host.games.suspect.table_tracker import Page
from detective_host.session.game_session import Action, chosen_if
from detective_host.ui.web import console_face, svg, widgets
from detective_host.ui.web.elements import Child, Element, element
from detective_host.ui.web.page import WebPage

_TABS = {Page.HOME: "Clues", Page.CAST: "Cast", Page.LEGEND: "Legend"}
_KIT = (
    "This is headquarters alone. The board, pieces and ranks are in the printed kit, which the"
    " command “detective print” makes on a computer."
)


class SuspectPage(WebPage):
    """Headquarters for a table that plays on the printed board."""

    session: SuspectSession
    rules: ClassVar = {"You need": _KIT} | RULES
    shortcuts: ClassVar = {"R": "Repeat the last reply", "N": "New game"}

    def __init__(self, session: SuspectSession) -> None:
        super().__init__(session)
        session.use_only_the_printed_board()
        self._should_reveal = False

    def draw(self) -> Child:
        session = self.session
        should_reveal, self._should_reveal = self._should_reveal, False
        briefing = element(
            "section.panel.briefing",
            console_face.caption(session),
            element(
                "div.advice",
                element("p.next-step", session.next_step),
                widgets.buttons(actions.headquarters_actions(session)),
            ),
        )
        tabs = (
            Action(
                label,
                partial(self._open, page),
                chosen_if(page is session.page),
            )
            for page, label in _TABS.items()
        )
        folder = element(
            "section.paper.folder",
            widgets.buttons(tabs, "Pages"),
            self._page(),
            data_reveal=should_reveal and session.revision,
        )
        return element(
            "div.headquarters",
            element("div.desk", console_face.face(session, "suspect-strip"), briefing),
            folder,
        )

    def key_down(self, key: str) -> bool:
        if key == "r" and self.session.status:
            self.session.repeat()
        elif key == "n":
            self.session.new_game()
        else:
            return False
        return True

    def _open(self, page: Page) -> None:
        """On a phone the page is below the console, so it is also brought into sight."""
        self.session.open_page(page)
        self._should_reveal = True

    def _page(self) -> Child:
        session = self.session
        sheet = session.table.sheet if session.table else ClueSheet()
        if session.page is Page.CAST:
            return element("h2", "Cast"), _cast()
        if session.page is Page.LEGEND:
            return element("h2", "Legend"), _legend()
        if session.ending:
            return _ending(session.ending), widgets.share(session, session.ending.saved.set_up)
        at_large = session.status.at_large if session.status and session.status.has_begun else 0
        return (
            element("h2", f"Wanted: {at_large} at large" if at_large else "Wanted"),
            element("div.clues", _sketch(sheet), _terms(sheet.in_words())),
        )


def _sketch(sheet: ClueSheet) -> Element:
    tiles = {cast.feature_of(tile): tile for tile in sheet.tiles}
    bands = (
        svg.picture(f"suspect-tile-{tiles[feature]}", words.tile_name(tiles[feature]))
        if feature in tiles
        else element("p.unknown", f"{name}?")
        for feature, name in words.FEATURES.items()
    )
    return element("div.sketch", bands, role="group", aria_label="Sketch of the gangster")


@cache
def _cast() -> Element:
    return element("ul.people.cast", map(_person, cast.NUMBERS))


@cache
def _legend() -> Element:
    pairs = (
        (element("dt", console_face.example(shown)), element("dd", meaning))
        for shown, meaning in legend.EXAMPLES
    )
    return element("dl.legend", pairs)


def _terms(meanings: dict[str, str]) -> Element:
    pairs = ((element("dt", term), element("dd", text or "–")) for term, text in meanings.items())
    return element("dl", pairs)


def _person(number: int, *lines: str) -> Element:
    looks = ", ".join(map(words.tile_name, cast.sketch_of(number)))
    paragraphs = (element("p", line) for line in lines or (words.traits_of(number), looks) if line)
    about = element("div", element("h3", words.person(number)), paragraphs)
    return element("li", svg.picture(f"suspect-{number}"), about)


def _ending(ending: Ending) -> Child:
    caught = (_person(each.gangster, each.proof) for each in ending.accounts)
    return element("h2", ending.headline), element("p", ending.detail), element("ul.people", caught)
