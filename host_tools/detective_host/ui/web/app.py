"""The browser's side of a session. static/main.js calls `App.step`, and nothing else."""

import json
from functools import partial
from typing import Any

from detective import __version__
from detective_host.drawing.geometry import Point
from detective_host.session.controls import Controls
from detective_host.session.game import GameList
from detective_host.session.launch import Launch, open_history, simulator
from detective_host.session.screen.blocks import (
    Action,
    Button,
    Control,
    Entry,
    Face,
    Look,
    Space,
    command,
)
from detective_host.session.screen.phases import Phase
from detective_host.session.screen.screen import Layout, Message, Screen
from detective_host.session.session import Session
from detective_host.session.storage.store import Store
from detective_host.support.errors import UserError
from detective_host.ui.web import layout, links
from detective_host.ui.web.elements import Element, changes
from detective_host.ui.web.saves import BrowserSaves
from detective_host.ui.web.sound import SoundFeed

STORAGE_REFUSED = (
    "Games are not being saved: this browser refuses to store them. You can play on, but a game"
    " ends when its tab is closed."
)
_HELP = {
    "On this device": "Games, notes and records are kept in this browser, and go nowhere else. To"
    " play with no network, install it: choose Install, or Add to Home Screen, in its menu."
    f" This is release {__version__}."
}
_PUT_AWAY = Button("OK", Action(), id="put the warning away")
_UPDATE = Button("Update", Action(), Look.PRIMARY)


class App:
    """Forwards the browser's events to `Controls`, and draws the screen when it changes."""

    def __init__(self, games: GameList, address: str, stored: str = "[{}, null]") -> None:
        """`address` is the page's URL. `stored` is JSON: the items, and release 1.1.0's item."""
        items, released = json.loads(stored)
        self._saves = BrowserSaves(items)
        store = Store(self._saves)
        if released is not None:
            self._saves.unpack(released, store)
        self.session = _open_session(store, games, address)
        self._controls = Controls(self.session)
        self._sound = SoundFeed(self.session)
        self._shape = layout.Shape()
        self._is_storage_refused = self._has_read_refusal = False
        self._has_update = self._takes_update = False
        self._shown: tuple[Screen, layout.Shape] = Screen(), self._shape
        self._tree: Element | None = None
        self._aim: tuple[str, Control | None, Point | None] | None = None

    def step(self, ms: int, event: str = "") -> str:
        """Let time pass, and take an event. static/types.d.ts describes it, and the frame."""
        self.session.advance(ms, may_think=not event)
        is_taken = bool(event) and self._handle(json.loads(event))
        frame = {
            "page": self._draw_if_changed(),
            "sound": self._sound.take(),
            "stored": self._saves.take_changes(),
            "copied": self.session.take_copied(),
            "dueIn": self.session.due_in(),
            "isTaken": is_taken,
            "takesUpdate": self._takes_update,
        }
        return json.dumps(frame, separators=(",", ":"), check_circular=False)

    def _draw_if_changed(self) -> dict[str, object] | None:
        screen = self._with_own_messages(self.session.screen())
        if (screen, self._shape) == self._shown:
            return None
        before, self._tree = self._tree, layout.draw(screen, self._shape)
        self._shown = screen, self._shape
        menu = screen.dialog.beside if screen.dialog else ""
        return {
            "title": screen.title,
            "tree": changes(self._tree, before),
            "marks": {
                "cursor": screen.cursor,
                "pointed-out": screen.pointed_out,
                "beside": menu,
            },
            "typing": screen.typing,
            "canGoBack": screen.layout is Layout.PAGE or bool(menu),
        }

    def _with_own_messages(self, screen: Screen) -> Screen:
        """In play they would take room that a phone needs."""
        is_at_start, messages = screen.phase is Phase.START, screen.messages
        if self._is_storage_refused and (is_at_start or not self._has_read_refusal):
            messages += (Message(STORAGE_REFUSED, None if is_at_start else _PUT_AWAY),)
        if self._has_update and is_at_start:
            messages += (Message("A new release is ready. Your games are kept.", _UPDATE),)
        return screen._replace(messages=messages)

    def _handle(self, event: list[Any]) -> bool:
        """True for a key of the keyboard that has been used."""
        controls = self._controls
        match event:
            case ["key_down", name]:
                return controls.key_down(name)
            case ["key_up", name]:
                controls.key_up(name)
            case ["focus", name]:
                self._focus(name)
            case ["input", name, text]:
                controls.set_text(name, text)
            case ["blur"]:
                controls.lose_focus()
            case ["shape", is_wide, has_mouse]:
                self._shape = self._shape._replace(is_wide=is_wide, has_mouse=has_mouse)
            case ["storage", is_refused]:
                self._is_storage_refused, self._has_read_refusal = is_refused, False
            case ["update"]:
                self._has_update = True
            case _:
                self._follow_pointer(event)
        return False

    def _follow_pointer(self, event: list[Any]) -> None:
        match event:
            case ["aim", name, *place]:
                self._take_aim(name, (place[0], place[1]) if place else None)
            case ["lift"]:
                self._controls.release()
            case ["tap"] if self._aim:
                aim, self._aim = self._aim, None
                self._tap(*aim)
            case ["hover", name]:
                self._controls.point(name)

    def _take_aim(self, name: str, place: Point | None) -> None:
        """A tap is for what was drawn as the finger landed. A button that is held acts at once."""
        control = self._shown[0].find(name)
        self._aim = name, control, place
        if isinstance(control, Button) and control.release:
            self._aim = None
            self._controls.press(control, place)

    def _tap(self, name: str, control: Control | None, place: Point | None) -> None:
        screen = self.session.screen()
        is_leaving_a_box = screen.phase is Phase.TYPING and name != screen.typing
        if is_leaving_a_box or (screen.dialog and not control):
            self._controls.close_dialog()
        if name == layout.ZOOM.name:
            self._shape = self._shape._replace(is_zoomed=not self._shape.is_zoomed)
        elif control == _PUT_AWAY:
            self._has_read_refusal = True
        elif control == _UPDATE:
            self._takes_update = True
        elif control and (self._shape.has_mouse or not _is_pointed_at_first(control)):
            self._controls.press(control, place)
        elif name and not screen.dialog:
            self._controls.point("" if name == screen.cursor else name)

    def _focus(self, name: str) -> None:
        """The browser has moved the focus into this text box, or with no name, out of one."""
        screen = self.session.screen()
        if isinstance(entry := screen.find(name), Entry):
            self._controls.press(entry)
        elif screen.phase is Phase.TYPING:
            self._controls.close_dialog()


def _is_pointed_at_first(control: Control) -> bool:
    return isinstance(control, Space) or (isinstance(control, Face) and control.opens)


def _open_session(store: Store, games: GameList, address: str) -> Session:
    """A link only fills in the set-up, so a game in progress is replaced only by agreement."""
    history = open_history(store, games)
    share = partial(links.with_link, address=address)
    launch = Launch(simulator(history), history, finish_share=share)
    begin = partial(Session, without_keys=("tab", "shift+tab"), own_help=_HELP)
    try:
        link = links.parse(address, games)
    except UserError as error:
        store.notify(str(error))
        session = begin(launch)
        session.do(command("games", games.default))
        return session
    if link and not link.game.parts.options():
        return begin(launch._replace(game=link.game, case_number=link.case_number))
    session = begin(launch)
    if link:
        session.offer(*link)
    return session
