"""The console: its display, a decoding strip, and keys that are real buttons."""

from collections.abc import Callable, Collection
from functools import cache, lru_cache, partial

from detective import glyphs, keys
from detective_host.devices import panel
from detective_host.drawing import segments
from detective_host.drawing.palette import Colour
from detective_host.session.game_session import GameSession
from detective_host.ui.web import svg, widgets
from detective_host.ui.web.elements import Element, element

# In the strip's millimetres, so that its pointers line up with the digits.
_GLASS = (panel.STRIP_SIZE_MM[0], 21.0)
_DIGIT_HEIGHT = 14.5
LIT, _UNLIT = (255, 84, 58), (62, 15, 17)


def face(session: GameSession, strip: str = "", pointed_at: int | None = None) -> Element:
    """`strip` names a picture. `pointed_at` is a key that the player is asked to press."""
    keys_now = keypad(session.console.set_key, session.lit_keys, pointed_at)
    return body(display(session.segments(), strip), keys_now)


def body(*parts: Element) -> Element:
    return element("section.console", parts, id="console", aria_label="Console")


def caption(session: GameSession) -> Element:
    """The display's meaning, which is how a blind player reads it. Every page has one."""
    return widgets.announced("caption", element("p.caption", session.caption))


@lru_cache(maxsize=32)
def display(shown: bytes, strip: str = "") -> Element:
    return element("div.bezel", _glass(shown, "display"), svg.picture(strip) if strip else None)


@cache
def example(text: str) -> Element:
    """A small display, for a legend."""
    shown = glyphs.encode(text)[: glyphs.DIGIT_COUNT].ljust(glyphs.DIGIT_COUNT, b"\0")
    return element("span", _glass(shown), widgets.spoken_only(text))


def keypad(
    set_key: Callable[[int, bool], object], lit: Collection[int] = (), pointed_at: int | None = None
) -> Element:
    return element(
        "div.keypad",
        (
            element("span") if key is None else _key(key, set_key, key in lit, key == pointed_at)
            for row in panel.KEY_LAYOUT
            for key in row
        ),
        role="group",
        aria_label="Keys",
    )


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
    return element(tag, d=outlines, fill=svg.css_colour(colour))


@cache
def _outline(centre: float, pattern: int) -> str:
    top, half = (_GLASS[1] - _DIGIT_HEIGHT) / 2, _DIGIT_HEIGHT * segments.DIGIT_WIDTH / 2
    shapes = segments.digit(pattern, centre - half, top, _DIGIT_HEIGHT, LIT)
    return "".join(f"M{svg.points(shape)}Z" for shape in shapes)


@lru_cache(maxsize=64)
def _key(
    key: int, set_key: Callable[[int, bool], object], is_down: bool, is_pointed_at: bool
) -> Element:
    classes = ".digit" * keys.is_digit(key) + ".down" * is_down + ".pointed-at" * is_pointed_at
    return element(
        f"button.key{classes}",
        panel.legend(key),
        id=f"key-{keys.NAMES[key]}",
        on_press=partial(set_key, key, True),
        on_release=partial(set_key, key, False),
    )
