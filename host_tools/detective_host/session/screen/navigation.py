"""Adds to a game's or a page's screen what is the same for all: the focus, tabs and hand-over."""

from detective_host.session.screen import cursor
from detective_host.session.screen.blocks import (
    Button,
    Entry,
    Look,
    Style,
    Text,
    blocks,
    buttons,
    command,
    viewing,
)
from detective_host.session.screen.phases import Chair, Phase, Turn, View
from detective_host.session.screen.screen import Dialog, Screen


def page(screen: Screen, view: View) -> Screen:
    """A start page always has a focus, and a text box takes what is typed while it has that."""
    if screen.phase is Phase.HELP:
        return screen
    usable = [c for c in screen.controls() if c.action and c not in screen.shortcuts]
    focus = next(
        (c for name in (view.cursor, screen.cursor) for c in usable if c.name == name), None
    )
    focus = focus or next((c for c in usable if isinstance(c, Entry) and c.is_number), usable[0])
    ways = cursor.among((*screen.page, *screen.moves), focus.name)
    press = focus.action
    if isinstance(focus, Entry):
        onward = next(way.action for way in ways if way.shortcut == "cursor next")
        press = focus.submit or (None if focus.is_number else onward)
    return screen._replace(
        briefing=blocks(Text(view.message, Style.WARNING), *screen.briefing),
        shortcuts=(*screen.shortcuts, *ways, Button("press", press, shortcut="press")),
        cursor=focus.name,
        typing=focus.name if isinstance(focus, Entry) else "",
    )


def game(screen: Screen, view: View, turn: Turn | None, phase: Phase) -> Screen:
    screen = screen._replace(phase=phase, is_page_in_front=view.is_page_in_front)
    if turn and phase is Phase.HANDING_OVER:
        return _handing_over(screen, view, turn)
    if dialog := screen.dialog:
        focus = screen.find(view.cursor)
        shortcuts = (
            *cursor.among(dialog.blocks, view.cursor),
            Button("back", dialog.close, shortcut="back"),
            Button("press", focus and focus.action, shortcut="press"),
        )
        return screen._replace(shortcuts=shortcuts)
    if view.typing and isinstance(screen.find(view.typing), Entry):
        stop = Button("stop typing", command("stop_typing"), shortcut="stop typing")
        return screen._replace(phase=Phase.TYPING, typing=view.typing, shortcuts=(stop,))
    return screen._replace(shortcuts=(*screen.shortcuts, *_page_turns(screen)))


def _page_turns(screen: Screen) -> list[Button]:
    tabs = [tab for tab in screen.tabs if tab.action]
    at = next((index for index, tab in enumerate(tabs) if tab.look is Look.CHOSEN), 0)
    turns = (("next page", at + 1), ("previous page", at - 1)) if tabs else ()
    return [
        tabs[to % len(tabs)]._replace(look=Look.PLAIN, shortcut=way, id=way) for way, to in turns
    ]


def _handing_over(screen: Screen, view: View, turn: Turn) -> Screen:
    """Only the console, the roster and the public news are left under it."""
    name = screen.roster[turn.seat - 1].name
    sit = viewing(chair=Chair.TAKEN) if view.chair is Chair.FREE else None
    alone = sit and sit.viewing(peeker=turn.seat)
    offers = (
        buttons(Button(f"I am {name}", sit, Look.PRIMARY, "take the seat")),
        buttons(Button("Only I can see", alone, about="Your secrets show for the whole turn.")),
    )
    advice = Text("Alibis are for everybody. Look away while another detective peeks.", Style.ASIDE)
    dialog = Dialog(f"Over to {name}", (*screen.briefing, *offers, advice))
    bare = Screen(screen.layout, screen.phase, heading=screen.heading, console=screen.console)
    return bare._replace(roster=screen.roster, dialog=dialog, page_name="hand-over")
