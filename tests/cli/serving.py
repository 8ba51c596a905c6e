"""A game's server, met as a page meets it: in this process, or through `airwar play --web`."""

import os
import subprocess
import sys
from contextlib import contextmanager

from airwar import games
from airwar.cli.play.land_table import LandTable
from airwar.cli.play.server import application
from airwar.land.local import LocalGame

HOME = "http://127.0.0.1:4000"


class Tab:
    """Like server.js, it sends the version of the last state that it was given."""

    def __init__(self, app):
        self.app, self.client = app, app.test_client()
        self.refresh()

    def send(self, path, method="GET", headers=None, **options):
        headers = {"Origin": HOME} if headers is None else headers
        return self.client.open(path, base_url=HOME, method=method, headers=headers, **options)

    def refresh(self):
        return self._take(self.send("/token/state"))

    def post(self, path, body):
        return self.send(f"/token/{path}", "POST", json={"version": self.version, "body": body})

    def ask(self, *picked, hex=""):
        return self.post("ask", {"picked": picked, "hex": hex}).json["answer"]

    def act(self, do, *words):
        return self._take(self.post("act", {"do": do, "words": words}))

    def give(self, *orders):
        return self.act("give", *orders)

    def _take(self, reply):
        self.version, self.state = reply.json["version"], reply.json["state"]
        return reply


def land_game(scenario, side, opponent=None, seed=1):
    loaded = games.load(scenario) if isinstance(scenario, str) else scenario
    return LocalGame.new(games.game_of(loaded.kind), loaded, seed, side, opponent)


def tab_on(session, path, finish=lambda: None):
    return Tab(application(LandTable(session, path, finish), "token"))


@contextmanager
def served(folder, *arguments):
    """The process and its address. In place of a browser, it starts a script that notes its argument."""
    script = folder / "browser.py"
    script.write_text("import pathlib, sys\npathlib.Path('opened.txt').write_text(sys.argv[1])\n")
    process = subprocess.Popen(
        [sys.executable, "-m", "airwar", "play", *arguments, "--web"],
        cwd=folder,
        env=os.environ | {"BROWSER": f'"{sys.executable}" browser.py %s', "TMPDIR": str(folder)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )
    with process:
        try:
            address = process.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:"), address or process.stderr.read()
            yield process, address
        finally:
            process.kill()
