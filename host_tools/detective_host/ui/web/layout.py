"""Lays out a `Screen`. On a phone, the briefing and the moves stay at the foot, under the thumb."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from detective_host.session.screen.blocks import (
    Action,
    Button,
    Buttons,
    Card,
    Entry,
    Look,
    Style,
    Text,
    chosen_if,
)
from detective_host.session.screen.phases import Phase
from detective_host.session.screen.screen import TO_CONSOLE, Dialog, Layout, Player, Screen
from detective_host.ui.web import blocks, board, console_face, widgets
from detective_host.ui.web.blocks import Pointing, draw_all
from detective_host.ui.web.elements import Child, Element, element
from detective_host.ui.web.pictures import picture

ZOOM = Button("Zoom", Action())


class Shape(NamedTuple):
    """How this browser shows a screen.

    is_wide: there is room for a page beside the console.
    has_mouse: it can point by hovering, which a narrow screen has no room to answer.
    """

    is_wide: bool = False
    has_mouse: bool = False
    is_zoomed: bool = False


def draw(screen: Screen, shape: Shape) -> Element:
    """`data_view` changes whenever it should be shown from its top."""
    view = screen.page_name
    if screen.layout is Layout.PAGE:
        kind, parts = "start", _start_page(screen)
    elif screen.dialog and not screen.dialog.beside:
        kind, parts, view = "covered", _covered(screen, screen.dialog), screen.dialog.title
    elif shape.is_wide:
        kind, parts = screen.layout.name.lower(), _side_by_side(screen, shape)
    elif screen.is_page_in_front and screen.tabs:
        kind, parts = screen.layout.name.lower(), _one_at_a_time(screen, shape, is_at_console=False)
    else:
        kind, parts = "console", _one_at_a_time(screen, shape, is_at_console=True)
        view = " ".join(card.face.name for card in blocks.cards_in(screen.tray) if card.face)
    classes = {"wide": shape.is_wide, "narrow": not shape.is_wide, "mouse": shape.has_mouse}
    menu = _menu(screen.dialog) if screen.dialog and screen.dialog.beside else None
    main = element(
        f"main.at-{kind}", parts, menu, classes=classes, id="main", data_view=f"{kind} {view}"
    )
    return element("div", _bar(screen), _messages(screen), main)


def _bar(screen: Screen) -> Element:
    state = None if screen.layout is Layout.PAGE else element("p", screen.heading)
    titles = element("div", element("h1", screen.title), state)
    return element("header.bar", titles, map(widgets.draw, screen.bar), id="bar")


def _messages(screen: Screen) -> Element:
    shown = (
        element("div.message", element("p", text), button and widgets.draw(button))
        for text, button in screen.messages
    )
    return element("aside", shown, id="messages", aria_label="Messages", aria_live="assertive")


def _start_page(screen: Screen) -> Iterator[Child]:
    yield element("h2.text.title", screen.heading)
    yield element("div.sheets", draw_all(screen.page))
    if screen.phase is Phase.HELP:
        yield element("a", "Licences", href="licences.txt")
    focus = screen.find(screen.cursor)
    about = Text(focus.about if isinstance(focus, Button | Entry) else "", Style.STATUS)
    if screen.moves:
        yield _dock(screen._replace(briefing=screen.briefing or (about,)), screen.moves)


def _covered(screen: Screen, dialog: Dialog) -> Iterator[Child]:
    yield screen.console and console_face.draw(screen.console, has_keys=False)
    title = element("h2.text.title", dialog.title, tabindex=-1, autofocus=True)
    yield element("section.panel.dialog", title, draw_all(dialog.blocks), id="dialog")
    yield _roster(screen.roster)


def _menu(dialog: Dialog) -> Element:
    menu = element(
        "div.menu.paper",
        element("h2", dialog.title),
        element("div", draw_all(dialog.blocks)),
        role="dialog",
        aria_label=dialog.title,
        tabindex=-1,
        autofocus=True,
    )
    return element("div.backdrop", menu, id="menu")


def _side_by_side(screen: Screen, shape: Shape) -> Iterator[Child]:
    console = screen.console and console_face.draw(screen.console)
    moves = tuple(_without(row, lambda button: button.opens_page) for row in screen.moves)
    tabs, roster = _tabs(screen.tabs), _roster(screen.roster)
    tray = element("div.tray", draw_all(screen.tray), id="tray")
    page = _page(screen, shape, None)
    if screen.board:
        stage = page or board.draw(screen.board, is_zoomed=False)
        nearby = None if shape.has_mouse else element("div.nearby", draw_all(screen.nearby))
        yield element("div.stage", stage)
        yield element("div.side", tabs, tray, nearby, roster)
        yield console, _dock(screen, moves if shape.has_mouse else _at_the_target(screen, moves))
    else:
        yield element("div.desk", console, _dock(screen, moves), tray, roster)
        yield element("div.folder", tabs, page) if screen.tabs else None


def _one_at_a_time(screen: Screen, shape: Shape, *, is_at_console: bool) -> Iterator[Child]:
    to_console = TO_CONSOLE._replace(look=chosen_if(is_at_console))
    tabs = [tab._replace(look=Look.PLAIN) if is_at_console else tab for tab in screen.tabs]
    yield _tabs((to_console, *tabs)) if tabs else None
    moves = screen.moves if is_at_console else _at_the_target(screen, screen.moves)
    may_ask = any(
        question.action for card in blocks.cards_in(screen.tray) for question in card.questions
    )
    tray = element("div.tray", draw_all(screen.tray), id="tray", data_reveal=may_ask)
    clues = element("p.clues", screen.board.clues) if screen.board and screen.board.clues else None
    if is_at_console:
        yield screen.console and console_face.draw(screen.console), tray, _roster(screen.roster)
    elif screen.board and not screen.page:
        zoom = widgets.draw(ZOOM._replace(look=chosen_if(shape.is_zoomed)))
        yield board.draw(screen.board, is_zoomed=shape.is_zoomed)
        yield element("div.reach", element("div.nearby", draw_all(screen.nearby)), zoom)
        yield clues, _roster(screen.roster), tray
    else:
        card = next((each for each in blocks.cards_in(screen.tray) if each.is_pointed_at), None)
        yield clues, _page(screen, shape, card)
    here = [tab.action for tab in tabs if tab.look is Look.CHOSEN]
    yield _dock(screen, tuple(_without(row, lambda b: b.action in here) for row in moves))


def _at_the_target(screen: Screen, moves: tuple[Buttons, ...]) -> tuple[Buttons, ...]:
    """On a board, a close-up's buttons take the place of the moves that act where the pawn is."""
    offers = next((card.buttons for card in blocks.cards_in(screen.tray)), ())
    return (Buttons(offers), *moves[-1:]) if screen.board and offers else moves


def _without(row: Buttons, is_needless: Callable[[Button], bool]) -> Buttons:
    items = (item for item in row.items if not (isinstance(item, Button) and is_needless(item)))
    return row._replace(items=tuple(items))


def _page(screen: Screen, shape: Shape, card: Card | None) -> Element | None:
    pointing = Pointing() if shape.has_mouse else Pointing(screen.cursor, card)
    parts = draw_all(screen.page, pointing)
    return element("div.page.paper", parts, id="page", tabindex=0) if parts else None


def _tabs(tabs: tuple[Button, ...]) -> Element:
    return element("nav.tabs", map(widgets.draw, tabs), id="tabs", aria_label="Pages")


def _dock(screen: Screen, moves: tuple[Buttons, ...]) -> Element:
    words = element("div.briefing", draw_all(screen.briefing), tabindex=0)
    rows = element("div.moves", draw_all(row for row in moves if row.items))
    return element("section.dock", words, rows, id="dock", aria_label="What to do")


@lru_cache(maxsize=4)
def _roster(players: tuple[Player, ...]) -> Element | None:
    return element("ul.roster", map(_player, players), aria_label="Players") if players else None


def _player(player: Player) -> Element:
    tokens = (
        element(
            "span", picture(token.picture), title=token.label, classes={"spent": not token.is_held}
        )
        for token in player.tokens
    )
    held = ", ".join(token.label for token in player.tokens if token.is_held) or "No tokens"
    return element(
        "li",
        picture(player.picture) if player.picture else None,
        element("span.name", player.name),
        element("span.note", player.note),
        element("span.tokens", tokens, role="img", aria_label=held) if player.tokens else None,
        aria_current=player.is_playing or None,
        classes={"playing": player.is_playing, "out": player.is_out},
    )
