"""Drawings as a black-and-white printer would render them, and the words in them."""

from itertools import combinations

from PIL import Image, ImageChops, ImageDraw

from detective_host.drawing import palette
from detective_host.drawing.drawing import Shape, Text

PIXELS_PER_UNIT = 3


def in_grey(drawing):
    """The shapes only, so that a caption cannot be what tells two pictures apart."""
    size = round(drawing.width * PIXELS_PER_UNIT), round(drawing.height * PIXELS_PER_UNIT)
    image = Image.new("L", size, 255)
    pen = ImageDraw.Draw(image)
    for shape in drawing.placed(0, 0, PIXELS_PER_UNIT):
        if not isinstance(shape, Shape):
            continue
        if shape.fill:
            pen.polygon(shape.points, _grey(shape.fill))
        if shape.stroke:
            points = shape.points + shape.points[: shape.closed]
            pen.line(points, _grey(shape.stroke), round(shape.stroke_width))
    return image


def _grey(colour):
    return round(255 * palette.lightness(colour))


def clear_difference(first, second):
    """The area, in square units, over which two images differ by a fifth of black to white."""
    return sum(ImageChops.difference(first, second).histogram()[51:]) / PIXELS_PER_UNIT**2


def texts(drawing):
    return [item for item in drawing.items if isinstance(item, Text)]


def words_in(drawing):
    return [text.text for text in texts(drawing)]


def corners(item):
    if isinstance(item, Shape):
        return item.points
    return (item.box.x, item.box.y), (item.box.right, item.box.bottom)


def outside(drawing, box):
    return [item for item in drawing.items if not all(map(box.contains, corners(item)))]


def overlapping_texts(drawing):
    boxes = [(text.text, text.box.inset(0.01)) for text in texts(drawing)]
    return [
        (first, second)
        for (first, a), (second, b) in combinations(boxes, 2)
        if a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom
    ]
