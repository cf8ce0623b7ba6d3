"""Every file of the site, by its path there. Nothing in them depends on where it is served."""

import hashlib
import json
from importlib import metadata
from pathlib import Path

from detective_host.drawing.drawing import Drawing
from detective_host.drawing.fonts import Font
from detective_host.session.game import GameList
from detective_host.ui.web.pictures import address
from detective_host.ui.web.site import bytecode, index_page, pictures, pyodide, python_archive

Site = dict[str, bytes]

_STATIC = Path(__file__).parents[1] / "static"
_WORKER = "service_worker.js"
_STYLESHEETS = ("style", "blocks", "layout", "board")
_FONTS = (Font.BODY, Font.BOLD, Font.HEADLINE)
_ICON_SIDES = (192, 512)
# Its package has no licence file.
_FJALLA_NOTICE = (
    "Fjalla One, in fonts/, is under the SIL Open Font License 1.1: https://openfontlicense.org.\n"
    "Its copyright notice is in the font file."
)
_DISTRIBUTIONS = (
    "electronic-detective-replica",
    "adafruit-blinka",
    "adafruit-circuitpython-busdevice",
    "adafruit-circuitpython-ht16k33",
    "font-roboto",
)


def gather(games: GameList) -> Site:
    runtime = {f"pyodide/{name}": data for name, data in pyodide.files().items()}
    drawings = {name: draw() for name, draw in games.pictures().items()}
    title = games.default.title
    texts = {
        "index.html": index_page.text(title),
        "manifest.json": _manifest(title),
        "style.css": _stylesheet(drawings),
        "licences.txt": _licences(),
    }
    site = {
        **{name: text.encode() for name, text in texts.items()},
        **{path.name: path.read_bytes() for path in _STATIC.glob("*.js")},
        **{f"fonts/{font.path.name}": font.path.read_bytes() for font in _FONTS},
        **{address(name): pictures.webp(each) for name, each in drawings.items()},
        **{f"icon-{side}.png": pictures.icon(side) for side in _ICON_SIDES},
        **bytecode.compiled(runtime | {"python.zip": python_archive.archive()}),
    }
    return with_release(site)


def with_release(site: Site) -> Site:
    """The service worker is told its files and their hash. A browser updates when it changes."""
    files = {name: site[name] for name in sorted(site) if name != _WORKER}
    digest = hashlib.sha256(b"".join(files.values())).hexdigest()[:16]
    release = f"const RELEASE = {json.dumps({'hash': digest, 'files': list(files)})};\n"
    return files | {_WORKER: release.encode() + (_STATIC / _WORKER).read_bytes()}


def _manifest(title: str) -> str:
    icons = [
        {"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "purpose": "any maskable"}
        for side in _ICON_SIDES
    ]
    manifest = {
        "name": title,
        "short_name": title.split()[-1],
        "description": index_page.DESCRIPTION,
        "start_url": ".",
        "display": "standalone",
        "background_color": index_page.DESK,
        "theme_color": index_page.DESK,
        "icons": icons,
    }
    return json.dumps(manifest, indent=2)


def _stylesheet(drawings: dict[str, Drawing]) -> str:
    fonts = (
        f'@font-face {{ font-family: {font.name}; src: url("fonts/{font.path.name}");'
        " font-display: swap; }"
        for font in _FONTS
    )
    shapes = (
        f'[data-picture="{name}"] {{ aspect-ratio: {each.width:g} / {each.height:g}; }}'
        for name, each in drawings.items()
    )
    sheets = ((_STATIC / f"{name}.css").read_text("utf-8") for name in _STYLESHEETS)
    return "\n".join((*fonts, *shapes, *sheets))


def _licences() -> str:
    notices = [pyodide.NOTICE, _FJALLA_NOTICE]
    for name in _DISTRIBUTIONS:
        for path in metadata.files(name) or ():
            if path.match("*.dist-info/licenses/*") or path.match("*.dist-info/LICENSE*"):
                notices.append(f"{name}\n\n{path.read_text('utf-8')}")
    return f"\n\n{'-' * 72}\n\n".join(notices)
