"""Draws any block."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from detective_host.session.screen.blocks import (
    Block,
    Boxes,
    Card,
    Columns,
    Faces,
    Panel,
    Progress,
    Question,
    Table,
    Tick,
    Ticks,
)
from detective_host.ui.web import tables, widgets
from detective_host.ui.web.elements import Child, Element, element
from detective_host.ui.web.pictures import picture


class Pointing(NamedTuple):
    """What a finger has picked out. A mouse needs none of it, because it can hover.

    cursor: a long form is folded but for this row.
    card: opens under its face.
    """

    cursor: str | None = None
    card: Card | None = None


_BY_MOUSE = Pointing()


def draw_all(parts: Iterable[Block], pointing: Pointing = _BY_MOUSE) -> list[Element]:
    return [_draw(part, pointing) for part in parts]


def cards_in(parts: Iterable[Block]) -> Iterator[Card]:
    for part in parts:
        if isinstance(part, Card):
            yield part
        elif isinstance(part, Panel | Columns):
            yield from cards_in(part.blocks)


@lru_cache(maxsize=128, typed=True)
def _draw(block: Block, pointing: Pointing) -> Element:
    match block:
        case Progress():
            bar = element("progress", value=block.share, aria_label=block.label)
            return element("div.progress", element("h2", block.label), bar)
        case Faces():
            return _faces(block, pointing)
        case Boxes():
            boxes = (
                element("div", element("span.label", box.label), widgets.draw(box))
                for box in block.boxes
            )
            return _grid("boxes", block.columns, boxes)
        case Ticks():
            ticks = _grid("ticks", block.columns, map(_tick, block.ticks))
            return element("div", ticks, role="group", aria_label=block.label)
        case Table():
            return tables.draw(block, pointing.cursor)
        case Card():
            return _card(block)
        case Panel():
            return _panel(block, pointing)
        case Columns():
            return _grid("columns", block.columns, draw_all(block.blocks, pointing))
    return widgets.draw(block)


def _grid(kind: str, across: int, *children: Child) -> Element:
    return element(f"div.{kind}", children, style=f"--across:{across}")


def _faces(faces: Faces, pointing: Pointing) -> Element:
    """The grid is dense, so the rest of a row comes before the card that follows a face."""
    tiles, card = [], pointing.card
    # A phone's rows are shorter than was meant, so only the numbers can give them an order.
    in_order = sorted(faces.faces, key=attrgetter("number"))
    for face in faces.faces if pointing == _BY_MOUSE else in_order:
        tiles.append(widgets.draw(face))
        if card and card.face and card.face.name == face.name:
            tiles.append(element("div.opened", _card(card), id="opened", data_reveal=face.name))
    return _grid("faces.small" if faces.is_small else "faces", faces.columns, tiles)


def _tick(tick: Tick) -> Element:
    return element(
        "span.tick",
        picture(tick.picture) if tick.picture else None,
        tick.label,
        role="img",
        aria_label=f"{tick.label}: {'yes' if tick.is_ticked else 'not heard'}",
        classes={"ticked": tick.is_ticked},
    )


def _card(card: Card) -> Element:
    face = card.face
    words = element(
        "div",
        face and element("h3", face.label),
        (element("p.aside", line) for line in card.lines),
        element("p.strong", card.quote) if card.quote else None,
    )
    return element(
        "section.card.paper",
        element("header", face and widgets.portrait(face), words),
        element("div.buttons", map(widgets.draw, card.buttons)) if card.buttons else None,
        element("div.questions", map(_question, card.questions)) if card.questions else None,
    )


def _question(question: Question) -> Element:
    """Its reply has its room from the start, so that nothing moves as it is asked."""
    parts = (
        element("span.number", str(question.number)),
        element("span", question.text),
        element("span.strong", question.reply),
    )
    return widgets.control("question", question.name, parts, is_usable=bool(question.action))


def _panel(panel: Panel, pointing: Pointing) -> Element:
    note = element("span.note", panel.note) if panel.note else None
    title = element("h3", widgets.badge(panel.badge), panel.title)
    return element(
        "section.panel",
        element("div.poster", map(picture, panel.poster)) if panel.poster else None,
        element("header", title, note) if panel.title else None,
        draw_all(panel.blocks, pointing),
        classes={"paper": panel.poster or not panel.title},
    )
