"""The Python that the browser runs: the firmware and the sessions, unchanged, in one archive."""

import zipfile
from importlib import import_module
from io import BytesIO
from pathlib import Path

from detective_host.voice import shipped
from detective_host.voice.pack import Codec

_LIBRARIES = ("adafruit_bus_device.i2c_device", "adafruit_ht16k33.ht16k33", "micropython")
# Folders of ours, at any depth, that only a computer uses.
_LEFT_OUT = {
    *("art", "cli", "emulator", "images", "link", "pico", "printing"),
    *("site", "terminal", "window"),
}


def archive() -> bytes:
    stream = BytesIO()
    with zipfile.ZipFile(stream, "w") as packed:
        for name, path in sorted(_sources().items()):
            # With no date, so that the same files make the same site.
            packed.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def _sources() -> dict[str, Path]:
    sources = {}
    for package in ("detective", "detective_host"):
        root = _file_of(package).parent
        for path in root.rglob("*.py"):
            if _LEFT_OUT.isdisjoint(path.relative_to(root).parts):
                sources[path.relative_to(root.parent).as_posix()] = path
    for path in shipped.FOLDER.glob(shipped.pack_path("*", Codec.ADPCM).name):
        sources[f"detective_host/voice/{shipped.FOLDER.name}/{path.name}"] = path
    return sources | {f"{name.replace('.', '/')}.py": _file_of(name) for name in _LIBRARIES}


def _file_of(module: str) -> Path:
    return Path(str(import_module(module).__file__))
