"""The Case Fact Sheet, as a form."""

from functools import partial

from detective_host.games.electronic_detective import actions, words
from detective_host.games.electronic_detective.notebooks import NOTES_LIMIT
from detective_host.games.electronic_detective.options import OPTIONS
from detective_host.games.electronic_detective.pages import Page
from detective_host.games.electronic_detective.session import DetectiveSession
from detective_host.games.electronic_detective.sheet.fact_sheet import (
    SECTION_TITLES,
    FactSheet,
    Field,
    PlaceRow,
    SuspectRow,
)
from detective_host.games.electronic_detective.web import suspects
from detective_host.ui.web import widgets
from detective_host.ui.web.elements import Child, Element, element


class SheetForm:
    """Draws one sheet for one frame, and forwards its marks to the session."""

    def __init__(self, session: DetectiveSession, sheet: FactSheet) -> None:
        self._session = session
        self._sheet = sheet
        lesson = session.lesson.page()
        self._wanted = lesson.box if lesson else ""

    def draw(self) -> Child:
        is_front = self._session.pages.current is Page.SHEET
        return self._header(), self._front() if is_front else self._back(), self._kinds()

    def _header(self) -> Child:
        session, sheet = self._session, self._sheet
        sides = {Page.SHEET: "Facts and places", Page.SHEET_BACK: "Suspects and notes"}
        turn = widgets.buttons(actions.page_actions(session, sides), "Side of the sheet")
        if not (sheet.owner and session.seats):
            peek = " Peek to see your own." * session.can_peek
            return element("h2", "Public facts"), element("p.aside", peek), turn
        whose = f"{session.seats.title(sheet.owner)}’s" if session.is_shared else "Your"
        return element("h2", f"{whose} sheet"), turn

    def _kinds(self) -> Child:
        session, book = self._session, self._session.notebook
        if book is None:
            return None
        name, about = OPTIONS.sheets[book.sheet]
        said = f"{name}: {about}."
        if session.pages.is_deducing_offered:
            said = "A sheet that deduces counts as help. Are you sure?"
        return (
            element("h3.label", "Kind of sheet"),
            widgets.announced("kind", element("p.aside", said)),
            widgets.buttons(actions.sheet_actions(session), "Kind of sheet"),
        )

    def _front(self) -> Child:
        sheet = self._sheet
        left = [row.suspect for row in sheet.living if not row.is_struck]
        return (
            _section(1),
            element("p", f"Victim: {sheet.crime}"),
            element("div.fields", map(self._field, sheet.murder_facts)),
            suspects.strike_groups(self._session, sheet),
            element(
                "p", "Not struck out: ", element("strong", ", ".join(map(str, left)) or "nobody")
            ),
            _section(2),
            map(self._place, sheet.places),
        )

    def _back(self) -> Child:
        sheet, session = self._sheet, self._session
        notes = widgets.text_box(
            "notes", "Notes", sheet.notes, session.write_notes, lines=5, longest=NOTES_LIMIT
        )
        return (
            _section(3),
            element("ul.statements", map(self._statement, sheet.living)),
            _section(4),
            self._field(sheet.murderer),
            element("p", f"Accused {words.person(sheet.accused)}") if sheet.accused else None,
            notes if sheet.owner else None,
        )

    def _place(self, place: PlaceRow) -> Element:
        title = element("h4", place.title)
        if place.is_scene:
            return element("div.place", title, element("p.aside", "The body was found here."))
        boxes = (place.side, place.area, place.gun, *place.seats)
        return element(
            "div.place" + ".struck-out" * (place.cleared.value is not None),
            element("header", title, self._strike(place.cleared, place.title)),
            element("div.fields", (self._field(box, place.title) for box in boxes)),
        )

    def _statement(self, row: SuspectRow) -> Element:
        """Only the open row has its boxes as a form, which keeps the page quick to draw."""
        name = words.person(row.suspect)
        is_open = self._session.pages.browsed == row.suspect
        answers = (
            f"{answer.question}: {words.short_answer(answer.question, answer.reply)}"
            for answer in row.answers
        )
        written = " · ".join(filter(None, (*(box.text for box in row.boxes), *answers)))
        summary = element(
            "button.summary",
            element("span.name", name),
            element("span.written", written),
            aria_expanded=is_open,
            on_click=partial(self._session.pages.point_at, row.suspect),
        )
        fields = (
            element("div.fields", (self._field(box, name) for box in row.boxes))
            if is_open
            else None
        )
        return element(
            "li" + ".struck-out" * row.is_struck,
            element("header", summary, self._strike(row.cleared, name)),
            fields,
        )

    def _strike(self, box: Field, subject: str) -> Child:
        if not box.is_open:
            return element("span.aside", "Cleared") if box.value is not None else None
        return element(
            "button.button.strike" + ".danger" * bool(box.mark),
            "Struck" if box.mark else "Strike",
            aria_label=f"Strike out {subject}",
            aria_pressed=bool(box.mark),
            data_reveal=box.name == self._wanted,
            on_click=partial(self._session.marking.turn, box),
        )

    def _field(self, box: Field, subject: str = "") -> Element:
        label = element("span", widgets.spoken_only(f"{subject}: ") if subject else None, box.label)
        if not box.is_open:
            return element(
                "div.field",
                label,
                element("span.written", box.text or widgets.spoken_only("blank")),
            )
        choice = element(
            "select",
            element("option", box.text if box.mark is None else "Rub out", value=""),
            (element("option", text, value=value) for value, text in box.choices.items()),
            id=f"box-{box.name.replace(' ', '-')}",
            data_reveal=box.name == self._wanted,
            value="" if box.mark is None else box.mark,
            on_input=lambda text: self._session.marking.mark(box, int(text) if text else None),
        )
        return element("label.field", label, choice)


def _section(number: int) -> Element:
    return element("h3.section", f"{number} {SECTION_TITLES[number - 1]}")
