"""The browser's side of the sessions. static/main.js calls `App.step`, and nothing else."""

import json
from dataclasses import replace
from pathlib import Path
from typing import cast

from detective import keys
from detective_host.devices import panel
from detective_host.devices.virtual.console import VirtualConsole
from detective_host.session import launch
from detective_host.session.game import GameList, HostGame
from detective_host.session.game_session import Action, Emphasis
from detective_host.session.save_folder import SaveFolder
from detective_host.session.session_manager import SessionManager
from detective_host.session.start.set_up_form import Case
from detective_host.support.errors import UserError
from detective_host.ui.web import help_page, links, start_pages, widgets
from detective_host.ui.web.elements import Element, Handler, element, to_data
from detective_host.ui.web.page import WebPage
from detective_host.ui.web.saves import BrowserSaves
from detective_host.ui.web.sound import SoundFeed
from detective_host.ui.web.unsaved_game import UnsavedGame

STORAGE_REFUSED = (
    "Games are not being saved: this browser refuses to store them. You can play on, but a game"
    " ends when its tab is closed."
)

_SETTINGS_FILE = "web.json"
_CONSOLE_KEYS = {str(digit): digit for digit in range(10)} | panel.KEYBOARD_LETTERS
_CONSOLE_KEYS["enter"] = keys.ENTER
_START_SCREEN_KEYS = {f"arrow{way}": way for way in ("up", "down", "left", "right")}
_START_SCREEN_KEYS |= {"enter": "enter", " ": "space", "escape": "escape"}


class App:
    """Forwards the browser's events to the page that is showing, and draws it when it changes."""

    def __init__(self, games: GameList, address: str, stored: str, folder: str = "/saves") -> None:
        """`address` is the page's URL. `stored` is what the last frame asked to have stored."""
        self._address = address
        self._saves = saves = BrowserSaves(Path(folder), stored)
        unsaved = UnsavedGame(games, saves)
        opening = _opening(games, saves, unsaved.game)
        self.manager = SessionManager(opening, is_compact=True)
        unsaved.follow(self.manager, cast(VirtualConsole, opening.device))
        self._console, self._start_screen = self.manager.console, self.manager.start_screen
        self._start_screen.is_compact = False  # Its rows wrap.
        # Made at once, because a page may narrow what the start screen offers.
        self._pages: dict[str, WebPage] = {
            name: (session.game.load(session.game.page) or WebPage)(session)
            for name, session in self.manager.sessions.items()
        }
        self._sound = SoundFeed(self.manager)
        self._is_muted = bool(saves.load(_SETTINGS_FILE, lambda kept: kept == {"is_muted": True}))
        self._is_storage_refused = self._has_update = self._takes_update = False
        self._shows_help = self._has_read_refusal = False
        self._notices: list[str] = []
        self._handlers: list[dict[str, Handler]] = []
        self._release: Handler | None = None
        self._keys_down: set[str] = set()
        self._drawn: object = None
        self._follow_link(games)

    @property
    def page(self) -> WebPage:
        return self._pages[self.manager.current.game.name]

    def step(self, ms: int, event: str = "") -> str:
        """Take an event, or else let time pass. Both it and the frame returned are JSON.

        static/types.d.ts describes them.
        """
        is_taken = False
        if event:
            with self._saves.transaction():
                is_taken = self._handle(json.loads(event))
            self._drawn = None
        self.manager.advance(ms)
        if notices := self.manager.notices.take():
            self._notices += notices
            self._drawn = None
        return json.dumps(
            {
                "page": self._draw_if_stale(),
                "sound": self._sound.take(is_muted=self._is_muted),
                "stored": self._saves.take_stored(),
                "copied": links.with_link(self.manager.clipboard.take(), self._address),
                "dueIn": self.manager.due_in(),
                "isTaken": is_taken,
                "takesUpdate": self._takes_update,
            },
            separators=(",", ":"),
        )

    def _follow_link(self, games: GameList) -> None:
        """It only fills in the set-up, so a game in progress is replaced only by agreement."""
        try:
            link = links.parse(self._address, games)
        except UserError as error:
            self._notices.append(str(error))
            self.manager.open_start_screen()
            return
        if link:
            session = self.manager.sessions[link.game.name]
            self._start_screen.open(session)
            self._start_screen.show_set_up(session, Case.NEW, link.case_number, link.level)

    # Drawing.

    def _draw_if_stale(self) -> dict[str, object] | None:
        if self._drawn == (self.manager.revision, self.manager.lights):
            return None
        game = self.manager.current.game
        if self._shows_help:
            main = element("main", help_page.draw(self.page, self._toggle_help), id="main-help")
        elif self._start_screen.is_open:
            view = f"main-{self._start_screen.page().kind.name.lower()}"
            main = element("main", start_pages.draw(self._start_screen), id=view)
        else:
            main = element(f"main.game-{game.name}", self.page.draw(), id=f"main-{game.name}")
        self._handlers = []
        parts = (self._header(game.title), self._messages(), main)
        self._drawn = self.manager.revision, self.manager.lights
        return {"title": game.title, "nodes": [to_data(part, self._handlers) for part in parts]}

    def _header(self, title: str) -> Element:
        actions = {
            "games": Action("Games", self._open_start_screen),
            "mute": Action("Unmute" if self._is_muted else "Mute", self._toggle_mute),
            "help": Action("Help", self._toggle_help),
        }
        if self._start_screen.is_open and not self._shows_help:
            del actions["games"]
        buttons = (widgets.button(action, name=f"bar-{name}") for name, action in actions.items())
        return element("header.bar", element("h1", title), buttons, id="bar")

    def _messages(self) -> Element:
        shown = [_message(fault) for fault in self.manager.faults]
        if self._is_storage_refused and self._start_screen.is_open:
            shown.append(_message(STORAGE_REFUSED))
        elif self._is_storage_refused and not self._has_read_refusal:
            shown.append(_message(STORAGE_REFUSED, Action("OK", self._dismiss_refusal)))
        if self._notices:
            shown.append(_message(" ".join(self._notices), Action("OK", self._notices.clear)))
        if self._has_update and self._start_screen.is_open:
            update = Action("Update", self._update, Emphasis.PRIMARY)
            shown.append(_message("A new release is ready. Your games are kept.", update))
        return element("aside", shown, id="messages", aria_label="Messages", aria_live="assertive")

    # Input.

    def _handle(self, event: list[str | int]) -> bool:
        """True for a key of the keyboard that has been used."""
        self._console.keep_awake()
        match event:
            case ["key_down", str(key)]:
                return self._key_down(key)
            case ["key_up", str(key)]:
                self._key_up(key)
            case ["box_key", str(key)] if self._start_screen.is_open:
                self._start_screen.press(key)
            case ["click" | "press" | "input" as kind, int(number), *text]:
                self._let_go()
                handlers = self._handlers[number]
                self._release = handlers.get("release")
                handlers[kind](*text)
            case ["release"]:
                self._let_go()
            case ["blur"]:
                self._lose_focus()
            case ["storage", is_refused]:
                self._is_storage_refused, self._has_read_refusal = bool(is_refused), False
            case ["update"]:
                self._has_update = True
        return False

    def _let_go(self) -> None:
        release, self._release = self._release, None
        if release:
            release()

    def _key_down(self, key: str) -> bool:
        if self._shows_help:
            self._shows_help = key not in ("escape", "enter", "h", "f1", "?")
            return not self._shows_help  # The others scroll it.
        if not self._start_screen.is_open:
            return self.page.key_down(key) or self._shell_key_down(key)
        if key in _START_SCREEN_KEYS:
            self._start_screen.press(_START_SCREEN_KEYS[key])
            return True
        return self._shell_key_down(key)

    def _shell_key_down(self, key: str) -> bool:
        if key in ("h", "f1", "?"):
            self._toggle_help()
        elif key == "m":
            self._toggle_mute()
        elif key == "l":
            self._open_start_screen()
        elif key in _CONSOLE_KEYS and self._start_screen.yield_to_console():
            self._keys_down.add(key)
            self._console.set_key(_CONSOLE_KEYS[key], True)
        else:
            return False
        return True

    def _key_up(self, key: str) -> None:
        self.page.key_up(key)
        if key in self._keys_down:
            self._keys_down.remove(key)
            self._console.set_key(_CONSOLE_KEYS[key], False)

    def _lose_focus(self) -> None:
        self._let_go()
        for key in list(self._keys_down):
            self._key_up(key)
        self.page.lose_focus()

    def _open_start_screen(self) -> None:
        self._lose_focus()
        self._shows_help = False
        self.manager.open_start_screen()

    def _toggle_help(self) -> None:
        self._lose_focus()
        self._shows_help = not self._shows_help

    def _toggle_mute(self) -> None:
        self._is_muted = not self._is_muted
        self._saves.save(_SETTINGS_FILE, {"is_muted": self._is_muted})

    def _dismiss_refusal(self) -> None:
        """In play it takes room that a phone needs. The start screen always has it."""
        self._has_read_refusal = True

    def _update(self) -> None:
        self._takes_update = True


def _message(text: str, action: Action | None = None) -> Element:
    return element("div.message", element("p", text), widgets.button(action) if action else None)


def _opening(games: GameList, saves: SaveFolder, unsaved: HostGame | None) -> launch.Launch:
    """It resumes the latest save, unless a game is to be begun again."""
    if unsaved:
        return replace(launch.simulate(games, unsaved, None, saves, speaker=True), opening_keys=())
    latest = next((game for game in games if launch.saved_age(game, saves) == 0), games.default)
    return launch.simulate(games, latest, None, saves, speaker=True).as_asked(None)
