"""The rules of a game that has none on the host: a screen shows only its console."""

from detective_host.session.rules import Identity, Moment, Rules
from detective_host.session.screen.blocks import Style, Text, blocks
from detective_host.session.screen.phases import Turn
from detective_host.session.screen.screen import Console, Layout, Screen
from detective_host.session.set_up import SetUp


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
