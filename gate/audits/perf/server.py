"""Serves a built folder on loopback as a production host would, since anything less skews Lighthouse."""

import gzip
import mimetypes
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote

_COMPRESSIBLE = re.compile("^text/|javascript|json|xml|wasm")


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    """Gives the origin, such as "http://127.0.0.1:41234"."""
    root = folder.resolve()

    @cache
    def compressed(file: Path) -> bytes:
        return gzip.compress(file.read_bytes(), 6)

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def handle(self) -> None:
            with suppress(ConnectionError):
                super().handle()

        def do_GET(self) -> None:
            file = _file_for(root, self.path, is_page="text/html" in self.headers.get("Accept", ""))
            if file is None:
                self.send_error(404)
                return
            kind = mimetypes.guess_type(file.name)[0] or "application/octet-stream"
            zips = _COMPRESSIBLE.search(kind) and "gzip" in self.headers.get("Accept-Encoding", "")
            body = compressed(file) if zips else file.read_bytes()
            self.send_response(200)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "no-cache" if kind == "text/html" else "max-age=31536000")
            if zips:
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, format: str, *args: object) -> None:
            """Requests are not worth a line each."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def _file_for(root: Path, address: str, *, is_page: bool) -> Path | None:
    path = unquote(address.partition("?")[0]).strip("/")
    if "\0" in path or any(part.startswith(".") for part in path.split("/")):
        return None
    # A single-page app answers every route with its one page.
    pages = [f"{path}/index.html".lstrip("/"), f"{path}.html", *(["index.html"] if is_page else [])]
    for name in (path, *pages):
        with suppress(OSError):
            file = (root / name).resolve()
            if file.is_relative_to(root) and file.is_file():
                return file
    return None
