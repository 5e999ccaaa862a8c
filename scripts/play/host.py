"""A static host on this machine, with the site under a sub-path and no special header."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

import brotli

SUB_PATH = "/some/folder/"
TYPES = {".html": "text/html", ".js": "text/javascript"}


@cache
def compressed(path: Path) -> bytes:
    return bytes(brotli.compress(path.read_bytes(), lgwin=24))


class Host(ThreadingHTTPServer):
    def __init__(self, site: Path) -> None:
        super().__init__(("127.0.0.1", 0), Request)
        self.site = site
        self.address = f"http://localhost:{self.server_port}{SUB_PATH}"
        # Requests whose path ends so get no answer. The empty ending takes the host down.
        self.dropped: tuple[str, ...] = ()
        self.served: list[Path] = []


class Request(BaseHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        if path.endswith(self.server.dropped):
            return
        file = self.server.site / (path.removeprefix(SUB_PATH) or "index.html")
        if not path.startswith(SUB_PATH) or not file.is_file():
            return self.send_error(404)
        self.server.served.append(file)
        self.send_response(200)
        self.send_header("Content-Type", TYPES.get(file.suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(file.stat().st_size))
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(file.read_bytes())

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def hosting(site: Path) -> Iterator[Host]:
    with Host(site) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
