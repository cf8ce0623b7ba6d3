"""Paints a `Drawing` as SVG."""

from functools import lru_cache

from detective_host.drawing.drawing import Align, Drawing, Item, Shape
from detective_host.drawing.palette import Colour
from detective_host.ui.web.elements import Element, element, to_markup

_ANCHORS = {Align.LEFT: None, Align.CENTRE: "middle", Align.RIGHT: "end"}


def css_colour(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


def picture(name: str, label: str = "") -> Element:
    """One of a game's `pictures`, which were drawn with the site. With no label it is ornament."""
    use = element("use", href=f"pictures/{name}.svg#picture")
    return _image(label, use, data_picture=name)


@lru_cache(maxsize=64)
def inline(drawing: Drawing, label: str = "") -> Element:
    """For a drawing that changes in play. Making it must not measure or wrap any text."""
    return _image(label, *map(painted, drawing.items), viewBox=_view_box(drawing))


def file_text(drawing: Drawing) -> str:
    """What `picture` refers to."""
    shapes = element("g", map(painted, drawing.items), stroke_linejoin="round")
    root = element(
        "svg", shapes, id="picture", xmlns="http://www.w3.org/2000/svg", viewBox=_view_box(drawing)
    )
    return to_markup(root)


def painted(item: Item) -> Element:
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


def _image(label: str, *children: Element, **attributes: str) -> Element:
    naming = {"role": "img", "aria-label": label} if label else {"aria-hidden": "true"}
    named = {name.replace("_", "-"): value for name, value in attributes.items()}
    return Element("svg", {"class": "picture", **naming, **named}, children, {})


def _view_box(drawing: Drawing) -> str:
    return f"0 0 {_number(drawing.width)} {_number(drawing.height)}"


def _number(value: float) -> str:
    return f"{round(value, 2):g}"
