"""How the layers under `games` reach a game without importing it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from detective import keys
from detective.games import GameEntry
from detective_host.devices.reports import Said, State
from detective_host.support.errors import UserError
from detective_host.support.wording import listed, title_of

if TYPE_CHECKING:  # `detective run` starts sooner without them.
    from detective_host.drawing.drawing import Drawing
    from detective_host.printing.kit import Document
    from detective_host.session.rules import Rules
    from detective_host.session.set_up import GameOptions
    from detective_host.voice.script import Script

Narrator = Callable[[Iterable[int]], list[Said]]
"""Presses keys, prints what comes of them, and returns all that the console said."""


class Parts(Protocol):
    """The host's parts of one game: `PARTS` in its `parts.py`. It needs only the first two.

    Each method imports what it returns, so that a command loads no more than it uses.
    """

    def sentence(self, said: Said) -> str:
        """What a report means, in English. It raises on what it does not know."""

    def next_step(self, state: State) -> str:
        """What can be pressed now. It raises on what it does not know."""

    def options(self) -> "GameOptions | None":
        return None

    def rules(self) -> "Rules[Any] | None":
        """With none, every front end shows the bare console."""
        return None

    def pictures(self) -> "Mapping[str, Callable[[], Drawing]]":
        """What its screens name. No two games use one name."""
        return {}

    def documents(self) -> "Sequence[Document]":
        return ()

    def scripts(self) -> "Sequence[Script]":
        """The lines from which its voice is recorded."""
        return ()

    def demonstrate(self, narrate: Narrator, case_number: int) -> bool:
        """Play this case where nobody can press a key. False if it cannot."""
        return False


class Game(NamedTuple):
    """One line of the list.

    start_keys: from the prompt to the player's first choice.
    released_file: where releases 1.0.0 and 1.1.0 kept it on a computer.
    """

    entry: GameEntry
    start_keys: tuple[int, ...]
    released_file: str = ""

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def title(self) -> str:
        return title_of(self.name)

    @property
    def parts(self) -> Parts:
        parts: Parts = import_module(f"detective_host.games.{self.entry.package}.parts").PARTS
        return parts

    def keys_to_start(self, case_number: int | None) -> tuple[int, ...]:
        choose = (keys.QUESTION, *map(int, str(case_number)), keys.ENTER) if case_number else ()
        return (keys.ON, *choose, *self.start_keys)


def keys_to_resume(age: int) -> tuple[int, ...]:
    """The latest save has age 0. The prompt knows the next as 0, and older ones as 3, 4..."""
    choose = {0: (), 1: (0,)}.get(age, (age + 1,))
    return (keys.ON, *choose, keys.END)


class GameList:
    """Every game, with the default first."""

    def __init__(self, *games: Game) -> None:
        self.default = games[0]
        self._by_name = {game.name: game for game in games}

    def __iter__(self) -> Iterator[Game]:
        return iter(self._by_name.values())

    @property
    def choices(self) -> str:
        return listed(self._by_name, "or")

    def find(self, scope: str) -> Game | None:
        return self._by_name.get(scope)

    def named(self, name: str) -> Game:
        """As a user typed it."""
        if game := self.find(name.lower().replace(" ", "-")):
            return game
        raise UserError(f"There is no game called {name!r}. Choose {self.choices}.")

    def pictures(self) -> "dict[str, Callable[[], Drawing]]":
        return {name: draw for game in self for name, draw in game.parts.pictures().items()}
