"""Paints a `Drawing` as SVG."""

from functools import cache

from detective_host.drawing.drawing import Align, Drawing, Item, Shape
from detective_host.drawing.palette import Colour
from detective_host.ui.web.elements import Element, element, to_markup

_ANCHORS = {Align.LEFT: None, Align.CENTRE: "middle", Align.RIGHT: "end"}


def css_colour(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


def address(name: str) -> str:
    return f"pictures/{name}.svg#picture"


@cache
def picture(name: str) -> Element:
    """One of the games' pictures, which were drawn with the site. What holds it gives its words."""
    use = element("use", href=address(name))
    return element("svg.picture", use, data_picture=name, aria_hidden=True)


def file_text(drawing: Drawing) -> str:
    """What `picture` refers to."""
    shapes = element("g", map(_painted, drawing.items), stroke_linejoin="round")
    root = element(
        "svg", shapes, id="picture", xmlns="http://www.w3.org/2000/svg", viewBox=_view_box(drawing)
    )
    return to_markup(root)


def _painted(item: Item) -> Element:
    if isinstance(item, Shape):
        return element(
            "polygon" if item.closed else "polyline",
            points=points(item),
            fill=css_colour(item.fill) if item.fill else "none",
            stroke=item.stroke and css_colour(item.stroke),
            stroke_width=item.stroke and _number(item.stroke_width),
        )
    return element(
        "text",
        item.text,
        x=_number(item.x),
        y=_number(item.y),
        font_size=_number(item.size),
        font_family=item.font.name,
        fill=css_colour(item.colour),
        text_anchor=_ANCHORS[item.align],
    )


def points(shape: Shape) -> str:
    return " ".join(f"{_number(x)},{_number(y)}" for x, y in shape.points)


def _view_box(drawing: Drawing) -> str:
    return f"0 0 {_number(drawing.width)} {_number(drawing.height)}"


def _number(value: float) -> str:
    return f"{round(value, 2):g}"
