"""How a page refers to the games' pictures, which are painted when the site is made."""

from collections.abc import Iterable
from functools import cache

from detective_host.drawing.geometry import Point
from detective_host.drawing.palette import Colour
from detective_host.ui.web.elements import Element, element


def address(name: str) -> str:
    return f"pictures/{name}.webp"


@cache
def picture(name: str) -> Element:
    """What holds it gives its words."""
    return element("img.picture", src=address(name), alt="", draggable="false", data_picture=name)


def css_colour(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


def svg_points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.5g},{y:.5g}" for x, y in points)
