"""The pictures that the screens name."""

from collections.abc import Callable
from functools import partial

from detective_host.drawing.drawing import Drawing
from detective_host.games.electronic_detective import words
from detective_host.games.electronic_detective.art.card import card_back, card_face
from detective_host.games.electronic_detective.art.portraits import portrait
from detective_host.games.electronic_detective.art.strip import decoding_strip

PICTURES: dict[str, Callable[[], Drawing]] = {
    "detective-strip": decoding_strip,
    "detective-card-back": card_back,
    **{f"detective-{suspect}": partial(portrait, suspect) for suspect in words.PEOPLE},
    **{f"detective-card-{suspect}": partial(card_face, suspect) for suspect in words.PEOPLE},
}
