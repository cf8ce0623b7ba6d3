"""The rules of the game that is showing, and the keys."""

from typing import NamedTuple

from detective_host.session.history.play import rules_of
from detective_host.session.screen.blocks import (
    Block,
    Column,
    Columns,
    Look,
    Panel,
    Row,
    Style,
    Table,
    Text,
    buttons,
)
from detective_host.session.screen.phases import Phase
from detective_host.session.screen.screen import Screen
from detective_host.session.start.lobby import BACK, Lobby


class HelpPage(NamedTuple):
    """`keys` are the key table's rows, and `more` is what the front end says of itself."""

    keys: tuple[tuple[str, str], ...]
    more: tuple[tuple[str, str], ...]
    are_keys_first: bool

    def screen(self, lobby: Lobby) -> Screen:
        rules: list[Block] = []
        for heading, text in (*rules_of(lobby.game).help.items(), *self.more):
            rules += Text(heading, Style.HEADING), Text(text)
        rows = (Row((Text("", badge=key), Text(label))) for key, label in self.keys)
        table = Table((Column("", 1), Column("", 3)), tuple(rows))
        panels = (Panel("", tuple(rules)), Panel("Keyboard", (table,)))
        return Screen(
            phase=Phase.HELP,
            heading=f"How to play {lobby.game.title}",
            page=(Columns(panels[not rules :][:: -1 if self.are_keys_first else 1], len(panels)),),
            page_name="help",
            moves=(buttons(BACK._replace(look=Look.PRIMARY)),),
        )
