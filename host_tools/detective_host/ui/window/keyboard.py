"""Gives each key the name that the key table has for it, on any keyboard layout.

A layout with Latin letters, such as AZERTY or Dvorak, means what is on its keys. Any other, such
as Russian or Greek, means what a US keyboard has in the same place.
"""

from string import ascii_lowercase, digits

import pygame

from detective_host.session.screen.key_table import ARROWS

_AS_IN_PYGAME = ("space", "tab", "backspace", "delete", "home", "f1", "pageup", "pagedown")
_PLACES = 512  # SDL's number of scancodes.
_LETTER_AT = {getattr(pygame, f"KSCAN_{each.upper()}"): each for each in ascii_lowercase}
_DIGIT_AT = {getattr(pygame, f"KSCAN_{each}"): each for each in digits}

NAMES = {
    **{ord(each): each for each in ascii_lowercase + digits},
    **{getattr(pygame, f"K_KP{each}"): each for each in digits},
    **{getattr(pygame, f"K_{name.upper()}"): name for name in (*ARROWS, *_AS_IN_PYGAME)},
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "esc",
}


def name_of(event: pygame.Event) -> str:
    """Of a key that has gone down. Empty if it has none, as Shift has not."""
    place, name = getattr(event, "scancode", 0), NAMES.get(event.key, "")
    is_shifted = event.mod & pygame.KMOD_SHIFT
    if event.unicode == "?" or (event.key == pygame.K_SLASH and is_shifted):
        return "?"
    if name:
        return "shift+tab" if name == "tab" and is_shifted else name
    if place in _LETTER_AT and place_of(_LETTER_AT[place]) in (0, place):
        return _LETTER_AT[place]  # Greek has ";" in Q's place, as Dvorak has in Z's, but has no Q.
    # French and Czech have their digits shifted.
    return _DIGIT_AT.get(place) or str(event.unicode).strip()


def place_of(letter: str) -> int:
    """The scancode of the key that has this letter on the present layout, or 0 if none has."""
    # pygame has no call for it, but this kind of tuple turns a key into its scancode as an index.
    return int(pygame.key.ScancodeWrapper(range(_PLACES))[ord(letter)])  # type: ignore[arg-type]
