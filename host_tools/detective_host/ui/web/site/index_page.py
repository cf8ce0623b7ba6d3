"""index.html: the console's face and a progress bar, which show while Python loads."""

from detective import glyphs
from detective_host.session.screen.screen import Console
from detective_host.ui.web import console_face
from detective_host.ui.web.elements import Element, element, to_markup

DESK = "#0e1119"
DESCRIPTION = "The 1979 detective console: question the suspects, and name the murderer."

# The browser itself then refuses any request to another host. Pyodide needs `eval`.
_POLICY = "default-src 'self'; script-src 'self' 'unsafe-eval'; style-src 'self' 'unsafe-inline'"
_STOPS = {
    "elsewhere": ("Your games have moved on in another tab or window.", "Continue here"),
    "failed": ("The console has stopped. Whatever was saved is kept.", "Start again"),
    "not-loaded": (
        "The console could not be loaded. Check the network, and that the browser is up to date.",
        "Try again",
    ),
}


def text(title: str) -> str:
    head = element(
        "head",
        element("meta", charset="utf-8"),
        element("meta", name="viewport", content="width=device-width, initial-scale=1"),
        element("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        element("meta", name="description", content=DESCRIPTION),
        element("meta", name="theme-color", content=DESK),
        element("title", title),
        element("link", rel="stylesheet", href="style.css"),
        element("link", rel="manifest", href="manifest.json"),
        element("link", rel="icon", href="icon-192.png"),
        element("link", rel="apple-touch-icon", href="icon-192.png"),
        element("script", type="module", src="main.js"),
    )
    stops = (_stop(title, name, *words) for name, words in _STOPS.items())
    body = element("body", element("div", _loading(title), id="app"), stops)
    return f"<!doctype html>\n{to_markup(element('html', head, body, lang='en'))}\n"


def _loading(title: str) -> list[Element]:
    face = console_face.draw(Console(segments=glyphs.encode(" HELL0 ")))
    progress = element("progress", id="progress", max=6, value=1)
    words = element(
        "div.panel",
        element("label", "Switching on…", progress),
        element("p.aside", "The first visit downloads about 10 MB."),
        element("noscript", element("p", "The console needs JavaScript.")),
    )
    return [
        _header(title),
        element("main", element("div.bare", element("div", face, inert=True), words)),
    ]


def _stop(title: str, name: str, message: str, way_on: str) -> Element:
    again = element("a.button.primary", way_on, href="")  # With a link's case, if any.
    words = element("div.panel.stopped", element("p.lead", message, role="alert"), again)
    return element("template", _header(title), element("main", words), id=name)


def _header(title: str) -> Element:
    return element("header.bar", element("h1", title))
