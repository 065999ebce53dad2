"""The built site, served as plain files under a sub-path, as the barest of hosts would."""

import os
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

# Made by tools/site.py. Without it, the tests that need the site are skipped.
SITE = (_given := os.environ.get("PNP_SITE")) and Path(_given).absolute()
SUB_PATH = "/family/games/"


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        name = self.path.removeprefix(SUB_PATH)
        self.server.asked.append(name)
        if name == self.path or name in self.server.missing:
            return self.send_error(404)
        self.path = f"/{name}"
        with suppress(ConnectionError):  # the page was closed
            super().do_GET()

    def log_message(self, *_):
        pass


class StaticHost:
    """`asked` lists what was requested, and the files in `missing` are refused."""

    def __init__(self):
        self._server, self._port = None, 0
        self.asked, self.missing = [], set()

    def start(self, folder=SITE):
        """Its address, which a restart keeps."""
        self.stop()
        handler = partial(_Handler, directory=folder)
        self._server = ThreadingHTTPServer(("127.0.0.1", self._port), handler, False)
        vars(self._server).update(asked=self.asked, missing=self.missing, request_queue_size=64)
        self._server.server_bind()
        self._server.server_activate()
        self._port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.01]).start()
        return self.address

    @property
    def address(self):
        return f"http://127.0.0.1:{self._port}{SUB_PATH}" if self._port else self.start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def saved(self, page):
        """The text of each board in the storage, by its file's name."""
        boards = page.evaluate("import('./host/storage.js').then((storage) => storage.boards())")
        return {board["name"]: board["text"] for board in boards}
