"""What the screen tells the players about the turn, and whom it shows them."""

from itertools import groupby

from detective_host.games.suspect import board, moves, words
from detective_host.games.suspect.replies import SERVICE_OF
from detective_host.games.suspect.screens.actions import Actions
from detective_host.games.suspect.state.hunt import Hunt
from detective_host.games.suspect.state.table import Answered, Moved, Passed, Table
from detective_host.session.rules import Moment
from detective_host.session.screen.blocks import Block, Style, Text, blocks
from detective_host.session.screen.phases import Phase
from detective_host.support.wording import counted


def briefing(actions: Actions, pointed_at: int | None) -> tuple[Block, ...]:
    moment, hunt, table = actions.moment, actions.hunt, actions.table
    said, message = caption(moment), moment.view.message
    heading, step = "Headquarters", Text(_next_step(actions, pointed_at), Style.ASIDE)
    if hunt.is_on_board:
        points = "start" if table.is_setting_up else f"play: {counted(table.points, 'point')}"
        heading = f"{hunt.names[table.seat]} to {points}"
    if moment.phase is Phase.RIVAL:
        step = Text(message or f"{hunt.names[table.seat]} is thinking.", Style.STRONG)
    elif message or hunt.news:
        step = Text(message or hunt.news, Style.WARNING)
    asker = _last_asker(table, hunt.names) if said == _last_reply(moment) else ""
    return blocks(Text(heading, Style.HEADING, asker), Text(said, Style.LEAD), step)


def caption(moment: Moment[Hunt]) -> str:
    """The last reply stays while keys are typed."""
    if moment.phase is Phase.VERDICT:
        return "The arrest is being made…"
    said = moment.caption if moment.is_live or not moment.state else ""
    return said or _last_reply(moment)


def close_up(table: Table, pointed_at: int | None) -> int | None:
    """The space that is pointed at, or of whoever has just replied, or where the pawn has gone."""
    if pointed_at is not None or table.is_setting_up:
        return pointed_at
    if isinstance(last := table.history[-1], Answered):
        return board.SPACE_OF[last.reply.character or SERVICE_OF[last.ask]]
    return table.pawn.space if table.number_here else None


def _last_reply(moment: Moment[Hunt]) -> str:
    reply = moment.state and moment.state.table.last_reply
    return moment.sentence(reply.said) if reply else ""


def _next_step(actions: Actions, pointed_at: int | None) -> str:
    moment, table = actions.moment, actions.table
    if table.is_over:
        return ""
    if not actions.is_persons_move or moves.cancelling(actions.status):
        is_open = actions.is_persons_move and actions.status.open_ask
        return "Choose a character, or dial their number." if is_open else moment.next_step
    if table.is_setting_up:
        return "Choose a lit metro space to start from."
    return _directions(table, pointed_at) or _for_person(table, actions.hunt.names)


def _for_person(table: Table, names: list[str]) -> str:
    if table.is_chasing:
        gangster = words.person(table.sheet.tailed)
        is_there = table.number_here == table.sheet.tailed
        return f"Now arrest {gangster}." if is_there else f"Reach {gangster} and make the arrest."
    if table.points:
        before = table.whens[-1].seat
        has_passed = before != table.seat and isinstance(table.history[-1], Passed | Moved)
        news = f"{names[before]} asked nothing. " if has_passed else ""
        return f"{news}Choose a lit space, or dial a number to go and ask."
    choices = (["ask here"] if table.can_ask_here else []) + (
        ["use a Siren token"] if table.has_siren_to_use else []
    )
    return f"No points are left: {' or '.join([*choices, 'end the turn'])}."


def _directions(table: Table, space: int | None) -> str:
    """Empty unless the pawn can go there."""
    if space is None or not (route := table.reachable().get(space)):
        return ""
    legs = ((way, len(list(steps))) for way, steps in groupby(step.way for step in route))
    steps_taken = ", then ".join(f"{count} {way.value}" for way, count in legs)
    return f"To {board.place_name(board.SPACES[space].number)}: {steps_taken}."


def _last_asker(table: Table, names: list[str]) -> str:
    """Whom the last reply was for, and what it scored."""
    for when, event in zip(reversed(table.whens), reversed(table.history), strict=True):
        if isinstance(event, Answered) and event.reply is table.last_reply:
            score = f": {table.last_score[1]:+}".replace("-", "−") if table.last_score else ""
            return f"To {names[when.seat]}{score}" if score or names[1:] else ""
    return ""
