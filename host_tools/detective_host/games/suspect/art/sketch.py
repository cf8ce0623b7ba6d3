"""The police sketch: four bands of a face, which stack up in a holder. And the traits' icons."""

from collections.abc import Iterable
from functools import cache

from detective.games.suspect import cast
from detective_host.drawing import palette
from detective_host.drawing.drawing import Drawing, Item, Shape, area, cropped
from detective_host.drawing.fonts import Font
from detective_host.drawing.geometry import Rect, circle, rectangle
from detective_host.drawing.lettering import centred
from detective_host.drawing.pen import moved
from detective_host.drawing.people import clothes, face
from detective_host.drawing.people.likeness import figure
from detective_host.games.suspect import words
from detective_host.games.suspect.art.portraits import likeness_of, plain_likeness, trait_shapes

_HALF_WIDTH = 56
# Where each feature's band starts and ends on the figure.
_CUTS = (4, 40.4, 57.2, 69.8, 96)
_BORDER = 4
_HEADER = 13
_EDGE = 0.4
_LABEL_X = 11.5

# The middle and the radius of what each trait's icon shows of a face.
_CLOSE_UPS = {
    cast.BEARD: (0, 73, 32),
    cast.EARRING: (-25, 62, 17),
    cast.GLASSES: (0, 52, 27),
    cast.TATTOO: (-14, 64, 13),
    cast.SCAR: (15, 64, 13),
    cast.BOW_TIE: (0, 100, 17),
}


def tiles_of(feature: int) -> list[int]:
    return [tile for tile in cast.TILES if cast.feature_of(tile) == feature]


def slot(feature: int) -> Rect:
    """Where a feature's tile lies in the holder."""
    top, bottom = _CUTS[feature : feature + 2]
    return Rect(_BORDER, _HEADER + top - _CUTS[0], 2 * _HALF_WIDTH, bottom - top)


def _band(feature: int, shapes: Iterable[Shape], paper: palette.Colour) -> list[Item]:
    _, _, width, height = slot(feature)
    outline = rectangle(Rect(0, 0, width, height))
    inside = rectangle(Rect(0, _EDGE, width, height - 2 * _EDGE))
    drawn = cropped(moved(shapes, _HALF_WIDTH, -_CUTS[feature]), inside)
    return [area(outline, paper), *drawn, area(outline, None, _EDGE, palette.GREY)]


@cache
def tile(number: int) -> Drawing:
    feature = cast.feature_of(number)
    tiles = [number if other == feature else tiles_of(other)[0] for other in cast.FEATURES]
    if feature != cast.HAIR:
        tiles[cast.HAIR] = tiles_of(cast.HAIR)[1]  # Its sideburns suit any crown.
    plain = plain_likeness(palette.WHITE, face.OVAL, palette.SILVER, ())
    person = figure(likeness_of(tiles, plain, is_woman=False), is_woman=False, looks_left=False)
    _, _, width, height = slot(feature)
    y, right = height / 2, width - _LABEL_X - 1
    items = [
        *_band(feature, person, palette.CREAM),
        area(circle(_LABEL_X - 3, y, 5), palette.INK),
        centred(str(number), (_LABEL_X - 3, y), 6.4, Font.BOLD, palette.WHITE),
        centred(words.TILE_KINDS[number].upper(), (right, y - 2.4), 4.8, Font.HEADLINE),
        centred(words.FEATURES[feature], (right, y + 2.8), 4.2, Font.BODY),
    ]
    return Drawing(width, height, tuple(items))


@cache
def holder(tiles: tuple[int, ...] = ()) -> Drawing:
    """The holder, with some tiles in it."""
    last = slot(cast.FEATURES[-1])
    whole = Rect(0, 0, last.right + _BORDER, last.bottom + _BORDER)
    title_at = (whole.width / 2, _HEADER / 2)
    items: list[Item] = [
        area(rectangle(whole, 2), palette.NAVY),
        centred("WANTED", title_at, 9, Font.HEADLINE, palette.WHITE),
    ]
    ghost = [area(s.points, palette.WHITE) for s in face.head(face.OVAL, palette.WHITE) if s.fill]
    for feature, name in words.FEATURES.items():
        box = slot(feature)
        first, *_, final = tiles_of(feature)
        x, y = box.centre
        items += [item.placed(box.x, box.y) for item in _band(feature, ghost, palette.MIST)]
        if feature == cast.HAIR:
            y = box.bottom - 7
        items.append(centred(f"{name} {first}–{final}", (x, y), 5, Font.BOLD, palette.GREY))
    items += (item for number in tiles for item in tile_in_holder(number).items)
    return Drawing(whole.width, whole.height, tuple(items))


@cache
def tile_in_holder(number: int) -> Drawing:
    """To lay over the holder."""
    box = slot(cast.feature_of(number))
    return Drawing(holder().width, holder().height, tuple(tile(number).placed(box.x, box.y)))


@cache
def trait_icon(trait: int) -> Drawing:
    """A round close-up, 20 across."""
    x, y, radius = _CLOSE_UPS[trait]
    plain = plain_likeness(face.FAIR, face.OVAL, palette.BROWN, clothes.shirt(palette.WHITE))
    shapes = figure(plain, is_woman=False, looks_left=False) + trait_shapes([trait], palette.BROWN)
    scale = 9.2 / radius
    rim = circle(10, 10, 9.5)
    close_up = cropped(moved(shapes, 10 - x * scale, 10 - y * scale, scale), circle(10, 10, 9.3))
    return Drawing(20, 20, (area(rim, palette.WHITE), *close_up, area(rim, None, 0.9)))
