"""Where the site goes: into a folder, or to a browser on this computer."""

import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath

from detective_host.support import files
from detective_host.support.errors import UserError

_FILE_LIST = ".detective-files"
_FILE_LIST_LIMIT = 1 << 20
_LOOPBACK = "127.0.0.1"
# Not from `mimetypes`, which on Windows may call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webp": "image/webp",
}


def write(site: Mapping[str, bytes], folder: Path) -> None:
    """It replaces only the files that it wrote before, and deletes nothing."""
    file_list = folder / _FILE_LIST
    listed = files.read_text(file_list, _FILE_LIST_LIMIT) if file_list.exists() else ""
    ours = set(listed.splitlines())
    for name in site:
        if name not in ours and (folder / name).exists():
            raise UserError(
                f"{folder / name} is not from `detective web`, and would be replaced."
                " Move it, or choose another folder."
            )
    for name in site:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
    files.write_bytes(file_list, "".join(f"{name}\n" for name in sorted({*ours, *site})).encode())
    for name, data in site.items():
        files.write_bytes(folder / name, data)


class LocalServer(ThreadingHTTPServer):
    """Serves the site from memory, to this computer alone."""

    def __init__(self, site: Mapping[str, bytes], port: int) -> None:
        self.site = site
        try:
            super().__init__((_LOOPBACK, port), _Handler)
        except OSError as error:
            raise UserError(
                f"Cannot serve on port {port}: {files.reason(error)}.\n"
                "Stop the other `detective web`, or choose another port with --port."
            ) from error
        self.url = f"http://{_LOOPBACK}:{self.server_port}/"

    def serve(self, then: Callable[[], object]) -> None:
        """`then` has a thread of its own, because opening a browser may last until it closes."""
        threading.Thread(target=then, daemon=True).start()
        self.serve_forever()


class _Handler(BaseHTTPRequestHandler):
    """Answers one request."""

    server: LocalServer

    def do_GET(self) -> None:
        name = self.path.partition("?")[0].removeprefix("/") or "index.html"
        if name not in self.server.site:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        data, suffix = self.server.site[name], PurePosixPath(name).suffix
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", _TYPES.get(suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        with suppress(ConnectionError):  # The tab was closed.
            self.wfile.write(data)

    def log_message(self, *_: object) -> None:
        """Requests are of no interest to a player."""
