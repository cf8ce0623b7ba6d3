"""A rival's turn, a step at a time, and slowly enough to follow."""

from detective.ticks import NEVER
from detective_host.games.suspect import captions, moves
from detective_host.games.suspect.replies import Request
from detective_host.games.suspect.rivals import choice
from detective_host.games.suspect.state.hunt import Hunt
from detective_host.games.suspect.state.table import Answered, Moved, SirenUsed
from detective_host.session.screen.blocks import Action, log_event, pressing, viewing
from detective_host.session.screen.phases import View

_STEP_MS = 1100  # Longer than a pawn's longest walk.
_REPLY_MS = 1500
_MS_PER_LETTER = 65  # The pace of speech.


def next_step(hunt: Hunt, view: View) -> Action:
    """The view is given its plan: in words as the message, and as the target."""
    table, strength = hunt.table, hunt.rival_to_play
    if table.is_setting_up or not strength:
        return log_event("place", choice.starting_space(table))
    move, name = choice.move(table, strength, hunt.status.tag), hunt.names[table.seat]
    plan = f"{name} will wait, and ask nothing this turn."
    if move.request:
        plan = f"{name} is going to {move.request.in_words()}."
    match move.next_step(table):
        case _ if move.space == table.pawn.space and view.target is None and not view.is_hurried:
            step = viewing()  # With no walk to watch, there must still be time to read the plan.
        case Request() as request:
            step = pressing(*moves.keys_for(request, hunt.status))
        case Moved(space):
            step = log_event("move", space)
        case other:
            step = log_event("siren" if isinstance(other, SirenUsed) else "pass")
    return step.viewing(message=plan, target=move.space)


def pause_ms(hunt: Hunt, view: View) -> int:
    """Rivals wait for as long as a page hides the table, and hear headquarters out."""
    if view.page:
        return NEVER
    last = hunt.table.history[-1]
    if isinstance(last, Answered) and view.target is None:
        return _REPLY_MS + _MS_PER_LETTER * len(captions.sentence(last.reply.said))
    return _STEP_MS
