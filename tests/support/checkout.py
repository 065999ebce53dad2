"""A copy of the program, to which a test adds files as the manual's recipes say."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
_ASK = """
import json, sys
from pnp._app.core import handle
requests = json.load(sys.stdin)
print(json.dumps([json.loads(handle(name, json.dumps(body))) for name, body in requests]))
"""


class Checkout:
    """It runs commands, and it can be the host of a `support.app.App`."""

    def __init__(self, folder):
        self.root, self.package, self._server = folder, folder / "src/pnp", None
        for name in ("src", "art", "layouts", "tools"):
            shutil.copytree(ROOT / name, folder / name)

    def _options(self):
        environment = os.environ | {"PYTHONPATH": str(self.root / "src"), "PYTHONUTF8": "1"}
        return {"env": environment, "encoding": "utf-8", "stdout": subprocess.PIPE}

    def python(self, *args, status=0, input=None):
        """Runs Python on the copy, checks its exit status, and returns all that it printed."""
        command = [sys.executable, *map(str, args)]
        done = subprocess.run(command, input=input, stderr=subprocess.STDOUT, **self._options())
        assert done.returncode == status, done.stdout
        return done.stdout

    def pnp(self, *args, status=0):
        return self.python("-m", "pnp", *args, status=status)

    def ask(self, requests):
        """Returns the answers of the app's core to pairs of a request's name and its body."""
        return json.loads(self.python("-c", _ASK, input=json.dumps(requests)))

    def start(self):
        command = [sys.executable, "-u", "-m", "pnp", "edit", "--no-browser", "--port", "0"]
        self._server = subprocess.Popen(command, **self._options())
        self.address = re.search(r"http://[\d.:]+/", self._server.stdout.readline())[0]
        return self

    def stop(self):
        if self._server:
            self._server.terminate()
            self._server.communicate()
            self._server = None
