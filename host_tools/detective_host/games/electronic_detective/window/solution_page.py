"""The end of a game: who was where and the scores, the shortest proof, and par's way."""

from functools import partial

from detective.games.electronic_detective.case import PLACES, Case
from detective_host.drawing import palette
from detective_host.games.electronic_detective import actions, words
from detective_host.games.electronic_detective.ending.scores import Ending
from detective_host.games.electronic_detective.pages import ENDING_PAGES, Page
from detective_host.games.electronic_detective.session import DetectiveSession
from detective_host.games.electronic_detective.window import pager, tiles
from detective_host.ui.window import theme, widgets
from detective_host.ui.window.canvas import Canvas
from detective_host.ui.window.region import Region

_TEXT = theme.PRINT._replace(size=16)
_PARTS = {Page.SOLUTION: "Who was where", Page.PROOF: "The proof", Page.PAR: "How par did it"}


def draw(
    canvas: Canvas, page: Region, session: DetectiveSession, ending: Ending, steps: pager.Pager
) -> None:
    title, page = page.cut_top(40, 2)
    colour = palette.GREEN if ending.result.won else theme.RED_PEN
    canvas.text(title, ending.title.upper(), theme.TITLE.coloured(colour), "centre")
    headline, page = page.cut_top(42, 4)
    canvas.paragraph(headline, ending.headline, _TEXT, "centre")
    row, page = page.cut_top(30, 10)
    parts = list(filter(session.pages.can_open, ENDING_PAGES))
    for part, box in zip(parts, row.grid(len(parts), 1, 4), strict=True):
        look = widgets.CHOSEN if part is session.pages.current else widgets.ON_PAPER
        widgets.button(canvas, box, _PARTS[part], partial(session.pages.open, part), look)
    if session.pages.current is Page.SOLUTION:
        _draw_result(canvas, page, session, ending)
    else:
        _draw_explanation(canvas, page, session, ending, steps)


def _draw_result(canvas: Canvas, page: Region, session: DetectiveSession, ending: Ending) -> None:
    if ending.case:
        town, page = page.cut_top(330, 8)
        _draw_town(canvas, town, ending.case)
        share, page = page.cut_bottom(64, 6)
        canvas.fill(share, palette.NAVY, 6)
        button, text = share.inset(10, 4).cut_right(100, 8)
        lines = session.share_line(ending.seats.set_up) or ending.share
        canvas.paragraph(text, lines, theme.PRINT.coloured(palette.WHITE))
        widgets.action_buttons(
            canvas, [button.inset(0, 11)], [session.share_action(ending.seats.set_up)]
        )
    certainty = ending.certainty.values() if ending.seats.only_person else ()
    canvas.paragraph(page, "\n".join([*ending.scores, *certainty]), _TEXT, "centre")


def _draw_explanation(
    canvas: Canvas, page: Region, session: DetectiveSession, ending: Ending, steps: pager.Pager
) -> None:
    is_proof = session.pages.current is Page.PROOF
    if is_proof and (people := actions.proof_actions(session, ending)):
        row, page = page.cut_top(26, 8)
        widgets.action_buttons(canvas, row.grid(len(people), 1, 4), people)
    explanation = session.pages.explanation(ending)
    _, page = page.cut_top(canvas.paragraph(page, explanation.summary, _TEXT) - page.y, 8)
    rows = [
        pager.Row(f"{number}." if is_proof else f"Turn {number}", *step, is_ruled=True)
        for number, step in enumerate(explanation.steps, 1)
    ]
    if reasons := pager.reason_rows(explanation.reasons):
        rows += [
            pager.Row("", ""),
            pager.Row("Who", "Why they are cleared", is_ruled=True),
            *reasons,
        ]
    if rows:
        steps.draw(canvas, page, "WHAT WAS SAID, AND WHO WAS LEFT", rows, 54)


def _draw_town(canvas: Canvas, town: Region, case: Case) -> None:
    addresses = [(side, area) for area in words.AREAS for side in words.SIDES]
    blocks = dict(zip(addresses, town.grid(len(words.SIDES), len(words.AREAS), 6), strict=True))
    for place in PLACES:
        side, area = case.address_of[place]
        block = blocks[side, area]
        canvas.fill(block, theme.PAPER_SHADE, 6)
        title, rest = block.inset(8, 4).cut_top(22)
        address, faces = rest.cut_top(16, 3)
        tiles.place_title(canvas, title, place)
        canvas.text(address, f"{words.SIDES[side]} Side, {words.AREAS[area]}", theme.SMALL_PRINT)
        canvas.text(title, _found_at(case, place), theme.WRITING.coloured(theme.RED_PEN), "right")
        there = (
            [case.victim] if place == case.scene else sorted(filter(None, case.company_at[place]))
        )
        for suspect, box in zip(there, faces.grid(4, 1, 4), strict=False):
            canvas.hotspot(tiles.hotspot_name(suspect), box.inset(-2), lambda: None)
            picture = tiles.face(canvas, box, suspect, is_faded=suspect == case.victim)
            if suspect == case.victim:
                tiles.cross_out(canvas, picture.inset(2))
            elif suspect == case.murderer:
                canvas.outline(picture.inset(-3), theme.RED_PEN, 3, 3.5)


def _found_at(case: Case, place: int) -> str:
    for gun, name in words.GUNS.items():
        if case.gun_places[gun] == place:
            return f"the {name}, fired" if gun == case.weapon else f"the {name}"
    if case.murderer in case.company_at[place]:
        return "the murderer"
    return "the body" if place == case.scene else ""
