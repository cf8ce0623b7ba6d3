"""The typefaces. The window loads, and the PDFs embed, these same files."""

from enum import Enum
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont


class Font(Enum):
    """A typeface that text can be measured and drawn in."""

    BODY = ("font_roboto", "Roboto-Regular")
    BOLD = ("font_roboto", "Roboto-Bold")
    ITALIC = ("font_roboto", "Roboto-Italic")
    HEADLINE = ("font_fjallaone", "FjallaOne-Regular")

    @property
    def path(self) -> Path:
        package, name = self.value
        return Path(str(files(package) / "files" / f"{name}.ttf"))

    @property
    def cap_height(self) -> float:
        """The height of a capital, as a share of the size."""
        return 0.83 if self is Font.HEADLINE else 0.71

    def can_set(self, text: str) -> bool:
        return all(ord(letter) in loaded(self).face.charToGlyph for letter in text)

    def width(self, text: str, size: float) -> float:
        return float(loaded(self).stringWidth(text, size))


@cache
def loaded(font: Font) -> "TTFont":
    """The font, which reportlab knows from now on by `font.name`."""
    # Imported here, because a browser has no reportlab and draws without measuring.
    from reportlab.pdfbase.pdfmetrics import registerFont
    from reportlab.pdfbase.ttfonts import TTFont

    face = TTFont(font.name, font.path)
    registerFont(face)
    return face
