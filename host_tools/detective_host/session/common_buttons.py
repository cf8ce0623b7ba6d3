"""The buttons that every game's screen has."""

from typing import Any

from detective import keys
from detective_host.session.rules import Moment
from detective_host.session.screen.blocks import Button, Buttons, Look, buttons, command, pressing

SKIP = Button("Skip", pressing(keys.ENTER))


def new_game(label: str = "New game") -> Button:
    return Button(label, command("games"), Look.PRIMARY, "new game")


def resume(moment: Moment[Any]) -> Button | None:
    back = Button("Back to the game", command("resume"), shortcut="back")
    return back if moment.can_resume else None


def between_games(moment: Moment[Any]) -> Buttons:
    scope = moment.console.scope if moment.console else ""
    on = Button("Switch on" if scope == "off" else "Back to the start", pressing(keys.ON))
    return buttons(
        on if scope in ("off", "service") else None,
        resume(moment),
        new_game(),
    )


def copy(moment: Moment[Any]) -> Button | None:
    """For the result of a finished game."""
    label, look = ("Copied", Look.CHOSEN) if moment.is_copied else ("Copy result", Look.PLAIN)
    return Button(label, command("copy", moment.share), look, "copy") if moment.share else None
