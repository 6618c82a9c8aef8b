"""Serves each page as soon as it is made, until the first build is whole.

MkDocs' server opens only after that build, and then takes over the address.
"""

import mimetypes
import threading
from functools import cached_property
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socket import AF_INET, AF_INET6
from urllib.parse import unquote, urlsplit

from jinja2 import Environment
from mkdocs.commands.build import get_context
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation, get_navigation

from sitebuild.assets import ASSETS
from sitebuild.outputs.companions import companions
from sitebuild.outputs.rendering import CachedPage

PROGRESS = ASSETS / "theme/partials/first-run.html"
WAITING = """<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><title>One moment</title>
<body data-waiting style="font: 1.2rem system-ui; margin: 20vh 1rem">
<p style="text-align: center">This page is next to be built.</body></html>"""


class FirstRun(ThreadingHTTPServer):
    def __init__(
        self,
        config: MkDocsConfig,
        files: Files,
        env: Environment,
        own: dict[str, Path],
    ) -> None:
        """`own` holds the browser's files, by their addresses."""
        self.config, self.files, self.env = config, files, env
        self.wanted: list[str] = []  # slugs that were asked for, latest first
        self.done = 0
        self.slugs = {
            file.dest_uri: file.src_uri.removesuffix(".md")
            for file in files.documentation_pages()
        }
        self.made: dict[str, str] = {}
        self.static = own | {
            file.dest_uri: Path(file.abs_src_path)
            for file in files
            if file.abs_src_path and not file.is_documentation_page()
        }
        host, port = config.dev_addr
        self.address_family = AF_INET6 if ":" in host else AF_INET
        super().__init__((host, port), _Handler)
        threading.Thread(
            target=self.serve_forever, args=[0.05], daemon=True
        ).start()

    @cached_property
    def nav(self) -> Navigation:
        return get_navigation(self.files, self.config)

    def offer(self, page: CachedPage) -> None:
        self.done += 1
        if page.source.file in page.project.mistakes.found:
            return
        context = get_context(self.nav, self.files, self.config, page)
        page.active = True
        html = self.env.get_template("main.html").render(context)
        page.active = False
        self.made.update(companions(page, self.files))
        self.made[page.file.dest_uri] = _with_progress(html)

    def find(self, address: str) -> tuple[HTTPStatus, bytes]:
        if address in self.made:
            return HTTPStatus.OK, self.made[address].encode()
        if address in self.static:
            return HTTPStatus.OK, self.static[address].read_bytes()
        if (slug := self.slugs.get(address)) and slug not in self.wanted:
            self.wanted.insert(0, slug)
        return HTTPStatus.SERVICE_UNAVAILABLE, _with_progress(WAITING).encode()

    def close(self) -> None:
        self.shutdown()
        self.server_close()

    def handle_error(self, *_: object) -> None:
        """A browser that hangs up is no news."""


def _with_progress(html: str) -> str:
    page, end, rest = html.rpartition("</body>")
    return page + PROGRESS.read_text(encoding="utf-8") + end + rest


class _Handler(BaseHTTPRequestHandler):
    server: FirstRun

    def do_GET(self) -> None:
        self.wfile.write(self.do_HEAD())

    def do_HEAD(self) -> bytes:
        server, path = self.server, unquote(urlsplit(self.path).path)
        mount = urlsplit(server.config.site_url or "/").path
        address = path.removeprefix(mount)
        address += "index.html" * path.endswith("/")
        status, body = server.find(address)
        kind = mimetypes.guess_type(address)[0] or "application/octet-stream"
        if f"{address}/index.html" in server.slugs:
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", urlsplit(self.path).path + "/")
        else:
            self.send_response(status)
        self.send_header(
            "Content-Type", kind if status == 200 else "text/html"
        )
        self.send_header("Cache-Control", "no-store")
        self.send_header("Pages-Built", f"{server.done}/{len(server.slugs)}")
        self.end_headers()
        return body

    def log_message(self, *_: object) -> None:
        pass
