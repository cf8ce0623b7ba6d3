"""Downloads, from a server on this machine."""

import hashlib
import socket
import ssl
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import trustme

from detective_host.cli.build import build
from detective_host.images import pinned, uf2
from detective_host.images.picos import PICO, PICOS, Runtime
from detective_host.images.release import read_release
from detective_host.support.errors import UserError
from support import made_up_runtimes as made_up

FILES = {
    "/micropython.uf2": made_up.runtime_file(),
    "/circuitpython.uf2": made_up.runtime_file(made_up.BUILDS["circuitpython pico"]),
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        self.wfile.write(self.server.reply(FILES[self.path]))


def whole(body):
    return b"HTTP/1.0 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body)


def pin_to(port, monkeypatch, scheme="http"):
    for runtime in Runtime:
        path = f"/{runtime.lower()}.uf2"
        pin = pinned.PinnedRuntime(
            f"{scheme}://127.0.0.1:{port}{path}", hashlib.sha256(FILES[path]).hexdigest()
        )
        monkeypatch.setitem(pinned.PINNED_RUNTIMES, (runtime, PICO), pin)


@pytest.fixture(autouse=True)
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("DETECTIVE_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "*")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.reply = 0, whole
        pin_to(server.server_port, monkeypatch)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize(("option", "runtime"), [(None, "MicroPython"), ("CircuitPython",) * 2])
def test_a_pinned_release_is_downloaded_once(option, runtime, server, tmp_path):
    for _ in range(2):
        build(tmp_path / "out.uf2", option)
    assert read_release(tmp_path / "out.uf2").runtime == runtime
    assert server.requests == 1


def test_a_damaged_cache_is_mended():
    path = pinned.PINNED_RUNTIMES[Runtime.MICROPYTHON, PICO].path
    path.parent.mkdir(parents=True)
    path.write_bytes(FILES["/micropython.uf2"].replace(b"ZZZZ", b"ZZZ!", 1))
    pinned.obtain(Runtime.MICROPYTHON)
    assert path.read_bytes() == FILES["/micropython.uf2"]


def test_it_works_without_a_cache(tmp_path):
    (tmp_path / "cache").write_text("A file is in the way.")
    assert pinned.obtain(Runtime.MICROPYTHON).version == "1.25.0"


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (lambda body: whole(body)[:5000], "connection broke"),
        (lambda body: whole(b"Sign in to use this network"), "wrong SHA-256"),
        (lambda body: whole(body[:-1] + b"!"), "wrong SHA-256"),
        (lambda body: b"HTTP/1.0 404 Not Found\r\n\r\n", "404"),
        (lambda body: b"noise\r\n", "connection broke"),
        (lambda body: b"", "closed"),
    ],
)
def test_a_broken_download_leaves_nothing_behind(reply, message, server, tmp_path):
    server.reply = reply
    with pytest.raises(UserError, match=message):
        build(tmp_path / "out.uf2", None)
    assert not list(tmp_path.iterdir())


def test_a_download_is_cut_off_at_the_size_limit(monkeypatch):
    monkeypatch.setattr(uf2, "SIZE_LIMIT", 1000)
    monkeypatch.setattr(pinned, "_CHUNK_SIZE", 100)
    with pytest.raises(UserError, match="not the official file"):
        pinned.obtain(Runtime.MICROPYTHON)


def test_offline_it_names_the_file_to_get(monkeypatch):
    with socket.socket() as nobody_listening:
        nobody_listening.bind(("127.0.0.1", 0))
        pin_to(nobody_listening.getsockname()[1], monkeypatch)
        with pytest.raises(UserError, match=r"refused.*\n.*/micropython\.uf2 .*--runtime"):
            pinned.obtain(Runtime.MICROPYTHON)


def test_offline_it_does_not_fall_back_on_another_release_in_the_cache(server):
    earlier = pinned.cache_folder() / "RPI_PICO-20250415-v1.25.0.uf2"
    earlier.parent.mkdir(parents=True)
    earlier.write_bytes(made_up.runtime_file(made_up.PICO))
    server.reply = lambda body: b""
    with pytest.raises(UserError, match="--runtime"):
        pinned.obtain(Runtime.MICROPYTHON)


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a test add to the system's")
def test_the_systems_certificates_count_where_python_has_none(tmp_path, monkeypatch):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    monkeypatch.setattr(
        ssl, "_create_default_https_context", lambda: ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    )
    with HTTPServer(("127.0.0.1", 0), Handler) as secure:
        secure.socket = context.wrap_socket(secure.socket, server_side=True)
        secure.requests, secure.reply = 0, whole
        pin_to(secure.server_port, monkeypatch, "https")
        threading.Thread(target=secure.serve_forever, args=(0.01,), daemon=True).start()
        with pytest.raises(UserError, match="does not trust the server's certificate"):
            pinned.obtain(Runtime.MICROPYTHON)
        authority.cert_pem.write_to_path(tmp_path / "system.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "system.pem"))
        assert pinned.obtain(Runtime.MICROPYTHON).version == "1.25.0"
        secure.shutdown()


def test_every_model_has_a_pinned_release_of_each_runtime():
    assert set(pinned.PINNED_RUNTIMES) == {(each, pico) for each in Runtime for pico in PICOS}
