"""The console: its display, a decoding strip, and keys that are real buttons."""

from functools import cache, lru_cache

from detective import glyphs, keys
from detective_host.devices import panel
from detective_host.drawing import segments
from detective_host.drawing.palette import Colour
from detective_host.session.screen.screen import CONSOLE_KEYS, Console
from detective_host.ui.web.elements import Element, element
from detective_host.ui.web.pictures import css_colour, picture, svg_points

# In the strip's millimetres, so that its pointers line up with the digits.
_GLASS = (panel.STRIP_SIZE_MM[0], 21.0)
_DIGIT_HEIGHT = 14.5
LIT, _UNLIT = (255, 84, 58), (62, 15, 17)


def draw(console: Console, *, has_keys: bool = True) -> Element:
    bezel = _bezel(console.segments, console.strip)
    keypad = _keypad(console.lit) if has_keys else None
    return element("section.console", bezel, keypad, id="console", aria_label="Console")


def example(text: str) -> Element:
    """A small display, for a legend."""
    shown = glyphs.encode(text)[: glyphs.DIGIT_COUNT].ljust(glyphs.DIGIT_COUNT, b"\0")
    return element("div.digits", _glass(shown), role="img", aria_label=text)


@lru_cache(maxsize=32)
def _bezel(shown: bytes, strip: str) -> Element:
    return element("div.bezel", _glass(shown, "display"), picture(strip) if strip else None)


@lru_cache(maxsize=32)
def _keypad(lit: frozenset[int]) -> Element:
    places = (
        element("span") if key is None else _key(key, is_down=key in lit)
        for row in panel.KEY_LAYOUT
        for key in row
    )
    return element("div.keypad", places, role="group", aria_label="Keys")


def _glass(shown: bytes, name: str | None = None) -> Element:
    """Two paths, because a shape for each segment would be most of what a frame carries."""
    width, height = _GLASS
    return element(
        "svg.display",
        _path("path", bytes([0xFF]) * len(shown), _UNLIT),
        _path("path.lit", shown, LIT),
        id=name,
        viewBox=f"0 0 {width} {height}",
        aria_hidden=True,
        data_segments=shown.hex(),
    )


def _path(tag: str, shown: bytes, colour: Colour) -> Element:
    outlines = "".join(map(_outline, panel.STRIP_DIGIT_CENTRES_MM, shown))
    return element(tag, d=outlines, fill=css_colour(colour))


@cache
def _outline(centre: float, pattern: int) -> str:
    top, half = (_GLASS[1] - _DIGIT_HEIGHT) / 2, _DIGIT_HEIGHT * segments.DIGIT_WIDTH / 2
    shapes = segments.digit(pattern, centre - half, top, _DIGIT_HEIGHT, LIT)
    return "".join(f"M{svg_points(shape.points)}Z" for shape in shapes)


@cache
def _key(key: int, *, is_down: bool) -> Element:
    button, classes = (
        CONSOLE_KEYS[key],
        (".digit" if keys.is_digit(key) else "") + (".down" if is_down else ""),
    )
    return element(
        f"button.key.held{classes}",
        button.label,
        id=f"key-{keys.NAMES[key]}",
        data_name=button.name,
    )
