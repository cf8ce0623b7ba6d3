"""The rules of a game that has none on the host, and what every game's screen has in common."""

from typing import Any

from detective import keys
from detective_host.session.rules import Identity, Moment, Rules
from detective_host.session.screen.blocks import (
    Button,
    Buttons,
    Look,
    Style,
    Text,
    blocks,
    buttons,
    command,
    pressing,
)
from detective_host.session.screen.phases import Turn
from detective_host.session.screen.screen import Console, Layout, Screen
from detective_host.session.set_up import SetUp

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


def _screen(moment: Moment[SetUp]) -> Screen:
    caption = Text(moment.caption, Style.LEAD)
    briefing = blocks(caption, Text(moment.next_step))
    return Screen(Layout.DESK, console=Console(), briefing=briefing)


RULES = Rules[SetUp](
    identify=lambda _: Identity((), is_over=False),
    set_up_for=lambda _, wanted, __: wanted or SetUp(0, ()),
    begin=lambda set_up: set_up,
    step=lambda set_up, _: set_up,
    turn=lambda set_up: Turn(set_up, 0, is_closed=False),
    summary=lambda _: "a game saved on the console",
    screen=_screen,
)
