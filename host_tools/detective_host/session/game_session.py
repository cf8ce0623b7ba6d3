"""What a front end may show of a game, and what the player may do in it."""

from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from detective import keys
from detective.ticks import NEVER
from detective_host.session.clipboard import Clipboard
from detective_host.session.console.captions import Captions
from detective_host.session.console.live_console import LiveConsole
from detective_host.session.game_list import HostGame
from detective_host.session.launch import Launch, keys_for_new_game, keys_to_resume, saved_age
from detective_host.session.set_up import GameOptions, SetUp
from detective_host.session.storage.record_words import share_line
from detective_host.session.storage.records import Record, Records, Result
from detective_host.voice.script import Narration


class Emphasis(Enum):
    """How a button stands out."""

    PLAIN = auto()
    PRIMARY = auto()
    DANGER = auto()
    CHOSEN = auto()


class Action(NamedTuple):
    """Something to offer the player, usually as a button. With no `run` it is unavailable."""

    label: str
    run: Callable[[], object] | None
    emphasis: Emphasis = Emphasis.PLAIN
    release: Callable[[], object] | None = None

    @classmethod
    def choice(cls, label: str, owner: object, attribute: str, value: object) -> "Action":
        """One of a group, of which the one whose value the attribute has is marked as chosen."""
        emphasis = chosen_if(getattr(owner, attribute) == value)
        return cls(label, partial(setattr, owner, attribute, value), emphasis)


def primary_if(is_expected: bool) -> Emphasis:
    return Emphasis.PRIMARY if is_expected else Emphasis.PLAIN


def chosen_if(is_chosen: bool) -> Emphasis:
    return Emphasis.CHOSEN if is_chosen else Emphasis.PLAIN


def copy_action(label: str, text: str, clipboard: Clipboard) -> Action:
    if text and text == clipboard.last:
        return Action("Copied", partial(clipboard.copy, text), Emphasis.CHOSEN)
    return Action(label, partial(clipboard.copy, text) if text else None)


class Summary(NamedTuple):
    """A game in two short lines for the start screen, which everybody sees: nothing private."""

    headline: str
    detail: str = ""


SAVED_GAME = Summary("a game saved on the console")


class SessionContext(NamedTuple):
    """What every session is made from.

    is_compact: the screen is small, so that a page covers the console and no board fits.
    open_start_screen: at the given game.
    """

    game: HostGame
    console: LiveConsole
    launch: Launch
    is_compact: bool
    records: Records
    open_start_screen: Callable[[HostGame], None]
    clipboard: Clipboard


class GameSession:
    """Decides everything about one game that is not drawing. By itself, it is the bare console.

    Every game's session is made at the start, and hears all of the console's reports.

    options: what the start screen offers. A session may narrow its game's, to suit the screen.
    is_starting: the keys of `start_game` are being pressed.
    on_start: is told of each `start_game`, once its keys are queued.
    """

    def __init__(self, context: SessionContext) -> None:
        self.game, self.console, launch = context.game, context.console, context.launch
        self.is_compact = context.is_compact
        self.options: GameOptions | None = self.game.load(self.game.options)
        self.records = context.records
        self.games = launch.games
        self.captions = Captions(launch.games)
        self.is_starting = False
        self.on_start: Callable[[SetUp], object] = lambda _: None
        self._saves = launch.saves
        self._context = context
        self._set_up: SetUp | None = None
        self._revision = 0

    @property
    def revision(self) -> int:
        """Goes up when the session changes with no report from the console."""
        return self._revision

    @property
    def caption(self) -> str:
        """What the display means."""
        return self.captions.sentences(self.console.said)

    @property
    def next_step(self) -> str:
        console = self.console
        if console.is_waiting:
            return "Listen… ENTER skips to the result."
        if console.state is None:
            return "Waiting for the console…"
        return self.captions.next_step(console.state)

    @property
    def lit_keys(self) -> frozenset[int]:
        return self.console.lit_keys

    @property
    def narration(self) -> Narration | None:
        """What the host is to say for this game. `caption` or the game's page has its words."""
        return None

    @property
    def can_resume(self) -> bool:
        """Whether the console is at its prompt, with a saved game."""
        return self._prompt_value(0)

    @property
    def is_typing_case(self) -> bool:
        return self._prompt_value(1)

    def segments(self) -> bytes:
        return self.console.segments()

    # What the start screen and the manager call. A game overrides what it needs.

    def start_game(self, set_up: SetUp) -> None:
        """Press the keys that begin this game. The player has agreed to lose any in progress."""
        self._set_up, self.is_starting = set_up, True
        for key in (*keys_for_new_game(self.game, set_up.case_number), *self.keys_for(set_up)):
            self.console.tap(key)
        self.console.after_keys(partial(setattr, self, "is_starting", False))
        self.on_start(set_up)

    def keys_for(self, set_up: SetUp) -> tuple[int, ...]:
        """What follows the game's `start_keys`, to choose the level and the seats."""
        return ()

    def in_progress(self) -> Summary | None:
        """The unfinished game that a new one would replace, even while the console is elsewhere."""
        return None if saved_age(self.game, self._saves) is None else SAVED_GAME

    def resume(self) -> None:
        """Go back to the game in progress."""
        age = saved_age(self.game, self._saves)
        # The order of a real console's saves is not known, so each is tried.
        for each in range(len(list(self.games))) if age is None else [age]:
            self.console.after_keys(partial(self._resume_save, each))

    def last_ending(self) -> Summary | None:
        """The last game to finish, if `show_last_ending` can show it."""
        return None

    def show_last_ending(self) -> None:
        """Called with the console in this game, or else at its prompt with this session showing."""

    def advance(self, ms: int) -> None:
        """Time has passed, with this game showing and nothing over it. Rivals move from here."""

    def due_in(self) -> int:
        """How many milliseconds may pass before `advance` has something to do."""
        return NEVER

    # What a game calls.

    def take_set_up(self) -> SetUp | None:
        """Call it as a new game begins. None if that was begun on the console's own keys."""
        set_up, self._set_up = self._set_up, None
        return set_up

    def add_record(self, set_up: SetUp, result: Result) -> Record:
        """Only the first call for a set-up counts, even across restarts."""
        return self.records.add(self.game.name, set_up, result, date.today())

    def share_line(self, set_up: SetUp) -> str:
        """Empty until the game is in the records."""
        record = self.records.find(set_up.play_id)
        return share_line(record, self.games) if record else ""

    def share_action(self, set_up: SetUp) -> Action:
        return copy_action("Copy result", self.share_line(set_up), self._context.clipboard)

    def start_screen_action(self, label: str, emphasis: Emphasis = Emphasis.PLAIN) -> Action:
        return Action(label, self.new_game, emphasis)

    def new_game(self) -> None:
        """Open the start screen at this game."""
        self._context.open_start_screen(self.game)

    def typing(self, *script: int) -> Callable[[], None]:
        """What an action runs to press these keys."""
        return partial(self.console.type_keys, script)

    def skip_action(self) -> Action:
        return Action("Skip", partial(self.console.tap, keys.ENTER))

    def _resume_save(self, age: int) -> None:
        if self.console.scope != self.game.name:
            for key in keys_to_resume(age):
                self.console.tap(key)

    def _changed(self) -> None:
        self._revision += 1

    def _prompt_value(self, index: int) -> bool:
        state = self.console.state
        return bool(state and state.scope == "prompt" and any(state.values[index : index + 1]))
